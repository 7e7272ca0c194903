"""A smolagents CodeAgent that must ask before it refunds an order. It reads SAYSO_URL and SAYSO_KEY.

python examples/frameworks/smolagents_agent.py start     # stops at the refund, and exits
python examples/frameworks/smolagents_agent.py resume    # once someone has decided
"""

import argparse
from typing import Any

from smolagents import ChatMessage, CodeAgent, LogLevel, MessageRole, Model, tool

from sayso.integrations.smolagents import gated


class StandIn(Model):  # type: ignore[misc]
    """Plays the model, so that the example needs no key for one."""

    def generate(self, messages: list[ChatMessage], **request: Any) -> ChatMessage:
        refused = messages[-1].role == MessageRole.TOOL_RESPONSE
        answer = '"No refund was made."' if refused else 'issue_refund("4471", 129)'
        return ChatMessage(MessageRole.ASSISTANT, f"<code>final_answer({answer})</code>")


def issue_refund(order_id: str, amount: float) -> str:
    """Pays money back to the customer.

    Args:
        order_id: The order's number.
        amount: How much to pay back.
    """
    return f"Refunded {amount:g} for order {order_id}."


agent = CodeAgent([tool(issue_refund)], StandIn(), name="refunds", verbosity_level=LogLevel.OFF)

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("command", choices=["start", "resume"])
    parser.add_argument("--run-id", default="smolagents-4471", help="each new run needs its own")
    given = parser.parse_args()

    runner = gated(agent)
    if given.command == "start":
        outcome = runner.run("Order 4471 arrived broken.", run_id=given.run_id)
    else:
        outcome = runner.resume(given.run_id)
    print(outcome.output or f"To let it go on: sayso calls approve {outcome.calls[0].id}")
