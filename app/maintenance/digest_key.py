"""Replaces the digest key, and carries over what depended on it."""

from collections import Counter
from typing import NamedTuple

import sqlalchemy as sa

from app.core import Core
from app.db.database import Database
from app.errors import StartError
from app.events import OPERATOR
from app.identity.retired_keys import retire
from app.maintenance.key_change import record_key
from app.maintenance.lost_tallies import LostTallies
from app.models import CALLS
from app.models.calls import CallStatus as Status
from app.models.principals import RETIRED_KEYS
from app.rate_limits.tallies import RateLimits
from app.unit_of_work import ChangeSet
from app.values.secrets import fingerprint


class Replaced(NamedTuple):
    restarted_limits: Counter[str]
    """By rule, how many tallies start again from nothing."""
    secrets: dict[str, str]
    """The new ones that others must be given, by what they are for."""


async def replace_digest_key(core: Core, known: tuple[bytes, ...]) -> Replaced:
    """`core` has the new key. `known` are the recorded key and the retired ones, or none if they are lost.

    The key changes in the last commit. What comes before it does no harm under the old key.
    """
    database, new = core.database, core.secrets.digest
    used = [row["id"] for row in await database.rows(sa.select(RETIRED_KEYS.c.id))]
    if new in known or fingerprint(new.decode()) in used:
        raise StartError("the new digest key has been used before: give another")
    await core.unit_of_work.shut_out_old_release(OPERATOR, "a new digest key")
    tallies = LostTallies(core)
    if known:
        await _make_named_tallies(database)
    else:
        await tallies.find()
    async for ids in core.call_store.id_batches([CALLS.c.status.in_([Status.PENDING, Status.UNKNOWN])]):
        await core.unit_of_work.commit(
            ChangeSet(core.channels.renewals(await core.call_store.read_together(ids)))
        )

    def change(connection: sa.Connection) -> None:
        tallies.rename(connection)
        retire(connection, known, new)
        record_key(connection, "digest", new.decode())

    # Not `transact`, which gives up after a few seconds.
    database.transact_now(change)
    return Replaced(tallies.restarted, await core.channels.secrets())


async def _make_named_tallies(database: Database) -> None:
    """A waiting call may name a tally that does not exist yet. It must not come to exist under both keys."""
    limits = RateLimits(database, [])
    waiting = sa.select(CALLS.c.charges).where(CALLS.c.due_at.is_not(None), CALLS.c.charges.is_not(None))
    for id in {id for row in await database.rows(waiting) for id, _ in row["charges"].values()}:
        await limits.tally(id)
