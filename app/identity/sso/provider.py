"""Talks to an OpenID Connect provider. Authlib speaks the protocol, and `app.identity.jwt` checks signatures.

Authlib is imported on first use, so that a server without single sign-on starts sooner.
"""

import asyncio
import hmac
import logging
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from functools import cache
from ssl import SSLContext
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

from pydantic import AfterValidator, BaseModel, ValidationError

from app.errors import Code, Refusal, invalid
from app.identity.jwt import LEEWAY_SECONDS, BadToken, UnknownKey, header_of, verify
from app.identity.sso.claims import Claims, has_overage
from app.identity.sso.settings import OidcSettings, is_protected

if TYPE_CHECKING:
    from authlib.integrations.httpx_client import AsyncOAuth2Client

KEEP_SECONDS = 600
# Tokens with made-up key ids must not turn into a stream of requests to the provider.
RETRY_SECONDS = 5
REQUEST_SECONDS = 10

log = logging.getLogger(__name__)


def _protected(url: str) -> str:
    if not is_protected(url):
        raise ValueError("must start with https://")
    return url


Endpoint = Annotated[str, AfterValidator(_protected)]


class Metadata(BaseModel):
    issuer: str
    authorization_endpoint: Endpoint
    token_endpoint: Endpoint
    jwks_uri: Endpoint
    userinfo_endpoint: Endpoint | None = None
    token_endpoint_auth_methods_supported: list[str] = ["client_secret_basic"]


class KeySet(BaseModel):
    keys: list[dict[str, Any]]


class Attempt(NamedTuple):
    """One try at signing in. Only the browser that began it holds `secret`."""

    secret: str
    redirect_uri: str

    def derived(self, purpose: str) -> str:
        return hmac.new(self.secret.encode(), purpose.encode(), "sha256").hexdigest()


class Tokens(BaseModel):
    """What a session keeps, in order to ask the provider about its person again."""

    access: str
    refresh: str | None
    original: Claims
    """The claims of the first ID token that a later one must agree with."""


class Answer(NamedTuple):
    claims: Claims
    tells_groups: bool = True
    """False if the claims come from userinfo alone and have no groups, which then says nothing."""


class Provider:
    """Raises `unauthenticated` when the provider says no, and `unavailable` when it gives no answer."""

    def __init__(self, settings: OidcSettings) -> None:
        self._settings = settings
        self._known: tuple[Metadata, KeySet] | None = None
        self._fetched = self._tried = float("-inf")
        self._turn = asyncio.Lock()

    async def authorization_url(self, attempt: Attempt) -> str:
        metadata, _ = await self._discover(KEEP_SECONDS)
        async with self._client(metadata.authorization_endpoint, metadata) as client:
            url, _ = client.create_authorization_url(
                metadata.authorization_endpoint,
                attempt.derived("state"),
                attempt.derived("verifier"),
                redirect_uri=attempt.redirect_uri,
                scope=self._settings.oidc_scopes,
                nonce=attempt.derived("nonce"),
                **self._settings.sign_in_parameters,
            )
        return url

    async def redeem(self, attempt: Attempt, code: str) -> tuple[Claims, Tokens]:
        """What the provider says of the person who came back with this code."""
        metadata, _ = await self._discover(KEEP_SECONDS)
        async with self._client(metadata.token_endpoint, metadata) as client:
            given = await client.fetch_token(
                metadata.token_endpoint,
                code=code,
                redirect_uri=attempt.redirect_uri,
                code_verifier=attempt.derived("verifier"),
            )
        claims = await self._id_token(given, nonce=attempt.derived("nonce"))
        tokens = Tokens(
            access=str(given.get("access_token")),
            refresh=str(given.get("refresh_token") or "") or None,
            original={name: claims[name] for name in ("iss", "sub", "aud", "nonce", "hd") if name in claims},
        )
        return await self._completed(claims, tokens, {"email", "email_verified"}), tokens

    async def renew(self, tokens: Tokens) -> Answer:
        """What the provider says now: by the refresh token if there is one, and otherwise by userinfo.

        It updates `tokens` in place, since the old refresh token may be spent even if a later step fails.
        """
        metadata, _ = await self._discover(KEEP_SECONDS)
        if tokens.refresh:
            async with self._client(metadata.token_endpoint, metadata) as client:
                given = await client.refresh_token(metadata.token_endpoint, tokens.refresh)
            tokens.access, tokens.refresh = str(given.get("access_token")), str(given["refresh_token"])
            if given.get("id_token"):
                claims = tokens.original | await self._id_token(given, original=tokens.original)
                return Answer(await self._completed(claims, tokens, set()))
        told = await self._userinfo(tokens)
        if not told and not tokens.refresh:
            raise Refusal(Code.UNAUTHENTICATED, "The identity provider no longer accepts that sign-in.")
        claims = tokens.original | told | {"iat": int(time.time())}
        return Answer(claims, self._settings.oidc_groups_claim in told)

    async def verified(self, token: str, audience: str) -> Claims:
        try:
            try:
                return await self._verify(token, audience, KEEP_SECONDS)
            except UnknownKey:
                return await self._verify(token, audience, RETRY_SECONDS)
        except BadToken as error:
            raise _bad_token(error) from None

    async def _verify(self, token: str, audience: str, max_age: float) -> Claims:
        metadata, published = await self._discover(max_age)
        return verify(token, published.keys, issuer=metadata.issuer, audience=audience)

    async def _id_token(self, given: Mapping[str, Any], **expected: object) -> Claims:
        """Checks that it is for this client, and for the sign-in with that `nonce` or `original` token."""
        from authlib.oidc.core import CodeIDToken, RefreshIDToken
        from joserfc.errors import JoseError

        token, client_id = str(given.get("id_token")), self._settings.oidc_client_id
        claims = await self.verified(token, client_id)
        expected |= {"client_id": client_id, "access_token": given.get("access_token")}
        kind = RefreshIDToken if "original" in expected else CodeIDToken
        try:
            kind(claims, header_of(token), None, expected).validate(leeway=LEEWAY_SECONDS)
        except JoseError as error:
            raise _bad_token(error) from None
        return claims

    async def _completed(self, claims: Claims, tokens: Tokens, wanted: set[str]) -> Claims:
        """Adds what userinfo says, since some providers keep the ID token short."""
        settings = self._settings
        if settings.maps_roles and not has_overage(claims, settings):
            wanted = wanted | {settings.oidc_groups_claim}
        if not (missing := wanted - {*claims}):
            return claims
        try:
            return claims | await self._userinfo(tokens) | {"iat": claims["iat"]}
        except Refusal:
            # Going on without the groups would take the person's roles away.
            if settings.oidc_groups_claim in missing or "email" in missing:
                raise
            return claims

    async def _userinfo(self, tokens: Tokens) -> Claims:
        """Empty if it does not take the access token, as Entra's does not take one that is for an API."""
        metadata, _ = await self._discover(KEEP_SECONDS)
        if not metadata.userinfo_endpoint:
            return {}
        async with self._client(metadata.userinfo_endpoint) as client:
            client.token = {"access_token": tokens.access, "token_type": "Bearer"}
            reply = await client.get(metadata.userinfo_endpoint)
            if reply.status_code in (400, 401, 403):
                return {}
            told = reply.raise_for_status().json()
        return told if isinstance(told, dict) and told.get("sub") == tokens.original["sub"] else {}

    async def _discover(self, max_age: float) -> tuple[Metadata, KeySet]:
        if self._known is None or time.monotonic() - self._fetched > max_age:
            async with self._turn:
                if time.monotonic() - self._tried > RETRY_SECONDS:
                    try:
                        self._known = await self._fetch()
                        self._fetched = time.monotonic()
                    finally:
                        self._tried = time.monotonic()
        if self._known is None or time.monotonic() - self._fetched > KEEP_SECONDS:
            raise Refusal(Code.UNAVAILABLE, "The identity provider is unavailable. Try again.")
        return self._known

    async def _fetch(self) -> tuple[Metadata, KeySet]:
        issuer = self._settings.issuer
        try:
            metadata = Metadata.model_validate(await self._get(f"{issuer}/.well-known/openid-configuration"))
            if metadata.issuer.rstrip("/") != issuer:
                raise _failed(f"it calls itself {metadata.issuer!r}, and SAYSO_OIDC_ISSUER is {issuer!r}")
            return metadata, KeySet.model_validate(await self._get(metadata.jwks_uri))
        except ValidationError as error:
            raise _failed(invalid(error).detail) from None

    async def _get(self, url: str) -> object:
        async with self._client(url) as client:
            return (await client.request("GET", url, withhold_token=True)).raise_for_status().json()

    @asynccontextmanager
    async def _client(self, url: str, metadata: Metadata | None = None) -> AsyncIterator["AsyncOAuth2Client"]:
        """A client for one request to `url`, whose failure becomes a refusal."""
        import httpx2
        from authlib.integrations.httpx_client import AsyncOAuth2Client, OAuthError

        secret = self._settings.oidc_client_secret
        basic = not metadata or "client_secret_basic" in metadata.token_endpoint_auth_methods_supported
        client = AsyncOAuth2Client(
            self._settings.oidc_client_id,
            secret.get_secret_value() if secret else None,
            "client_secret_post" if secret and not basic else None,
            code_challenge_method="S256",
            headers={"Accept": "application/json"},
            verify=_trusted(),
            timeout=None,
        )
        try:
            async with asyncio.timeout(REQUEST_SECONDS), client:
                yield client
        except OAuthError as error:
            said = explained(error.error, error.description)
            if error.error in ("server_error", "temporarily_unavailable"):
                raise _failed(f"{url} answered {said}") from None
            log.warning("The identity provider refused: %s", said)
            raise Refusal(Code.UNAUTHENTICATED, f"The identity provider refused: {said}") from None
        except httpx2.HTTPStatusError as error:
            status = error.response.status_code
            if metadata and status in (400, 401, 403):
                raise Refusal(
                    Code.UNAUTHENTICATED, f"The identity provider refused, with {status}."
                ) from None
            raise _failed(f"{url} answered {status}") from None
        except (httpx2.HTTPError, TimeoutError) as error:
            raise _failed(f"{url} did not answer ({type(error).__name__})") from None
        except ValueError:
            raise _failed(f"{url} answered without a JSON object") from None


def explained(error: object, description: object) -> str:
    """An OAuth error's code and its description, on one line of bounded length."""
    return " ".join(f"{error}: {description}".split() if description else str(error).split())[:500]


@cache
def _trusted() -> SSLContext:
    """The certificate authorities that httpx trusts, loaded once."""
    import httpx

    return httpx.create_ssl_context()


def _bad_token(error: Exception) -> Refusal:
    return Refusal(Code.UNAUTHENTICATED, f"The identity provider's token is refused: {error}")


def _failed(cause: str) -> Refusal:
    log.warning("Single sign-on failed: %s", cause)
    return Refusal(Code.UNAVAILABLE, f"The identity provider failed: {cause}.")
