"""Limits over a sliding window, exact across processes.

A tally is a running total that only grows, and each charge records the total after it. What was
spent inside a window is then the total now, less the total at the window's start: one lookup,
however many charges there were. The tally's version guards the call's own commit.
"""

import decimal
import hashlib
from datetime import datetime, timedelta
from decimal import Decimal
from typing import NamedTuple

import sqlalchemy as sa

from app.db.database import Database
from app.db.writes import Append, Insert, Write, put
from app.models.tallies import CHARGES, TALLIES
from app.policy.verdict import Charge
from app.values.jsontext import canonical

_EXACT = decimal.Context(prec=decimal.MAX_PREC)


class Tally(NamedTuple):
    id: str
    version: int
    total: str
    charged_at: datetime

    def charge(self, amount: Decimal, call: str, now: datetime) -> tuple[Write, Write]:
        # Replicas' clocks differ, and the charges' times must not run backwards.
        after = self._replace(
            total=str(_EXACT.add(Decimal(self.total), amount)), charged_at=max(now, self.charged_at)
        )
        row = {"tally": self.id, "call": call, "total": after.total, "charged_at": after.charged_at}
        return put(TALLIES, self, after), Append(CHARGES, row)


def tally_id(agent: str, rule: str | None, charge: Charge) -> str:
    """Without the policy's version: publishing again must not refill a limit."""
    return hashlib.sha256(canonical([agent, rule, charge.measure])).hexdigest()


async def tally_with_room(database: Database, id: str, charge: Charge, now: datetime) -> Tally | None:
    """None if the charge would pass the limit."""
    if charge.amount > charge.max:
        return None
    while (row := await database.get(TALLIES, Tally._fields, id=id)) is None:
        await database.commit([Insert(TALLIES, Tally(id, 1, "0", now)._asdict())])
    tally = Tally(**row)
    spent = Decimal(tally.total)
    if _EXACT.add(spent, charge.amount) > charge.max:
        older = await database.rows(
            sa.select(CHARGES.c.total)
            .where(CHARGES.c.tally == id, CHARGES.c.charged_at <= now - timedelta(seconds=charge.per))
            .order_by(CHARGES.c.charged_at.desc(), CHARGES.c.id.desc())
            .limit(1)
        )
        spent = _EXACT.subtract(spent, Decimal(older[0]["total"] if older else 0))
    used_up = spent >= charge.max or _EXACT.add(spent, charge.amount) > charge.max
    return None if used_up else tally
