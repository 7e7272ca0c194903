"""Every use of python-jose.

Left to its defaults it lets a token choose its algorithm, ignores `kid`, and accepts a token with no
`aud` or `exp`. So one key is chosen by `kid`, and that key decides the one algorithm.
"""

import hashlib
from collections.abc import Iterable, Mapping
from typing import Any

from cryptography.hazmat.primitives.asymmetric import ec
from jose import JOSEError, jwk, jwt

LEEWAY_SECONDS = 10

_P256_ORDER = 0xFFFFFFFF00000000FFFFFFFFFFFFFFFFBCE6FAADA7179E84F3B9CAC2FC632551
_BY_CURVE = {"P-256": "ES256", "P-384": "ES384", "P-521": "ES512"}
_RSA = ("RS256", "RS384", "RS512")


class BadToken(Exception):
    """A token that fails a check. The message names the cause, and never quotes the token."""


class UnknownKey(BadToken):
    """A token signed with a key that we do not have, perhaps because the issuer has rotated its keys."""


class SigningKey:
    """An ES256 key that follows from a secret of the keyring, so that every replica has the same."""

    def __init__(self, secret: bytes) -> None:
        number = int.from_bytes(hashlib.sha512(b"sayso ES256\0" + secret).digest()) % (_P256_ORDER - 1) + 1
        private: Any = ec.derive_private_key(number, ec.SECP256R1())
        self._key = jwk.construct(private, "ES256")
        public = self._key.public_key().to_dict()
        kid = hashlib.sha256(f"{public['x']}.{public['y']}".encode()).hexdigest()[:16]
        self.public: dict[str, str] = {**public, "kid": kid, "use": "sig"}
        """The public key, as a JWK."""

    def sign(self, typ: str, claims: dict[str, Any]) -> str:
        """Makes a JWT. Its `typ` keeps a token of one kind from passing as another."""
        return jwt.encode(claims, self._key, "ES256", {"typ": typ, "kid": self.public["kid"]})


def verify(token: str, keys: Iterable[Mapping[str, Any]], *, issuer: str, audience: str) -> dict[str, Any]:
    """The token's claims. `keys` are the issuer's JWKs."""
    required = {f"require_{claim}": True for claim in ("exp", "aud", "iss", "sub", "iat")}
    try:
        header = jwt.get_unverified_header(token)
        if "crit" in header:
            raise BadToken("it is another kind of token")
        key = _chosen(header.get("kid"), [key for key in keys if key.get("use", "sig") == "sig"])
        options = {**required, "leeway": LEEWAY_SECONDS, "verify_at_hash": False}
        return jwt.decode(token, dict(key), [_algorithm(key)], options, audience, issuer)
    except (JOSEError, TypeError, ValueError, OverflowError, RecursionError) as error:
        raise BadToken(str(error)[:200] if isinstance(error, JOSEError) else "it is malformed") from None


def header_of(token: str) -> dict[str, Any]:
    """The header of a token that `verify` has accepted."""
    return dict(jwt.get_unverified_header(token))


def _chosen(kid: object, keys: list[Mapping[str, Any]]) -> Mapping[str, Any]:
    """The key that the token names. It may leave out `kid` only if the issuer has one key."""
    named = [key for key in keys if kid is None or key.get("kid") == kid]
    if len(named) != 1:
        raise UnknownKey("it is not signed by one of the issuer's keys")
    return named[0]


def _algorithm(key: Mapping[str, Any]) -> str:
    if key.get("kty") == "EC" and key.get("crv") in _BY_CURVE:
        return _BY_CURVE[key["crv"]]
    if key.get("kty") == "RSA" and key.get("alg", _RSA[0]) in _RSA:
        return str(key.get("alg", _RSA[0]))
    raise BadToken("its key's algorithm is not one of RS256, RS384, RS512, ES256, ES384 and ES512")
