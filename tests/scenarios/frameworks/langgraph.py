# /// scenarios
# title = "LangGraph"
# packages = ["langgraph"]
# env = "frameworks"
# hosted = "web_search"
# ///

from langchain_core.messages import ToolMessage
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode

from sayso.integrations.langgraph import gated
from tests.scenarios.frameworks import _langchain_parts as parts

options, token = parts.options, parts.token


def loop(model, tools, hosted=()):
    bound = model.bind_tools([*tools, *hosted])

    def route(state):
        calls = state["messages"][-1].tool_calls
        return (calls and ("clerk" if calls[0]["name"] == "delegate" else "tools")) or END

    graph = StateGraph(MessagesState)
    graph.add_node("model", lambda state: {"messages": [bound.invoke(state["messages"])]})
    graph.add_node("tools", ToolNode(tools))
    graph.add_edge(START, "model").add_edge("tools", "model").add_conditional_edges("model", route)
    return graph


def build(job):
    tools = parts.tools_of(job)
    if job.form != "subagent":
        graph = loop(parts.ScriptedModel(job=job), list(tools.values()), parts.hosted(job))
        return gated(graph.compile(checkpointer=parts.checkpointer(job)), **job.gating)

    subgraph = loop(parts.ScriptedModel(job=job, agent="sub"), [tools.pop("issue_refund")]).compile()

    def clerk(state):
        [call] = state["messages"][-1].tool_calls
        answer = subgraph.invoke({"messages": [("user", call["args"]["task"])]})["messages"][-1]
        return {"messages": [ToolMessage(answer.text, tool_call_id=call["id"])]}

    graph = loop(parts.ScriptedModel(job=job), list(tools.values()))
    return gated(graph.add_node(clerk).add_edge("clerk", "model").compile(), **job.gating)
