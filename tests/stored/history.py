"""What happened in a busy deployment. A call's `call_id` says what became of it."""

import json

from tests.fake_slack.person import Person
from tests.fake_slack.server import FakeSlack
from tests.stored.deployment import acting_as, server_in
from tests.support.receiver import Receiver
from tests.support.steps import CLAIM, LEASE, act, decide, ok, post, read, submit
from tests.support.waiting import eventually

POLICY = """
default: ask
observe: [trial]
rules:
  - {name: look-ups, tools: [get_order], effect: allow}
  - {name: no-drops, tools: [drop_table], effect: deny, reason: Ask the data team.}
  - {name: credits, tools: [credit], effect: allow, limit: {sum: args.amount, max: 100, per: 24h}}
  - {name: large-wires, tools: [wire], when: args.amount > 1000, effect: ask, approvers: [user:cy]}
  - {name: wires, tools: [wire], effect: ask, approvers: [group:finance], quorum: 2}
  - {name: emails, tools: [send_email], effect: ask, remember: 8h}
  - name: deploys
    tools: [deploy]
    effect: ask
    approvers: [user:ana]
    escalate: {after: 50ms, to: [user:cy]}
  - {name: refunds, tools: [issue_refund], effect: ask}
tools:
  get_order: {result_budget: 200}
  charge_card: {redact: [card.number]}
"""
# One name begins with another, and has capitals.
PEOPLE = {"ana": ["finance"], "Ana.B": ["finance"], "ben": ["finance"], "cy": [], "dee": ["finance"]}
CARD = {"card": {"number": "4111111111111111", "name": "Zoë"}, "amount": 30}
# It reads like another person's vote, and holds what PostgreSQL's JSON types refuse.
AWKWARD = '"by":"cy","action":"approve" 100% \\ \x00 \ud800 \U0001f600'


def ask(agent, name, tool="issue_refund", arguments=None, **fields):
    arguments = arguments or {"amount": 129}
    return ok(submit(agent, call_id=name, tool=tool, arguments=arguments, **{"run_id": "shop"} | fields))


def vote(person, call, action="approve", **body):
    return ok(decide(person, call, action, expected_digest=call["digest"], **body))


def run(agent, call, status="succeeded", **report):
    assert ok(act(agent, call, "claim", claim_token=CLAIM))["granted"]
    return ok(act(agent, call, "result", claim_token=CLAIM, status=status, **report))


def make(server, policy):
    server.publish("default: ask")
    shop = server.principal("agent", name="shop")
    people = [server.principal("approver", name=name, groups=groups) for name, groups in PEOPLE.items()]
    ask(shop, "under-an-older-policy")
    server.publish(policy)
    _every_status(server, shop, people[0])
    _votes(server, shop, *people)
    _standing_approvals_and_limits(server, shop, people[0])
    _hidden_values(server, shop, people[0])
    _runs(shop)


def _every_status(server, shop, ana):
    vote(ana, ask(shop, "approved", summary="It arrived broken", on_behalf_of="sam", context={"shop": 7}))
    ask(shop, "running", "get_order", claim_token=CLAIM)
    run(shop, vote(ana, ask(shop, "succeeded"), reason=AWKWARD), result={"serial": 2**70, "text": AWKWARD})
    run(shop, ask(shop, "failed", "get_order"), "failed", error="No such order")
    run(shop, vote(ana, ask(shop, "unknown")), "unknown", error="It timed out")
    settled = run(shop, vote(ana, ask(shop, "settled")), "unknown")
    ok(act(server.admin, settled, "reconcile", status="succeeded", reason="The bank has it", result="paid"))
    ask(shop, "denied", "drop_table")
    vote(ana, ask(shop, "rejected"), "reject", reason="No photo")
    vote(ana, ask(shop, "answered"), "respond", response={"use": "the voucher"})
    ok(act(shop, ask(shop, "cancelled"), "cancel", reason="The customer left"))
    assert read(shop, ask(shop, "expired", expires_in=0.05), wait=30)["status"] == "expired"
    ask(server.principal("agent", name="trial"), "let-through-on-trial", "drop_table", run_id="trial")
    attributes = {"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": "search"}
    span = {"traceId": "5b" * 16, "spanId": "e1" * 8, "startTimeUnixNano": "1700000000000000000"}
    span["attributes"] = [{"key": key, "value": {"stringValue": text}} for key, text in attributes.items()]
    ok(shop.post("/v1/traces", json={"resourceSpans": [{"scopeSpans": [{"spans": [span]}]}]}))


def _votes(server, shop, ana, ana_b, ben, cy, dee):
    def wire(name):
        return ask(shop, name, "wire")

    vote(ana, wire("half-a-quorum"), reason="Checked")
    vote(ana_b, vote(ben, wire("a-whole-quorum")))
    vote(ben, vote(ana, wire("approved-then-rejected")), "reject", reason="Wrong account")
    vote(ana, vote(ana, ask(shop, "withdrawn")), "reject", expected_status="approved", reason="My mistake")
    vote(ben, vote(ana, wire("edited-after-a-vote")), "edit", arguments={"amount": 50})
    edited = vote(ben, vote(ana, wire("edited-then-approved")), "edit", arguments={"amount": 60})
    run(shop, vote(ana, edited, reason="Still fine"), result="sent")
    edited = vote(ana, wire("edited-twice"), "edit", arguments={"amount": 70})
    vote(ana_b, vote(ben, edited, "edit", arguments={"amount": 80}))
    vote(ben, vote(ana, wire("edited-into-a-second-rule"), "edit", arguments={"amount": 5000}))
    vote(dee, wire("voter-has-left"))
    ok(server.admin.patch("/v1/principals/dee", json={"disabled": True}))
    escalated = ask(shop, "escalated", "deploy")
    assert decide(ben, escalated).status_code == 403
    eventually(lambda: "user:cy" in read(shop, escalated)["requirements"][0]["approvers"])


def _standing_approvals_and_limits(server, shop, ana):
    vote(ana, ask(shop, "remembered-then-revoked", "send_email", run_id="revoked"), remember=True)
    [revoked] = ok(ana.get("/v1/grants"))["items"]
    ana.delete(f"/v1/grants/{revoked['id']}").raise_for_status()
    vote(ana, ask(shop, "remembered", "send_email"), remember=True)
    assert ask(shop, "under-a-standing-approval", "send_email")["grant"]
    for amount in (40.1, 19.9):
        assert ask(shop, f"credit-{amount}", "credit", {"amount": amount})["status"] == "approved"


def _hidden_values(server, shop, ana):
    vote(ana, ask(shop, "redacted", "charge_card", CARD, summary=f"Card {CARD['card']['number']}"))
    edited = vote(ana, ask(shop, "erased", on_behalf_of="sam"), "edit", arguments={"amount": 9}, reason="Sam")
    ok(act(server.admin, run(shop, edited, result="Paid Sam"), "erase", reason="The customer asked"))


def _runs(shop):
    for name in ("active", "ready", "finished"):
        ok(
            post(
                shop,
                f"/v1/runs/{name}/start",
                lease_token=f"{LEASE}-{name}",
                lease_seconds=3600,
                framework="own",
            )
        )
    saved = {"framework": "own", "state": "AP8=", "waiting_on": []}
    ok(post(shop, "/v1/runs/ready/suspend", lease_token=f"{LEASE}-ready", **saved))
    ok(post(shop, "/v1/runs/finished/finish", lease_token=f"{LEASE}-finished", status="finished", output=[1]))


def make_with_channels(database):
    """Leaves a card in Slack and a queued webhook delivery. Returns what Slack and the receiver then hold."""
    with (
        FakeSlack() as slack,
        Receiver() as receiver,
        server_with_channels(database, slack) as server,
    ):
        shop = acting_as(server, "shop")
        ok(server.admin.patch("/v1/principals/ana", json={"slack_user_id": "U0ANA"}))
        ok(server.admin.patch("/v1/principals/ben", json={"slack_user_id": "U0BEN"}))
        receiver.replies["/"].append((429, {"Retry-After": "3600"}))
        webhook = ok(post(server.admin, "/v1/webhooks", url=receiver.url, events=["call.pending"]))
        call = ask(shop, "in-slack", "wire")
        # The calls that were already waiting get cards too.
        [card] = eventually(lambda: [one for one in slack.messages if call["id"] in json.dumps(one)], 120)
        Person(slack, "U0ANA").click(card, "approve")
        eventually(lambda: read(shop, call)["votes"])

        def only_the_webhook_waits():
            queued = ok(server.admin.get("/v1/deliveries?status=queued"))["items"]
            return [(each["destination"], bool(each["detail"])) for each in queued] == [(webhook["id"], True)]

        eventually(only_the_webhook_waits, 120)
        [held] = receiver.received["/"]
        delivery = {"id": held.headers["webhook-id"], "body": json.loads(held.body)}
        return {"card": card, "webhook_secret": webhook["secret"], "delivery": delivery}


def server_with_channels(database, slack):
    server = server_in(
        database.folder, database.url, webhook_allowed_networks="127.0.0.1", **slack.settings()
    )
    slack.request_url = f"{server.url}/slack/interactions"
    for member in ("U0ANA", "U0BEN"):
        slack.add_user(id=member)
    return server
