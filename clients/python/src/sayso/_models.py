"""The objects that the server returns. Fields and statuses from a newer server do not break them."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated, Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, StrictBool

T = TypeVar("T")


class CallStatus(StrEnum):
    PENDING = "pending"
    APPROVED = "approved"
    RUNNING = "running"
    SUCCEEDED = "succeeded"
    FAILED = "failed"
    UNKNOWN = "unknown"
    DENIED = "denied"
    REJECTED = "rejected"
    ANSWERED = "answered"
    EXPIRED = "expired"
    CANCELLED = "cancelled"


class RunStatus(StrEnum):
    ACTIVE = "active"
    SUSPENDED = "suspended"
    READY = "ready"
    INTERRUPTED = "interrupted"
    FINISHED = "finished"
    FAILED = "failed"
    CANCELLED = "cancelled"


class ServerModel(BaseModel):
    model_config = ConfigDict(frozen=True, extra="ignore", defer_build=True)


class Requirement(ServerModel):
    approvers: list[str] | None = None
    quorum: int = 1
    stage: int | None = None


class Vote(ServerModel):
    by: str
    action: str
    via: str | None = None
    reason: str | None = None
    at: datetime
    stage: int | None = None
    deputy_for: str | None = None
    vouched_by: str | None = None


class Shown(ServerModel):
    """One value that the policy's `show` puts before the approver."""

    label: str
    value: Any = None


class Call(ServerModel):
    """One tool call. `arguments` is what would run; `original_arguments` is set only after an edit."""

    id: str
    agent: str
    run_id: str
    call_id: str
    tool: str
    arguments: dict[str, Any]
    status: Annotated[CallStatus | str, Field(union_mode="left_to_right")]
    original_arguments: dict[str, Any] | None = None
    digest: str | None = None
    framework: str | None = None
    tool_call_id: str | None = None
    trace_id: str | None = None
    summary: str | None = None
    on_behalf_of: str | None = None
    context: dict[str, Any] | None = None
    rule: str | None = None
    policy_version: int | None = None
    requirements: list[Requirement] = []
    actions: list[str] = []
    votes: list[Vote] = []
    reason: str | None = None
    result: Any = None
    error: str | None = None
    created_at: datetime
    expires_at: datetime | None = None
    decided_at: datetime | None = None
    started_at: datetime | None = None
    finished_at: datetime | None = None
    erased_at: datetime | None = None
    grant: str | None = None
    remember: float | None = None
    observed_effect: str | None = None
    thread_id: str | None = None
    title: str | None = None
    shown: list[Shown] = []
    facts: dict[str, str | None] = {}
    stage: int | None = None
    question: bool = False
    deviated_at: datetime | None = None
    ran_with: dict[str, Any] | None = None


class Event(ServerModel):
    """One event in a call's history."""

    type: str
    actor: str | None = None
    at: datetime


class Run(ServerModel):
    run_id: str
    agent: str
    status: Annotated[RunStatus | str, Field(union_mode="left_to_right")]
    framework: str | None = None
    queue: str | None = None
    waiting_on: list[str] = []
    output: Any = None
    error: str | None = None
    created_at: datetime
    updated_at: datetime | None = None
    lease_expires_at: datetime | None = None
    thread_id: str | None = None
    metadata: dict[str, Any] | None = None
    error_type: str | None = None
    retry_at: datetime | None = None


class Pause(ServerModel):
    """An admin's order that the calls which it covers must not run. `agents` and `tools` are None for all."""

    id: str
    reason: str
    agents: list[str] | None = None
    tools: list[str] | None = None
    created_by: str | None = None
    created_at: datetime
    lifted_by: str | None = None
    lifted_at: datetime | None = None
    warnings: list[str] = []


class Cancelled(ServerModel):
    cancelled: int


class Page(ServerModel, Generic[T]):
    items: list[T]
    next_cursor: str | None = None


class Match(ServerModel):
    offset: int
    text: str


class ResultSlice(ServerModel):
    """A piece of a result's text, or the places where something was found in it."""

    text: str
    offset: int
    total: int
    next_offset: int | None = None
    matches: list[Match] | None = None


class Handling(ServerModel):
    """How the policy wants a tool to be run."""

    retries: NonNegativeInt = 0
    timeout: float | None = None
    on_error: str = "show"
    result_budget: int | None = None
    idempotent: bool = False


class Admission(ServerModel):
    """The answer to a submit or a claim. `granted` means that this worker may run the tool now."""

    call: Call
    granted: StrictBool
    handling: Handling = Handling()
    can_release: bool = False
    paused: bool = False
    """It would have been granted, but for a pause."""


class Resumed(ServerModel):
    """The answer to a resume: the run's saved state, and the calls that it waited on."""

    run_id: str
    state: str
    waiting_on: list[str] = []
    calls: list[Call] = []
    """Release 0.1.0 gives these, and no `waiting_on`."""
    thread_id: str | None = None
    metadata: dict[str, Any] | None = None


class ReceiptResponse(ServerModel):
    receipt: str
