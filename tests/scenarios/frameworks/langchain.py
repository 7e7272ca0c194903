# /// scenarios
# title = "LangChain"
# packages = ["langchain", "langgraph"]
# env = "frameworks"
# hosted = "web_search"
# [unsupported]
# subagent_resume = "It runs inside a tool, and to suspend it would mean starting that tool again."
# ///

from langchain.agents import create_agent
from langchain_core.tools import tool

from sayso.integrations.langchain import gated
from tests.scenarios.frameworks import _langchain_parts as parts

options, token = parts.options, parts.token


def build(job):
    tools = parts.tools_of(job)
    if job.form == "subagent":
        clerk = create_agent(parts.ScriptedModel(job=job, agent="sub"), [tools.pop("issue_refund")])

        @tool
        def delegate(task: str) -> str:
            """Hands a task to the clerk."""
            return clerk.invoke({"messages": [("user", task)]})["messages"][-1].text

        tools["delegate"] = delegate
    agent = create_agent(
        parts.ScriptedModel(job=job),
        [*tools.values(), *parts.hosted(job)],
        checkpointer=parts.checkpointer(job),
    )
    return gated(agent, **job.gating)
