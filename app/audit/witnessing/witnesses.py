"""Has witnesses cosign the log's heads (C2SP tlog-witness).

A witness cosigns only a head that extends the last one it saw, so whoever holds the signing key cannot
rewrite what it has seen. Nothing is stored here: a witness says how far it has got, and any process can go on
from there. A witness that is down or refuses stops no call. The head then goes out without its cosignature.
"""

import asyncio
import logging
import time
from collections.abc import Sequence

import httpx

from app.audit.notes import Head
from app.audit.sealed_log import SealedLog
from app.audit.settings import WitnessAddress

TIMEOUT_SECONDS = 5
ROUNDS = 5
"""How often to try a newer head, since other processes move the witnesses on too."""
REPLY_BYTES = 64 * 1024

_REFUSALS = {
    403: "it does not know the log's key",
    404: "it does not know the log's name",
    422: "the log does not extend what it has seen, so the log was rewritten or has lost events",
}

log = logging.getLogger(__name__)


class _NotCosigned(Exception):
    """The witness gave no cosignature. The message says why."""


class Witness:
    def __init__(self, address: WitnessAddress) -> None:
        self.name = address.key.name
        self._key, self._url = address
        self._size = 0
        """Of the last head that it cosigned, as far as this process knows."""
        self._line = ""
        self.problem: str | None = None
        self.cosigned_at = time.monotonic()
        """When it last cosigned the newest head, or else when this process started."""

    async def cosign(self, head: Head, sealed: SealedLog, http: httpx.AsyncClient) -> str | None:
        """Its signature line. None if it has seen a larger head."""
        old = self._size if self._size <= head.size else 0
        for _ in range(ROUNDS):
            if self._key.has_cosigned(head.note, self._line):
                self._size, self.cosigned_at = head.size, time.monotonic()
                return self._line
            proof = await sealed.consistency(old, head.size)
            status, text = await self._post(http, "\n".join([f"old {old}", *proof, "", head.note]))
            if status == 200:
                good = (line for line in text.split("\n") if self._key.has_cosigned(head.note, line))
                self._line = next(good, "")
                if not self._line:
                    raise _NotCosigned("its answer holds no good cosignature by the key in SAYSO_WITNESSES")
            elif status == 409:
                seen = text.strip()
                if not (seen.isascii() and seen.isdecimal() and len(seen) < 20) or int(seen) == old:
                    raise _NotCosigned(_REFUSALS[422])
                if (old := int(seen)) > head.size:
                    return None
            else:
                raise _NotCosigned(_REFUSALS.get(status, f"it answered {status}"))
        return None

    async def _post(self, http: httpx.AsyncClient, body: str) -> tuple[int, str]:
        try:
            async with (
                asyncio.timeout(TIMEOUT_SECONDS),
                http.stream("POST", f"{self._url}/add-checkpoint", content=body) as reply,
            ):
                start = await anext(reply.aiter_bytes(REPLY_BYTES), b"")
                return reply.status_code, start.decode(errors="replace")
        except (httpx.HTTPError, TimeoutError) as error:
            raise _NotCosigned(f"it cannot be reached ({type(error).__name__})") from None

    def note_problem(self, problem: str | None) -> None:
        """Tells the operator when the witness starts or stops failing."""
        if problem and problem != self.problem:
            log.error("The witness %s has not cosigned the head: %s.", self.name, problem)
        elif self.problem and not problem:
            log.info("The witness %s cosigns again.", self.name)
        self.problem = problem


class Witnesses:
    def __init__(self, sealed: SealedLog, addresses: Sequence[WitnessAddress]) -> None:
        self._sealed = sealed
        self.all = [*map(Witness, addresses)]
        self._lock = asyncio.Lock()
        self._http: httpx.AsyncClient | None = None

    async def cosigned_head(self) -> Head:
        """A head that covers every event committed so far, with each cosignature that could be had."""
        if not self.all:
            return await self._sealed.sealer.seal()
        async with self._lock:
            for _ in range(ROUNDS):
                head = await self._sealed.sealer.seal()
                lines = await asyncio.gather(*(self._ask(witness, head) for witness in self.all))
                if None not in lines:
                    break
            for witness, line in zip(self.all, lines, strict=True):
                if line is None:
                    witness.note_problem("it has seen more events than the log holds")
            return head._replace(note=head.note + "".join(f"{line}\n" for line in lines if line))

    async def close(self) -> None:
        if self._http:
            await self._http.aclose()

    async def _ask(self, witness: Witness, head: Head) -> str | None:
        """As `Witness.cosign`, with an empty line for a failure."""
        self._http = self._http or httpx.AsyncClient(timeout=None)
        try:
            line = await witness.cosign(head, self._sealed, self._http)
        except _NotCosigned as refusal:
            witness.note_problem(str(refusal))
            return ""
        if line:
            witness.note_problem(None)
        return line
