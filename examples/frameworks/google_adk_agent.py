"""An ADK agent that must ask before it refunds an order. It reads SAYSO_URL and SAYSO_KEY.

python examples/frameworks/google_adk_agent.py start     # stops at the refund, and exits
python examples/frameworks/google_adk_agent.py resume    # once someone has decided
"""

import argparse
from collections.abc import AsyncGenerator

from google.adk.agents import LlmAgent
from google.adk.models import BaseLlm
from google.adk.models.llm_request import LlmRequest
from google.adk.models.llm_response import LlmResponse
from google.genai.types import Content, Part

from sayso.integrations.google_adk import gated


class StandIn(BaseLlm):
    """Plays the model, so that the example needs no key for one."""

    async def generate_content_async(
        self, llm_request: LlmRequest, stream: bool = False
    ) -> AsyncGenerator[LlmResponse, None]:
        reply = Part.from_function_call(name="issue_refund", args={"order_id": "4471", "amount": 129})
        for part in llm_request.contents[-1].parts or ():
            if part.function_response:
                reply = Part(text=str(part.function_response.response))
        yield LlmResponse(content=Content(role="model", parts=[reply]))


def issue_refund(order_id: str, amount: float) -> str:
    """Pays money back to the customer."""
    return f"Refunded {amount:g} for order {order_id}."


agent = LlmAgent(name="refunds", model=StandIn(model="stand-in"), tools=[issue_refund])

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("command", choices=["start", "resume"])
    parser.add_argument("--run-id", default="adk-4471", help="each new run needs its own")
    given = parser.parse_args()

    runner = gated(agent)
    if given.command == "start":
        outcome = runner.run("Order 4471 arrived broken.", run_id=given.run_id)
    else:
        outcome = runner.resume(given.run_id)
    print(outcome.output or f"To let it go on: sayso calls approve {outcome.calls[0].id}")
