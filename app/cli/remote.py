"""The server that SAYSO_URL and SAYSO_KEY name."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import quote

import httpx

from app.errors import Code, Refusal
from app.values.jsontext import to_bytes

DEFAULT_URL = "http://127.0.0.1:8420"
TIMEOUT_SECONDS = 70


def path(*parts: str) -> str:
    """A route under /v1, in which what the user typed stays one part."""
    if not all(parts):
        raise Refusal(Code.INVALID, "an id or a name is empty")
    return "/v1/" + "/".join(quote(part, safe="", errors="replace").replace(".", "%2E") for part in parts)


@contextmanager
def streamed(method: str, route: str, *, json: object = None, **options: Any) -> Iterator[httpx.Response]:
    """Raises what the server refuses with, and leaves out `params` that are None."""
    url, key = os.environ.get("SAYSO_URL") or DEFAULT_URL, os.environ.get("SAYSO_KEY", "").strip()
    if not key or not (key.isascii() and key.isprintable()):
        raise Refusal(Code.UNAUTHENTICATED, "SAYSO_KEY is not a key" if key else "set SAYSO_KEY to your key")
    headers = {"Authorization": f"Bearer {key}", **options.pop("headers", {})}
    if json is not None:
        options["content"], headers["Content-Type"] = to_bytes(json), "application/json"
    params = {name: value for name, value in options.pop("params", {}).items() if value is not None}
    try:
        with (
            httpx.Client(base_url=url, headers=headers, timeout=TIMEOUT_SECONDS) as client,
            client.stream(method, route, params=params, **options) as response,
        ):
            if not response.is_success:
                raise _refusal(url, response)
            yield response
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeEncodeError) as error:
        raise Refusal(Code.UNAVAILABLE, f"cannot reach {url} (SAYSO_URL): {error}") from error


def request(method: str, route: str, **options: Any) -> Any:
    """The reply's JSON, or None if it has no body."""
    with streamed(method, route, **options) as response:
        try:
            return response.json() if response.read() else None
        except ValueError:
            raise Refusal(Code.UNAVAILABLE, f"{response.url} did not answer as Sayso does") from None


def items(route: str, most: int | None = None, **filters: object) -> list[Any]:
    """Follows a list's cursors, up to `most` items."""
    found: list[Any] = []
    cursor = None
    while True:
        limit = 1000 if most is None else min(1000, most - len(found))
        page = request("GET", route, params={**filters, "limit": limit, "cursor": cursor})
        found += page["items"]
        cursor = page["next_cursor"]
        if cursor is None or len(found) == most:
            note_archives(page.get("archived_before"))
            return found


def note_archives(before: str | None, so: str = "They are left out here.") -> None:
    if before:
        print(f"Calls that ended before {before} may have been archived. {so}", file=sys.stderr)


def _refusal(url: str, response: httpx.Response) -> Refusal:
    response.read()
    try:
        problem = response.json()
        return Refusal(Code(problem["code"]), f"{problem['detail']} ({problem['code']})")
    except (ValueError, KeyError, TypeError):
        return Refusal(Code.UNAVAILABLE, f"{url} answered {response.status_code}, and not as Sayso does")
