# /// scenarios
# title = "OpenAI Agents SDK"
# packages = ["openai-agents"]
# env = "frameworks"
# hosted = "web_search"
# ///

import json
from pathlib import Path

from agents import (
    Agent,
    FunctionTool,
    Model,
    ModelResponse,
    SQLiteSession,
    Usage,
    WebSearchTool,
    function_tool,
    set_tracing_disabled,
)
from agents.mcp import MCPServerStreamableHttp
from openai.types.responses import (
    Response,
    ResponseCompletedEvent,
    ResponseFunctionToolCall,
    ResponseOutputMessage,
    ResponseOutputText,
    ResponseReasoningItem,
    ResponseTextDeltaEvent,
)

from sayso.integrations.openai_agents import gated

set_tracing_disabled(True)


def message(text):
    content = [ResponseOutputText(type="output_text", text=text, annotations=[])]
    return ResponseOutputMessage(
        id="__fake_id__", type="message", role="assistant", status="completed", content=content
    )


class ScriptedModel(Model):
    def __init__(self, job, agent="main"):
        self.job, self.agent = job, agent

    def ask(self, items, tools):
        spoken = [index for index, item in enumerate(items) if item.get("role") == "user"]
        said = self.job.ask_model(
            agent=self.agent,
            turn=sum(item.get("role") == "assistant" for item in items[spoken[-1] :]),
            results=[str(item["output"]) for item in items if item.get("type") == "function_call_output"],
            prompts=[items[index]["content"] for index in spoken],
            signatures=[item["encrypted_content"] for item in items if item.get("type") == "reasoning"],
            tools=[tool.name for tool in tools],
        )
        output = [message(said["text"])]
        if said["signature"]:
            thought = {"id": f"rs_{len(items)}", "summary": [], "encrypted_content": said["signature"]}
            output.insert(0, ResponseReasoningItem(type="reasoning", **thought))
        for call in said["calls"]:
            given = {"input": call["arguments"]["task"]} if call["tool"] == "delegate" else call["arguments"]
            about = {"call_id": call["id"], "name": call["tool"], "arguments": json.dumps(given)}
            output.append(ResponseFunctionToolCall(type="function_call", **about))
        return said["text"], output

    async def get_response(self, system_instructions, input, model_settings, tools, *_, **__):
        return ModelResponse(self.ask(input, tools)[1], Usage(), None)

    async def stream_response(self, system_instructions, input, model_settings, tools, *_, **__):
        text, output = self.ask(input, tools)
        for character in text:
            yield ResponseTextDeltaEvent.model_construct(type="response.output_text.delta", delta=character)
        response = Response.model_construct(id="__fake_id__", output=output, usage=None)
        yield ResponseCompletedEvent.model_construct(type="response.completed", response=response)


class Shop(MCPServerStreamableHttp):
    """Connects for each request, since the worker has no loop in which to stay connected."""

    async def list_tools(self, *args, **options):
        async with MCPServerStreamableHttp(self.params, client_session_timeout_seconds=60) as server:
            return await server.list_tools(*args, **options)

    async def call_tool(self, *args, **options):
        async with MCPServerStreamableHttp(self.params, client_session_timeout_seconds=60) as server:
            return await server.call_tool(*args, **options)


def build(job):
    tools, servers = {name: function_tool(function) for name, function in job.tools.items()}, []
    if job.form == "class":

        async def invoke(context, text):
            return job.tools["issue_refund"](**json.loads(text))

        schema = tools["issue_refund"].params_json_schema
        tools["issue_refund"] = FunctionTool("issue_refund", "Refunds an order.", schema, invoke)
    elif job.form == "mcp":
        del tools["issue_refund"]
        servers.append(Shop({"url": job.mcp_url}, name="shop"))
    elif job.form == "hosted":
        tools["web_search"] = WebSearchTool()
    elif job.form == "subagent":
        clerk = Agent("clerk", model=ScriptedModel(job, "sub"), tools=[tools.pop("issue_refund")])
        tools["delegate"] = clerk.as_tool("delegate", "Hands a task to the clerk.")
    agent = Agent("refunds", model=ScriptedModel(job), tools=list(tools.values()), mcp_servers=servers)
    return gated(agent, **job.gating)


def options(job):
    session = SQLiteSession("chat", Path(job.store, "sessions.db")) if job.store else None
    return {"session": session, "max_turns": 30}


def token(event):
    is_text = event.type == "raw_response_event" and event.data.type == "response.output_text.delta"
    return event.data.delta if is_text else None
