"""An Agno agent that must ask before it refunds an order. It reads SAYSO_URL and SAYSO_KEY.

python examples/frameworks/agno_agent.py start     # stops at the refund, and exits
python examples/frameworks/agno_agent.py resume    # once someone has decided
"""

import argparse
from typing import Any

from agno.agent import Agent
from agno.models.base import Model
from agno.models.response import ModelResponse

from sayso.integrations.agno import gated


class StandIn(Model):
    """Plays the model, so that the example needs no key for one."""

    async def ainvoke(self, *args: Any, **request: Any) -> ModelResponse:
        if (last := request["messages"][-1]).role == "tool":
            return ModelResponse(content=last.content)
        refund = {"name": "issue_refund", "arguments": '{"order_id": "4471", "amount": 129}'}
        return ModelResponse(tool_calls=[{"id": "call_1", "type": "function", "function": refund}])

    def unused(self, *args: Any, **request: Any) -> Any:
        raise NotImplementedError("The stand-in answers only whole, async requests.")

    invoke = invoke_stream = ainvoke_stream = _parse_provider_response = _parse_provider_response_delta = (
        unused
    )


def issue_refund(order_id: str, amount: float) -> str:
    """Pays money back to the customer."""
    return f"Refunded {amount:g} for order {order_id}."


agent = Agent(name="refunds", model=StandIn(id="stand-in"), tools=[issue_refund], telemetry=False)

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("command", choices=["start", "resume"])
    parser.add_argument("--run-id", default="agno-4471", help="each new run needs its own")
    given = parser.parse_args()

    runner = gated(agent)
    if given.command == "start":
        outcome = runner.run("Order 4471 arrived broken.", run_id=given.run_id)
    else:
        outcome = runner.resume(given.run_id)
    print(outcome.output or f"To let it go on: sayso calls approve {outcome.calls[0].id}")
