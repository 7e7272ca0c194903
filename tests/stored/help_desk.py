"""What happened at a help desk, whose agent uses what releases from 0.2.0 on can store."""

from datetime import UTC, datetime, timedelta

from tests.stored.history import POLICY as SHOPS_POLICY
from tests.stored.history import ask, run, vote
from tests.support.steps import CLAIM, LEASE, act, ok, post

RULES = """
facts:
  ticket: {from: [get_ticket], match: {result.id: args.ticket}}
rules:
  - {name: tickets, tools: [get_ticket], effect: allow}
  - name: goodwill
    tools: [goodwill]
    when: facts.ticket != null
    effect: allow
    limit: {sum: args.amount, by: facts.ticket.result.id, max: facts.ticket.result.worth, per: 90d}
  - name: closures
    tools: [close_account]
    effect: ask
    stages: [{approvers: [requester]}, {approvers: ["user:{facts.ticket.result.owner}"]}]
"""
TOOLS = """
  close_account:
    title: "Close the account of ticket {args.ticket}"
    show: {Worth: facts.ticket.result.worth}
"""
POLICY = SHOPS_POLICY.replace("\nrules:\n", RULES).replace("\ntools:\n", f"\ntools:{TOOLS}")
TICKET = {"id": "T-1", "owner": "eve", "worth": 50}


def in_chat(agent, name, tool, **arguments):
    """Each call is in a run of its own, so only the thread joins them."""
    return ask(agent, name, tool, arguments, run_id=name, thread_id="chat-1", on_behalf_of="pat@example.com")


def make(server):
    desk, site = server.principal("agent", name="desk"), server.principal("frontend", name="site")
    eve = server.principal("approver", name="eve")
    server.principal("approver", name="fay", agents=["desk"])
    until = (datetime.now(UTC) + timedelta(days=1)).isoformat()
    ok(eve.put("/v1/principals/eve/away", json={"until": until, "to": "fay"}))

    run(desk, in_chat(desk, "look-up", "get_ticket", id="T-1"), result=TICKET)
    assert in_chat(desk, "within-its-worth", "goodwill", ticket="T-1", amount=30)["status"] == "approved"
    vote(site, in_chat(desk, "at-its-second-stage", "close_account", ticket="T-1"), user="pat@example.com")
    ask(desk, "question", "ask_person", {"question": "Which card?"}, run_id="question", question=True)
    ran = ask(desk, "deviated", "get_ticket", {"id": "T-2"}, run_id="deviated", claim_token=CLAIM)
    ok(act(desk, ran, "result", claim_token=CLAIM, status="succeeded", ran_with={"id": "T-3"}))
    started = {"lease_token": LEASE, "lease_seconds": 3600, "thread_id": "chat-1", "metadata": {"page": 7}}
    ok(post(desk, "/v1/runs/with-metadata/start", framework="own", **started))

    ask(server.principal("agent", name="runaway"), "paused", "get_order", run_id="runaway")
    ok(post(server.admin, "/v1/pauses", reason="It loops", agents=["runaway"]))
