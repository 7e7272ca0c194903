"""The forms that people have sent to the console lately, so that any replica can tell a repeat.

A form is known by a token, of which the database holds the hash. Its answer is encrypted under a key that
follows from the token. Its page, which may show a secret, needs the session's cookie too. The calls that
an answer may quote are listed in clear, so that erasure can reach it.
"""

import asyncio
import hmac
import json
import re
from base64 import urlsafe_b64encode
from collections.abc import Collection, Sequence
from contextlib import suppress
from datetime import timedelta
from typing import Any, NamedTuple

import sqlalchemy as sa
from cryptography.fernet import Fernet, InvalidToken

from app.db.database import Database
from app.db.writes import Insert
from app.errors import Refusal
from app.models.sessions import SENT_FORMS
from app.values.secrets import fingerprint
from app.values.times import ago, utcnow

KEPT = timedelta(hours=24)
PAGE_KEPT = timedelta(minutes=2)
MAX_A_PERSON = 100
SWEEP_SECONDS = 60
SEAL_LIFE = timedelta(days=100)

_ERASED = "erased"
_call_ids = re.compile("call_[0-9a-f]{32}").findall


class Answer(NamedTuple):
    """What became of a form."""

    address: str
    """The page that shows it."""
    note: str = ""
    """What that page says about it. It must stay true, since the page can be opened again."""
    is_warning: bool = False
    typed: Sequence[tuple[str, str]] = ()
    result: Any = None
    """JSON, for the page's own use."""
    status: int = 200


_WITHOUT_TEXT = Answer("/", "That form was about a call that has been erased since.", is_warning=True)


class SentForms:
    def __init__(self, database: Database, secret: bytes) -> None:
        self._database = database
        self._secret = hmac.digest(secret, b"sent forms", "sha256")

    def seal(self, purpose: str, text: str) -> str:
        """A text for a browser to bring back unchanged. It is different each time."""
        return self._cipher("seal", purpose).encrypt(json.dumps(text).encode()).decode().rstrip("=")

    def unseal(self, purpose: str, sealed: str) -> str | None:
        padded = sealed + "=" * (-len(sealed) % 4)
        try:
            text = self._cipher("seal", purpose).decrypt(padded, int(SEAL_LIFE.total_seconds()))
        except (InvalidToken, ValueError):
            return None
        return str(json.loads(text))

    def token(self, *identity: object) -> str:
        return self._derived("token", *identity).hex()[:32]

    async def claim(self, principal: str, token: str) -> bool:
        """True for the one request that may carry the form out."""
        row = {"id": fingerprint(token), "principal": principal, "sent_at": utcnow()}
        if not await self._database.commit(
            [Insert(SENT_FORMS, row | {"answer": None, "page": None, "calls": None})]
        ):
            return False
        theirs = SENT_FORMS.c.principal == principal
        newest = (
            sa.select(SENT_FORMS.c.id).where(theirs).order_by(SENT_FORMS.c.sent_at.desc()).limit(MAX_A_PERSON)
        )
        with suppress(Refusal):
            await self._change(sa.delete(SENT_FORMS).where(theirs, SENT_FORMS.c.id.not_in(newest)))
        return True

    async def release(self, token: str) -> None:
        await self._change(sa.delete(SENT_FORMS).where(SENT_FORMS.c.id == fingerprint(token)))

    async def record(self, token: str, answer: Answer, page: bytes = b"", cookie: str = "") -> None:
        def encrypted() -> dict[str, str | None]:
            text = json.dumps(answer)
            return {
                "calls": (" ".join({*_call_ids(text)}) or None) if answer.typed or page else None,
                "answer": self._cipher("answer", token).encrypt(text.encode()).decode(),
                "page": self._cipher("page", token, cookie).encrypt(page).decode() if page else None,
            }

        values = await asyncio.to_thread(encrypted)
        await self._change(sa.update(SENT_FORMS).where(SENT_FORMS.c.id == fingerprint(token)).values(values))

    async def answer(self, principal: str, token: str) -> Answer | None:
        """None if the form is still being carried out, is forgotten, or is another person's."""
        row = await self._database.get(SENT_FORMS, ("principal", "answer"), id=fingerprint(token))
        if row is None or row["principal"] != principal or row["answer"] is None:
            return None
        if row["answer"] == _ERASED:
            return _WITHOUT_TEXT
        return Answer(
            *json.loads(await asyncio.to_thread(self._cipher("answer", token).decrypt, row["answer"]))
        )

    async def take_page(self, token: str, cookie: str) -> bytes | None:
        """The page that answered the form. Only the session that sent it gets it, and only once."""
        row = await self._database.get(SENT_FORMS, ("page",), id=fingerprint(token))
        if row is None or row["page"] is None:
            return None
        if not await self._drop_pages(SENT_FORMS.c.id == fingerprint(token)):
            return None
        cipher = self._cipher("page", token, cookie)
        try:
            return await asyncio.to_thread(cipher.decrypt, row["page"], int(PAGE_KEPT.total_seconds()))
        except InvalidToken:
            return None

    async def about_calls(self) -> dict[str, list[str]]:
        """By each form's id, the calls that its answer may quote."""
        about = sa.select(SENT_FORMS.c.id, SENT_FORMS.c.calls).where(SENT_FORMS.c.calls.is_not(None))
        return {row["id"]: row["calls"].split() for row in await self._database.rows(about)}

    async def erase(self, ids: Collection[str]) -> None:
        """Drops their answers. The rows stay, so that a repeat is still not carried out."""
        await self._change(
            sa.update(SENT_FORMS)
            .where(SENT_FORMS.c.id.in_(ids))
            .values(answer=_ERASED, page=None, calls=None)
        )

    async def sweep(self) -> None:
        now, sent_at = utcnow(), SENT_FORMS.c.sent_at
        if await self._database.rows(sa.select(SENT_FORMS.c.id).limit(1)):
            await self._change(sa.delete(SENT_FORMS).where(sent_at < ago(KEPT)))
            # Twice as long, since a page is stored some time after its form was sent.
            await self._drop_pages(~sent_at.between(now - 2 * PAGE_KEPT, now + PAGE_KEPT))

    async def _drop_pages(self, which: sa.ColumnElement[bool]) -> bool:
        return await self._change(
            sa.update(SENT_FORMS).where(which, SENT_FORMS.c.page.is_not(None)).values(page=None)
        )

    async def _change(self, statement: sa.Update | sa.Delete) -> bool:
        return await self._database.transact(lambda connection: connection.execute(statement).rowcount > 0)

    def _derived(self, *parts: object) -> bytes:
        return hmac.digest(self._secret, json.dumps(parts).encode(), "sha256")

    def _cipher(self, *parts: str) -> Fernet:
        return Fernet(urlsafe_b64encode(self._derived(*parts)))
