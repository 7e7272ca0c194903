"""OpenAI Agents with two gateways, and a scripted model: `openai_agent.py COMMAND ARGUMENTS`, both JSON.

The model calls `pay` until it is not told to call again, and prints what it reads.
"""

import asyncio
import json
import os
import sys

from agents import Agent, Model, ModelResponse, Runner, Usage
from agents.mcp import MCPServerStdio
from openai.types.responses import ResponseFunctionToolCall, ResponseOutputMessage


class Scripted(Model):
    async def get_response(self, system_instructions, input, *_, **__):
        told = [json.dumps(item["output"]) for item in input if item.get("type") == "function_call_output"]
        print(*told[-1:], end="\n" if told else "", flush=True)
        if not told or "Call this tool again" in told[-1]:
            call = {"name": "pay", "arguments": sys.argv[2], "call_id": f"call_{len(told)}"}
            output = ResponseFunctionToolCall(type="function_call", **call)
        else:
            words = [{"type": "output_text", "text": "Done.", "annotations": []}]
            output = ResponseOutputMessage(
                id="1", type="message", role="assistant", status="completed", content=words
            )
        return ModelResponse([output], Usage(), None)

    def stream_response(self, *_, **__):
        raise NotImplementedError


async def main():
    program, *arguments = json.loads(sys.argv[1])

    def gateway(prefix):
        environment = {**os.environ, "SHOP_PREFIX": prefix}
        server = MCPServerStdio({"command": program, "args": [*arguments, prefix], "env": environment})
        # The default of 5 s also bounds a start, which a busy machine can miss. This is under the usual hold.
        server.client_session_timeout_seconds = 30
        return server

    async with gateway("") as shop, gateway("other_") as other:
        await Runner.run(Agent("clerk", model=Scripted(), mcp_servers=[shop, other]), "Pay.")


asyncio.run(main())
