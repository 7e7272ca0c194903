"""Finds, lists and revokes standing approvals."""

from typing import Any, NamedTuple

import sqlalchemy as sa

from app.authority import Authority
from app.call_log.readers import readable_by
from app.calls.call import REVOKED, Call
from app.calls.eligibility import check_may_decide
from app.calls.store import CallStore
from app.calls.transitions import attempt
from app.calls.transitions.change import CallChange
from app.db.cached import Cached
from app.db.cursors import id_cursor
from app.db.database import Database, attempts
from app.db.writes import put
from app.errors import Code, Refusal
from app.events import Source
from app.identity.directory import Directory
from app.identity.principal import Actor
from app.models import CALLS
from app.models.calls import CallStatus as Status
from app.models.principals import Role
from app.models.standing_approvals import STANDING_APPROVALS
from app.policy.versions import Policies
from app.standing_approvals.approval import Ending, StandingApproval, ending, give, revocation, use
from app.unit_of_work import UnitOfWork
from app.values.fields import Name, PageQuery
from app.values.ids import is_id
from app.values.pages import Page, page_of
from app.values.times import latest_now, utcnow

_ALL = sa.select(STANDING_APPROVALS)
# A standing approval covers the calls that match it in all of these.
_SCOPE = ("run_id", "agent", "tool", "policy_version", "rule")


class StandingApprovalQuery(PageQuery):
    agent: Name | None = None
    run_id: Name | None = None
    ended: bool = False
    """Also lists those that are no longer in force."""


class ListedApproval(NamedTuple):
    approval: StandingApproval
    ended: Ending | None


def _unspent() -> sa.ColumnElement[bool]:
    return sa.and_(STANDING_APPROVALS.c.revoked_at.is_(None), STANDING_APPROVALS.c.expires_at > utcnow())


class StandingApprovals:
    """Also implements `app.calls.admission.StandingApprovalHooks`."""

    def __init__(
        self,
        database: Database,
        unit_of_work: UnitOfWork,
        calls: CallStore,
        directory: Cached[Directory],
        policies: Policies,
    ) -> None:
        self._policies = policies
        self._database = database
        self._unit_of_work = unit_of_work
        self._calls = calls
        self._directory = directory

    give = staticmethod(give)

    async def apply(self, change: CallChange) -> CallChange:
        columns, call = STANDING_APPROVALS.c, change.call
        scope = [columns[name] == getattr(call, name) for name in _SCOPE]
        for approval in await self._read_all(_ALL.where(*scope, _unspent()).order_by(columns.id)):
            in_time = latest_now(approval.created_at) < approval.expires_at
            if in_time and (approved := use(approval, change, await self._directory.get())):
                return approved
        return change

    async def is_revoked(self, id: str) -> bool:
        return (await self._read(id)).revoked_at is not None

    async def page(self, actor: Actor, query: StandingApprovalQuery) -> Page[ListedApproval]:
        """Newest first. Whoever can read the call that made a standing approval can see it."""
        columns, version = STANDING_APPROVALS.c, (await self._policies.current()).version
        readable = readable_by(actor.principal, await self._directory.get())
        found = _ALL.join(CALLS, CALLS.c.id == columns.call).where(readable)
        for name, value in query.model_dump(include={"agent", "run_id"}, exclude_none=True).items():
            found = found.where(columns[name] == value)
        if not query.ended:
            found = found.where(_unspent(), columns.policy_version == version)
        found = found.order_by(columns.id.desc()).limit(query.limit + 1)
        cursor = id_cursor(query.cursor) if query.cursor else None
        listed: list[ListedApproval] = []
        while len(listed) <= query.limit:
            approvals = await self._read_all(found.where(columns.id < cursor) if cursor else found)
            calls = {
                call.id: call for call in await self._calls.read_outlines([one.call for one in approvals])
            }
            directory, now = await self._directory.get(), utcnow()
            judged = (
                ListedApproval(one, ending(one, calls[one.call], version, directory, now))
                for one in approvals
            )
            listed += [one for one in judged if query.ended or not one.ended]
            if len(approvals) <= query.limit:
                break
            cursor = approvals[-1].id
        return page_of(listed, query.limit, lambda one: one.approval.id)

    async def revoke(self, actor: Actor, id: str) -> None:
        actor.require(Role.APPROVER, Role.ADMIN)
        approval = await self._read(id)
        if approval.granted_by != actor.name:
            call = await self._calls.read(approval.call)
            check_may_decide(actor, call, await self._directory.get(), utcnow(), rejecting=True)
        await self._revoke(approval, actor.source)

    async def end(self, id: str) -> None:
        """Makes it expire now. It does not check who asks."""
        for _ in attempts():
            approval, now = await self._read(id), utcnow()
            write = put(STANDING_APPROVALS, approval, approval._replace(expires_at=now))
            if approval.expires_at <= now or await self._database.commit([write]):
                return

    async def revoke_all(self, by: Authority) -> int:
        """Revokes every one that has not run out, and returns how many there were."""
        by.require(Role.ADMIN)
        approvals = await self._read_all(_ALL.where(_unspent()))
        for approval in approvals:
            await self._revoke(approval, by.source)
        return len(approvals)

    async def withdraw_with(self, change: CallChange, source: Source) -> None:
        before, columns = change.before, STANDING_APPROVALS.c
        if before and before.status is Status.APPROVED and "remember" in before.terms:
            its = (columns.call == before.id) | (columns.id == (before.grant or ""))
            for approval in await self._read_all(
                _ALL.where(columns.run_id == before.run_id, its, _unspent())
            ):
                await self._revoke(approval, source, CALLS.c.id != before.id)

    async def revoke_in_run(self, agent: str, run_id: str, source: Source) -> None:
        for approval in await self._read_all(_ALL.filter_by(run_id=run_id, agent=agent).where(_unspent())):
            await self._revoke(approval, source)

    async def _revoke(
        self, approval: StandingApproval, source: Source, *among: sa.ColumnElement[bool]
    ) -> None:
        """Then denies the unclaimed calls that it approved, as their claims would later."""
        for _ in attempts():
            call = await self._calls.read(approval.call)
            if approval.revoked_at or await self._unit_of_work.commit(
                revocation(approval, call, source, utcnow())
            ):
                break
            approval = await self._read(approval.id)

        async def deny(call: Call) -> CallChange:
            change = CallChange.of(call)
            return attempt.stop(change, REVOKED, utcnow()) if call.status is Status.APPROVED else change

        under_it = [
            CALLS.c.run_id == approval.run_id,
            CALLS.c.grant == approval.id,
            CALLS.c.status == Status.APPROVED,
        ]
        async for _denied in self._calls.change_all([*under_it, *among], deny):
            pass

    async def _read(self, id: str) -> StandingApproval:
        row = (
            await self._database.get(STANDING_APPROVALS, StandingApproval._fields, id=id)
            if is_id(id)
            else None
        )
        if row is None:
            raise Refusal(Code.NOT_FOUND, "There is no such standing approval.")
        return StandingApproval(**row)

    async def _read_all(self, query: sa.Select[*tuple[Any, ...]]) -> list[StandingApproval]:
        return [StandingApproval(**row) for row in await self._database.rows(query)]
