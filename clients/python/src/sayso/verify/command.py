"""The `sayso-verify` command."""

import argparse
import os
import sqlite3
import sys
from collections.abc import Sequence
from pathlib import Path

from sayso.verify.faults import Fault

HOLDS, FAILS, NOT_CHECKED = 0, 1, 2


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="sayso-verify",
        description="Verifies a Sayso report, an export, an archive, evidence or two heads, offline.",
        epilog="Exits with 0 if all holds, 1 if something does not, and 2 if nothing could be checked.",
    )
    add = parser.add_argument
    add(
        "file",
        nargs="?",
        type=Path,
        metavar="FILE",
        help="a report, zipped or unpacked; an export; an archive; or an evidence file",
    )
    add("--key", required=True, help="the log's verifier key, or a file that holds it")
    add("--head", type=Path, metavar="FILE", help="the signed head that the export ends at")
    add("--previous-head", type=Path, metavar="FILE", help="an earlier head, which the log must extend")
    add("--previous-key", metavar="KEY", help="the key of that head, if the log has had a new one since")
    add("--consistency", type=Path, metavar="FILE", help="the proof of that; an export needs none")
    add(
        "--witness",
        action="append",
        default=[],
        metavar="KEY",
        help="require this witness's cosignature, given as --key is; repeat it for several",
    )
    add(
        "--archive",
        action="append",
        default=[],
        type=Path,
        metavar="FILE",
        help="an archive, which must fill its gaps in the export or the report; repeat it for several",
    )
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    given = _parser().parse_args(arguments)
    try:
        from sayso.verify.checks import Misuse, check
    except ModuleNotFoundError as error:
        return _stop(f"{error.name} is not installed: install the client with its `verify` extra")
    try:
        _say("\n".join(check(**vars(given))))
    except Fault as fault:
        _say(f"FAILED: {fault}.")
        return FAILS
    except (Misuse, sqlite3.Error) as error:
        return _stop(str(error))
    except OSError as error:
        return _stop(f"cannot read {error.filename or 'the file'}: {error.strerror}")
    except KeyboardInterrupt:
        return _stop("interrupted")
    return HOLDS


def _say(text: str) -> None:
    # A title can hold characters that the terminal's encoding lacks.
    encoding = sys.stdout.encoding or "utf-8"
    try:
        print(text.encode(encoding, "backslashreplace").decode(encoding), flush=True)
    except BrokenPipeError:
        # The reader has seen enough, as `head` does. The verdict stands, and the flush at exit must not fail.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _stop(cause: str) -> int:
    print(f"sayso-verify: {cause}", file=sys.stderr)
    return NOT_CHECKED


if __name__ == "__main__":
    sys.exit(main())
