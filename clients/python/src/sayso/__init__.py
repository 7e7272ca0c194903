"""The Sayso client."""
