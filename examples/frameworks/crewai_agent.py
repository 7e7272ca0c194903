"""A CrewAI crew that must ask before it refunds an order. It reads SAYSO_URL and SAYSO_KEY.

python examples/frameworks/crewai_agent.py start     # stops at the refund, and exits
python examples/frameworks/crewai_agent.py resume    # once someone has decided
"""

import argparse
import os
from typing import Any

os.environ.setdefault("CREWAI_DISABLE_TELEMETRY", "true")
os.environ.setdefault("CREWAI_DISABLE_VERSION_CHECK", "true")
os.environ.setdefault("CREWAI_TRACING_ENABLED", "false")

from crewai import Agent, BaseLLM, Crew, Task
from crewai.tools import tool

from sayso.integrations.crewai import gated


class StandIn(BaseLLM):
    """Plays the model, so that the example needs no key for one."""

    def supports_function_calling(self) -> bool:
        return True

    def call(self, messages: Any, *args: Any, **request: Any) -> Any:
        if results := [each["content"] for each in messages if each["role"] == "tool"]:
            return results[-1]
        refund = {"name": "issue_refund", "arguments": '{"order_id": "4471", "amount": 129}'}
        return [{"id": "call_1", "function": refund}]


@tool
def issue_refund(order_id: str, amount: float) -> str:
    """Pays money back to the customer."""
    return f"Refunded {amount:g} for order {order_id}."


clerk = Agent(
    role="Clerk",
    goal="Settle complaints.",
    backstory="You work in a shop.",
    llm=StandIn(model="stand-in", context_window_size=100_000),
    tools=[issue_refund],
)
settle = Task(description="Settle this: {ticket}", expected_output="What was done.", agent=clerk)
crew = Crew(name="refunds", agents=[clerk], tasks=[settle])

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("command", choices=["start", "resume"])
    parser.add_argument("--run-id", default="crewai-4471", help="each new run needs its own")
    given = parser.parse_args()

    runner = gated(crew)
    if given.command == "start":
        outcome = runner.run({"ticket": "Order 4471 arrived broken."}, run_id=given.run_id)
    else:
        outcome = runner.resume(given.run_id)
    print(outcome.output or f"To let it go on: sayso calls approve {outcome.calls[0].id}")
