# mypy: disable-error-code="import-not-found, untyped-decorator"
"""One Pydantic AI agent: plain, gated, or durable on DBOS. Answers each line of input with a line.

The line is `[turns, calls]`: the model asks for so many calls in each of so many turns, and then answers.
"""

import asyncio
import json
import sys
import time
from collections.abc import Awaitable, Callable
from typing import Any

from pydantic_ai import Agent, ModelMessage, ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models.function import AgentInfo, FunctionModel

Run = Callable[[str], Awaitable[Any]]
looked_up: list[str] = []


async def script(messages: list[ModelMessage], _: AgentInfo) -> ModelResponse:
    prompt: Any = messages[0].parts[0]
    turns, calls = json.loads(prompt.content)
    if (turn := len(messages) // 2) == turns:
        return ModelResponse([TextPart("Done.")])
    return ModelResponse([ToolCallPart("get_order", {"order_id": f"{turn}-{n}"}) for n in range(calls)])


async def get_order(order_id: str) -> dict[str, Any]:
    looked_up.append(order_id)
    return {"order_id": order_id, "amount": 129}


def build(tool: Any = get_order, **options: Any) -> Agent:
    return Agent(FunctionModel(script), name="orders", tools=[tool], **options)


def plain() -> Run:
    return build().run


def sayso(url: str, key: str) -> Run:
    from sayso import AsyncSayso
    from sayso.integrations.pydantic_ai import gated

    return gated(build(), client=AsyncSayso(url, key)).arun


def dbos(url: str) -> Run:
    from dbos import DBOS
    from pydantic_ai.durable_exec.dbos import DBOSDurability

    DBOS(config={"name": "peer", "system_database_url": url, "log_level": "ERROR", "enable_otlp": False})
    agent = build(DBOS.step()(get_order), capabilities=[DBOSDurability()])

    @DBOS.workflow()
    async def run(prompt: str) -> str:
        return (await agent.run(prompt)).output

    DBOS.launch()
    durable: Run = run
    return durable


async def timed(run: Run, prompt: str) -> tuple[float, int]:
    """The seconds that one run took, and how often its tool ran."""
    looked_up.clear()
    began = time.perf_counter()
    await run(prompt)
    return time.perf_counter() - began, len(looked_up)


contender = globals()[sys.argv[1]](*sys.argv[2:])
with asyncio.Runner() as loop:
    for line in sys.stdin:
        print(json.dumps(loop.run(timed(contender, line))), flush=True)
