"""An agent from `create_agent` is a graph whose output is its answer."""

from importlib.metadata import version
from typing import Any

from sayso.integrations.langgraph._adapter import LangGraph


class LangChain(LangGraph):
    framework = "langchain"
    framework_version = version("langchain")

    def output_of(self, state: Any) -> Any:
        if (structured := state.get("structured_response")) is not None:
            return structured
        return str(state["messages"][-1].text) if state.get("messages") else None

    def restore_output(self, output: Any) -> Any:
        return output
