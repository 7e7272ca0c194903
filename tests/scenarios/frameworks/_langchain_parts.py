"""The model, tools and store that LangChain's and LangGraph's files share."""

import asyncio
import json
import sqlite3
from pathlib import Path
from typing import Any

from langchain.mcp import MCPAdapter
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, AIMessageChunk
from langchain_core.outputs import ChatGeneration, ChatGenerationChunk, ChatResult
from langchain_core.tools import BaseTool, tool
from langchain_core.utils.function_calling import convert_to_openai_tool
from langgraph.checkpoint.sqlite import SqliteSaver


class ScriptedModel(BaseChatModel):
    job: Any
    agent: str = "main"

    @property
    def _llm_type(self):
        return "scripted"

    def bind_tools(self, tools, **options):
        return self.bind(tools=[convert_to_openai_tool(each) for each in tools])

    def _ask(self, messages, tools):
        spoken = [index for index, message in enumerate(messages) if message.type == "human"]
        blocks = [block for each in messages if isinstance(each.content, list) for block in each.content]
        return self.job.ask_model(
            agent=self.agent,
            turn=sum(isinstance(message, AIMessage) for message in messages[spoken[-1] :]),
            results=[message.text for message in messages if message.type == "tool"],
            prompts=[messages[index].text for index in spoken],
            signatures=[block["signature"] for block in blocks if block["type"] == "thinking"],
            tools=[each["function"]["name"] for each in tools if "function" in each],
        )

    def _generate(self, messages, stop=None, run_manager=None, tools=()):
        said = self._ask(messages, tools)
        thinking = {"type": "thinking", "thinking": "Hm.", "signature": said["signature"]}
        content = [thinking, {"type": "text", "text": said["text"]}] if said["signature"] else said["text"]
        calls = [
            {"name": call["tool"], "args": call["arguments"], "id": call["id"]} for call in said["calls"]
        ]
        return ChatResult(generations=[ChatGeneration(message=AIMessage(content, tool_calls=calls))])

    def _stream(self, messages, stop=None, run_manager=None, tools=()):
        said = self._ask(messages, tools)
        for character in said["text"]:
            yield ChatGenerationChunk(message=AIMessageChunk(character))
        for index, call in enumerate(said["calls"]):
            part = {
                "name": call["tool"],
                "args": json.dumps(call["arguments"]),
                "id": call["id"],
                "index": index,
            }
            yield ChatGenerationChunk(message=AIMessageChunk("", tool_call_chunks=[part]))


def tools_of(job):
    """By name. The form "hosted" is left to the caller, as is "subagent"."""
    tools = {name: tool(function) for name, function in job.tools.items()}
    if job.form == "mcp":
        [tools["issue_refund"]] = asyncio.run(MCPAdapter(job.mcp_url).list_tools())
    elif job.form == "class":

        class Refund(BaseTool):
            name: str = "issue_refund"
            description: str = "Refunds an order."

            def _run(self, order_id: str, amount: float, currency: str = "EUR"):
                return job.tools["issue_refund"](order_id, amount, currency)

        tools["issue_refund"] = Refund()
    return tools


def hosted(job):
    return [{"type": "web_search"}] if job.form == "hosted" else []


def checkpointer(job):
    return job.store and SqliteSaver(sqlite3.connect(Path(job.store, "threads.db"), check_same_thread=False))


def options(job):
    # A resume is not told the thread.
    thread = {"config": {"configurable": {"thread_id": "chat"}}} if job.store and job.verb == "run" else {}
    return thread | ({"stream_mode": "messages"} if job.stream else {})


def token(event):
    message, _ = event
    return message.text if isinstance(message, AIMessageChunk) else None
