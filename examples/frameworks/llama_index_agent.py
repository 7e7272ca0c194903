"""A LlamaIndex agent that must ask before it refunds an order. It reads SAYSO_URL and SAYSO_KEY.

python examples/frameworks/llama_index_agent.py start     # stops at the refund, and exits
python examples/frameworks/llama_index_agent.py resume    # once someone has decided
"""

import argparse
from collections.abc import Sequence
from typing import Any

from llama_index.core.agent.workflow import FunctionAgent
from llama_index.core.base.llms.types import ChatMessage, ToolCallBlock
from llama_index.core.llms.mock import MockFunctionCallingLLM

from sayso.integrations.llama_index import gated


def stand_in(messages: Sequence[ChatMessage], **request: Any) -> ChatMessage:
    """Plays the model, so that the example needs no key for one."""
    if messages[-1].role == "tool":
        return ChatMessage(role="assistant", content=messages[-1].content)
    arguments = {"order_id": "4471", "amount": 129}
    refund = ToolCallBlock(tool_call_id="call_1", tool_name="issue_refund", tool_kwargs=arguments)
    return ChatMessage(role="assistant", blocks=[refund])


def issue_refund(order_id: str, amount: float) -> str:
    """Pays money back to the customer."""
    return f"Refunded {amount:g} for order {order_id}."


agent = FunctionAgent(
    name="refunds", llm=MockFunctionCallingLLM(response_generator=stand_in), tools=[issue_refund]
)

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("command", choices=["start", "resume"])
    parser.add_argument("--run-id", default="llama-4471", help="each new run needs its own")
    given = parser.parse_args()

    runner = gated(agent)
    if given.command == "start":
        outcome = runner.run("Order 4471 arrived broken.", run_id=given.run_id)
    else:
        outcome = runner.resume(given.run_id)
    print(outcome.output or f"To let it go on: sayso calls approve {outcome.calls[0].id}")
