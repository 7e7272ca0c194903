"""Erasure."""

from typing import NotRequired, cast

from pydantic import with_config
from typing_extensions import TypedDict

from app.api.request import AuthenticatedRequest
from app.api.routing import Routes
from app.api.views import CallView, call_view
from app.erasure.operations import Erase
from app.erasure.report import Kept, Obstacle
from app.erasure.subjects import EraseAll
from app.errors import Code
from app.models.principals import Role
from app.values.fields import DOCUMENTED, Time
from app.values.times import rfc3339_or_none

routes = Routes("Audit log")


@with_config(DOCUMENTED)
class KeptView(TypedDict):
    why: Obstacle
    detail: str
    """For people."""
    agent: str
    run_id: str
    call: str | None
    """Null if it is the run's own data that is kept."""
    until: Time | None
    """When the minimum retention ends."""


@with_config(DOCUMENTED)
class ErasedCall(CallView):
    kept: NotRequired[list[KeptView]]
    """Any repeats of a rejected call that cannot be erased yet."""


class ThreadView(TypedDict):
    agent: str
    thread_id: str


@with_config(DOCUMENTED)
class ErasureView(TypedDict):
    calls: int
    """How many this request erased. So too `runs`."""
    runs: int
    kept: list[KeptView]
    """The first 1,000 of what cannot be erased yet."""
    kept_count: int
    threads: list[ThreadView]
    """Where a person's calls were. A turn in which no call was for them is reached only by its thread."""
    more: bool
    """Time ran out first. Send the same request again."""
    archived_before: NotRequired[Time]
    """Calls that ended before this may be in an archive, which no erasure reaches."""


def _kept_view(kept: Kept) -> KeptView:
    return {
        "why": kept.why,
        "detail": kept.detail,
        "agent": kept.agent,
        "run_id": kept.run_id,
        "call": kept.call,
        "until": rfc3339_or_none(kept.until),
    }


@routes("POST /v1/calls/{id}/erase", Role.ADMIN, refusals=[Code.STATUS_CONFLICT])
async def erase_call(request: AuthenticatedRequest, id: str, body: Erase) -> ErasedCall:
    """Drops an ended call's arguments, texts and result for good. Every proof still holds."""
    call, kept = await request.core.erasure.erase(request.actor, id, body)
    repeats = [_kept_view(each) for each in kept if each.call]
    view = cast("ErasedCall", call_view(call))
    return {**view, "kept": repeats} if repeats else view


@routes("POST /v1/calls/erase", Role.ADMIN)
async def erase_calls(request: AuthenticatedRequest, body: EraseAll) -> ErasureView:
    """Erases the calls and runs of one person, or of one thread, and says what it had to keep."""
    report = await request.core.subject_erasure.erase(request.actor, body)
    view: ErasureView = {
        "calls": report.calls,
        "runs": report.runs,
        "kept": [*map(_kept_view, report.kept)],
        "kept_count": report.kept_count,
        "threads": [{"agent": agent, "thread_id": thread} for agent, thread in sorted(report.threads)],
        "more": report.more,
    }
    if before := await request.core.archives.before():
        view["archived_before"] = before
    return view
