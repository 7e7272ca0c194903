# /// scenarios
# title = "Agno"
# packages = ["agno"]
# env = "frameworks"
# hosted = "web_search"
# [unsupported]
# subagent_resume = "It runs inside a tool, and to suspend it would mean starting that tool again."
# ///

import json
import os
from dataclasses import dataclass
from typing import Any

from agno.agent import Agent
from agno.db.sqlite import SqliteDb
from agno.models.base import Model
from agno.models.response import ModelResponse
from agno.tools import Toolkit
from agno.tools.mcp import MCPTools

from sayso.integrations.agno import gated

os.environ["AGNO_TELEMETRY"] = "false"


@dataclass
class Scripted(Model):
    """`ask` is as `Job.ask_model`."""

    id: str = "scripted"
    ask: Any = None
    agent: str = "main"

    def invoke(self, messages, tools=None, **_):
        turn = 0
        for message in messages:
            turn = 0 if message.role == "user" else turn + (message.role == "assistant")
        said = self.ask(
            agent=self.agent,
            turn=turn,
            results=[str(each.content) for each in messages if each.role == "tool"],
            prompts=[each.content for each in messages if each.role == "user"],
            signatures=[each.provider_data["signature"] for each in messages if each.provider_data],
            tools=[tool["function"]["name"] for tool in tools or () if "function" in tool],
        )
        calls = [
            {
                "id": call["id"],
                "type": "function",
                "function": {"name": call["tool"], "arguments": json.dumps(call["arguments"])},
            }
            for call in said["calls"]
        ]
        signed = {"signature": said["signature"]} if said["signature"] else None
        return ModelResponse(role="assistant", content=said["text"], tool_calls=calls, provider_data=signed)

    async def ainvoke(self, **request):
        return self.invoke(**request)

    def invoke_stream(self, **request):
        reply = self.invoke(**request)
        yield from (ModelResponse(content=character) for character in reply.content)
        yield ModelResponse(tool_calls=reply.tool_calls, provider_data=reply.provider_data)

    async def ainvoke_stream(self, **request):
        for piece in self.invoke_stream(**request):
            yield piece

    def _parse_provider_response(self, response, **_):
        return response

    _parse_provider_response_delta = _parse_provider_response


def build(job):
    tools = dict(job.tools)
    if job.form == "class":
        tools["issue_refund"] = Toolkit(name="shop", tools=[tools["issue_refund"]])
    elif job.form == "mcp":
        tools["issue_refund"] = MCPTools(url=job.mcp_url, transport="streamable-http")
    elif job.form == "hosted":
        tools["hosted"] = {"type": "web_search"}
    elif job.form == "subagent":
        clerk = Agent(model=Scripted(ask=job.ask_model, agent="sub"), tools=[tools.pop("issue_refund")])

        def delegate(task: str) -> str:
            return clerk.run(task).content

        tools["delegate"] = delegate
    store = {}
    if job.store:
        store = {"db": SqliteDb(db_file=f"{job.store}/agno.db"), "add_history_to_context": True}
    return gated(Agent(model=Scripted(ask=job.ask_model), tools=list(tools.values()), **store), **job.gating)


def options(job):
    return {"session_id": "chat"} if job.store and job.verb == "run" else {}


def token(event):
    return event.content if event.event == "RunContent" else None
