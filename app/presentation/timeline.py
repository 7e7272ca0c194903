"""Sentences for the events of a call that their type alone does not explain."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from app.calls.call import NOW_ASKS, REVOKED
from app.errors import Code
from app.events import EventType

AT_THE_CLAIM = "when the agent came to run it"


def voter(vote: Mapping[str, Any]) -> str:
    """Who cast a vote, with the person they stood in for or the front end that vouched for them."""
    if "deputy_for" in vote:
        return f"{vote['by']} (for {vote['deputy_for']})"
    if "vouched_by" in vote:
        return f"{vote['by']} (vouched for by {vote['vouched_by'].removeprefix('@')})"
    return str(vote["by"])


def voter_of(event: Mapping[str, Any]) -> str:
    """As `voter`, for a `call.voted` event."""
    requester = (event["payload"] or {}).get("on_behalf_of", "The requester")
    return voter({**event, "by": requester if "vouched_by" in event else event["actor"]})


def explanations(events: Iterable[Mapping[str, Any]]) -> Iterator[str | None]:
    """A sentence or None for each of a call's events, which are as its history gives them, oldest first."""
    facts: Mapping[str, str | None] = {}
    was_approved = False
    for event in events:
        match event["type"]:
            case EventType.CALL_FACTS_CHANGED:
                changed = ", ".join(name for name, id in event["facts"].items() if id != facts.get(name))
                named = f" ({changed})" if changed else ""
                yield f"Its facts had changed{named} {AT_THE_CLAIM}, so the policy judged it again"
            case EventType.CALL_FACT_ERASED:
                yield "A look-up was erased, and with it what the title and the shown values took from it"
            case EventType.CALL_DEVIATED:
                yield f"{event['actor']} reported that the tool ran with arguments that were not approved"
            case EventType.CALL_REDACTED:
                where = " in a look-up" if "fact" in event else ""
                yield f"A new policy redacted {', '.join(event['paths'])}{where}"
            case EventType.CALL_RELEASED:
                yield "A call that its tool made has to wait. The tool is entered again when the run resumes"
            case EventType.CALL_REFUSED if event["code"] == Code.UNAUTHENTICATED:
                yield f"Someone whom Sayso does not know ({event['credential']}) tried to {event['action']}"
            case EventType.CALL_AGENT_LEFT:
                yield "The agent stopped waiting"
            case EventType.CALL_AGENT_RETURNED:
                yield "The agent came back to wait"
            case EventType.CALL_STAGE_OPENED:
                yield f"Stage {event['stage']} opened"
            case EventType.CALL_REASSIGNED:
                yield f"{event['actor']} reassigned it to {', '.join(event['to'])}"
            case EventType.CALL_DENIED if "rejected_before" in event:
                yield f"It was denied, since a person had rejected the same call, {event['rejected_before']}"
            case EventType.CALL_DENIED if was_approved:
                if (reason := (event["payload"] or {}).get("reason")) == REVOKED:
                    yield "It lost its approval before it ran"
                elif reason == NOW_ASKS:
                    yield f"The policy sent it back {AT_THE_CLAIM}, since it now needs a person"
                else:
                    yield f"The policy denied it {AT_THE_CLAIM}"
            case _:
                yield None
        facts = event.get("facts") or facts
        was_approved = was_approved or event["type"] == EventType.CALL_APPROVED
