"""The Sayso server."""
