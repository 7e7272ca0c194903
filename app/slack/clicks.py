"""What a pressed button or a submitted modal does, whichever way it came.

A decision is committed before `handle` returns, and so before Slack is acknowledged. Whatever needs
Slack's own API, such as opening a modal, happens afterwards, so that a slow Slack cannot hold that up.
"""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

from pydantic import ValidationError

from app.calls.call import Action, Call
from app.calls.commands import Decision, Reconcile
from app.calls.step import conflict
from app.core import Core
from app.errors import Code, Refusal, invalid
from app.identity.principal import Actor
from app.models.calls import CallStatus as Status
from app.slack import edit_form, modals, replays
from app.slack.blocks import Block, clip, escaped, line, message, rich
from app.slack.cards import Cards
from app.slack.members import Members
from app.slack.payloads import Press, Submission, interaction
from app.slack.ticket import Intent, Ticket, Tickets
from app.slack.web_api import SlackFailure, WebApi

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

log = logging.getLogger(__name__)


class Clicks:
    def __init__(self, core: Core, api: WebApi, members: Members, cards: Cards, tickets: Tickets) -> None:
        self._core = core
        self._api = api
        self._members = members
        self._cards = cards
        self._tickets = tickets
        self._afterwards: set[asyncio.Task[None]] = set()

    async def handle(self, payload: object) -> Block | None:
        """`payload` is known to come from Slack. Returns the acknowledgement's body, if it has one."""
        click = interaction(payload)
        if click is None:
            return None
        try:
            if not await replays.is_first(self._core.database, payload):
                return None
            if isinstance(click, Submission):
                return await self._submitted(click)
            await self._pressed(click)
        except Refusal as refusal:
            if isinstance(click, Submission):
                return _refused(click, refusal)
            self._later(self._tell(click, _explain(refusal)))
        return None

    async def _pressed(self, press: Press) -> None:
        (button,) = press.actions
        ticket = self._tickets.read(button.value)
        if ticket is None or ticket.page or ticket.intent != button.action_id:
            raise Refusal(Code.INVALID, _NOT_OURS)
        # If Slack's answer to a post was lost, this is the first that we hear of the card.
        channel, member = press.container.channel_id, press.user.id
        if button.value in str(press.message):
            destination = member if channel.startswith("D") else channel
            await self._cards.add(ticket.call, destination, channel, press.container.message_ts)

        actor = await self._members.actor(member)
        if ticket.intent in (Intent.APPROVE, Intent.REMEMBER):
            await self._decide(actor, ticket, Action.APPROVE, remember=ticket.intent is Intent.REMEMBER)
            return
        call = await self._core.calls.masked(await self._current(actor, ticket))
        if ticket.intent is Intent.REVIEW:
            view = await asyncio.to_thread(modals.review, call, 1, self._tickets)
        else:
            view = modals.form(call, ticket.intent, self._tickets)
        self._later(self._open(press, view))

    async def _submitted(self, submission: Submission) -> Block | None:
        ticket = self._tickets.read(submission.view.private_metadata)
        if ticket is None or not ticket.page:
            raise Refusal(Code.FORBIDDEN, _NOT_OURS)
        actor = await self._members.actor(submission.user.id)
        typed = submission.typed
        note = typed.get(modals.NOTE, "").strip() or None
        action, status = _LEADS_TO[ticket.intent]
        try:
            if action is None:
                settled = Reconcile.model_validate({"status": ticket.intent.value, "reason": note or ""})
                await self._core.calls.reconcile(actor, ticket.call, settled)
            elif action is Action.APPROVE:
                return await self._turn_page(actor, ticket)
            elif action is Action.EDIT:
                return await self._edit(actor, ticket, typed, note)
            elif action is Action.RESPOND:
                await self._decide(actor, ticket, action, response=note)
            else:
                await self._decide(actor, ticket, action, expected_status=status, reason=note)
        except ValidationError as error:
            raise invalid(error) from None
        return None

    async def _turn_page(self, actor: Actor, ticket: Ticket) -> Block | None:
        call = await self._core.calls.masked(await self._current(actor, ticket))
        if view := await asyncio.to_thread(modals.review, call, ticket.page + 1, self._tickets):
            return {"response_action": "update", "view": view}
        await self._decide(actor, ticket, Action.APPROVE)
        return None

    async def _edit(
        self, actor: Actor, ticket: Ticket, typed: dict[str, str], note: str | None
    ) -> Block | None:
        call = await self._current(actor, ticket)
        shown = (await self._core.calls.masked(call)).arguments
        changes, errors = edit_form.read(shown, typed)
        for field in edit_form.form(shown):
            if (
                field.name in changes
                and isinstance(shown[field.name], str)
                and shown[field.name] != call.arguments[field.name]
            ):
                errors[field.block_id] = "This value is masked, so it cannot be changed."
        if errors:
            return {"response_action": "errors", "errors": errors}
        if not changes:
            raise Refusal(Code.INVALID, "Nothing is changed. To approve the call as it is, use its card.")
        try:
            await self._decide(actor, ticket, Action.EDIT, arguments=call.arguments | changes, reason=note)
        except Refusal as refusal:
            if refusal.code is not Code.EDIT_DENIED:
                raise
            changed = [field.block_id for field in edit_form.form(shown) if field.name in changes]
            return {"response_action": "errors", "errors": dict.fromkeys(changed, clip(refusal.detail, 300))}
        return None

    async def _decide(self, actor: Actor, ticket: Ticket, action: Action, **fields: Any) -> None:
        decision = Decision(action=action, expected_digest=ticket.digest, **fields)
        await self._core.calls.decide(actor, ticket.call, decision)

    async def _current(self, actor: Actor, ticket: Ticket) -> Call:
        """Spares a person from filling in a modal in vain. The deciding verb checks it all again."""
        action, status = _LEADS_TO[ticket.intent]
        call = await self._core.calls.open_for(actor, ticket.call, action)
        if call.status is not status:
            raise conflict(call)
        if call.digest != ticket.digest:
            raise Refusal(Code.STALE_DIGEST, _EDITED)
        return call

    def _later(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._afterwards.add(task)
        task.add_done_callback(self._afterwards.discard)

    async def _open(self, press: Press, view: Block | None) -> None:
        try:
            await self._api.write("views.open", trigger_id=press.trigger_id, view=view)
        except SlackFailure as failure:
            log.warning("A Slack modal did not open: %s", failure)
            await self._tell(press, "Slack did not open the form. Press the button again.")

    async def _tell(self, press: Press, text: str) -> None:
        said = clip(f"Nothing was changed. {text}", 1000)
        where = {"channel": press.container.channel_id, "user": press.user.id}
        try:
            try:
                await self._api.write(
                    "chat.postEphemeral", **where, **message(escaped(said), rich(line(said)))
                )
            except SlackFailure:
                # As for someone who looks into a channel without joining it.
                await self._api.write("views.open", trigger_id=press.trigger_id, view=modals.notice(text))
        except SlackFailure as failure:
            log.warning("%s could not be told why a click was refused: %s", press.user.id, failure)


def _explain(refusal: Refusal) -> str:
    return _EDITED if refusal.code is Code.STALE_DIGEST else refusal.detail


def _refused(submission: Submission, refusal: Refusal) -> Block:
    """Keeps what was typed, where another try can succeed."""
    if refusal.code in _ABOUT_THE_INPUT and modals.NOTE in submission.typed:
        return {"response_action": "errors", "errors": {modals.NOTE: clip(refusal.detail, 300)}}
    return {"response_action": "update", "view": modals.notice(_explain(refusal))}
