"""A server with one principal of each standing, and a request that should succeed for each route."""

from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from functools import cached_property

from tests.support.receiver import Receiver
from tests.support.server import Server, unique
from tests.support.steps import CLAIM, LEASE, act, decide, ok, post, submit
from tests.support.waiting import eventually

POLICY = "rules: [{name: refunds, effect: ask, approvers: [group:finance], remember: 1h}]"
OK = {"status": "succeeded"}


class World:
    def __init__(self, server, receiver):
        self.server, self.receiver, self.admin = server, receiver, server.admin
        server.publish(POLICY)
        self.agent = server.principal("agent", name="agent")
        self.approver = server.principal("approver", groups=["finance"])
        self.auditor = server.principal("auditor")
        self.other_agent = server.principal("agent")
        self.other_approver = server.principal("approver", groups=["sales"])

    def example(self, line):
        """Path parameters, and httpx's keywords, about things that are made anew."""
        path, options = EXAMPLES.get(line, (None, {}))
        return path(self) if path else {}, options(self) if callable(options) else options

    def pending(self):
        return {"id": ok(submit(self.agent, run_id=unique("run"), thread_id=unique("thread")))["id"]}

    def approved(self, **more):
        return {"id": ok(decide(self.approver, self.pending(), **more))["id"]}

    def running(self):
        return {"id": ok(act(self.agent, self.approved(), "claim", claim_token=CLAIM))["id"]}

    def release(self):
        """The body with which to release the call that was made last."""
        [running] = ok(self.agent.get("/v1/calls?limit=1"))["items"]
        inner = ok(submit(self.agent, run_id=running["run_id"], call_id=unique("inner")))
        return body(claim_token=CLAIM, waits_for=inner["id"], delegates=True)

    def unknown(self):
        return {
            "id": ok(act(self.agent, self.running(), "result", claim_token=CLAIM, status="unknown"))["id"]
        }

    def succeeded(self):
        return {"id": ok(act(self.agent, self.running(), "result", claim_token=CLAIM, **OK))["id"]}

    def grant(self):
        self.approved(remember=True)
        return {"id": ok(self.admin.get("/v1/grants"))["items"][0]["id"]}

    def pause(self):
        return {"id": ok(self.admin.post("/v1/pauses", **A_PAUSE))["id"]}

    def new_run(self):
        return {"run_id": unique("run")}

    def run(self):
        run = self.new_run()
        ok(post(self.agent, f"/v1/runs/{run['run_id']}/start", lease_token=LEASE, framework="test"))
        return run

    def failed_run(self):
        run = self.run()
        ok(post(self.agent, f"/v1/runs/{run['run_id']}/finish", lease_token=LEASE, status="failed"))
        return run

    def principal(self):
        return {"name": self.server.principal("auditor").name}

    def absence(self):
        until = (datetime.now(UTC) + timedelta(days=1)).isoformat()
        return body(until=until, to=self.server.principal("approver").name)

    def key(self):
        name = self.principal()["name"]
        [key, _] = ok(post(self.admin, f"/v1/principals/{name}/keys"))["keys"]
        return {"name": name, "key_id": key["id"]}

    def webhook(self):
        return {"id": ok(post(self.admin, "/v1/webhooks", **self.new_webhook()))["id"]}

    def new_webhook(self):
        return {"url": self.receiver.url, "events": ["principal.created"]}

    @cached_property
    def delivery(self):
        webhook = self.webhook()
        self.principal()
        sent = f"/v1/webhooks/{webhook['id']}/deliveries?status=sent"
        return webhook | {"delivery_id": eventually(lambda: ok(self.admin.get(sent))["items"])[0]["id"]}


def body(**fields):
    return {"json": fields}


A_PAUSE = body(reason="A drill.", agents=["nobody"])
A_POLICY = (None, {"content": POLICY, "headers": {"Content-Type": "application/yaml"}})
# A route that is not here needs no parameters and no body.
EXAMPLES = {
    "POST /v1/calls": (None, body(run_id="run", call_id="1", tool="refund", arguments={})),
    "POST /v1/calls/batch": (None, body(requests=[{"path": "/v1/calls", "body": {}}])),
    "GET /v1/calls/{id}": (World.pending, {}),
    "GET /v1/calls/{id}/events": (World.pending, {}),
    "GET /v1/calls/{id}/presentation": (World.pending, {}),
    "GET /v1/calls/{id}/evidence": (World.pending, {}),
    "GET /v1/calls/{id}/result": (World.succeeded, {}),
    "GET /v1/calls/{id}/receipt": (World.running, {"params": {"audience": "payments"}}),
    "POST /v1/calls/{id}/decision": (World.pending, body(action="approve")),
    "POST /v1/calls/erase": (None, body(on_behalf_of="nobody", reason="Asked for.")),
    "POST /v1/webhooks/{id}/enable": (World.webhook, {}),
    "POST /v1/calls/{id}/cancel": (World.pending, body()),
    "POST /v1/calls/{id}/claim": (World.approved, body(claim_token=CLAIM)),
    "POST /v1/calls/{id}/presence": (World.running, body(waiting=False)),
    "POST /v1/calls/{id}/release": (World.running, World.release),
    "POST /v1/calls/{id}/heartbeat": (World.running, body(claim_token=CLAIM)),
    "POST /v1/calls/{id}/result": (World.running, body(claim_token=CLAIM, **OK)),
    "POST /v1/calls/{id}/reconcile": (World.unknown, body(reason="Checked.", **OK)),
    "POST /v1/calls/{id}/reassign": (World.pending, body(approvers=["group:sales"], reason="Away.")),
    "PUT /v1/principals/{name}/away": (lambda world: {"name": world.approver.name}, World.absence),
    "DELETE /v1/principals/{name}/away": (lambda world: {"name": world.approver.name}, {}),
    "POST /v1/calls/{id}/erase": (World.succeeded, body(reason="Asked to.")),
    "POST /v1/calls/cancel": (None, body(reason="A drill.", agent="nobody")),
    "POST /v1/pauses": (None, A_PAUSE),
    "DELETE /v1/pauses/{id}": (World.pause, {}),
    "DELETE /v1/grants/{id}": (World.grant, {}),
    "GET /v1/runs/{run_id}": (World.run, {}),
    "POST /v1/runs/resume": (None, body(lease_token=LEASE, queue="empty")),
    "POST /v1/runs/{run_id}/start": (World.new_run, body(lease_token=LEASE, framework="test")),
    "POST /v1/runs/{run_id}/suspend": (
        World.run,
        body(lease_token=LEASE, framework="test", state="", waiting_on=[]),
    ),
    "POST /v1/runs/{run_id}/heartbeat": (World.run, body(lease_token=LEASE)),
    "POST /v1/runs/{run_id}/release": (World.run, body(lease_token=LEASE)),
    "POST /v1/runs/{run_id}/finish": (World.run, body(lease_token=LEASE, status="finished")),
    "POST /v1/runs/{run_id}/retry": (World.failed_run, body(agent="agent")),
    "POST /v1/runs/ended": (None, body(queue="empty", statuses=["failed"])),
    "POST /v1/runs/{run_id}/acknowledge": (World.failed_run, {}),
    "POST /v1/runs/{run_id}/cancel": (World.run, body()),
    "POST /v1/traces": (None, body(resourceSpans=[])),
    "GET /v1/audit/inclusion": (None, {"params": {"index": 0, "size": 1}}),
    "GET /v1/audit/consistency": (None, {"params": {"from": 1, "to": 2}}),
    "GET /v1/audit/report": (None, {"params": {"since": "2020-01-01"}}),
    "PUT /v1/policy": A_POLICY,
    "POST /v1/policy/check": A_POLICY,
    "POST /v1/policy/backtest": A_POLICY,
    "POST /v1/principals": (None, lambda _: body(name=unique("new"), roles=["auditor"])),
    "PATCH /v1/principals/{name}": (World.principal, body(disabled=True)),
    "POST /v1/principals/{name}/keys": (World.principal, {}),
    "DELETE /v1/principals/{name}/keys/{key_id}": (World.key, {}),
    "POST /v1/webhooks": (None, lambda world: body(**world.new_webhook())),
    "DELETE /v1/webhooks/{id}": (World.webhook, {}),
    "GET /v1/webhooks/{id}/deliveries": (lambda world: {"id": world.delivery["id"]}, {}),
    "POST /v1/webhooks/{id}/deliveries/{delivery_id}/resend": (lambda world: world.delivery, {}),
    "POST /v1/deliveries/{id}/retry": (lambda world: {"id": world.delivery["delivery_id"]}, {}),
}


@contextmanager
def open_world(folder, database_url=None, kind=Server):
    with (
        Receiver() as receiver,
        kind(folder, database_url, webhook_allowed_networks="127.0.0.1/32") as server,
    ):
        yield World(server, receiver)
