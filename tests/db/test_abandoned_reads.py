import asyncio
import gc

import pytest
import sqlalchemy as sa

from app.db.cached import Cached
from app.db.database import in_time


class Failing:
    """A database whose answer is an error, and comes when the test says."""

    def __init__(self):
        self.asked, self.answers = asyncio.Event(), asyncio.Event()

    async def query(self, *_):
        self.asked.set()
        await self.answers.wait()
        raise ConnectionError


@pytest.mark.anyio
@pytest.mark.parametrize(
    "read",
    [lambda database: in_time(database.query()), lambda database: Cached(database, sa.select(1), None).get()],
    ids=["query", "cached"],
)
async def test_a_read_that_fails_after_its_caller_has_left_logs_no_traceback(read):
    database, unhandled = Failing(), []
    asyncio.get_running_loop().set_exception_handler(lambda _, context: unhandled.append(context["message"]))
    caller = asyncio.create_task(read(database))
    await database.asked.wait()
    caller.cancel()
    await asyncio.wait([caller])
    database.answers.set()
    await asyncio.sleep(0.01)
    del caller
    gc.collect()
    assert unhandled == []
