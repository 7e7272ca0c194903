"""Asks the provider, every few minutes of a session's use, whether its person still has their rights.

The provider's tokens are stored under a key that follows from the session's cookie, so the database alone
does not give them away. Only one request at a time asks, on any replica: a provider that rotates refresh
tokens takes a second use of one for a theft.
"""

import asyncio
import hmac
import time
from base64 import urlsafe_b64encode
from datetime import datetime, timedelta

import sqlalchemy as sa
from cryptography.fernet import Fernet

from app.db.database import Database
from app.errors import Code, Refusal
from app.identity.principal import Principal
from app.identity.sso.operations import SingleSignOn
from app.identity.sso.provider import REQUEST_SECONDS, Tokens
from app.models.sessions import SESSIONS
from app.values.secrets import fingerprint
from app.values.times import is_in_future, utcnow

# Longer than a recheck's requests can take together.
LEASE = timedelta(seconds=6 * REQUEST_SECONDS)
POLL_SECONDS = 0.05


def checked_now(cookie: str, tokens: Tokens) -> dict[str, object]:
    """The columns of a session that the provider has just vouched for."""
    sealed = _cipher(cookie).encrypt(tokens.model_dump_json().encode()).decode()
    return {"provider_tokens": sealed, "checked_at": utcnow(), "checking_until": None}


class Rechecks:
    def __init__(self, database: Database, sso: SingleSignOn) -> None:
        self._database = database
        self._sso = sso

    async def confirm(self, cookie: str, principal: Principal) -> None:
        """Returns once the provider has vouched for the session lately. Otherwise it raises a refusal."""
        end = time.monotonic() + REQUEST_SECONDS
        lately = utcnow() - timedelta(minutes=self._sso.settings.oidc_recheck_minutes)
        columns = ("provider_tokens", "checked_at", "checking_until")
        while time.monotonic() < end:
            row = await self._database.get(SESSIONS, columns, id=fingerprint(cookie))
            if row is None or row["provider_tokens"] is None or not self._sso.for_console:
                raise Refusal(Code.UNAUTHENTICATED, "The identity provider cannot be asked about it.")
            if row["checked_at"] >= lately and not is_in_future(row["checked_at"]):
                return None
            until = row["checking_until"]
            is_taken = until and until > utcnow() and not is_in_future(until - LEASE)
            if not is_taken and await self._take_turn(cookie, row["checked_at"], until):
                return await self._ask(cookie, principal, row["provider_tokens"])
            await asyncio.sleep(POLL_SECONDS)
        raise Refusal(
            Code.UNAVAILABLE, "The identity provider has not yet confirmed your session. Try again."
        )

    async def _take_turn(self, cookie: str, checked_at: datetime, until: datetime | None) -> bool:
        unchanged = SESSIONS.c.checked_at == checked_at, SESSIONS.c.checking_until == until
        return await self._update(cookie, {"checking_until": utcnow() + LEASE}, *unchanged)

    async def _ask(self, cookie: str, principal: Principal, sealed: str) -> None:
        tokens = Tokens.model_validate_json(_cipher(cookie).decrypt(sealed))
        try:
            await self._sso.confirm(principal, tokens)
        except Refusal as refusal:
            # The session stays due for a check. It keeps its refresh token, which may be a new one.
            if refusal.code is Code.UNAVAILABLE:
                await self._update(
                    cookie, checked_now(cookie, tokens) | {"checked_at": SESSIONS.c.checked_at}
                )
            raise
        await self._update(cookie, checked_now(cookie, tokens))

    async def _update(self, cookie: str, values: dict[str, object], *only: sa.ColumnElement[bool]) -> bool:
        update = sa.update(SESSIONS).where(SESSIONS.c.id == fingerprint(cookie), *only).values(values)
        return await self._database.transact(lambda connection: connection.execute(update).rowcount > 0)


def _cipher(cookie: str) -> Fernet:
    return Fernet(urlsafe_b64encode(hmac.digest(cookie.encode(), b"provider tokens", "sha256")))
