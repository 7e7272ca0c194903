"""Draws a person's Home tab, and keeps their away setting.

Slack keeps the tab as it was last drawn. It is drawn again whenever they open it or act on it.
"""

import asyncio
import logging
from datetime import UTC, datetime

from app.channels.slack.incoming.members import Members
from app.channels.slack.incoming.payloads import Submission
from app.channels.slack.signed_actions import ActionSigner
from app.channels.slack.views import home, modals
from app.channels.slack.views.blocks import Block
from app.channels.slack.web_api import SlackFailure, WebApi
from app.core import Core
from app.errors import Code, Refusal
from app.identity.away import Away
from app.identity.principal import Actor
from app.models.principals import Role
from app.values.times import utcnow

log = logging.getLogger(__name__)


class Home:
    def __init__(self, core: Core, api: WebApi, members: Members, signer: ActionSigner) -> None:
        self._core = core
        self._api = api
        self._members = members
        self._signer = signer

    async def publish(self, member: str) -> None:
        try:
            view = await self._view(await self._members.actor(member))
        except Refusal as refusal:
            view = home.closed(refusal.detail)
        try:
            await self._api.write("views.publish", user_id=member, view=view)
        except SlackFailure as failure:
            log.warning("A Home tab in Slack was not drawn: %s", failure)

    async def set_away(self, actor: Actor, submission: Submission) -> Block | None:
        """Returns the errors to show in the modal, if it is refused."""
        typed = submission.typed
        deputy = (await self._core.principals.directory.fresh()).by_slack_id.get(typed.get(home.DEPUTY, ""))
        if deputy is None:
            return modals.errors(
                {home.DEPUTY: "Sayso does not know this person. An admin can link their Slack account."}
            )
        try:
            until = datetime.fromtimestamp(int(typed.get(home.UNTIL, "")), UTC)
        except (ValueError, OverflowError, OSError):
            return modals.errors({home.UNTIL: "Choose a date and a time."})
        try:
            await self._core.away.set(actor, actor.name, Away(until=until, to=deputy.name))
        except Refusal as refusal:
            field, _, cause = refusal.detail.partition(": ")
            if refusal.code is not Code.INVALID or field not in (home.UNTIL, home.DEPUTY):
                raise
            return modals.errors({field: f"This {cause}."})
        return None

    async def _view(self, actor: Actor) -> Block:
        actor.require(Role.APPROVER, Role.ADMIN)
        core, ids, count = self._core, [], 0
        for waiting in (await core.inbox.unsettled(actor), await core.inbox.undecided(actor)):
            ids += [row["id"] for row in await waiting.soonest(home.MAX_CALLS)]
            count += await waiting.count()
        calls = await core.presenter.for_list(actor, ids[: home.MAX_CALLS])
        url, pauses = core.settings.url, await core.pauses.in_force()
        return await asyncio.to_thread(
            home.home, actor.principal, calls, count, pauses, url, utcnow(), self._signer
        )
