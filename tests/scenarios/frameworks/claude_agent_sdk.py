# /// scenarios
# title = "Claude Agent SDK"
# packages = ["claude-agent-sdk"]
# env = "claude"
# [unsupported]
# subagent_resume = "Claude cannot resume a sub-agent."
# subagent_reentry = "Claude cannot resume a sub-agent."
# handoff = "Its sub-agents report back, and the first one answers."
# stop = "A tool's result always goes to the model."
# middleware = "Its hooks do not surround a tool."
# handling = "Claude runs the tools, so `timeout`, `retries`, `on_error` and `result_budget` do not apply."
# defaults = "A hook is given only what the model wrote."
# redeploy = "A hook is not shown a tool's schema."
# same_turns = "After a resume the model makes its waiting calls again, and a structured answer too."
# history = "Claude keeps the transcript, and only a resume adds the outcome to it."
# reused_ids = "Claude drops such calls from its history. Anthropic's API repeats no id."
# big_integer = "Claude rounds it before a hook or the tool sees it."
# summary = "A hook is not given the model's text."
# ///

import asyncio
import base64
import inspect
import os
import uuid
from pathlib import Path

from claude_agent_sdk import AgentDefinition, ClaudeAgentOptions, create_sdk_mcp_server, query, tool
from pydantic import TypeAdapter
from pydantic_core import to_json

from sayso.integrations.claude_agent_sdk import gated
from tests.scenarios.worker.tools import Answer

# The program inherits this environment, and must use nobody's account or settings.
for name in set(os.environ) - {"PATH"}:
    del os.environ[name]
os.environ |= {
    "ANTHROPIC_API_KEY": "none",
    "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
    "DISABLE_TELEMETRY": "1",
    "DISABLE_ERROR_REPORTING": "1",
    "DISABLE_AUTOUPDATER": "1",
    "CLAUDE_AGENT_SDK_SKIP_VERSION_CHECK": "1",
    "CLAUDE_CODE_DISABLE_BACKGROUND_TASKS": "1",
    "CLAUDE_CODE_MAX_RETRIES": "0",
    # The suite's policies name a tool without its server.
    "CLAUDE_AGENT_SDK_MCP_NO_PREFIX": "1",
}
CHAT = str(uuid.UUID(int=4471, version=4))


def served(function):
    async def handle(arguments):
        if inspect.iscoroutinefunction(function):
            value = await function(**arguments)
        else:
            value = await asyncio.to_thread(function, **arguments)
        if isinstance(value, list):
            return {"content": value}
        return {
            "content": [
                {"type": "text", "text": value if isinstance(value, str) else to_json(value).decode()}
            ]
        }

    schema = TypeAdapter(function).json_schema()
    for field in schema["properties"].values():
        # JSON has no infinity.
        field.pop("default", None)
    return tool(function.__name__, function.__doc__, schema)(handle)


def image(png):
    return [{"type": "image", "data": base64.b64encode(png).decode(), "mimeType": "image/png"}]


def agent_of(job):
    tools, servers, more = dict(job.tools), {}, {"tools": []}
    if job.form == "mcp":
        del tools["issue_refund"]
        servers["bank"] = {"type": "http", "url": job.mcp_url}
    elif job.form == "subagent":
        more = {"tools": ["Agent"], "agents": {"clerk": AgentDefinition("Refunds.", "You are the clerk.")}}
    if "answer" in job.features:
        more["output_format"] = {"type": "json_schema", "schema": Answer.model_json_schema()}
    stage = job.address.rpartition("/")[0]
    return ClaudeAgentOptions(
        model="claude-sonnet-4-5",
        system_prompt="Help.",
        mcp_servers=servers | {"shop": create_sdk_mcp_server("shop", tools=[*map(served, tools.values())])},
        allowed_tools=["mcp__shop", "mcp__bank", "Agent"],
        setting_sources=[],
        include_partial_messages=job.stream,
        cwd=job.folder,
        env={
            "HOME": job.folder,
            "CLAUDE_CONFIG_DIR": job.folder,
            "ANTHROPIC_BASE_URL": f"{job.address}/claude",
            # A request for any other host would end at the test's own server.
            "HTTPS_PROXY": stage,
            "HTTP_PROXY": stage,
            "NO_PROXY": "127.0.0.1",
        },
        **more,
    )


def build(job):
    return gated(agent_of(job), **job.gating)


async def run_ungated(job):
    *_, result = [message async for message in query(prompt=job.prompt, options=agent_of(job))]
    return result.result if result.structured_output is None else result.structured_output


def options(job):
    if not job.store or job.verb != "run":
        return {}
    return {"resume" if any(Path(job.folder).rglob(f"{CHAT}.jsonl")) else "session_id": CHAT}
