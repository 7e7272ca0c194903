"""A LangGraph graph that must ask before it refunds an order. It reads SAYSO_URL and SAYSO_KEY.

python examples/frameworks/langgraph_agent.py start     # stops at the refund, and exits
python examples/frameworks/langgraph_agent.py resume    # once someone has decided
"""

import argparse

from langchain_core.messages import AIMessage
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition

from sayso.integrations.langgraph import gated


def model(state: MessagesState) -> MessagesState:
    """Plays the model, so that the example needs no key for one."""
    if (last := state["messages"][-1]).type == "tool":
        return {"messages": [AIMessage(last.text)]}
    refund = {"name": "issue_refund", "args": {"order_id": "4471", "amount": 129}, "id": "call_1"}
    return {"messages": [AIMessage("", tool_calls=[refund])]}


def issue_refund(order_id: str, amount: float) -> str:
    """Pays money back to the customer."""
    return f"Refunded {amount:g} for order {order_id}."


builder = StateGraph(MessagesState).add_node(model).add_node(ToolNode([issue_refund]))
builder.add_edge(START, "model").add_conditional_edges("model", tools_condition).add_edge("tools", "model")
graph = builder.compile(name="refunds")

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("command", choices=["start", "resume"])
    parser.add_argument("--run-id", default="langgraph-4471", help="each new run needs its own")
    given = parser.parse_args()

    runner = gated(graph)
    if given.command == "start":
        outcome = runner.run("Order 4471 arrived broken.", run_id=given.run_id)
    else:
        outcome = runner.resume(given.run_id)
    for call in outcome.calls:
        print(f"To let it go on: sayso calls approve {call.id}")
    if outcome.status == "finished":
        print(outcome.output["messages"][-1].text)
