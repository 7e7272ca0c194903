"""Where the gateway keeps keys and tokens."""

from pathlib import Path


def own_folder() -> Path:
    """Clients pass few variables to a server, so only the home decides it."""
    return Path.home() / ".config" / "sayso"
