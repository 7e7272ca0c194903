import json
import ssl

import pytest
import standardwebhooks

from tests.support.receiver import Receiver
from tests.support.waiting import eventually, free_port
from tests.webhooks.conftest import submit


def test_a_webhook_gets_the_events_it_asked_for_signed_and_without_erasable_text(hooked, hook):
    some, every = hook("call.pending", "run.ready"), hook("*")
    agent = hooked.principal("agent")
    call = submit(agent, arguments={"note": "PRIVATE"}, summary="PRIVATE", on_behalf_of="PRIVATE")
    waiting = {"framework": "test", "state": "", "waiting_on": [call["id"]]}
    agent.post(f"/v1/runs/{call['run_id']}/suspend", json=waiting).raise_for_status()
    decision = {"action": "reject", "reason": "PRIVATE"}
    hooked.admin.post(f"/v1/calls/{call['id']}/decision", json=decision).raise_for_status()

    pending, ready = sorted(some.bodies(2), key=lambda body: body["type"])
    assert (pending["type"], pending["timestamp"]) == ("call.pending", call["created_at"])
    same = ("agent", "run_id", "tool", "status", "digest", "expires_at")
    assert pending["data"].items() >= {"call": call["id"], **{name: call[name] for name in same}}.items()
    assert (ready["type"], ready["data"]["run_id"]) == ("run.ready", call["run_id"])

    eventually(lambda: any(b"call.rejected" in one.body for one in every.received))
    about = [body["type"] for body in every.bodies(4) if body["data"].get("call")]
    assert about == ["call.submitted", "call.pending", "call.voted", "call.rejected"]
    assert not any(b"PRIVATE" in one.body for one in every.received)
    with pytest.raises(standardwebhooks.WebhookVerificationError):
        standardwebhooks.Webhook(every.secret).verify(some.received[0].body, some.received[0].headers)


def test_each_kind_of_trouble_is_retried_or_shown(hooked, hook, receiver):
    hooks = [hook("call.pending") for _ in range(4)]
    dropped, redirected, busy, gone = hooks
    dropped.replies.append(None)
    redirected.replies.append((307, {"location": f"{receiver.url}/elsewhere"}))
    busy.replies.append((429, {"retry-after": "1"}))
    gone.replies.append((410, {}))
    closed = hook("call.pending", base=f"http://127.0.0.1:{free_port()}")
    submit(hooked.principal("agent"))

    for each in (dropped, redirected, busy):
        [sent] = each.deliveries("sent")
        first, second = each.bodies(2)
        assert (first, sent["body"], sent["attempts"]) == (second, second, 2)
        assert {one.headers["webhook-id"] for one in each.received} == {sent["id"]}
    assert "/elsewhere" not in receiver.received
    assert closed.deliveries("scheduled")[0]["detail"] == "Cannot connect: Connection refused"

    [failed] = gone.deliveries("failed")
    assert "410" in failed["detail"]
    resend = f"/deliveries/{failed['id']}/resend"
    assert hooked.admin.post(f"/v1/webhooks/{busy.id}{resend}").status_code == 404
    assert hooked.admin.post(f"/v1/webhooks/{gone.id}{resend}").status_code == 200
    assert gone.deliveries("sent")[0]["id"] == failed["id"]


def test_a_410_disables_a_webhook_until_an_admin_enables_it(hooked, hook):
    gone, watching = hook("call.pending", "webhook.disabled"), hook("webhook.disabled", "webhook.enabled")
    gone.replies.append((410, {}))
    agent, admin = hooked.principal("agent"), hooked.admin
    submit(agent)
    [failed] = gone.deliveries("failed")
    assert [bool(one["disabled_at"]) for one in admin.get("/v1/webhooks").json()["items"]] == [True, False]
    submit(agent)
    admin.post(f"/v1/deliveries/{failed['id']}/retry").raise_for_status()
    eventually(lambda: "The webhook is disabled" in gone.deliveries("failed")[0]["detail"])
    assert (len(admin.get(f"/v1/webhooks/{gone.id}/deliveries").json()["items"]), len(gone.received)) == (
        1,
        1,
    )

    assert admin.post(f"/v1/webhooks/{gone.id}/enable").json()["disabled_at"] is None
    later = submit(agent)
    assert gone.bodies(2)[1]["data"]["call"] == later["id"]
    assert [(one["type"], one["data"]["webhook"]) for one in watching.bodies(2)] == [
        ("webhook.disabled", gone.id),
        ("webhook.enabled", gone.id),
    ]


def test_https_needs_a_certificate_for_the_urls_host(hooked, hook):
    tls, secure = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), Receiver()
    tls.load_cert_chain(hooked.certificate)
    secure.socket = tls.wrap_socket(secure.socket, server_side=True)
    with secure:
        right = hook("call.pending", to=secure, base=f"https://localhost:{secure.server_port}")
        wrong = hook("call.pending", to=secure, base=f"https://127.0.0.1:{secure.server_port}")
        submit(hooked.principal("agent"))
        assert right.bodies(1)[0]["type"] == "call.pending"
        assert "certificate verify failed" in wrong.deliveries("scheduled")[0]["detail"]
        assert wrong.received == []


def test_what_waits_for_a_deleted_webhook_is_skipped(hooked, hook):
    deleted = hook("call.pending")
    deleted.replies.append((410, {}))
    submit(hooked.principal("agent"))
    [failed] = deleted.deliveries("failed")
    assert hooked.admin.delete(f"/v1/webhooks/{deleted.id}").status_code == 204
    assert hooked.admin.delete(f"/v1/webhooks/{deleted.id}").status_code == 404
    assert hooked.admin.post("/v1/deliveries/retry", json={"destination": deleted.id}).json() == {
        "retried": 1
    }
    skipped = {"destination": deleted.id, "status": "skipped"}
    [found] = eventually(lambda: hooked.admin.get("/v1/deliveries", params=skipped).json()["items"])
    assert (found["id"], len(deleted.received)) == (failed["id"], 1)


def test_the_signed_head_goes_out_on_a_schedule(hooked, hook):
    heads = hook("audit.head")
    hooked.principal("agent")
    head = eventually(lambda: heads.bodies(1))[0]
    lines = head["data"]["checkpoint"].splitlines()
    assert (head["type"], lines[1]) == ("audit.head", str(head["data"]["size"]))
    assert lines[-1].startswith(f"\u2014 {lines[0]} ")


def test_an_event_survives_a_kill_and_the_secret_a_restart(hooked, hook):
    later = hook("call.pending")
    later.replies.append((503, {"retry-after": "1"}))
    call = submit(hooked.principal("agent"))
    route = f"/v1/webhooks/{later.id}/deliveries"
    eventually(lambda: hooked.admin.get(route).json()["items"][0]["detail"])
    hooked.kill()
    hooked.start()
    assert later.bodies(2)[1]["data"]["call"] == call["id"]


def test_the_secret_is_shown_once_and_is_in_no_file_or_event(hooked, hook):
    watcher, made = hook("webhook.*"), hook("call.pending")
    [created] = watcher.bodies(1)
    assert (created["type"], created["data"]["webhook"]) == ("webhook.created", made.id)
    assert "in-the-url" not in json.dumps(created)
    secret = made.secret.removeprefix("whsec_")
    listed = hooked.admin.get("/v1/webhooks")
    assert [each["id"] for each in listed.json()["items"]] == [watcher.id, made.id]
    assert secret not in listed.text
    assert not any(
        secret.encode() in path.read_bytes() for path in hooked.folder.rglob("*") if path.is_file()
    )
