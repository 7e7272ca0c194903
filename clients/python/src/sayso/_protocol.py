"""The checks on what goes to the server and on what it answers.

The gate and the quick path of `sayso-hook` share them, so this imports nothing that is slow to load.
"""

import os
from collections.abc import Mapping

DEFAULT_URL = "http://127.0.0.1:8420"
QUESTION_TOOL = "sayso_ask_person"
"""A call of this tool is sent as a question. A framework may put a prefix before the name."""


def server_url(given: str | None = None) -> str:
    url = (given or os.environ.get("SAYSO_URL") or DEFAULT_URL).rstrip("/")
    if not url.startswith(("http://", "https://")):
        raise ValueError(f"Sayso's URL (SAYSO_URL) must start with http:// or https://, not {url!r}")
    return url


def lease_seconds(given: int | None = None, default: int = 60) -> int:
    lease = str(os.environ.get("SAYSO_LEASE_SECONDS") or default if given is None else given)
    if not lease.isdecimal() or not 1 <= int(lease) <= 3600:
        raise ValueError(f"The lease (SAYSO_LEASE_SECONDS) must be 1 to 3600 seconds, not {lease!r}")
    return int(lease)


def key(given: str | None = None) -> str:
    return (os.environ.get("SAYSO_KEY", "") if given is None else given).strip()


def fault_in_key(key: str) -> str | None:
    if not key:
        return "Sayso needs a key: set SAYSO_KEY, or pass key=."
    if not (key.isascii() and key.isprintable()):
        return "Sayso's key (SAYSO_KEY) holds characters that no key has."
    return None


def fault_in_admission(call: Mapping[str, object], granted: bool, asked: tuple[str, str, str]) -> str | None:
    """Says why an answer to a submit or a claim must not be acted on. `asked` is run_id, call_id and tool."""
    if (call.get("run_id"), call.get("call_id"), call.get("tool")) != asked:
        return f"Sayso answered about another call than {asked[2]} {asked[1]}."
    if granted and call.get("status") != "running":
        return f"Sayso granted call {call.get('id')} while calling it {call.get('status')}."
    return None
