"""Durable delivery to the outside world. It knows no destination."""
