"""A varied history of calls, made through the API and then copied to any size."""

import random

import sqlalchemy as sa

from benchmarks.harness import copies
from tests.support.server import Caller, Server
from tests.support.steps import CLAIM, act, decide, ok, submit

ORIGINALS = 200
POLICY = """
rules:
  - {name: reads, tools: [get_*], effect: allow}
  - {name: refunds, tools: [issue_refund], effect: ask, approvers: [group:finance]}
  - {name: emails, tools: [send_email], effect: ask}
  - {name: no-drops, tools: [drop_*], effect: deny}
tools:
  issue_refund: {title: "Refund {args.amount} on order {args.order_id}"}
"""
TOOLS = ["get_order"] * 6 + ["get_customer"] * 5 + ["issue_refund"] * 5 + ["send_email"] * 3 + ["drop_table"]


def write(server: Server, calls: int = ORIGINALS) -> Caller:
    """Of ten agents and two approvers. Returns one of the approvers."""
    server.publish(POLICY)
    agents = [server.principal("agent", name=f"agent-{n}") for n in range(10)]
    people = [server.principal("approver", name=name, groups=["finance"]) for name in ("ana", "ben")]
    pick = random.Random(0).choice
    for n in range(calls):
        agent, framework = agents[n % 10], pick(["langgraph", "pydantic_ai", "crewai"])
        about = {"summary": "Order arrived broken", "on_behalf_of": f"customer-{n // 4}@example.com"}
        about["run_id"], arguments = f"run-{n // 4}", {"order_id": str(4471 + n // 10), "amount": 129}
        call = ok(submit(agent, tool=pick(TOOLS), arguments=arguments, framework=framework, **about))
        if call["status"] == "pending" and (action := pick(["approve"] * 5 + ["edit", "reject", "", "", ""])):
            edit = {"arguments": {"order_id": "4471", "amount": 50}} if action == "edit" else {}
            call = ok(decide(pick(people), call, action, **edit))
        if call["status"] == "approved":
            ok(act(agent, call, "claim", claim_token=CLAIM))
            ok(act(agent, call, "result", claim_token=CLAIM, status="succeeded", result={"ok": True}))
    # A search brings the index up to date, so that `grow` can copy it.
    ok(server.admin.get("/v1/calls?value=4471"))
    return people[0]


def grow(server: Server, marks: list[str]) -> None:
    with copies.connected(server) as connection:
        copy(connection, marks)


def copy(connection: sa.Connection, marks: list[str], **changed_in: dict[str, str]) -> None:
    """Of the events it copies those that filters read, with ids below 0, which the sealer passes over.

    `changed_in` gives more columns of `calls` and `search_terms`, as for `copies.copy`.
    """
    originals = "id IN (SELECT call FROM events WHERE id > 0)"
    at, later = (copies.time_sql(connection, fraction) for fraction in ("000000", "500000"))
    decided = f"CASE WHEN decided_at = created_at THEN {at} WHEN decided_at IS NOT NULL THEN {later} END"
    changed = copies.CALL | {"created_at": at, "decided_at": decided} | changed_in.get("calls", {})
    copies.copy(connection, "calls", originals, marks, **changed)
    indexed = "call IN (SELECT call FROM events WHERE id > 0)"
    changed = {"call": copies.marked_sql("call")} | changed_in.get("search_terms", {})
    copies.copy(connection, "search_terms", indexed, marks, **changed)
    lowest = connection.exec_driver_sql("SELECT min(id) - 1 FROM events").scalar()
    changed = {"id": f"{lowest} - row_number() OVER ()", "call": copies.marked_sql("call")}
    copies.copy(connection, "events", "id > 0 AND type = 'call.approved'", marks, **changed)
    lowest = connection.exec_driver_sql("SELECT min(id) - 1 FROM votes").scalar()
    changed["id"] = f"{min(lowest or 0, 0)} - row_number() OVER ()"
    copies.copy(connection, "votes", "id > 0", marks, **changed, at=later)
