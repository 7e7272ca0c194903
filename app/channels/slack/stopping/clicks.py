"""The buttons on the messages for a flood and for a pause."""

import logging
from collections.abc import Coroutine
from typing import Any

from app.call_log.filters import CallFilter
from app.channels.slack.signed_actions import Intent, SignedAction
from app.channels.slack.stopping.floods import PostedFloods
from app.core import Core
from app.errors import Code, Refusal
from app.identity.principal import Actor
from app.models.principals import Role
from app.notifications.floods import FLOODING, REJECTED, Flood
from app.pauses.operations import NewPause

INTENTS = (Intent.REJECT_ALL, Intent.PAUSE, Intent.LIFT)

log = logging.getLogger(__name__)


class StopClicks:
    def __init__(self, core: Core, floods: PostedFloods) -> None:
        self._core = core
        self._floods = floods

    async def press(self, actor: Actor, signed: SignedAction) -> Coroutine[Any, Any, None] | None:
        """Refuses, or acts. It returns what would take longer than Slack waits, to be done afterwards."""
        pauses = self._core.pauses
        actor.require(Role.ADMIN, *([Role.APPROVER] if signed.intent is Intent.REJECT_ALL else []))
        if signed.intent is Intent.LIFT:
            if (await pauses.find(signed.call)).lifted_at:
                raise Refusal(Code.STATUS_CONFLICT, "That pause has been lifted already.")
            return self._logged(pauses.lift(actor, signed.call))
        if (posted := await self._floods.find(signed.call)) is None:
            raise Refusal(Code.STATUS_CONFLICT, "That flood is over.")
        if signed.intent is Intent.REJECT_ALL:
            return await self._reject(actor, posted.flood)
        if any(pause.covers_all_of(posted.agent) for pause in await pauses.in_force()):
            raise Refusal(Code.STATUS_CONFLICT, f"{posted.agent} is paused already.")
        await pauses.create(actor, NewPause(reason=FLOODING, agents=[posted.agent]))
        return None

    async def pause_all(self, actor: Actor) -> None:
        actor.require(Role.ADMIN)
        pauses = self._core.pauses
        if not any(pause.covers_everything for pause in await pauses.in_force()):
            await pauses.create(actor, NewPause(reason="Paused from the Home tab in Slack."))

    async def _reject(self, actor: Actor, flood: Flood) -> Coroutine[Any, Any, None]:
        theirs = CallFilter(eligible=None if actor.principal.has(Role.ADMIN) else True)
        if not await self._core.floods.count(flood, await self._core.call_queries.conditions(actor, theirs)):
            raise Refusal(Code.NOT_ELIGIBLE, "None of these calls waits for you.")
        return self._logged(self._core.stopping.reject_calls(actor, theirs, REJECTED, flood.condition))

    async def _logged(self, work: Coroutine[Any, Any, object]) -> None:
        """If it is cut short, the message keeps its button."""
        try:
            await work
        except Refusal as refusal:
            log.warning("A click in Slack was not carried out in full: %s", refusal.detail)
