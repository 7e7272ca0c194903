"""A support agent that may look orders up, but must ask before it refunds one.

    python examples/refund/agent.py start     # stops at the refund, and exits
    python examples/refund/agent.py resume    # once someone has decided
    python examples/refund/agent.py ledger    # the refunds that were really made

It reads SAYSO_URL and SAYSO_KEY, an agent's key. The ledger is a file in the working directory.
"""

import argparse
import sys
from pathlib import Path

from pydantic_ai import Agent, ModelMessage, ModelResponse, TextPart, ToolCallPart, ToolReturnPart, UserError
from pydantic_ai.models.function import AgentInfo, FunctionModel

from sayso import SaysoError, current_call
from sayso.integrations.pydantic_ai import gated

LEDGER = Path("refund-ledger.txt")


def stand_in(messages: list[ModelMessage], info: AgentInfo) -> ModelResponse:
    """Plays the model, so that the example needs no key for one."""
    results = [part for message in messages for part in message.parts if isinstance(part, ToolReturnPart)]
    if not results:
        return ModelResponse([ToolCallPart("get_order", {"order_id": "4471"})])
    if len(results) == 1:
        refund = ToolCallPart("issue_refund", {"order_id": "4471", "amount": 129})
        return ModelResponse([TextPart("Order 4471 arrived broken, so I will refund it in full."), refund])
    return ModelResponse([TextPart(results[-1].model_response_str())])


agent = Agent(
    FunctionModel(stand_in), name="refunds", instructions="Refund in full any order that arrived broken."
)


@agent.tool_plain
def get_order(order_id: str) -> dict[str, object]:
    """Looks an order up."""
    return {"order_id": order_id, "item": "Espresso machine", "total": 129}


@agent.tool_plain
def issue_refund(order_id: str, amount: float) -> str:
    """Pays money back to the customer."""
    with LEDGER.open("a") as ledger:
        # A payment service would take the call's id as its idempotency key.
        print(f"order {order_id}: refunded {amount:g} ({current_call().id})", file=ledger)
    return f"Refunded {amount:g} for order {order_id}."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("command", choices=["start", "resume", "ledger"])
    parser.add_argument("--run-id", default="refund-4471", help="each new run needs its own")
    parser.add_argument("--model", help="a real model, named as Pydantic AI names it: provider:model")
    given = parser.parse_args()
    if given.command == "ledger":
        print(LEDGER.read_text().strip() if LEDGER.exists() else "No refunds.")
        return

    runner = gated(agent)
    if given.command == "start":
        outcome = runner.run("Order 4471 arrived broken.", run_id=given.run_id, model=given.model)
    else:
        outcome = runner.resume(given.run_id, model=given.model)

    print(f"Run {outcome.run_id} is {outcome.status}.")
    for call in outcome.calls:
        verb = "reconcile" if call.status == "unknown" else "approve"
        print(f"Waiting on {call.tool} {call.arguments}. To {verb} it: sayso calls {verb} {call.id}")
    if outcome.status == "finished":
        print(outcome.output)


if __name__ == "__main__":
    try:
        main()
    except (SaysoError, UserError, ImportError) as error:
        sys.exit(str(error))
