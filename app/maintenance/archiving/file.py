"""Writes an archive's file, and checks it. docs/reference/audit-log.md has the format."""

import hashlib
import json
import os
from base64 import b64decode
from collections.abc import AsyncIterator, Sequence
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import sqlalchemy as sa

from app.archives.catalog import Archive
from app.audit.merkle import Frontier, Subtree, cover, leaf_hash
from app.audit.notes import Head, base64
from app.audit.sealed_events import SealedEvent, batches
from app.audit.tree import subtree_hashes
from app.audit.withholding import Withholding
from app.calls.call import Call
from app.core import Core
from app.errors import Code, Refusal
from app.models import CALLS, EVENTS
from app.models.events import ARCHIVED_CALLS
from app.models.tree import LEAVES
from app.policy.captions.caption import caption_hash
from app.values.jsontext import quick_bytes, to_text
from app.values.times import rfc3339

FORMAT = "sayso-archive/1"
# Each can bring a hundred hashes into one query.
EVENTS_A_WRITE = 200
LONGEST_HEAD = 1024 * 1024


class Written(NamedTuple):
    log_size: int
    """The log's size when the writing began."""
    head: Head
    """The head that the file ends with."""


class ArchiveFile:
    def __init__(self, core: Core, archive: Archive) -> None:
        self._core = core
        self._archive = archive
        self._withholding = Withholding(core.database, core.masking)
        chosen = sa.select(ARCHIVED_CALLS.c.archive).where(ARCHIVED_CALLS.c.id == EVENTS.c.call)
        self._is_chosen = chosen.scalar_subquery() == archive.id
        self._next = 0

    async def write(self, path: Path) -> Written:
        with _new_private_file(path) as file:
            before = rfc3339(self._archive.ended_before)
            _add(file, {"format": FORMAT, "archive": self._archive.id, "ended_before": before})
            sizes, has_erased = [0], True
            # What is erased meanwhile is accounted for past the head. Go on to a later one.
            while has_erased:
                head, has_erased = await self._core.witnesses.cosigned_head(), False
                async for events in self._events(range(sizes[-1], head.size)):
                    has_erased = has_erased or any(event.payload is None for event in events)
                    _add(file, *await self._lines(events, events[-1].position + 1))
                sizes.append(head.size)
            _add(file, *await self._lines([], head.size), {"head": head.note})
            file.flush()
            os.fsync(file.fileno())
        return Written(sizes[1], head)

    async def check(self, path: Path, written: Written) -> None:
        """Reads the file back: it must give the signed root, and have each event that may be dropped."""
        tree, events = Frontier(), 0
        try:
            with path.open("rb") as file:
                for line in map(json.loads, file):
                    if "leaf" in line:
                        _check_payload(line)
                        events += tree.size < written.log_size
                        tree.push(1, leaf_hash(line["leaf"]))
                    elif "width" in line:
                        tree.push(line["width"], b64decode(line["hash"]))
            if (tree.size, tree.root(), line) != (
                written.head.size,
                written.head.root,
                {"head": written.head.note},
            ):
                raise ValueError("its events do not give the signed head")
            if events != await self._stored_events(written.log_size):
                raise ValueError("it lacks some of its calls' events")
        except (ValueError, KeyError, TypeError, IndexError) as error:
            detail = f"The file failed its check, so nothing was dropped: {error}. Run `sayso audit check`."
            raise Refusal(Code.UNAVAILABLE, detail) from None

    async def _events(self, indexes: range) -> AsyncIterator[list[SealedEvent]]:
        async for batch in batches(
            self._core.database, indexes, self._is_chosen, size=EVENTS_A_WRITE, scan=2000
        ):
            yield await self._withholding.applied(batch)

    async def _lines(self, events: Sequence[SealedEvent], stop: int) -> list[dict[str, Any]]:
        """The events, and the hashes of the subtrees that fill the gaps up to `stop`."""
        gaps: list[Subtree] = []
        for start, after in [*((event.position, event.position + 1) for event in events), (stop, stop)]:
            gaps += cover(range(self._next, start))
            self._next = after
        hashes, captions = await subtree_hashes(self._core.database, gaps), await self._captions(events)
        lines = [{"index": gap.start, "width": gap.width, "hash": base64(hashes[gap])} for gap in gaps]
        for event in events:
            caption = captions.get(event.position)
            lines.append(event.exported() | ({"caption": caption} if caption else {}))
        return sorted(lines, key=lambda line: line["index"])

    async def _captions(self, events: Sequence[SealedEvent]) -> dict[int, str]:
        """By the index of the event that names it. One that masking would change is left out."""
        found = {}
        naming = [event for event in events if "caption_sha256" in event.leaf]
        ids = {event.call for event in naming if event.call}
        rows = await self._core.database.get_all(CALLS, Call._fields, ids) if ids else []
        calls = {call.id: call for call in map(Call._make, rows)}
        for event in naming:
            call = calls.get(event.call or "")
            named = json.loads(event.leaf).get("caption_sha256")
            if not (call and call.caption and caption_hash(call.caption) == named):
                continue
            if (await self._core.masking.masked(call)).caption == call.caption:
                found[event.position] = to_text(call.caption)
        return found

    async def _stored_events(self, size: int) -> int:
        """Counted from the calls, whereas the file was written from the log."""
        ids = sa.select(ARCHIVED_CALLS.c.id).filter_by(archive=self._archive.id).order_by(ARCHIVED_CALLS.c.id)
        count, after = 0, ""
        while rows := await self._core.database.rows(ids.where(ARCHIVED_CALLS.c.id > after).limit(1000)):
            after = rows[-1]["id"]
            events = await self._core.database.rows(events_of([row["id"] for row in rows]))
            if lacking := {row["id"] for row in rows} - {event["call"] for event in events}:
                raise ValueError(f"the log has no event of {min(lacking)}")
            count += sum(event["position"] is not None and event["position"] < size for event in events)
        return count


def events_of(calls: Sequence[str]) -> sa.Select[*tuple[Any, ...]]:
    """An event that is not sealed has no `position`."""
    position = sa.select(LEAVES.c.position).where(LEAVES.c.event == EVENTS.c.id).scalar_subquery()
    return sa.select(*EVENTS.c["id", "call", "type"], position.label("position")).where(
        EVENTS.c.call.in_(calls)
    )


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def origin_of(path: Path) -> str:
    """The name under which a checked file's head is signed."""
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - LONGEST_HEAD))
        note: str = json.loads(file.readlines()[-1])["head"]
    return note.partition("\n")[0]


def _new_private_file(path: Path) -> BinaryIO:
    return open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600))


def _add(file: BinaryIO, *lines: dict[str, Any]) -> None:
    file.writelines(quick_bytes(line) + b"\n" for line in lines)


def _check_payload(line: dict[str, Any]) -> None:
    if line["payload"] is not None:
        found = hashlib.sha256(bytes.fromhex(line["salt"]) + line["payload"].encode()).hexdigest()
        if found != json.loads(line["leaf"])["payload_sha256"]:
            raise ValueError(f"the payload at index {line['index']} is not the one that its leaf names")
