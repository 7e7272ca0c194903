"""An OpenID Connect provider, and what its administrator and its users do."""

import subprocess
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlencode

import httpx
import pytest
from authlib.oauth2.rfc7636 import create_s256_code_challenge

from tests.support.server import unique

PYTHON = Path(__file__).parents[2] / ".venv/envs/oidc/bin/python"


class Provider(httpx.Client):
    def __init__(self, url):
        super().__init__(base_url=url, verify=False, timeout=60)
        self.url = url

    def register(self, redirect_uri):
        client = self.post("/oauth2/clients", json={"redirect_uris": [redirect_uri]}).json()
        return {"id": client["client_id"], "secret": client["client_secret"], "redirect_uri": redirect_uri}

    def account(self, groups, sub=None, **claims):
        """Makes or changes an account, and returns its subject."""
        sub = sub or unique("person")
        claims = {"email": f"{sub}@example.com", "email_verified": True, "groups": groups} | claims
        self.put(f"/users/{sub}", json=claims).raise_for_status()
        return sub

    def authorize(self, url, sub):
        """Where the provider sends the browser back to."""
        return self.post(url, data={"sub": sub}).headers["location"]

    def token(self, client, sub):
        """A JWT whose audience is that client."""
        verifier, common = "v" * 43, {"redirect_uri": client["redirect_uri"]}
        asked = {
            "client_id": client["id"],
            "response_type": "code",
            "scope": "openid email",
            "nonce": unique("n"),
        }
        pkce = {"code_challenge": create_s256_code_challenge(verifier), "code_challenge_method": "S256"}
        back = self.authorize(f"/oauth2/authorize?{urlencode(asked | common | pkce)}", sub)
        form = {
            "grant_type": "authorization_code",
            "code": httpx.URL(back).params["code"],
            "code_verifier": verifier,
        }
        return self.post("/oauth2/token", data=form | common, auth=(client["id"], client["secret"])).json()[
            "id_token"
        ]


@contextmanager
def running_provider():
    if not PYTHON.exists():
        pytest.skip("Single sign-on was left out: no identity provider (make envs)")
    script = Path(__file__).with_name("provider_process.py")
    with subprocess.Popen([PYTHON, "-I", script], stdout=subprocess.PIPE) as process:
        try:
            # Another site than Sayso's 127.0.0.1, so that the browser's cookie rules apply as in life.
            with Provider(f"http://localhost:{int(process.stdout.readline())}") as provider:
                yield provider
        finally:
            process.kill()
