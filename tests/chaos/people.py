"""Two approvers, who give each refund the fate that it names and settle unknown calls from the ledger."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx

from sayso import Sayso, SaysoError
from tests.chaos.jobs import EDITED_AMOUNT, ERRANDS, NEED_TWO
from tests.fake_slack.person import Person
from tests.fake_slack.reading import buttons
from tests.support.server import ADMIN_KEY

AGAIN_SECONDS = 2
# After this long without a card, a person who meant to click uses the API.
CARD_SECONDS = 10


class People:
    def __init__(self, it):
        self._slack, self._ledger = it.slack, it.ledger
        self.in_slack = Person(it.slack, it.slack.add_user())
        ana = it.principal("ana", "approver", slack_user_id=self.in_slack.id)
        self.bens_key = it.principal("ben", "approver")
        self._ana, self._ben, self._admin = (
            Sayso(it.balancer.url, key, timeout=3) for key in (ana, self.bens_key, ADMIN_KEY)
        )
        self._tried_early = set()
        self._leaving = threading.Event()
        self._threads = ThreadPoolExecutor(9)

    def __enter__(self):
        self.watching = self._threads.submit(self._watch)
        return self

    def __exit__(self, *_):
        self._leaving.set()
        self.watching.result()
        self._threads.shutdown(cancel_futures=True)
        for client in (self._ana, self._ben, self._admin):
            client.close()

    def click(self, card, button="approve"):
        # Slack shows an error when nobody answers, and the person clicks again later.
        with suppress(AssertionError, httpx.HTTPError):
            self.in_slack.click(card, button)

    def _watch(self):
        seen, tried = {}, {}
        while not self._leaving.wait(0.25):
            with suppress(SaysoError):
                for call in self._admin.iter_calls(status="pending,unknown"):
                    key, now = (call.id, call.status), time.monotonic()
                    waited = now - seen.setdefault(key, now)
                    if now - tried.get(key, 0) > AGAIN_SECONDS and (act := self._choose(call, waited)):
                        tried[key] = now
                        self._threads.submit(act)

    def _choose(self, call, waited):
        if call.status == "unknown":
            ran = any(entry["call"] == call.id for entry in self._ledger.read("ran"))
            status = "succeeded" if ran else "failed"
            return lambda: self._admin.reconcile(call, status, reason="As the ledger has it.")
        # It can have moved on while the list was read.
        if call.status != "pending":
            return None
        fate = call.arguments["fate"]
        card = next((card for card in self._slack.cards[call.id] if "approve" in buttons(card)), None)
        if fate in ERRANDS or (fate != "approve" and not card and waited < CARD_SECONDS):
            return None
        # A server whose clock was ahead gave it a far deadline.
        if fate == "ignore" and waited < CARD_SECONDS:
            return None
        if fate in ("reject", "ignore"):
            return lambda: self._ben.reject(call, reason="No.")
        # Ben does not wait for his stage.
        is_early = fate == "stages" and call.id not in self._tried_early
        self._tried_early.add(call.id)
        if is_early or (fate in NEED_TWO and any(vote.by == "ana" for vote in call.votes)):
            self._ledger.write("approving", call=call.id, by="ben")
            return lambda: self._ben.approve(call)
        self._ledger.write("approving", call=call.id, by="ana")
        if fate == "edit":
            return lambda: self._ana.edit(call, call.arguments | {"amount": EDITED_AMOUNT})
        if card and fate != "approve":
            shown = dict(card)
            return lambda: self.click(shown)
        return lambda: self._ana.approve(call)
