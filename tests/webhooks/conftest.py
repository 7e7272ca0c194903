import json
from datetime import UTC, datetime, timedelta

import pytest
import standardwebhooks
from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from tests.support.receiver import Receiver
from tests.support.server import Server, unique
from tests.support.waiting import eventually


class Hook:
    """A webhook with a path of its own on the receiver."""

    def __init__(self, server, receiver, events, base=None):
        self.server, self.path = server, f"/{unique('hook')}?token=in-the-url"
        self.received, self.replies = receiver.received[self.path], receiver.replies[self.path]
        body = {"url": (base or receiver.url) + self.path, "events": events}
        created = server.admin.post("/v1/webhooks", json=body)
        assert created.status_code == 201, created.text
        self.id, self.secret = created.json()["id"], created.json()["secret"]

    def bodies(self, count):
        """Checked as a receiver would."""
        eventually(lambda: len(self.received) >= count)
        return [standardwebhooks.Webhook(self.secret).verify(one.body, one.headers) for one in self.received]

    def deliveries(self, status):
        route = f"/v1/webhooks/{self.id}/deliveries"
        return eventually(lambda: self.server.admin.get(route, params={"status": status}).json()["items"])


class ProxiedServer(Server):
    """Its environment names a proxy, which no webhook may use, and one certificate to trust."""

    # aiohttp reads the certificates as it is imported.
    forks = False

    def environment(self):
        proxies = dict.fromkeys(["http_proxy", "HTTP_PROXY", "https_proxy", "HTTPS_PROXY"], self.proxy)
        return super().environment() | proxies | {"SSL_CERT_FILE": str(self.certificate)}


def self_signed(path):
    """A key and its certificate for the name localhost, in one file."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=localhost")
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(1), now + timedelta(1))
    builder = builder.add_extension(x509.SubjectAlternativeName([x509.DNSName("localhost")]), critical=False)
    secret = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    path.write_bytes(secret + builder.sign(key, SHA256()).public_bytes(Encoding.PEM))
    return path


def submit(agent, headers=None, **fields):
    body = {"run_id": unique("run"), "call_id": "1", "tool": "issue_refund", "arguments": {}} | fields
    submitted = agent.post("/v1/calls", content=json.dumps(body), headers=headers)
    assert submitted.status_code == 201, submitted.text
    return submitted.json()


@pytest.fixture(scope="module")
def receiver():
    with Receiver() as running:
        yield running


@pytest.fixture(scope="module")
def hooked(new_database, tmp_path_factory):
    settings = {"webhook_allowed_networks": "127.0.0.1", "head_interval_seconds": 0.5}
    server = ProxiedServer(tmp_path_factory.mktemp("hooked"), new_database(), **settings)
    server.certificate = self_signed(server.folder / "localhost.pem")
    with Receiver() as proxy:
        server.proxy = proxy.url
        with server:
            yield server
        assert not proxy.received


@pytest.fixture
def hook(hooked, receiver):
    yield lambda *events, to=receiver, **more: Hook(hooked, to, events, **more)
    for each in hooked.admin.get("/v1/webhooks").json()["items"]:
        hooked.admin.delete(f"/v1/webhooks/{each['id']}")
