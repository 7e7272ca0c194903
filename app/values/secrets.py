"""Keys and tokens are stored only as hashes."""

import hashlib


def fingerprint(secret: str) -> str:
    """A fast hash is enough: these secrets are long and random, unlike passwords."""
    return hashlib.sha256(secret.encode("utf-8", "backslashreplace")).hexdigest()
