"""An AutoGen agent that must ask before it refunds an order. It reads SAYSO_URL and SAYSO_KEY.

python examples/frameworks/autogen_agent.py start     # stops at the refund, and exits
python examples/frameworks/autogen_agent.py resume    # once someone has decided
"""

import argparse
from typing import Any

from autogen_agentchat.agents import AssistantAgent
from autogen_core import FunctionCall
from autogen_core.models import CreateResult, RequestUsage

from sayso.integrations.autogen import gated


class StandIn:
    """Plays the model client, so that the example needs no key for one."""

    def __init__(self) -> None:
        self.model_info = {"function_calling": True, "vision": False}

    async def create(self, messages: Any, **request: Any) -> CreateResult:
        refund = FunctionCall("call_1", '{"order_id": "4471", "amount": 129}', "issue_refund")
        return CreateResult(
            finish_reason="function_calls", content=[refund], usage=RequestUsage(0, 0), cached=False
        )


def issue_refund(order_id: str, amount: float) -> str:
    """Pays money back to the customer."""
    return f"Refunded {amount:g} for order {order_id}."


model: Any = StandIn()
agent = AssistantAgent("refunds", model, tools=[issue_refund])

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("command", choices=["start", "resume"])
    parser.add_argument("--run-id", default="autogen-4471", help="each new run needs its own")
    given = parser.parse_args()

    runner = gated(agent)
    if given.command == "start":
        outcome = runner.run("Order 4471 arrived broken.", run_id=given.run_id)
    else:
        outcome = runner.resume(given.run_id)
    print(outcome.output or f"To let it go on: sayso calls approve {outcome.calls[0].id}")
