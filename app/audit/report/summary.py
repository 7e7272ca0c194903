"""The report's readable page: who decided what, under which policies, and each exception."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined, Template
from markupsafe import Markup

from app.audit.report.period import Logged, Period
from app.audit.report.rows import ReportRow, row_of
from app.calls.call import Action
from app.calls.sensitive import ERASED
from app.events import EventType as Type
from app.models.calls import CallStatus
from app.policy.verdict import Effect
from app.values.visible import visible, visible_json

LONGEST_ARGUMENTS = 200
VOTED = {
    Action.APPROVE: "Approved",
    Action.EDIT: "Edited and approved",
    Action.REJECT: "Rejected",
    Action.RESPOND: "Answered",
}


class Line(NamedTuple):
    """One event, in words."""

    position: int
    at: str
    who: str
    what: str
    reason: str | None
    call: ReportRow | None


class Section(NamedTuple):
    title: str
    meaning: str
    events: Callable[[Period], Iterator[Logged]]
    what: Callable[[Logged], str]


def _voted(event: Logged) -> str:
    words = [f"{VOTED[event['action']]} by {event['via']}"]
    words += [f"in stage {event['stage']}"] if "stage" in event else []
    words += [f"standing in for {event['deputy_for']}"] if "deputy_for" in event else []
    words += [f"vouched for by {event['vouched_by']}"] if "vouched_by" in event else []
    return ", ".join(words)


def _pauses(period: Period) -> Iterator[Logged]:
    """Both ends of each pause that was in force at some time in the period."""
    over = {event["pause"] for event in period.ever(Type.PAUSE_LIFTED) if event["at"] < period.since}
    over |= {event["pause"] for event in period.ever(Type.PAUSE_CREATED) if event["at"] >= period.until}
    return (each for each in period.ever(Type.PAUSE_CREATED, Type.PAUSE_LIFTED) if each["pause"] not in over)


def _paused(event: Logged) -> str:
    if event["type"] == Type.PAUSE_LIFTED:
        return f"Lifted {event['pause']}"
    agents, tools = (", ".join(event[name] or ["all"]) for name in ("agents", "tools"))
    return f"Made {event['pause']}. Agents: {agents}. Tools: {tools}"


def _deputies(period: Period) -> Iterator[Logged]:
    events = period.within(Type.PRINCIPAL_AWAY, Type.PRINCIPAL_BACK, Type.CALL_VOTED)
    return (event for event in events if not event["call"] or "deputy_for" in event)


def _stood_in(event: Logged) -> str:
    if event["call"]:
        return _voted(event)
    if event["type"] == Type.PRINCIPAL_BACK:
        return f"{event['principal']} is back"
    return f"{event['to']} stands in for {event['principal']} until {event['until']}"


def _unknown(period: Period) -> Iterator[Logged]:
    events = period.within(Type.CALL_UNKNOWN, Type.CALL_SUCCEEDED, Type.CALL_FAILED)
    return (event for event in events if event["type"] == Type.CALL_UNKNOWN or "was" in event)


def _observed(period: Period) -> Iterator[Logged]:
    for event in period.within(Type.CALL_OBSERVED, Type.CALL_APPROVED):
        if event["type"] == Type.CALL_OBSERVED or event.get("observed_effect") in (Effect.ASK, Effect.DENY):
            yield event


def _was_observed(event: Logged) -> str:
    how = "Seen in a trace" if event["type"] == Type.CALL_OBSERVED else "Allowed in observe mode"
    return f"{how}. The policy's verdict: {event['observed_effect'] or 'none'}"


def _of(*types: Type) -> Callable[[Period], Iterator[Logged]]:
    return lambda period: period.within(*types)


DECISIONS = Section(
    "Each decision",
    "Every vote that a person cast, also one that an edit later voided.",
    _of(Type.CALL_VOTED),
    _voted,
)
EXCEPTIONS = (
    Section("Pauses", "An admin stopped calls from starting.", _pauses, _paused),
    Section(
        "Reassignments",
        "An admin gave a waiting call to other people than the policy named.",
        _of(Type.CALL_REASSIGNED),
        lambda event: f"Reassigned to {', '.join(event['to'])}",
    ),
    Section("Deputies", "Someone could decide, or did, in another's place.", _deputies, _stood_in),
    Section(
        "Unknown outcomes",
        "Sayso could not tell whether the tool had run, until a late result or a person settled it.",
        _unknown,
        lambda event: (
            f"Settled as {event['type'].removeprefix('call.')}" if "was" in event else "Became unknown"
        ),
    ),
    Section(
        "Observed calls", "They ran without the policy's verdict being enforced.", _observed, _was_observed
    ),
    Section(
        "Refused attempts",
        "Someone tried to decide a call that they might not.",
        _of(Type.CALL_REFUSED),
        lambda event: f"Tried to {event['action']} by {event['via']}: {event['code']}",
    ),
    Section(
        "Erasures",
        "A call's arguments, texts and result were removed.",
        _of(Type.CALL_ERASED),
        lambda _: "Erased",
    ),
    Section(
        "Halts",
        "Sayso granted nothing, because the database had or might have lost writes.",
        _of(Type.DATABASE_HALTED, Type.DATABASE_RESUMED),
        lambda event: (
            event.get("why")
            or (
                "Ended, on the word that nothing was lost"
                if event["nothing_lost"]
                else "Ended by after-restore"
            )
        ),
    ),
    Section(
        "Restores and new keys",
        "The log went on under a new key. A restore loses whatever came after the backup.",
        _of(Type.AUDIT_ORIGIN_BEGUN),
        lambda event: f"The log's key became {event['key']}: {event['why']}",
    ),
)


class Summary:
    def __init__(self, period: Period) -> None:
        self._period = period
        self._statuses: Counter[str] = Counter()
        self._versions: Counter[int] = Counter()

    def count(self, row: ReportRow) -> None:
        self._statuses[row.status] += 1
        self._versions[row.policy_version] += 1

    def page(self, **about: object) -> Iterator[str]:
        """The page's text, in pieces. Every row of the CSV must have been counted."""
        people: dict[str, Counter[str]] = defaultdict(Counter)
        for event in DECISIONS.events(self._period):
            people[_who(event)][event["action"]] += 1
        return _template().generate(
            period=self._period,
            statuses=[(status, self._statuses[status]) for status in CallStatus if self._statuses[status]],
            people=sorted(people.items()),
            voted=VOTED,
            policies=self._policies(),
            archives=self._archives(),
            calls_by_version=self._versions,
            decisions=DECISIONS,
            exceptions=[(each, sum(1 for _ in each.events(self._period))) for each in EXCEPTIONS],
            lines=self._lines,
            **about,
        )

    def _archives(self) -> list[Logged]:
        """The archives that hold calls of the period, or may."""
        since, until = self._period.since, self._period.until
        batches = self._period.ever(Type.AUDIT_ARCHIVED)
        reached = {
            each["archive"] for each in batches if each["first_at"] < until and since <= each["last_at"]
        }
        return [each for each in self._period.ever(Type.AUDIT_ARCHIVE_WRITTEN) if each["archive"] in reached]

    def _policies(self) -> list[Logged]:
        """The versions that were in force in the period, and any other that judged one of its calls."""
        published = [*self._period.ever(Type.POLICY_PUBLISHED)]
        at_the_start = [event for event in published if event["at"] < self._period.since][-1:]
        return [
            event
            for event in published
            if self._period.holds(event) or event in at_the_start or self._versions[event["policy_version"]]
        ]

    def _lines(self, section: Section) -> Iterator[Line]:
        for event in section.events(self._period):
            call = None
            if event["call"]:
                # With the arguments and the policy of that moment, and the status of the end.
                events = self._period.of_call(event["call"])
                then = row_of(events[: max(2, events.index(event) + 1)])
                call = then._replace(status=row_of(events).status)
            reason = event["payload"].get("reason")
            yield Line(event["index"], event["at"], _who(event), section.what(event), reason, call)


def _who(event: Logged) -> str:
    return str(event["payload"].get("on_behalf_of", ERASED) if "vouched_by" in event else event["actor"])


def _shortened(arguments: object) -> str:
    text = ERASED if arguments is None else visible_json(arguments)
    return text if len(text) <= LONGEST_ARGUMENTS else f"{text[:LONGEST_ARGUMENTS]}… (cut short)"


def _as_text(value: Any) -> Any:
    return visible(value) if isinstance(value, str) and not isinstance(value, Markup) else value


@cache
def _template() -> Template:
    loader = PackageLoader(__name__, "")
    environment = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, finalize=_as_text)
    environment.filters.update(
        shortened=_shortened, number="{:,}".format, time=lambda at: at[:19].replace("T", " ")
    )
    return environment.get_template("summary.html")
