"""The reference: a FastAPI app that does one INSERT a request, with no key, policy or event."""

import os
import sys
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, asynccontextmanager
from typing import Any

from fastapi import FastAPI
from psycopg.types.json import Json
from psycopg_pool import AsyncConnectionPool
from pydantic import BaseModel

from benchmarks.harness.serving import served

pool = AsyncConnectionPool(
    os.environ.get("BARE_URL", ""), min_size=8, open=False, kwargs={"autocommit": True}
)


class Call(BaseModel):
    run_id: str
    call_id: str
    tool: str
    arguments: dict[str, Any]


@asynccontextmanager
async def lifespan(_: FastAPI) -> AsyncIterator[None]:
    async with pool:
        async with pool.connection() as connection:
            columns = "id bigserial PRIMARY KEY, run_id text, call_id text, tool text, arguments json"
            await connection.execute(f"CREATE TABLE calls ({columns})")
        yield


app = FastAPI(lifespan=lifespan, telemetry={"tracing": False, "metrics": False, "logs": False})


@app.post("/v1/calls", status_code=201)
async def insert(call: Call) -> dict[str, str]:
    async with pool.connection() as connection:
        await connection.execute(
            "INSERT INTO calls (run_id, call_id, tool, arguments) VALUES (%s, %s, %s, %s)",
            (call.run_id, call.call_id, call.tool, Json(call.arguments)),
        )
    return {"status": "pending"}


def serving(database_url: str) -> AbstractContextManager[str]:
    return served(sys.executable, f"{__name__}:app", BARE_URL=database_url)
