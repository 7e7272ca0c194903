"""Opens the files that the command names, and runs the checks that they call for."""

import io
import re
import sys
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import IO, BinaryIO, NamedTuple, TextIO, cast

from rich.console import Console
from rich.progress import Progress

from sayso.verify.archives import Gaps, read_archive
from sayso.verify.evidence import verify_evidence
from sayso.verify.export import verify_export
from sayso.verify.faults import Fault, FaultKind
from sayso.verify.heads import WITNESS, Head, Key, cosigned_at, open_head, parse_key
from sayso.verify.proofs import check_growth, extends, parse_hashes
from sayso.verify.records import Record, parse_object
from sayso.verify.report import ReportedCalls
from sayso.verify.summary import summary

_is_evidence = re.compile(rb'(\xef\xbb\xbf)?\s*\{\s*"(format|call|head|events|caption|lookups)"').match
_is_archive = re.compile(rb'(\xef\xbb\xbf)?\s*\{\s*"format"\s*:\s*"sayso-archive/').match
_is_key = re.compile(r"\+[0-9a-f]{8}\+").search
SMALL_FILE = 1024 * 1024
REPORT_FILES = ("report.json", "head.txt", "log.jsonl", "calls.csv")
_ZIP = b"PK\3\4"

File = Path | zipfile.Path


class Misuse(Exception):
    """The arguments do not say enough, so nothing was checked."""


class _Checked(NamedTuple):
    note: str
    """The signed head that it was checked against."""
    lines: list[str]
    covers_previous: bool = False
    """Whether the events themselves showed that the head extends the previous one."""


def check(
    file: Path | None,
    key: str,
    head: Path | None,
    previous_head: Path | None,
    consistency: Path | None,
    witness: Sequence[str] = (),
    previous_key: str | None = None,
    archive: Sequence[Path] = (),
) -> list[str]:
    """Returns a line of text for each check that passed, or raises the first fault."""
    trusted = parse_key(_key_text(key))
    witnesses = [parse_key(_key_text(each), WITNESS) for each in witness]
    note = _read(head) if head else None
    given = open_head(note, trusted) if note is not None else None
    earlier = trusted if previous_key is None else parse_key(_key_text(previous_key))
    previous = open_head(_read(previous_head), earlier, "the previous head") if previous_head else None
    if (consistency or previous_key) and not previous:
        raise Misuse(f"{'--consistency' if consistency else '--previous-key'} needs --previous-head")

    if file:
        checked = _check_file(file, trusted, note, previous, archive)
    elif note and given and (previous or witnesses):
        checked = _Checked(note, [f"OK: the head of {given.size:,} events is signed."])
    else:
        raise Misuse("give a report, an export, an evidence file, or --head with --previous-head")
    if archive and not checked.covers_previous:
        raise Misuse("--archive goes with an export or a report")
    newest, lines = open_head(checked.note, trusted), checked.lines
    if given and given != newest:
        raise Misuse("that file has its own head: give another as --previous-head, with --consistency")

    for each in witnesses:
        # The head that was given may have cosignatures that the file's own lacks.
        at = cosigned_at(note or checked.note, each)
        lines.append(f"The witness {each.name} cosigned the head at {at:%Y-%m-%d %H:%M:%S} UTC.")
    if previous:
        if consistency or not checked.covers_previous:
            _check_consistency(newest, previous, consistency)
        lines.append(f"The log extends the previous head, of {previous.size:,} events.")
    return lines


def _check_file(
    file: Path, key: Key, note: str | None, previous: Head | None, archives: Sequence[Path]
) -> _Checked:
    if file.is_dir():
        return _check_report(file, key, previous, archives)
    with file.open("rb") as raw:
        start = raw.peek()
        if start.startswith(_ZIP):
            try:
                with zipfile.ZipFile(raw) as archive:
                    if len(names := archive.namelist()) != len({name.lower() for name in names}):
                        raise Fault(FaultKind.DAMAGED, "the report has two files of one name")
                    return _check_report(zipfile.Path(archive), key, previous, archives)
            except (zipfile.BadZipFile, zlib.error, EOFError):
                raise Fault(FaultKind.DAMAGED, f"{file} is not a whole ZIP file") from None
        with _text(raw, file) as text:
            if _is_archive(start):
                return _check_archive(text, key)
            if _is_evidence(start):
                evidence = verify_evidence(text.read(), key)
                return _Checked(evidence.note, [*summary(evidence)])
            if note is None:
                raise Misuse("an export needs --head")
            return _check_export(text, key, note, previous, archives)


def _check_archive(text: TextIO, key: Key) -> _Checked:
    archive = read_archive(text)
    if archive.built != open_head(archive.note, key):
        raise Fault(FaultKind.ALTERED, "the archive's events and hashes do not give its head's root")
    line = (
        f"OK: the archive's {archive.events:,} events are under the signed head of {archive.built.size:,}; "
        f"{archive.erased:,} payloads are erased."
    )
    return _Checked(
        archive.note, [line, "To prove that it lacks none, give it as --archive with a later export."]
    )


def _check_export(
    text: TextIO,
    key: Key,
    note: str,
    previous: Head | None,
    archives: Sequence[Path],
    see: Callable[[Record], None] | None = None,
) -> _Checked:
    head = open_head(note, key)
    with closing(Gaps()) as gaps:
        # The export's head vouches for their events, so it does not matter which key signed their own.
        for path in archives:
            with path.open("rb") as raw, _text(raw, path) as archive:
                gaps.expect(read_archive(archive, gaps.file).number)
        erased = verify_export(text, head, gaps, previous, see)
    lines = [f"OK: {head.size:,} events match the signed head; {erased:,} payloads are erased."]
    if archives:
        lines.append(f"{gaps.filled:,} of them are in the archives given, which lack none of theirs.")
    if absent := gaps.count - gaps.filled:
        lines.append(
            f"NOT IN THIS FILE: {absent:,} of them are archived, and only their hashes were checked."
        )
    return _Checked(note, lines, covers_previous=True)


def _check_report(folder: File, key: Key, previous: Head | None, archives: Sequence[Path]) -> _Checked:
    if lacking := [name for name in REPORT_FILES if not (folder / name).is_file()]:
        raise Misuse(f"that is not a report, since it has no {lacking[0]}")
    about, head, log, table = (folder / name for name in REPORT_FILES)
    with closing(ReportedCalls(_read(about))) as calls:
        with log.open("rb") as raw, _text(raw, log) as text:
            checked = _check_export(text, key, _read(head), previous, archives, calls.see)
        with table.open("rb") as raw, _text(raw, table) as text:
            checked.lines.append(calls.check(text))
    checked.lines.append("summary.html is not signed, and was not checked.")
    return checked


def _key_text(given: str) -> str:
    return given if _is_key(given) else _read(Path(given))


def _check_consistency(head: Head, previous: Head, file: Path | None) -> None:
    check_growth(head, previous)
    route = f"/v1/audit/consistency?from={previous.size}&to={head.size}"
    if not file and 0 < previous.size < head.size:
        raise Misuse(f"without an export, --previous-head needs --consistency: the reply of GET {route}")
    try:
        proof = parse_hashes(parse_object(_read(file)).get("hashes"), "the consistency proof") if file else []
    except ValueError as error:
        raise Fault(FaultKind.DAMAGED, f"the consistency proof cannot be read: {error}") from None
    if not extends(head, previous, proof):
        raise Fault(
            FaultKind.FORKED, f"the head does not extend the previous head, if the proof is that of {route}"
        )


def _read(path: File) -> str:
    with path.open("rb") as raw, _text(io.BytesIO(raw.read(SMALL_FILE)), path, bar=False) as text:
        return text.read()


@contextmanager
def _text(raw: IO[bytes], path: File, *, bar: bool = True) -> Iterator[TextIO]:
    progress = Progress(console=Console(stderr=True), transient=True)
    try:
        if bar and sys.stderr.isatty() and isinstance(path, Path) and path.is_file():
            with progress:
                read = progress.wrap_file(cast("BinaryIO", raw), path.stat().st_size, description="Verifying")
                yield io.TextIOWrapper(read, "utf-8-sig")
        else:
            yield io.TextIOWrapper(raw, "utf-8-sig")
    except UnicodeDecodeError:
        raise Fault(
            FaultKind.DAMAGED, f"{path} is not UTF-8 text; it may be compressed or in UTF-16"
        ) from None
