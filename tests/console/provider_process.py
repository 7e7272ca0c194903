"""oidc-provider-mock on a loopback port, made to insist on PKCE. It runs in an environment of its own."""

import hashlib
from base64 import urlsafe_b64encode
from urllib.parse import parse_qsl, urlsplit

import flask
import oidc_provider_mock
from werkzeug.serving import make_server

app = oidc_provider_mock.app(require_client_registration=True, require_nonce=True)
challenges = {}


@app.after_request
def remember_the_challenge(response):
    if code := dict(parse_qsl(urlsplit(response.location or "").query)).get("code"):
        assert flask.request.args["code_challenge_method"] == "S256"
        challenges[code] = flask.request.args["code_challenge"]
    return response


@app.before_request
def check_the_verifier():
    if flask.request.path == "/oauth2/token":
        hashed = hashlib.sha256(flask.request.form.get("code_verifier", "").encode()).digest()
        if challenges.get(flask.request.form["code"]) != urlsafe_b64encode(hashed).decode().rstrip("="):
            return {"error": "invalid_grant"}, 400
    return None


server = make_server("127.0.0.1", 0, app, threaded=True)
print(server.server_port, flush=True)
server.serve_forever()
