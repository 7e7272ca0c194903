"""Calls, runs and lists as the API shows them."""

from collections.abc import Callable
from typing import Any, Generic, Literal, NotRequired, TypeVar, cast

from pydantic import with_config
from typing_extensions import TypedDict

from app.calls.call import Action, Call, Requirement, Terms, Vote
from app.models.calls import CallStatus
from app.models.runs import RunStatus
from app.policy.captions.caption import Caption, Origin
from app.runs.run import Run
from app.values.fields import DOCUMENTED, Time
from app.values.pages import Page
from app.values.times import rfc3339, rfc3339_or_none

T = TypeVar("T")
V = TypeVar("V")


@with_config(DOCUMENTED)
class Listed(TypedDict, Generic[T]):
    items: list[T]
    next_cursor: str | None
    """Send it as `cursor` for the next page. Null on the last."""
    archived_before: NotRequired[Time]
    """On lists of calls and of the log: calls that ended before this may be archived, and then left out."""


def listed(page: Page[T], view: Callable[[T], V]) -> Listed[V]:
    return {"items": [view(item) for item in page.items], "next_cursor": page.next_cursor}


@with_config(DOCUMENTED)
class RequirementView(TypedDict):
    approvers: list[str]
    """`user:NAME` and `group:NAME`, or `requester`. Empty means any approver or admin."""
    quorum: int
    stage: NotRequired[int]
    """From 1. Given only where the call has several stages."""


def _requirement_view(requirement: Requirement) -> RequirementView:
    view: RequirementView = {"approvers": requirement["approvers"], "quorum": requirement["quorum"]}
    return {**view, "stage": requirement["stage"]} if "stage" in requirement else view


@with_config(DOCUMENTED)
class ShownView(TypedDict):
    label: str
    value: Any


@with_config(DOCUMENTED)
class CallView(TypedDict):
    id: str
    agent: str
    run_id: str
    call_id: str
    framework: str | None
    tool: str
    arguments: dict[str, Any]
    """What would run, or ran. But see `ran_with`."""
    original_arguments: dict[str, Any] | None
    """Null unless a person edited them."""
    digest: str
    """Covers the tool and `arguments`. Opaque."""
    summary: str | None
    on_behalf_of: str | None
    context: dict[str, Any]
    status: CallStatus
    rule: str | None
    """Null where the policy's default applied."""
    policy_version: int
    """0 while no policy is published."""
    requirements: list[RequirementView]
    """All must be met. Empty if nobody was asked."""
    actions: list[Action]
    remember: float | None
    """Seconds of standing approval on offer."""
    grant: str | None
    """The standing approval that approved it."""
    observed_effect: Literal["allow", "ask", "deny"] | None
    """In observe mode, what the policy would have done."""
    tool_call_id: str | None
    trace_id: str | None
    votes: list[Vote]
    """Since the last edit. The call's events hold them all."""
    reason: str | None
    result: Any
    error: str | None
    created_at: Time
    expires_at: Time | None
    """The deadline to decide a pending call, or to claim an approved one."""
    decided_at: Time | None
    started_at: Time | None
    """Null unless the tool was allowed to start."""
    finished_at: Time | None
    """When it reached a status that is final."""
    erased_at: Time | None
    thread_id: str | None
    title: str | None
    """From the policy's `title` for the tool."""
    shown: list[ShownView]
    """From the policy's `show` for the tool."""
    facts: dict[str, str | None]
    """Each fact that the policy read, and the id of the call behind it."""
    title_origin: Origin | None
    """Whose word the title is: a look-up's, the agent's, both (`mixed`), or the policy's own."""
    shown_origins: dict[str, Origin]
    """The same for each label of `shown`."""
    stage: int | None
    """The stage that is open, or was last. Null unless the call has several."""
    question: bool
    """It asks a person for an answer, and never runs."""
    deviated_at: Time | None
    """When the agent reported that the tool ran with other arguments than these."""
    ran_with: dict[str, Any] | None
    """Those other arguments. `status` and `result` are then about them."""


def terms_view(requirements: list[Requirement], terms: Terms) -> dict[str, Any]:
    """The fields of a call that say how people are asked."""
    return {
        "requirements": [*map(_requirement_view, requirements)],
        "remember": terms.get("remember"),
        "stage": terms.get("stage"),
        "question": terms.get("question", False),
    }


def caption_view(caption: Caption | None) -> dict[str, Any]:
    title, shown = (caption["title"], caption["shown"]) if caption else (None, [])
    return {
        "title": title["value"] if title else None,
        "shown": [{"label": part["label"], "value": part["value"]} for part in shown],
        "title_origin": title["origin"] if title else None,
        "shown_origins": {part["label"]: part["origin"] for part in shown},
    }


def trace_id_of(traceparent: str | None) -> str | None:
    return traceparent.split("-")[1] if traceparent else None


def call_view(call: Call) -> CallView:
    """A field that is not simply a column must also be written in `app.api.call_pages`."""
    asked, caption = terms_view(call.requirements, call.terms), caption_view(call.caption)
    return {
        "id": call.id,
        "agent": call.agent,
        "run_id": call.run_id,
        "call_id": call.call_id,
        "framework": call.framework,
        "tool": call.tool,
        "arguments": call.arguments,
        "original_arguments": call.original_arguments,
        "digest": call.digest,
        "summary": call.summary,
        "on_behalf_of": call.on_behalf_of,
        "context": call.context,
        "status": call.status,
        "rule": call.rule,
        "policy_version": call.policy_version,
        "requirements": asked["requirements"],
        "actions": call.actions,
        "remember": asked["remember"],
        "grant": call.grant,
        "observed_effect": cast("Any", call.observed_effect),
        "tool_call_id": call.tool_call_id,
        "trace_id": trace_id_of(call.traceparent),
        "votes": call.votes,
        "reason": call.reason,
        "result": call.result,
        "error": call.error,
        "created_at": rfc3339(call.created_at),
        "expires_at": rfc3339_or_none(call.expires_at),
        "decided_at": rfc3339_or_none(call.decided_at),
        "started_at": rfc3339_or_none(call.started_at),
        "finished_at": rfc3339_or_none(call.finished_at),
        "erased_at": rfc3339_or_none(call.erased_at),
        "thread_id": call.thread_id,
        "title": caption["title"],
        "shown": caption["shown"],
        "facts": call.facts or {},
        "title_origin": caption["title_origin"],
        "shown_origins": caption["shown_origins"],
        "stage": asked["stage"],
        "question": asked["question"],
        "deviated_at": rfc3339_or_none(call.deviated_at),
        "ran_with": call.ran_with,
    }


@with_config(DOCUMENTED)
class RunView(TypedDict):
    run_id: str
    agent: str
    framework: str | None
    queue: str | None
    status: RunStatus
    waiting_on: list[str]
    output: Any
    """Shown only to the run's agent, since it can quote redacted values. So too `error` and `metadata`."""
    error: str | None
    created_at: Time
    updated_at: Time
    lease_expires_at: Time | None
    thread_id: str | None
    metadata: dict[str, Any] | None
    error_type: str | None
    """The kind of `error`, which operators see too."""
    retry_at: Time | None
    """After an error, when its queue hands it out again."""


def run_view(run: Run) -> RunView:
    return {
        "run_id": run.run_id,
        "agent": run.agent,
        "framework": run.framework,
        "queue": run.queue,
        "status": run.status,
        "waiting_on": run.waiting_on,
        "output": run.output,
        "error": run.error,
        "created_at": rfc3339(run.created_at),
        "updated_at": rfc3339(run.updated_at),
        "lease_expires_at": rfc3339_or_none(run.due_at),
        "thread_id": run.thread_id,
        "metadata": run.metadata,
        "error_type": run.error_type,
        "retry_at": rfc3339_or_none(run.retry_at),
    }
