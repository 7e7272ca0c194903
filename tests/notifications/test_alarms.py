"""Admins hear of a halt in every channel."""

import json

from tests.continuity.conftest import Shop, halt_of, is_granted
from tests.continuity.test_restores import Copy
from tests.email.mail_server import MailServer
from tests.fake_slack.server import FakeSlack
from tests.support.receiver import Receiver
from tests.support.server import Server
from tests.support.steps import ok
from tests.support.waiting import eventually
from tests.teams.workflow import Card


def test_a_halted_server_says_why_in_every_channel(tmp_path):
    with MailServer(tmp_path) as smtp, FakeSlack() as slack, Receiver() as receiver:
        teams = {"teams_webhook_ops": f"{receiver.url}/ops", "teams_default": "ops"}
        settings = smtp.settings() | slack.settings() | teams | {"webhook_allowed_networks": "127.0.0.1/32"}
        with Server(tmp_path, None, **settings) as server:
            server.principal("admin", email="root@example.com")
            hook = {"url": f"{receiver.url}/hook", "events": ["database.halted"]}
            ok(server.admin.post("/v1/webhooks", json=hook))
            shop, copy = Shop(server), Copy(server, None)
            assert is_granted(shop.submit(server, "once"))
            copy.put_back()
            assert not is_granted(shop.submit(server, "once"))
            assert "has lost a write" in halt_of(server)

            told = [
                eventually(lambda: smtp.to("root@example.com"))[0].text,
                json.dumps(eventually(lambda: slack.messages)[0]),
                Card(eventually(lambda: receiver.received["/ops"])[0].body).text,
                str(eventually(lambda: receiver.received["/hook"])[0].body),
            ]
            assert all("has lost a write" in text and "after-restore" in text for text in told), told
            assert all("Sayso has halted" in text for text in told[:3])
