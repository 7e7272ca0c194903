"""OAuth towards a server. The SDK does the discovery, the registration, the grants and the refreshing."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

import httpx

from sayso.mcp._folder import own_folder
from sayso.mcp._upstream.base import NotSent

if TYPE_CHECKING:
    from mcp.client.oauth import Challenge, UserAuth


@dataclass(frozen=True)
class OAuthSettings:
    """What a server's OAuth needs where it cannot be discovered. Most servers need none of it."""

    issuer: str | None = None
    client_id: str | None = None
    client_secret: str | None = field(default=None, repr=False)
    scopes: Sequence[str] = ()
    redirect_uri: str | None = None
    client_credentials: bool = False

    def __post_init__(self) -> None:
        if self.client_id and not self.issuer:
            raise ValueError("an OAuth client id needs the issuer that it is registered with")
        if self.client_credentials and not (self.client_id and self.client_secret):
            raise ValueError("OAuth's client credentials need a client id and its secret")


class SignIn:
    """One server's tokens, which all sessions share. None is looked for until the server asks for one.

    With `settings` of None, the server has a header of its own, and OAuth is not used.
    """

    def __init__(self, url: str, settings: OAuthSettings | None) -> None:
        self._url = url
        self._settings = settings
        self._is_wanted = False

    @cached_property
    def auth(self) -> "UserAuth":
        from mcp.client import oauth

        given, client = self._settings or OAuthSettings(), None
        if given.client_id and given.issuer:
            client = oauth.RegisteredClient(
                issuer=given.issuer, client_id=given.client_id, client_secret=given.client_secret
            )
        settings = oauth.ServerSettings(
            client=client,
            issuer=given.issuer,
            scopes=list(given.scopes) if given.scopes or given.client_credentials else None,
            grant=oauth.client_credentials if given.client_credentials else None,
            redirect_uri=given.redirect_uri,
            allow_fixed_redirect_uri=bool(given.redirect_uri and client),
        )
        store = (
            oauth.InMemoryOAuthStore()
            if given.client_credentials
            else oauth.FileOAuthStore(own_folder(), encryption_key=None)
        )
        app = oauth.OAuthApp(
            "Sayso",
            store=store,
            authorization_handler=oauth.authorize_in_browser,
            server_settings={self._url: settings},
        )
        return app.auth(self._url, user_id="local")

    async def credentials(self) -> dict[str, str]:
        return await self._header() if self._is_wanted else {}

    async def after(self, reply: httpx.Response) -> dict[str, str]:
        """Returns the header with which to try again, if the reply asks for a token."""
        if self._settings is None or reply.status_code not in (401, 403):
            return {}
        import httpx2
        from mcp.client.oauth import Challenge

        refusal = httpx2.Response(reply.status_code, headers=reply.headers.multi_items())
        if not (challenge := Challenge.from_response(refusal, self._url)):
            return {}
        rejected = reply.request.headers.get("authorization", "").removeprefix("Bearer ")
        header = await self._header(rejected or None, challenge)
        self._is_wanted = True
        return header

    async def _header(
        self, rejected: str | None = None, challenge: "Challenge | None" = None
    ) -> dict[str, str]:
        from mcp.client.oauth import AuthorizationRequiredError, OAuthError

        try:
            token = await self.auth.get_access_token(rejected_token=rejected, challenge=challenge)
        except AuthorizationRequiredError as error:
            url = httpx.URL(self._url)
            # This text reaches the model and the log, and an address may hold a secret.
            address = "URL" if url.query or url.userinfo else self._url
            scopes = [f"--oauth-scope={scope}" for scope in (challenge and challenge.scopes) or ()]
            command = shlex.join(["sayso-mcp", "login", address, *scopes])
            raise NotSent(f"The MCP server wants a sign-in. A person must run: {command}") from error
        except OAuthError as error:
            raise NotSent(f"The gateway got no token for the MCP server: {error}") from error
        return {"authorization": f"Bearer {token}"}
