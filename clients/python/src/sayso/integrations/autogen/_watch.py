"""Making AutoGen's agents notice a gated run. Outside one, nothing changes.

AutoGen has no hooks, and this also reaches an agent that a tool builds while the run is under way.
"""

import functools
import logging
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from typing import Any

from autogen_agentchat.agents import AssistantAgent, SocietyOfMindAgent
from autogen_agentchat.messages import ToolCallExecutionEvent
from autogen_agentchat.teams._group_chat._magentic_one._magentic_one_orchestrator import (
    MagenticOneOrchestrator,
)
from autogen_agentchat.teams._group_chat._selector_group_chat import SelectorGroupChatManager

from sayso.integrations.autogen._lane import Lane, Taped, current_lane
from sayso.integrations.autogen._tools import Gated, Reader


@functools.cache
def watch_agents() -> None:
    for kind in (AssistantAgent, SocietyOfMindAgent, SelectorGroupChatManager, MagenticOneOrchestrator):
        _stand_in(kind, "_model_client", lambda lane, owner, client: Taped(client, lane, owner._name))
    _stand_in(
        AssistantAgent,
        "_workbench",
        lambda lane, _, benches: [*(Gated(each, lane) for each in benches), Reader(lane)],
    )
    plain = AssistantAgent.on_messages_stream

    @functools.wraps(plain)
    async def on_messages_stream(*args: Any, **options: Any) -> AsyncGenerator[Any, None]:
        async with aclosing(plain(*args, **options)) as events:
            async for event in events:
                # The turn's calls have all ended. Nobody may read the text that stands for a waiting one.
                if isinstance(event, ToolCallExecutionEvent) and (lane := current_lane.get()):
                    lane.stop_if_waiting()
                yield event

    AssistantAgent.on_messages_stream = on_messages_stream  # type: ignore[method-assign]
    logging.getLogger("autogen_core").addFilter(_is_not_a_pause)


def _stand_in(kind: type, name: str, wrap: Callable[[Lane, Any, Any], Any]) -> None:
    def read(owner: Any) -> Any:
        lane, value = current_lane.get(), vars(owner)[name]
        return wrap(lane, owner, value) if lane else value

    setattr(kind, name, property(read, lambda owner, value: vars(owner).update({name: value})))


def _is_not_a_pause(record: logging.LogRecord) -> bool:
    return not (record.exc_info and (lane := current_lane.get()) and lane.replay.paused)
