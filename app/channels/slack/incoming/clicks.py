"""What a pressed button or a submitted modal does, whichever way it came.

A decision is committed before `handle` returns, and so before Slack is acknowledged. Whatever needs
Slack's own API, such as opening a modal, happens afterwards, so that a slow Slack cannot hold that up.
"""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from app.calls.call import Action, Call
from app.calls.commands import Decision, Reconcile
from app.calls.transitions.change import conflict
from app.channels.slack.incoming import replays
from app.channels.slack.incoming.home import Home
from app.channels.slack.incoming.members import Members
from app.channels.slack.incoming.payloads import Event, Press, Submission, interaction
from app.channels.slack.outgoing.posted_cards import PostedCards
from app.channels.slack.signed_actions import ActionSigner, Intent, SignedAction
from app.channels.slack.stopping.clicks import INTENTS, StopClicks
from app.channels.slack.views import edit_form, home, modals
from app.channels.slack.views.blocks import Block, clip, escaped, line, message, rich
from app.channels.slack.web_api import SlackFailure, WebApi
from app.core import Core
from app.errors import Code, Refusal, invalid
from app.events import Source
from app.identity.principal import Actor
from app.models.calls import CallStatus as Status
from app.models.principals import Role
from app.presentation.edit_fields import keeping_redacted
from app.values.times import utcnow

_NOT_OURS = "This button is not one that Sayso made."
_EDITED = "The call was edited after you saw it. Read its card again."
# For each button that opens a modal: the action that it leads to (None settles), and the status for it.
_LEADS_TO = {
    Intent.REVIEW: (Action.APPROVE, Status.PENDING),
    Intent.EDIT: (Action.EDIT, Status.PENDING),
    Intent.RESPOND: (Action.RESPOND, Status.PENDING),
    Intent.REJECT: (Action.REJECT, Status.PENDING),
    Intent.WITHDRAW: (Action.REJECT, Status.APPROVED),
    Intent.SUCCEEDED: (None, Status.UNKNOWN),
    Intent.FAILED: (None, Status.UNKNOWN),
}
_ABOUT_THE_INPUT = (Code.EDIT_DENIED, Code.INVALID, Code.TOO_LARGE, Code.UNAVAILABLE)
# The `callback_id` of a call's modal that was opened from the Home tab.
_FROM_HOME = "home"

log = logging.getLogger(__name__)


class Clicks:
    def __init__(
        self,
        core: Core,
        api: WebApi,
        members: Members,
        cards: PostedCards,
        signer: ActionSigner,
        stops: StopClicks,
        home: Home,
    ) -> None:
        self._core = core
        self._api = api
        self._members = members
        self._cards = cards
        self._home = home
        self._signer = signer
        self._stops = stops
        self._afterwards: set[asyncio.Task[None]] = set()

    async def handle(self, payload: object) -> Block | None:
        """Acts on a payload that is known to come from Slack.

        Returns the acknowledgement's body, if it has one.
        """
        click = interaction(payload)
        if click is None:
            return None
        if isinstance(click, Event):
            self._later(self._home.publish(click.event.user))
            return None
        try:
            if not await replays.is_first(self._core.database, payload):
                return None
            if isinstance(click, Submission):
                return self._with_home(click, await self._submitted(click))
            await self._pressed(click)
        except Refusal as refusal:
            if isinstance(click, Submission):
                return self._with_home(click, _refused(click, refusal))
            self._later(self._tell(click, _explain(refusal)))
        if click.container.channel_id is None:
            self._later(self._home.publish(click.user.id))
        return None

    async def _pressed(self, press: Press) -> None:
        (button,) = press.actions
        if button.action_id in (home.AWAY, home.BACK, home.REFRESH, home.PAUSE_ALL):
            await self._pressed_at_home(press, button.action_id)
            return
        signed = self._signer.read(button.value)
        if signed is None or signed.page or signed.intent != button.action_id:
            raise Refusal(Code.INVALID, _NOT_OURS)
        if signed.intent in INTENTS:
            if rest := await self._stops.press(await self._members.actor(press.user.id), signed):
                self._later(rest)
            return
        # If Slack's answer to a post was lost, this is the first that we hear of the card.
        channel, ts, member = press.container.channel_id, press.container.message_ts, press.user.id
        if channel and ts and button.value in str(press.message):
            destination = member if channel.startswith("D") else channel
            await self._cards.add(signed.call, destination, channel, ts)

        actor = await self._actor(member, signed)
        if signed.intent in (Intent.APPROVE, Intent.REMEMBER):
            await self._decide(actor, signed, Action.APPROVE, remember=signed.intent is Intent.REMEMBER)
            return
        if signed.intent is Intent.FACTS:
            self._later(self._open(press, await self._facts(actor, signed)))
            return
        call = await self._core.masking.masked(await self._current(actor, signed))
        if signed.intent is Intent.REVIEW:
            view = await asyncio.to_thread(modals.review, call, 1, self._signer)
        else:
            view = modals.form(call, signed.intent, self._signer)
        self._later(self._open(press, view))

    async def _pressed_at_home(self, press: Press, action_id: str) -> None:
        actor = await self._members.actor(press.user.id)
        if action_id == home.AWAY:
            self._later(self._open(press, home.away_form(utcnow())))
        elif action_id == home.BACK:
            await self._core.away.clear(actor, actor.name)
        elif action_id == home.PAUSE_ALL:
            await self._stops.pause_all(actor)

    def _with_home(self, submission: Submission, reply: Block | None) -> Block | None:
        """Draws the Home tab again when a modal that was opened from it has done its work."""
        if submission.view.callback_id in (home.AWAY, _FROM_HOME):
            if reply and "submit" in reply.get("view", ()):
                reply["view"]["callback_id"] = _FROM_HOME
            elif not (reply and "errors" in reply):
                self._later(self._home.publish(submission.user.id))
        return reply

    async def _actor(self, member: str, signed: SignedAction) -> Actor:
        """The principal who clicked. The call's log records a click by anyone else."""
        try:
            return await self._members.actor(member)
        except Refusal as refusal:
            if refusal.code is Code.UNAUTHENTICATED:
                call, source = (
                    await self._core.call_store.read(signed.call),
                    Source("@slack", f"slack:{member}"),
                )
                await self._core.calls.record_refusal(
                    call, source, _tried(signed.intent), "slack", refusal.code
                )
            raise

    async def _submitted(self, submission: Submission) -> Block | None:
        if submission.view.callback_id == home.AWAY:
            return await self._home.set_away(await self._members.actor(submission.user.id), submission)
        signed = self._signer.read(submission.view.private_metadata)
        if signed is None or not signed.page:
            raise Refusal(Code.FORBIDDEN, _NOT_OURS)
        actor = await self._actor(submission.user.id, signed)
        if signed.intent is Intent.FACTS:
            return {"response_action": "update", "view": await self._facts(actor, signed)}
        typed = submission.typed
        note = typed.get(modals.NOTE, "").strip() or None
        action, status = _LEADS_TO[signed.intent]
        try:
            if action is None:
                settled = Reconcile.model_validate({"status": signed.intent.value, "reason": note or ""})
                await self._core.calls.reconcile(actor, signed.call, settled)
            elif action is Action.APPROVE:
                return await self._turn_page(actor, signed)
            elif action is Action.EDIT:
                return await self._edit(actor, signed, typed, note)
            elif action is Action.RESPOND:
                await self._decide(actor, signed, action, response=note)
            else:
                await self._decide(actor, signed, action, expected_status=status, reason=note)
        except ValidationError as error:
            raise invalid(error) from None
        return None

    async def _facts(self, actor: Actor, signed: SignedAction) -> Block:
        """The next page of the call's look-ups. Anyone can press the button, so the presenter checks who."""
        actor.require(Role.APPROVER, Role.AUDITOR, Role.ADMIN)
        shown = await self._core.presenter.for_person(actor, signed.call)
        if shown.call.digest != signed.digest:
            raise Refusal(Code.STALE_DIGEST, _EDITED)
        return await asyncio.to_thread(modals.facts, shown, signed.page + 1, utcnow(), self._signer)

    async def _turn_page(self, actor: Actor, signed: SignedAction) -> Block | None:
        call = await self._core.masking.masked(await self._current(actor, signed))
        if view := await asyncio.to_thread(modals.review, call, signed.page + 1, self._signer):
            return {"response_action": "update", "view": view}
        await self._decide(actor, signed, Action.APPROVE)
        return None

    async def _edit(
        self, actor: Actor, signed: SignedAction, typed: dict[str, str], note: str | None
    ) -> Block | None:
        call = await self._current(actor, signed)
        shown = (await self._core.masking.masked(call)).arguments
        changes, errors = edit_form.read(shown, typed)
        changed = [field for field in edit_form.form(shown) if field.name in changes]
        paths = await self._core.masking.paths(call)
        for field in changed:
            try:
                keeping_redacted(paths, shown | {field.name: changes[field.name]}, shown)
            except Refusal as refusal:
                errors[field.id] = refusal.detail
        if errors:
            return modals.errors(errors)
        if not changes:
            raise Refusal(Code.INVALID, "Nothing is changed. To approve the call as it is, use its card.")
        try:
            await self._decide(actor, signed, Action.EDIT, arguments=call.arguments | changes, reason=note)
        except Refusal as refusal:
            if refusal.code is not Code.EDIT_DENIED:
                raise
            return modals.errors({field.id: refusal.detail for field in changed})
        return None

    async def _decide(self, actor: Actor, signed: SignedAction, action: Action, **fields: Any) -> None:
        decision = Decision(action=action, expected_digest=signed.digest, **fields)
        await self._core.calls.decide(actor, signed.call, decision)

    async def _current(self, actor: Actor, signed: SignedAction) -> Call:
        """Spares a person from filling in a modal in vain. The operation checks it all again."""
        action, status = _LEADS_TO[signed.intent]
        call = await self._core.calls.open_for(actor, signed.call, action)
        if call.status is not status:
            raise conflict(call)
        if call.digest != signed.digest:
            raise Refusal(Code.STALE_DIGEST, _EDITED)
        return call

    def _later(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._afterwards.add(task)
        task.add_done_callback(self._afterwards.discard)

    async def _open(self, press: Press, view: Block | None) -> None:
        if view and "private_metadata" in view and press.container.channel_id is None:
            view["callback_id"] = _FROM_HOME
        try:
            await self._api.write("views.open", trigger_id=press.trigger_id, view=view)
        except SlackFailure as failure:
            log.warning("A Slack modal did not open: %s", failure)
            await self._tell(press, "Slack did not open the form. Press the button again.")

    async def _tell(self, press: Press, text: str) -> None:
        said = clip(f"Nothing was changed. {text}", 1000)
        where = {"channel": press.container.channel_id, "user": press.user.id}
        try:
            if press.container.channel_id:
                with suppress(SlackFailure):
                    note = message(escaped(said), rich(line(said)))
                    await self._api.write("chat.postEphemeral", **where, **note)
                    return
            # For the Home tab, and for someone who looks into a channel without joining it.
            await self._api.write("views.open", trigger_id=press.trigger_id, view=modals.notice(text))
        except SlackFailure as failure:
            log.warning("%s could not be told why a click was refused: %s", press.user.id, failure)


def _tried(intent: Intent) -> str:
    """A button's purpose, as the log names it."""
    if intent is Intent.FACTS:
        return "read"
    return _LEADS_TO.get(intent, (Action.APPROVE,))[0] or "reconcile"


def _explain(refusal: Refusal) -> str:
    return _EDITED if refusal.code is Code.STALE_DIGEST else refusal.detail


def _refused(submission: Submission, refusal: Refusal) -> Block:
    """The reply to a modal that was refused. It keeps what was typed if another try can succeed."""
    if refusal.code in _ABOUT_THE_INPUT and modals.NOTE in submission.typed:
        return modals.errors({modals.NOTE: refusal.detail})
    return {"response_action": "update", "view": modals.notice(_explain(refusal))}
