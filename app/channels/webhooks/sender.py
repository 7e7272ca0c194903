"""Signs a delivery and posts it. aiohttp is imported at the first send, to keep the start quick."""

import os
import socket
import ssl
from typing import TYPE_CHECKING, Any

from app.channels.webhooks.addresses import NOT_ALLOWED, may_reach
from app.channels.webhooks.operations import Webhooks
from app.outbox.delivery import Delivery
from app.outbox.overload import OVERLOADED, seconds_in, slow_down
from app.outbox.sender import NeedsOperator, Outcome, Retry, Sent, Skipped
from app.values.jsontext import to_bytes
from app.values.times import utcnow

if TYPE_CHECKING:
    import aiohttp

TIMEOUT_SECONDS = 15
GONE = 410
MINUTE, HOUR = 60, 3600


class AddressRefused(OSError):
    pass


class WebhookSender:
    pace = 0.0
    parallel = 16
    schedule = (1, 5, 30, 2 * MINUTE, 10 * MINUTE, 30 * MINUTE, *(n * HOUR for n in (2, 5, 10, 14, 20, 24)))

    def __init__(self, webhooks: Webhooks) -> None:
        self._webhooks = webhooks
        self._session: aiohttp.ClientSession | None = None

    async def send(self, delivery: Delivery) -> Outcome:
        import aiohttp
        import standardwebhooks

        webhook = await self._webhooks.find(delivery.destination)
        if webhook is None:
            return Skipped("The webhook was deleted.")
        if webhook.disabled_at:
            return NeedsOperator("The webhook is disabled, since its receiver answered 410.")
        body, now = to_bytes(delivery.body), utcnow()
        signer = standardwebhooks.Webhook(self._webhooks.secret(webhook.id))
        headers = {
            "content-type": "application/json",
            "webhook-id": delivery.id,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": signer.sign(delivery.id, now, body),
        }
        # The reply's body is never read: it could be endless, or come from somewhere it should not.
        try:
            async with self._open().post(
                webhook.url, data=body, headers=headers, allow_redirects=False
            ) as reply:
                status, retry_after = reply.status, reply.headers.get("retry-after", "")
        except TimeoutError:
            return Retry(f"No answer in {TIMEOUT_SECONDS} seconds.")
        except aiohttp.ClientConnectorError as error:
            return _not_connected(error.os_error)
        except aiohttp.ClientError as error:
            # Its text can quote the URL.
            return Retry(f"No valid answer ({type(error).__name__}).")
        if status == GONE:
            await self._webhooks.disable(webhook)
        return outcome_of(status, retry_after)

    async def aclose(self) -> None:
        if self._session:
            await self._session.close()

    def _open(self) -> "aiohttp.ClientSession":
        import aiohttp

        self._session = self._session or aiohttp.ClientSession(
            # With a shared limit, slow webhooks could take every connection.
            connector=aiohttp.TCPConnector(limit=0, socket_factory=self._socket),
            cookie_jar=aiohttp.DummyCookieJar(),
            headers={"user-agent": "Sayso"},
            timeout=aiohttp.ClientTimeout(total=TIMEOUT_SECONDS),
            auto_decompress=False,
            trust_env=False,
        )
        return self._session

    def _socket(self, resolved: tuple[Any, ...]) -> socket.socket:
        """Sees the very address that is connected to, so no second look-up can give another."""
        family, kind, protocol, _, address = resolved
        if not may_reach(address[0], self._webhooks.allowed):
            raise AddressRefused(NOT_ALLOWED)
        return socket.socket(family, kind, protocol)


def outcome_of(status: int, retry_after: str) -> Outcome:
    detail = f"HTTP {status}"
    if 200 <= status < 300:
        return Sent(detail)
    if status == GONE:
        return NeedsOperator(f"{detail}: the receiver wants no more, so the webhook is disabled.")
    if status in OVERLOADED:
        return slow_down(detail, retry_after)
    detail += ": redirects are not followed." if 300 <= status < 400 else ""
    return Retry(detail, seconds_in(retry_after) or 0)


def _not_connected(cause: OSError) -> Outcome:
    if isinstance(cause, AddressRefused):
        return NeedsOperator(NOT_ALLOWED)
    if isinstance(cause, ssl.SSLError | socket.gaierror) or not cause.errno:
        return Retry(f"Cannot connect: {cause.strerror or cause}")
    return Retry(f"Cannot connect: {os.strerror(cause.errno)}")
