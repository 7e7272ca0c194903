"""Keeps a worker that has lost its run from starting any more of the run's calls."""

from app.db.database import Database
from app.db.writes import Fence
from app.errors import Code, Refusal
from app.models import RUNS
from app.values.secrets import fingerprint


def run_key(agent: str, run_id: str) -> str:
    return f"{agent}/{run_id}"


def fences(agent: str, run_id: str, lease_token: str | None) -> tuple[Fence, ...]:
    if lease_token is None:
        return ()
    return (Fence(RUNS, run_key(agent, run_id), "lease_hash", fingerprint(lease_token)),)


async def check_fences(database: Database, held: tuple[Fence, ...]) -> None:
    for fence in held:
        if await database.get(RUNS, ("lease_hash",), id=fence.id) != {"lease_hash": fence.value}:
            raise Refusal(Code.LEASE_LOST, "This lease_token does not hold the run.")
