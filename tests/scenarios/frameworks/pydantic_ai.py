# /// scenarios
# title = "Pydantic AI"
# packages = ["pydantic-ai-slim"]
# hosted = "web_search"
# [unsupported]
# subagent_resume = "It runs inside a tool, and to suspend it would mean starting that tool again."
# ///

import json
from pathlib import Path

from pydantic_ai import (
    Agent,
    FunctionToolset,
    ModelMessagesTypeAdapter,
    ModelResponse,
    PartDeltaEvent,
    PartStartEvent,
    TextPart,
    TextPartDelta,
    ThinkingPart,
    ToolCallPart,
    WebSearchTool,
)
from pydantic_ai.capabilities import NativeTool
from pydantic_ai.conversation import ConversationTypeAdapter
from pydantic_ai.mcp import MCPToolset
from pydantic_ai.models.function import DeltaToolCall, FunctionModel

from sayso.integrations.pydantic_ai import gated

# What is built at first use is built here, once, instead of in every worker.
ConversationTypeAdapter.rebuild()
ModelMessagesTypeAdapter.rebuild()
FunctionModel(print)


def is_from_user(part):
    # Pydantic AI announces a new tool in the user's place.
    return part.part_kind == "user-prompt" and not part.content.startswith("<system>")


def scripted_model(job, agent="main"):
    def ask(messages, info):
        parts = [part for message in messages for part in message.parts]
        turn = 0
        for message in messages:
            spoken_to = any(map(is_from_user, message.parts))
            turn = 0 if spoken_to else turn + isinstance(message, ModelResponse)
        return job.ask_model(
            agent=agent,
            turn=turn,
            results=[part.model_response_str() for part in parts if part.part_kind == "tool-return"],
            prompts=[part.content for part in parts if is_from_user(part)],
            signatures=[part.signature for part in parts if part.part_kind == "thinking"],
            tools=[tool.name for tool in info.function_tools],
        )

    def reply(messages, info):
        said = ask(messages, info)
        thinking = [ThinkingPart("Hm.", signature=said["signature"])] if said["signature"] else []
        calls = [ToolCallPart(call["tool"], call["arguments"], call["id"]) for call in said["calls"]]
        return ModelResponse([*thinking, TextPart(said["text"]), *calls])

    async def stream(messages, info):
        said = ask(messages, info)
        for character in said["text"]:
            yield character
        for index, call in enumerate(said["calls"]):
            yield {index: DeltaToolCall(call["tool"], json.dumps(call["arguments"]), tool_call_id=call["id"])}

    return FunctionModel(reply, stream_function=stream)


def build(job):
    tools, toolsets, capabilities = dict(job.tools), [], []
    if job.form == "class":
        toolsets.append(FunctionToolset([tools.pop("issue_refund")]))
    elif job.form == "mcp":
        del tools["issue_refund"]
        toolsets.append(MCPToolset(job.mcp_url))
    elif job.form == "hosted":
        capabilities.append(NativeTool(WebSearchTool()))
    elif job.form == "subagent":
        clerk = Agent(scripted_model(job, "sub"), tools=[tools.pop("issue_refund")])

        async def delegate(task: str) -> str:
            return (await clerk.run(task)).output

        tools["delegate"] = delegate
    agent = Agent(
        scripted_model(job), tools=list(tools.values()), toolsets=toolsets, capabilities=capabilities
    )
    return gated(agent, **job.gating)


def token(event):
    if isinstance(event, PartStartEvent) and isinstance(event.part, TextPart):
        return event.part.content
    if isinstance(event, PartDeltaEvent) and isinstance(event.delta, TextPartDelta):
        return event.delta.content_delta
    return None


# Pydantic AI has no store: an application keeps each turn's messages and passes them to the next.
def options(job):
    if job.store and (saved := Path(job.store, "messages.json")).exists():
        return {"message_history": ModelMessagesTypeAdapter.validate_json(saved.read_bytes())}
    return {}


def remember(job, outcome):
    if job.store:
        Path(job.store, "messages.json").write_bytes(outcome.native.all_messages_json())
