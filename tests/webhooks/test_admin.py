"""On a server with the default settings, which allow no private address."""

import json

import pytest

from tests.support import commands
from tests.support.server import ADMIN_KEY
from tests.webhooks.conftest import Hook, submit


@pytest.fixture
def refused(sqlite_server, receiver):
    """A webhook whose name resolves to the loopback receiver."""
    hook = Hook(sqlite_server, receiver, ["call.pending"], base=f"http://localhost:{receiver.server_port}")
    submit(sqlite_server.principal("agent"))
    yield hook
    sqlite_server.admin.delete(f"/v1/webhooks/{hook.id}")


def sayso(server, *arguments):
    return commands.sayso(*arguments, url=server.url, key=ADMIN_KEY)


def test_a_name_that_leads_to_a_private_address_is_refused_at_connect_time(refused):
    [failed] = refused.deliveries("failed")
    assert "SAYSO_WEBHOOK_ALLOWED_NETWORKS" in failed["detail"]
    assert (failed["attempts"], refused.received) == (1, [])


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"url": "http://127.0.0.1:PORT/"}, "SAYSO_WEBHOOK_ALLOWED_NETWORKS"),
        ({"url": "http://2130706433:PORT/"}, "SAYSO_WEBHOOK_ALLOWED_NETWORKS"),
        ({"url": "http://[::ffff:127.0.0.1]:PORT/"}, "SAYSO_WEBHOOK_ALLOWED_NETWORKS"),
        ({"url": "ftp://localhost:PORT/"}, "url"),
        ({"url": "http://me:pw@localhost:PORT/"}, "password"),
        ({"url": "http://localhost:PORT/\ud800"}, "url"),
        ({"url": "http://localhost:PORT/" + "a" * 3000}, "url"),
        ({"events": []}, "events"),
        ({"events": ["call.aproved"]}, "events.0"),
        ({"secret": "mine"}, "unknown field"),
    ],
)
def test_a_bad_webhook_is_refused_with_the_cause(sqlite_server, receiver, fields, cause):
    body = json.dumps({"url": "http://localhost:PORT/"} | fields).replace("PORT", str(receiver.server_port))
    reply = sqlite_server.admin.post("/v1/webhooks", content=body)
    assert reply.status_code == 422
    assert cause in reply.json()["detail"]


def test_only_an_admin_sees_or_changes_anything(sqlite_server):
    person = sqlite_server.principal("approver", "auditor")
    lines = """POST webhooks, GET webhooks, DELETE webhooks/x, GET webhooks/x/deliveries,
        POST webhooks/x/deliveries/y/resend, GET deliveries, POST deliveries/retry, POST deliveries/x/retry"""
    for method, path in map(str.split, lines.split(",")):
        assert person.request(method, f"/v1/{path}").status_code == 403


def test_bad_filters_and_ids_are_named(sqlite_server):
    for query in ("status=lost", "cursor=x", "subject=%00", "limit=0"):
        reply = sqlite_server.admin.get(f"/v1/deliveries?{query}")
        assert (reply.status_code, reply.json()["detail"].split(":")[0]) == (422, query.split("=")[0])
    assert sqlite_server.admin.post("/v1/deliveries/%00/retry").status_code == 404


def test_the_commands_show_a_failure_and_retry_it(sqlite_server, refused):
    [failed] = refused.deliveries("failed")
    where = ("--destination", refused.id)
    listed = sayso(sqlite_server, "deliveries", "list", "--status", "failed", *where).stdout
    assert failed["id"] in listed
    assert failed["detail"] in listed
    assert sayso(sqlite_server, "deliveries", "retry", "--failed", *where).stdout == "Queued 1.\n"
    assert refused.deliveries("failed")[0]["attempts"] == 2
    assert sayso(sqlite_server, "deliveries", "retry", failed["id"]).stdout == "Queued 1.\n"
    assert refused.deliveries("failed")[0]["attempts"] == 3


def test_the_commands_make_list_and_delete_a_webhook(sqlite_server, receiver):
    url = f"http://localhost:{receiver.server_port}/cli"
    assert sayso(sqlite_server, "webhooks", "create", url, "--event", "run.*").stdout.startswith("whsec_")
    [row] = [
        line.split() for line in sayso(sqlite_server, "webhooks", "list").stdout.splitlines() if url in line
    ]
    assert row[1:] == [url, "run.*"]
    assert sayso(sqlite_server, "webhooks", "delete", row[0]).returncode == 0
    assert url not in sqlite_server.admin.get("/v1/webhooks").text
