"""An OpenAI Agents SDK agent that must ask before it refunds an order. It reads SAYSO_URL and SAYSO_KEY.

python examples/frameworks/openai_agents_agent.py start     # stops at the refund, and exits
python examples/frameworks/openai_agents_agent.py resume    # once someone has decided
"""

import argparse
from typing import Any

from agents import Agent, Model, ModelResponse, Usage, function_tool, set_tracing_disabled
from agents.testing import assistant_message, function_call

from sayso.integrations.openai_agents import gated

set_tracing_disabled(True)


class StandIn(Model):
    """Plays the model, so that the example needs no key for one."""

    async def get_response(self, *args: Any, **request: Any) -> ModelResponse:
        if (last := request["input"][-1]).get("type") == "function_call_output":
            return ModelResponse([assistant_message(last["output"])], Usage(), None)
        refund = function_call("issue_refund", {"order_id": "4471", "amount": 129}, call_id="call_1")
        return ModelResponse([refund], Usage(), None)

    def stream_response(self, *args: Any, **request: Any) -> Any:
        raise NotImplementedError("The stand-in does not stream.")


@function_tool
def issue_refund(order_id: str, amount: float) -> str:
    """Pays money back to the customer."""
    return f"Refunded {amount:g} for order {order_id}."


agent = Agent("refunds", model=StandIn(), tools=[issue_refund])

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("command", choices=["start", "resume"])
    parser.add_argument("--run-id", default="openai-agents-4471", help="each new run needs its own")
    given = parser.parse_args()

    runner = gated(agent)
    if given.command == "start":
        outcome = runner.run("Order 4471 arrived broken.", run_id=given.run_id)
    else:
        outcome = runner.resume(given.run_id)
    for call in outcome.calls:
        print(f"To let it go on: sayso calls approve {call.id}")
    if outcome.status == "finished":
        print(outcome.output)
