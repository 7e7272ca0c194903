"""Talks to an OpenID Connect provider: discovery, the code flow with PKCE, and its signing keys.

httpx and authlib are imported on first use, so that a server without single sign-on starts sooner.
"""

import asyncio
import hmac
import logging
import time
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, BaseModel, ValidationError

from app.errors import Code, Refusal, invalid
from app.identity.jwt import BadToken, UnknownKey, verify
from app.identity.oidc_settings import OidcSettings, is_protected

Claims = dict[str, Any]

KEEP_SECONDS = 600
# Tokens with made-up key ids must not turn into a stream of requests to the provider.
RETRY_SECONDS = 5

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


class Provider:
    def __init__(self, settings: OidcSettings) -> None:
        self._settings = settings
        self._known: tuple[Metadata, KeySet] | None = None
        self._fetched = self._tried = float("-inf")
        self._turn = asyncio.Lock()

    async def authorization_url(self, attempt: Attempt) -> str:
        from authlib.oauth2.rfc6749.parameters import prepare_grant_uri
        from authlib.oauth2.rfc7636 import create_s256_code_challenge

        metadata, _ = await self._discover(KEEP_SECONDS)
        return prepare_grant_uri(
            metadata.authorization_endpoint,
            self._settings.oidc_client_id,
            "code",
            attempt.redirect_uri,
            self._settings.oidc_scopes,
            attempt.derived("state"),
            nonce=attempt.derived("nonce"),
            code_challenge=create_s256_code_challenge(attempt.derived("verifier")),
            code_challenge_method="S256",
        )

    async def redeem(self, attempt: Attempt, code: str) -> Claims:
        """What the provider says of the person who came back with this code."""
        settings = self._settings
        metadata, _ = await self._discover(KEEP_SECONDS)
        tokens = await self._exchange(metadata, attempt, code)
        claims = await self.verified(str(tokens.get("id_token")), settings.oidc_client_id)
        party = claims.get("azp", settings.oidc_client_id)
        if claims.get("nonce") != attempt.derived("nonce") or party != settings.oidc_client_id:
            raise Refusal(Code.UNAUTHENTICATED, "The identity provider's token is for another sign-in.")
        # Some providers keep the ID token short, and tell the rest only when asked.
        if metadata.userinfo_endpoint and not {"email", "email_verified", settings.oidc_groups_claim} <= {
            *claims
        }:
            bearer = {"Authorization": f"Bearer {tokens.get('access_token')}"}
            more = await _request("GET", metadata.userinfo_endpoint, headers=bearer)
            if more.get("sub") == claims["sub"]:
                claims = claims | more | {"iat": claims["iat"]}
        return claims

    async def verified(self, token: str, audience: str) -> Claims:
        try:
            try:
                return await self._verify(token, audience, KEEP_SECONDS)
            except UnknownKey:
                return await self._verify(token, audience, RETRY_SECONDS)
        except BadToken as error:
            raise Refusal(
                Code.UNAUTHENTICATED, f"The identity provider's token is refused: {error}"
            ) from None

    async def _verify(self, token: str, audience: str, max_age: float) -> Claims:
        metadata, published = await self._discover(max_age)
        return verify(token, published.keys, issuer=metadata.issuer, audience=audience)

    async def _exchange(self, metadata: Metadata, attempt: Attempt, code: str) -> dict[str, Any]:
        from authlib.oauth2.auth import ClientAuth
        from authlib.oauth2.rfc6749.parameters import prepare_token_request

        secret = self._settings.oidc_client_secret
        basic = "client_secret_basic" in metadata.token_endpoint_auth_methods_supported
        client = ClientAuth(
            self._settings.oidc_client_id,
            secret.get_secret_value() if secret else None,
            "none" if not secret else "client_secret_basic" if basic else "client_secret_post",
        )
        form = prepare_token_request(
            "authorization_code",
            "",
            attempt.redirect_uri,
            code=code,
            code_verifier=attempt.derived("verifier"),
        )
        kind = {"Content-Type": "application/x-www-form-urlencoded"}
        url, headers, body = client.prepare("POST", metadata.token_endpoint, kind, form)
        return await _request("POST", url, headers=headers, content=body)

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
        issuer = self._settings.oidc_issuer.rstrip("/")
        try:
            metadata = Metadata.model_validate(
                await _request("GET", f"{issuer}/.well-known/openid-configuration")
            )
            if metadata.issuer.rstrip("/") != issuer:
                raise _failed(f"it calls itself {metadata.issuer!r}, and SAYSO_OIDC_ISSUER is {issuer!r}")
            return metadata, KeySet.model_validate(await _request("GET", metadata.jwks_uri))
        except ValidationError as error:
            raise _failed(invalid(error).detail) from None


async def _request(method: str, url: str, **options: Any) -> dict[str, Any]:
    import httpx

    try:
        async with asyncio.timeout(10), httpx.AsyncClient(headers={"Accept": "application/json"}) as client:
            reply = await client.request(method, url, **options)
        answer = reply.json()
    except (httpx.HTTPError, TimeoutError) as error:
        raise _failed(f"{url} did not answer ({type(error).__name__})") from None
    except ValueError:
        answer = None
    if not isinstance(answer, dict):
        raise _failed(f"{url} answered {reply.status_code}, without a JSON object")
    if reply.status_code != 200:
        raise _failed(f"{url} answered {reply.status_code} {str(answer.get('error', ''))[:100]!r}")
    return answer


def _failed(cause: str) -> Refusal:
    log.warning("Single sign-on failed: %s", cause)
    return Refusal(Code.UNAVAILABLE, f"The identity provider failed: {cause}.")
