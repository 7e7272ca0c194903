import asyncio

import pytest
import sqlalchemy as sa

from app.db.group_commit import GroupCommit
from app.db.migrate import migrate
from app.db.writes import Append, Insert, Precondition, Update
from app.models.rate_limits import CHARGES, TALLIES
from app.values.times import utcnow


def new(id, **values):
    return Insert(TALLIES, {"id": id, "version": 1, "total": "0", "charged_at": utcnow()} | values)


def mark(name):
    return Append(CHARGES, {"tally": "t", "call": name, "total": "0", "charged_at": utcnow()})


@pytest.fixture
def in_one_batch(empty_database):
    """Commits the changes at once, after rows a and b. Gives their outcomes, the marks and the totals."""

    async def commit(changes):
        database = empty_database()
        migrate(database)
        try:
            await asyncio.gather(database.commit([new("a")]), database.commit([new("b")]))
            outcomes = await asyncio.gather(*map(database.commit, changes), return_exceptions=True)
            marks = {row["call"] for row in await database.rows(sa.select(CHARGES))}
            return (
                outcomes,
                marks,
                {row["id"]: row["total"] for row in await database.rows(sa.select(TALLIES))},
            )
        finally:
            await database.close()

    return lambda *changes: asyncio.run(commit(changes))


def test_a_change_whose_guard_misses_writes_nothing_and_spares_its_neighbours(in_one_batch):
    outcomes, marks, totals = in_one_batch(
        [new("c"), Precondition(TALLIES, "b", "total", "0"), mark("inserted")],
        [new("a", total="9"), Update(TALLIES, "b", 1, {"total": "9"}), mark("exists")],
        [new("d"), Update(TALLIES, "missing", 1, {"total": "9"}), mark("no row")],
        [new("e"), Precondition(TALLIES, "b", "total", "1"), mark("fenced")],
    )
    assert (outcomes, marks) == ([True, False, False, False], {"inserted"})
    assert totals == {"a": "0", "b": "0", "c": "0"}


def test_of_two_changes_from_one_version_the_first_wins(in_one_batch):
    outcomes, marks, totals = in_one_batch(*([Update(TALLIES, "a", 1, {"total": n}), mark(n)] for n in "12"))
    assert (outcomes, marks, totals["a"]) == ([True, False], {"1"}, "1")


def test_a_change_that_the_database_refuses_fails_alone(in_one_batch):
    outcomes, marks, _ = in_one_batch([mark("before")], [mark("bad"), mark(None)], [mark("after")])
    assert (outcomes[::2], marks) == ([True, True], {"before", "after"})
    assert isinstance(outcomes[1], Exception)


@pytest.mark.parametrize(("callers", "size"), [(1, 1), (8, 8), (32, 16)])
def test_many_busy_callers_take_turns_in_two_batches(callers, size):
    sizes = []

    async def apply(changes):
        sizes.append(len(changes))
        await asyncio.sleep(0.001)
        return [True] * len(changes)

    async def keep_committing(commits):
        for _ in range(5):
            await commits.commit([mark("again")])

    async def together():
        commits = GroupCommit(apply)
        await asyncio.gather(*(keep_committing(commits) for _ in range(callers)))

    asyncio.run(together())
    assert (sum(sizes), sizes[:4]) == (5 * callers, [size] * 4)
