"""The reference: a FastAPI app that does one INSERT a request, with no key, policy or event."""

import os
import subprocess
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any

import httpx
from fastapi import FastAPI
from psycopg.types.json import Json
from psycopg_pool import AsyncConnectionPool
from pydantic import BaseModel

from tests.support.waiting import eventually, free_port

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


@contextmanager
def serving(database_url: str) -> Iterator[str]:
    """Yields its address."""
    port = free_port()
    options = ["--port", str(port), "--log-level", "error", "--no-access-log", "--no-proxy-headers"]
    command = [sys.executable, "-m", "uvicorn", f"{__name__}:app", *options]
    with subprocess.Popen(command, env=os.environ | {"BARE_URL": database_url}) as process:
        try:
            eventually(lambda: _answers(f"http://127.0.0.1:{port}"))
            yield f"http://127.0.0.1:{port}"
        finally:
            process.kill()


def _answers(url: str) -> bool:
    try:
        return httpx.get(url, trust_env=False).is_client_error
    except httpx.TransportError:
        return False
