"""A server with every channel on, and all that comes out of it for anyone but an agent.

Routes, commands and channels are found in the product. A new one is searched, or else fails a test.
"""

import io
import json
import re
import zipfile
from contextlib import contextmanager

import sqlalchemy as sa
import typer
from starlette.routing import Mount
from typer.testing import CliRunner

from app.cli.main import sayso
from app.config import Settings
from app.db import open_database
from app.main import create_app
from tests.email.mail_server import MailServer
from tests.fake_slack.person import Person
from tests.fake_slack.server import FakeSlack
from tests.support.receiver import Receiver
from tests.support.steps import ok, post
from tests.support.waiting import eventually
from tests.telemetry.test_export import Exporting

# Each channel, and all that it has sent.
CHANNELS = {
    "slack": lambda self: [json.dumps(arguments) for _, _, arguments, _ in self.slack.requests],
    "email": lambda self: [f"{mail.headers.items()}{mail.text}{mail.html}" for mail in self.smtp.mails],
    "teams": lambda self: self.received("/teams"),
    "webhooks": lambda self: self.received("/hook"),
    "otel": lambda self: self.received("/v1/logs") + self.received("/v1/traces"),
}

# The commands that print what is stored of calls and runs.
READING = (
    "calls list",
    "calls list --json",
    "calls show {id}",
    "calls show {id} --json",
    "runs list --json",
    "runs show {run_id}",
    "audit evidence {id}",
    "audit export {folder}",
    "deliveries list --json",
    "policy suggest",
    "policy init",
    "policy backtest {policy}",
)
# These print a call as `calls show` does, or nothing of one, or save what a route gives.
# A backup is a copy of the tables.
NOT_READING = {
    "": "serve pause erase",
    "audit": "archive check report",
    "calls": "approve reject edit respond reassign reconcile cancel",
    "db": "backup after-restore rotate-key recover-keys",
    "deliveries": "retry",
    "email": "check",
    "pauses": "list lift",
    "policy": "check test publish show diff schema",
    "principals": "list create change keys away back issue-key revoke-key recover-key",
    "runs": "cancel retry",
    "slack": "manifest check sync",
    "webhooks": "create list enable delete",
}

# What a GET needs, or gives more with. `{id}` is a call's.
QUERIES = {
    "/v1/calls": ["limit=1000"],
    "/v1/audit/events": ["limit=1000"],
    "/v1/audit/inclusion": ["index=0"],
    "/v1/audit/consistency": ["from=1"],
    "/v1/deliveries": ["limit=1000"],
    "/v1/audit/report": ["since=2020-01-01"],
    "/report.zip": ["since=2020-01-01"],
    "/review": ["call={id}"],
    "/admin/erasure": ["call={id}"],
}
# They are the same whatever is stored, are an agent's, or belong to signing in.
NOT_EXITS = re.compile(r"/(docs|openapi|scim|sign-in|email)\b|.*/receipt$")


def commands():
    found = typer.main.get_command(sayso).commands
    return {
        f"{name} {each}".strip() for name, one in found.items() for each in getattr(one, "commands", [""])
    }


def _text(content):
    if not zipfile.is_zipfile(io.BytesIO(content)):
        return content.decode(errors="replace")
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return "".join(_text(archive.read(name)) for name in archive.namelist())


class Deployment:
    def __init__(self, server, slack, smtp, receiver):
        self.server, self.slack, self.smtp, self.receiver = server, slack, smtp, receiver
        self.admin, self.agent = server.admin, server.principal("agent")
        self.ana_in_slack = Person(slack, slack.add_user("ana@example.com"))
        self.ana = server.principal("approver", email="ana@example.com", slack_user_id=self.ana_in_slack.id)
        self.replies = []
        """Those to the people's own requests, refusals included."""
        for person in (self.admin, self.ana):
            person.post("/sign-in", data={"key": person.key})
            person.event_hooks["response"].append(lambda reply: self.replies.append(_text(reply.read())))
        self.webhook = ok(post(self.admin, "/v1/webhooks", url=f"{receiver.url}/hook"))
        routes = [route for route in create_app().routes if not isinstance(route, Mount)]
        self.paths = [one.path for one in routes if "GET" in one.methods and not NOT_EXITS.match(one.path)]

    def received(self, path):
        return [f"{one.headers}{_text(one.body)}" for one in self.receiver.received[path]]

    def sent(self):
        """What each channel has sent, once it has nothing more on its way."""
        last = int(self.admin.get("/v1/audit/head").text.splitlines()[1]) - 1
        otel = {"channel": "otel", "destination": "logs", "status": "sent"}
        eventually(lambda: any(one["body"]["to"] > last for one in self._deliveries(**otel)))
        eventually(lambda: not self._deliveries(status="queued"))
        return {name: "\n".join(read(self)) for name, read in CHANNELS.items()}

    def shown(self, calls, folder, policy):
        """All that can be read now, by its route or its command."""
        found, answered = {}, set()
        for path in self.paths:
            # An admin sees all that an approver does, except the forms for deciding.
            person = self.ana if path == "/" or path.startswith(("/calls/", "/review")) else self.admin
            for address in self._addresses(path, calls):
                reply = person.get(address)
                found[f"GET {address}"] = f"{reply.headers}{_text(reply.content)}"
                answered |= set() if reply.is_error else {path}
        assert answered == {*self.paths}, "QUERIES must say how to read it"
        folder.mkdir()
        (folder / "policy").write_text(policy)
        places = {"folder": folder / "export", "policy": folder / "policy"}
        for line in (line.format(**calls[0], **places) for line in READING):
            found[f"sayso {line}"] = self.sayso(*line.split()).output
        found["the export's files"] = "".join(file.read_text() for file in places["folder"].iterdir())
        return found | {"the server's log": self.server.log.read_text()}

    def sayso(self, *arguments):
        variables = {"SAYSO_URL": self.server.url, "SAYSO_KEY": self.admin.key, "COLUMNS": "2000"}
        done = CliRunner().invoke(sayso, arguments, env=variables)
        assert done.exit_code == 0, (arguments, done.output, done.exception)
        return done

    def tables(self):
        """Every table that the database has, declared or not."""
        settings = Settings(data_dir=self.server.folder / "data", database_url=self.server.database_url)
        engine = open_database(settings).engine
        with engine.connect() as connection:
            names = sa.inspect(connection).get_table_names()
            rows = {name: connection.execute(sa.text(f'SELECT * FROM "{name}"')).all() for name in names}
        engine.dispose()
        return {f"table {name}": repr([*map(tuple, each)]) for name, each in rows.items()}

    def _addresses(self, path, calls):
        about = [self.webhook] if "/webhooks/" in path else calls
        return {
            f"{path}?{query}".format(**{"name": self.ana.name} | each)
            for each in about
            for query in QUERIES.get(path, [""])
        }

    def _deliveries(self, **filters):
        return ok(self.admin.get("/v1/deliveries", params=filters))["items"]


@contextmanager
def open_deployment(folder, database_url):
    with FakeSlack() as slack, MailServer(folder) as smtp, Receiver() as receiver:
        settings = slack.settings() | smtp.settings()
        settings |= {"teams_webhook_ops": f"{receiver.url}/teams", "teams_default": "ops"}
        settings |= {
            "webhook_allowed_networks": "127.0.0.1",
            "otel_payloads": True,
            "email_digest_seconds": 1,
        }
        with Exporting(folder, database_url, {"EXPORTER_OTLP_ENDPOINT": receiver.url}, **settings) as server:
            slack.request_url = f"{server.url}/slack/interactions"
            yield Deployment(server, slack, smtp, receiver)
