"""Limits over a sliding window, exact across processes.

A tally is a running total that only grows, and each charge records the total after it. What was
spent inside a window is then the total now, less the total at the window's start: one lookup,
however many charges there were. The tally's version guards the call's own commit.

A charge that is dated in the future gets a second date, `seen_at`. Only a clock that is behind the first date
goes by the second, so a clock that is wrong refills nothing for those that are right.
"""

import hashlib
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from datetime import datetime, timedelta
from decimal import Decimal
from typing import NamedTuple

import sqlalchemy as sa

from app.db.database import Database
from app.db.keyed_lock import KeyedLock
from app.db.writes import Append, Insert, Write, put
from app.models.rate_limits import CHARGES, TALLIES
from app.policy.verdict import EXACT, Charge
from app.values.jsontext import canonical
from app.values.times import SKEW, ago, is_in_future, utcnow


class Tally(NamedTuple):
    id: str
    version: int
    total: str
    charged_at: datetime

    def charge(self, amount: Decimal, call: str, now: datetime) -> tuple[Write, Write]:
        # Replicas' clocks differ, and the charges' times must not run backwards.
        after = self._replace(
            total=str(EXACT.add(Decimal(self.total), amount)), charged_at=max(now, self.charged_at)
        )
        row: dict[str, object] = {
            "tally": self.id,
            "call": call,
            "total": after.total,
            "charged_at": after.charged_at,
        }
        row["seen_at"] = now if after.charged_at > now + SKEW else None
        return put(TALLIES, self, after), Append(CHARGES, row)


async def date_again(database: Database, *which: sa.ColumnElement[bool]) -> None:
    """Gives a second date to the charges of these tallies that lie in the future."""
    soon = utcnow() + SKEW
    tallies = sa.select(TALLIES.c.id).where(TALLIES.c.charged_at > soon, *which)
    undated = CHARGES.c.tally.in_(tallies), CHARGES.c.charged_at > soon, CHARGES.c.seen_at.is_(None)
    if await database.rows(sa.select(CHARGES.c.id).where(*undated).limit(1)):
        update = sa.update(CHARGES).where(*undated)
        await database.transact(
            lambda connection: connection.execute(update.values(seen_at=utcnow())).close()
        )


def plain_tally_id(agent: str, rule: str | None, measure: str) -> str:
    """For a limit without `by`. It depends on no key."""
    return hashlib.sha256(canonical([agent, rule, measure])).hexdigest()


class RateLimits:
    def __init__(self, database: Database, digests: Sequence[Callable[[object], str]]) -> None:
        """`digests` are keyed, since a limit's `by` may be a secret. The present key's comes first."""
        self._database = database
        self._digests = digests
        self._locks = KeyedLock()

    async def tally_id(self, agent: str, rule: str | None, charge: Charge) -> str:
        """The id of a tally. It leaves out the policy's version, so that publishing refills nothing."""
        if charge.by is not None:
            present, *earlier = (
                digest(["tally", agent, rule, charge.measure, charge.by]) for digest in self._digests
            )
            # One that was begun under an earlier key goes on.
            return min(await self._database.versions(TALLIES, earlier) if earlier else (), default=present)
        return plain_tally_id(agent, rule, charge.measure)

    @asynccontextmanager
    async def reserve(self, id: str, charge: Charge) -> AsyncIterator[Tally | None]:
        """As `tally_with_room`, and keeps this process's other charges waiting while the caller commits."""
        async with self._locks.lock(id):
            yield await self.tally_with_room(id, charge)

    async def tally_with_room(self, id: str, charge: Charge, paid: Decimal = Decimal(0)) -> Tally | None:
        """The tally to charge, or None if the charge would take it past the limit.

        `paid` is what the same call has been charged already, which is not counted against it.
        """
        if not charge.fits(Decimal(0)):
            return None
        tally = await self.tally(id)
        if charge.fits(EXACT.subtract(Decimal(tally.total), paid)):
            return tally
        spent = max(Decimal(0), EXACT.subtract(await self.spent(tally, charge.per), paid))
        return tally if charge.fits(spent) else None

    async def spent(self, tally: Tally, seconds: float) -> Decimal:
        """What has been charged to the tally in the last so many seconds."""
        start = ago(timedelta(seconds=seconds))
        is_older = CHARGES.c.charged_at <= start
        if is_in_future(tally.charged_at):
            await date_again(self._database, TALLIES.c.id == tally.id)
            is_older |= (CHARGES.c.charged_at > utcnow()) & (CHARGES.c.seen_at <= start)
        older = await self._database.rows(
            sa.select(CHARGES.c.total)
            .where(CHARGES.c.tally == tally.id, is_older)
            .order_by(CHARGES.c.charged_at.desc(), CHARGES.c.id.desc())
            .limit(1)
        )
        return EXACT.subtract(Decimal(tally.total), Decimal(older[0]["total"] if older else 0))

    async def tally(self, id: str) -> Tally:
        while (row := await self._database.get(TALLIES, Tally._fields, id=id)) is None:
            await self._database.commit([Insert(TALLIES, Tally(id, 1, "0", utcnow())._asdict())])
        return Tally(**row)
