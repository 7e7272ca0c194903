"""Posts a card to a workflow. httpx is imported at the first send, to keep the start quick."""

import asyncio
from typing import TYPE_CHECKING

from app.calls.approvers.requesters import is_requesters_turn
from app.calls.call import Call
from app.calls.transitions.stopping import why_only_rejectable
from app.channels.teams import cards, floods
from app.channels.teams.settings import TeamsSettings, variable_for, workflows
from app.channels.teams.targets import workflows_of
from app.core import Core
from app.models.calls import CallStatus as Status
from app.notifications.alarms import AlarmText
from app.notifications.floods import Flood
from app.notifications.gathering import Allowance, GatheringSender, Message
from app.notifications.notices import RETRY_SCHEDULE
from app.outbox.delivery import Delivery, enqueue
from app.outbox.sender import Hold, NeedsOperator, Outcome, Permanent, Retry, Sent, Skipped
from app.unit_of_work import ChangeSet
from app.values.jsontext import to_bytes

if TYPE_CHECKING:
    import httpx

CHANNEL = "teams"
ALARMS = "teams-alarms"
TIMEOUT_SECONDS = 15
UNREACHABLE_SECONDS = 5
THROTTLED_SECONDS = 30


class TeamsSender(GatheringSender):
    pace = 1.0
    schedule = RETRY_SCHEDULE
    # A workflow may post 25 cards in five minutes. It answers 202 before it tries, so we would not hear of a
    # refusal. This allows 20 at most.
    allowance = Allowance(burst=10, window=300, gap=30)
    most_listed = 15

    def __init__(self, core: Core, settings: TeamsSettings) -> None:
        super().__init__(core.database, core.call_store)
        self._core = core
        self._settings = settings
        self._workflows = workflows()
        self._client: httpx.AsyncClient | None = None

    async def send(self, delivery: Delivery) -> Outcome:
        if delivery.channel == ALARMS:
            return await self._alarm(delivery)
        flood = await self._flood_of(await self._core.call_store.read(delivery.subject))
        if flood and await floods.was_told(self._core.database, delivery.lane, flood):
            return Skipped("It is part of a flood, which has one card.")
        return await super().send(delivery)

    async def concerns(self, destination: str, call: Call) -> bool:
        """A team hears of a call once its requester has confirmed it."""
        directory = await self._core.principals.directory.get()
        return not is_requesters_turn(call) and not why_only_rejectable(call, directory)

    async def transmit(self, message: Message) -> Outcome:
        name, url = message.delivery.destination, self._core.settings.url
        if name not in self._workflows:
            return await self._without_address(message.delivery)
        shown, counts = [], dict[Flood, int]()
        for call, _ in message.items:
            if (flood := await self._flood_of(call)) is None:
                shown.append(await self._core.presenter.for_message(call))
            elif flood not in counts:
                counts[flood] = await self._core.floods.count(flood)
        if counts or message.is_digest:
            card = cards.digest(shown, message.more, url, counts)
        else:
            card = await asyncio.to_thread(cards.card, shown[0], message.items[0].reason, url)
        outcome = await self._post(name, to_bytes(card))
        if isinstance(outcome, Sent):
            await floods.record_told(self._core.database, message.delivery, counts)
        return outcome

    async def _alarm(self, delivery: Delivery) -> Outcome:
        if delivery.destination not in self._workflows:
            return NeedsOperator(f"Set {variable_for(delivery.destination)}.")
        card = cards.alarm(AlarmText(**delivery.body), self._core.settings.url)
        return await self._post(delivery.destination, to_bytes(card))

    async def _flood_of(self, call: Call) -> Flood | None:
        return await self._core.floods.of(call) if call.status is Status.PENDING else None

    async def aclose(self) -> None:
        if self._client:
            await self._client.aclose()

    async def _without_address(self, delivery: Delivery) -> Outcome:
        """If the name was a slip that has been corrected, the card goes where the rule now says."""
        name, call = delivery.destination, await self._core.call_store.read(delivery.subject)
        options = (await self._core.policies.current()).channel_options(call.rule)
        named = workflows_of(call.terms if options is None else options, self._settings)
        if name in named:
            return NeedsOperator(f"Set {variable_for(name)}, or correct the rule's `notify`.")
        new = [one for one in named if one not in workflows_of(call.terms, self._settings)]
        moved = [enqueue(CHANNEL, one, call.id, delivery.body, party=call.agent) for one in new]
        if moved:
            await self._core.unit_of_work.commit(ChangeSet(moved))
        return Skipped("The rule no longer names this workflow.")

    async def _post(self, name: str, body: bytes) -> Outcome:
        import httpx

        self._client = self._client or httpx.AsyncClient(timeout=TIMEOUT_SECONDS)
        headers = {"content-type": "application/json", "user-agent": "Sayso"}
        # The reply's body is never read. It can quote the address, as can any error but one of connecting.
        try:
            async with self._client.stream(
                "POST", self._workflows[name], content=body, headers=headers
            ) as reply:
                return _outcome_of(reply.status_code, reply.headers.get("retry-after", ""), name)
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            return Hold(UNREACHABLE_SECONDS, f"Teams is out of reach: {str(error)[:200] or 'no answer'}")
        except httpx.HTTPError as error:
            return Retry(f"No valid answer from Teams ({type(error).__name__}).")


def _outcome_of(status: int, retry_after: str, name: str) -> Outcome:
    detail = f"HTTP {status}"
    if 200 <= status < 300:
        return Sent(detail)
    if status == 429:
        seconds = int(retry_after[:9]) if retry_after.isdecimal() else THROTTLED_SECONDS
        return Hold(seconds, f"{detail}: Teams asks for a pause.")
    if status == 413:
        return Permanent(f"{detail}: Teams finds the card too large.")
    if status == 408 or status >= 500:
        return Retry(detail)
    return NeedsOperator(
        f"{detail}: check {variable_for(name)}, that the workflow is on, and that anyone may trigger it."
    )
