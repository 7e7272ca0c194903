"""A server behind the SDK's own authorization routes, whose user agrees to everything."""

import secrets
import socket
import threading
import time
import webbrowser

import httpx
import pytest
import uvicorn
from mcp.server.auth.provider import AccessToken, AuthorizationCode, RefreshToken, construct_redirect_uri
from mcp.server.auth.settings import AuthSettings, ClientRegistrationOptions, RevocationOptions
from mcp.server.mcpserver import MCPServer
from mcp.shared.auth import OAuthToken
from starlette.responses import JSONResponse

from sayso.mcp.command import main
from tests.mcp_gateway.parts import HELLO, said
from tests.support.waiting import eventually


class Provider:
    def __init__(self):
        self.clients, self.codes, self.access, self.refresh = {}, {}, {}, {}

    async def get_client(self, client_id):
        return self.clients.get(client_id)

    async def register_client(self, client):
        self.clients[client.client_id] = client

    async def authorize(self, client, params):
        code, same = secrets.token_hex(), params.model_dump(exclude={"state", "scopes"})
        self.codes[code] = AuthorizationCode(
            code=code, scopes=[], expires_at=time.time() + 300, client_id=client.client_id, **same
        )
        return construct_redirect_uri(str(params.redirect_uri), code=code, state=params.state)

    async def load_authorization_code(self, client, code):
        return self.codes.pop(code, None)

    async def load_refresh_token(self, client, token):
        return self.refresh.pop(token, None)

    async def load_access_token(self, token):
        return self.access.get(token)

    async def revoke_token(self, token):
        self.access.clear()

    def issue(self, client_id):
        access, refresh = secrets.token_hex(), secrets.token_hex()
        self.access[access] = AccessToken(token=access, client_id=client_id, scopes=[], resource=self.url)
        self.refresh[refresh] = RefreshToken(token=refresh, client_id=client_id, scopes=[])
        return OAuthToken(access_token=access, refresh_token=refresh, expires_in=3600)

    async def exchange_authorization_code(self, client, *_):
        return self.issue(client.client_id)

    exchange_refresh_token = exchange_authorization_code


@pytest.fixture(scope="module")
def provider():
    provider, listener = Provider(), socket.create_server(("127.0.0.1", 0))
    provider.issuer = f"http://127.0.0.1:{listener.getsockname()[1]}"
    provider.url = f"{provider.issuer}/mcp"
    auth = AuthSettings(
        issuer_url=provider.issuer,
        resource_server_url=provider.url,
        validate_token_resource=True,
        client_registration_options=ClientRegistrationOptions(enabled=True),
        revocation_options=RevocationOptions(enabled=True),
    )
    shop = MCPServer("shop", auth=auth, auth_server_provider=provider, log_level="ERROR")
    shop.tool("get_manual")(lambda: "Read me")

    # The SDK's routes have no client credentials grant, so that has an issuer of its own.
    @shop.custom_route("/.well-known/oauth-authorization-server/machines", ["GET"])
    async def metadata(_):
        issuer = f"{provider.issuer}/machines"
        grants = {"response_types_supported": [], "grant_types_supported": ["client_credentials"]}
        methods = {"token_endpoint_auth_methods_supported": ["client_secret_post"]}
        return JSONResponse({"issuer": issuer, "token_endpoint": f"{issuer}/token", **grants, **methods})

    @shop.custom_route("/machines/token", ["POST"])
    async def token(request):
        form = await request.form()
        if (form["grant_type"], form.get("client_secret")) != ("client_credentials", "open sesame"):
            return JSONResponse({"error": "invalid_client"}, 401)
        return JSONResponse(provider.issue(form["client_id"]).model_dump(exclude_none=True))

    server = uvicorn.Server(
        uvicorn.Config(shop.streamable_http_app(), log_config=None, timeout_graceful_shutdown=1)
    )
    (thread := threading.Thread(target=server.run, args=([listener],), daemon=True)).start()
    eventually(lambda: server.started)
    yield provider
    server.should_exit = True
    thread.join(30)


def test_a_person_signs_in_once_and_the_gateway_refreshes_the_token(
    desk, connect, provider, tmp_path, monkeypatch
):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(webbrowser, "open", lambda url: httpx.get(url, follow_redirects=True, verify=False))
    wire = connect("--url", provider.url, HOME=str(tmp_path))
    assert f"must run: sayso-mcp login {provider.url}" in wire.greeting["error"]["message"]

    assert main(["login", provider.url]) == 0
    assert "result" in wire.ask("initialize", **HELLO)
    wire.tell("notifications/initialized")
    assert said(wire.call("get_manual", {})) == "Read me"
    provider.access.clear()
    assert said(wire.call("get_manual", {})) == "Read me"

    assert main(["logout", provider.url]) == 0
    assert "sayso-mcp login" in wire.call("get_manual", {})["error"]["message"]
    assert desk.statuses() == ["succeeded", "succeeded", "failed"]


def test_a_service_signs_in_with_its_own_credentials(connect, provider):
    client = ["--oauth-client-id", "job", "--oauth-issuer", f"{provider.issuer}/machines"]
    wire = connect(
        "--url", provider.url, *client, "--oauth-client-credentials", SAYSO_OAUTH_SECRET="open sesame"
    )
    assert said(wire.call("get_manual", {})) == "Read me"
