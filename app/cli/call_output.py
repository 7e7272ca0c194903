"""Calls in a terminal. A value has quotes or a column of its own, so it cannot pose as whose word it is."""

import sys
from collections.abc import Iterator
from typing import Any

from app.cli import remote
from app.cli.output import local_time, print_fields, print_table
from app.errors import Refusal
from app.presentation.captions import WHOSE_WORD
from app.presentation.facts import ABSENCE
from app.presentation.timeline import explanations, voter, voter_of
from app.values.times import in_words
from app.values.visible import visible_json

PREVIEW = 60
SHOWN_IN_A_LIST = 3


def print_calls(calls: list[dict[str, Any]]) -> None:
    """A table, with a column for titles and one for shown values only if some call has them.

    No terminal is wide enough for those columns, so there each call gets a paragraph instead.
    """
    rows = [*map(_row, calls)]
    if sys.stdout.isatty() and any(row["TITLE"] or row["SHOWN"] for row in rows):
        print_table(["", ""], [line for row in rows for line in [("", ""), *_paragraph(row)]][1:])
        return
    headers = [name for name in rows[0] if name not in ("TITLE", "SHOWN") or any(row[name] for row in rows)]
    print_table(headers, ([row[name] for name in headers] for row in rows), whole=["ID", "STATUS"])


def print_events(events: list[dict[str, Any]]) -> None:
    rows = [
        (local_time(event["at"]), event["type"], _by(event), _detail(event, explanation))
        for event, explanation in zip(events, explanations(events), strict=True)
    ]
    print_table(["AT", "EVENT", "BY", ""], rows, whole=["AT", "EVENT"])


def _by(event: dict[str, Any]) -> str:
    return voter_of(event) if event["type"] == "call.voted" else event["actor"]


def _row(call: dict[str, Any]) -> dict[str, object]:
    shown = call.get("shown", [])
    values = [f"{_labelled(one, call)}: {_preview(one['value'])}" for one in shown[:SHOWN_IN_A_LIST]]
    more = [f"and {len(shown) - len(values)} more"] if len(shown) > len(values) else []
    title = call.get("title")
    return {
        "ID": call["id"],
        "TITLE": title and f"{_preview(title)} ({WHOSE_WORD[call['title_origin']]})",
        "SHOWN": ", ".join([*values, *more]),
        "SUBMITTED": local_time(call["created_at"]),
        "AGENT": call["agent"],
        "TOOL": call["tool"],
        "STATUS": call["status"],
        "VOTES": _votes(call),
        "ARGUMENTS": _start(visible_json(call["arguments"])),
    }


def _paragraph(row: dict[str, object]) -> list[tuple[str, object]]:
    fields = {
        "Title": row["TITLE"],
        "Shown": row["SHOWN"],
        "Call": f"{row['ID']}, {row['STATUS']}",
        "Submitted": f"{row['SUBMITTED']} by {row['AGENT']}",
        "Tool": row["TOOL"],
        "Arguments": row["ARGUMENTS"],
        "Votes": row["VOTES"],
    }
    return [(name, value) for name, value in fields.items() if value]


def _start(text: str) -> str:
    return text if len(text) <= PREVIEW else f"{text[:PREVIEW]}…"


def _preview(value: object) -> str:
    """A text is always in quotes, even when it is cut short, so that it is plain where it ends."""
    text = value if isinstance(value, str) else visible_json(value)
    return visible_json(value if len(text) <= PREVIEW else _start(text))


def _labelled(shown: dict[str, Any], call: dict[str, Any]) -> str:
    return f"{shown['label']} ({WHOSE_WORD[call['shown_origins'][shown['label']]]})"


def _caption(call: dict[str, Any]) -> Iterator[tuple[str, object]]:
    if call.get("title"):
        yield f"Title ({WHOSE_WORD[call['title_origin']]})", call["title"]
    for one in call.get("shown", ()):
        yield _labelled(one, call), visible_json(one["value"])


def _fact(fact: dict[str, Any]) -> dict[str, object]:
    heading = f"Fact {fact['name']}"
    if fact["state"] in ABSENCE:
        return {heading: ABSENCE[fact["state"]]}
    rest = f"sayso calls show {fact['call']}"
    return {
        heading: f"from {fact['tool']}, {in_words(fact['age_seconds'])} ago ({fact['call']})",
        f"Arguments ({WHOSE_WORD['agent']})": visible_json(fact["arguments"]),
        f"Result ({WHOSE_WORD['lookup']})": visible_json(fact["result"]),
        "Cut short": fact["cut"] and f"{' and '.join(fact['cut'])}. For the rest: {rest}",
    }


def _votes(call: dict[str, Any]) -> str:
    return ", ".join(f"{voter(vote)}: {vote['action']}" for vote in call["votes"])


def _presentation(call: dict[str, Any]) -> dict[str, Any]:
    """Empty if the call has been edited since, or on a failure, which must not hide a recorded decision."""
    try:
        shown: dict[str, Any] = remote.request("GET", remote.path("calls", call["id"], "presentation"))
    except Refusal:
        return {}
    return shown if shown["digest"] == call["digest"] else {}


def _need(need: dict[str, Any], call: dict[str, Any]) -> str:
    partly_met = call["status"] == "pending" and need["missing"] < need["quorum"]
    still = f" ({need['missing']} more)" if partly_met else ""
    stage = f"in stage {need['stage']}, " if "stage" in need else ""
    return f"{stage}{need['quorum']} of {', '.join(need['approvers']) or 'any approver'}{still}"


def _edit(edit: dict[str, Any]) -> str:
    before, after = (visible_json(edit[side]) if side in edit else "absent" for side in ("before", "after"))
    return f"{edit['path']} from {before} to {after}"


def print_call(call: dict[str, Any], with_facts: bool = False) -> None:
    shown = _presentation(call)
    if caption := [*_caption(call), *(("Caution", caution) for caution in shown.get("cautions", ()))]:
        print_table(["", ""], caption)
        print()
    print_fields(
        {
            "Call": call["id"],
            "Status": call["status"],
            "Agent": call["agent"],
            "Run": call["run_id"],
            "Thread": call.get("thread_id"),
            "Tool": call["tool"],
            "Arguments": None if call["erased_at"] else call["arguments"],
            "Ran with other arguments": call.get("deviated_at") and (call["ran_with"] or "yes"),
            "Erased": local_time(call["erased_at"]),
            "Edited from": call["original_arguments"],
            "Changed": "; ".join(map(_edit, shown.get("edits") or ())),
            "Agent says it is for": call["on_behalf_of"],
            "Agent's summary": call["summary"],
            "Agent's context": call["context"] or None,
            "Rule": f"{call['rule'] or 'the default'}, in policy version {call['policy_version']}",
            "Needs": "; and ".join(_need(one, call) for one in shown.get("needs", ())),
            "Open stage": call.get("stage") if call["status"] == "pending" else None,
            "Votes": _votes(call),
            "You can": ", ".join(shown.get("offers", ())),
            "Reason": call["reason"],
            "Expires": local_time(call["expires_at"]),
            "Result": call["result"],
            "Error": call["error"],
            "Digest": call["digest"],
        }
    )
    for fact in shown.get("facts", ()) if with_facts else ():
        print()
        print_fields(_fact(fact))


def _detail(event: dict[str, Any], explanation: str | None) -> str:
    action = f"{event['action']} by {event['via']}" if "via" in event else None
    reason = (event["payload"] or {}).get("reason")
    return ": ".join(filter(None, [explanation, action, event.get("code"), reason]))
