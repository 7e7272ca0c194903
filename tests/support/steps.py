"""The API's requests, each as one line of a test."""

import json
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier
from typing import Any

import httpx

from tests.support.server import Caller, unique

CLAIM = "claim-token-0123456789"
LEASE = "lease-token-0123456789"
NAVIGATING = {"Sec-Fetch-Mode": "navigate", "Accept": "text/html"}
"""What a browser sends with a form."""
REFUND = {"order_id": "4471", "amount": 129}


def post(caller: Caller, path: str, **body: object) -> httpx.Response:
    """With `json.dumps`, since httpx cannot send a lone surrogate."""
    return caller.post(path, content=json.dumps(body))


def ok(response: httpx.Response) -> Any:
    assert response.is_success, response.text
    return response.json()


def refusal(response: httpx.Response) -> tuple[int, str]:
    assert response.headers["content-type"] == "application/problem+json", response.text
    return response.status_code, response.json()["code"]


def submit(agent: Caller, **fields: object) -> httpx.Response:
    body = {"run_id": "run-1", "call_id": unique("call"), "tool": "issue_refund", "arguments": REFUND}
    return post(agent, "/v1/calls", **body | fields)


def act(caller: Caller, call: dict[str, Any], verb: str, **body: object) -> httpx.Response:
    return post(caller, f"/v1/calls/{call['id']}/{verb}", **body)


def decide(person: Caller, call: dict[str, Any], action: str = "approve", **body: object) -> httpx.Response:
    return act(person, call, "decision", action=action, **body)


def read(caller: Caller, call: dict[str, Any], **query: Any) -> Any:
    return ok(caller.get(f"/v1/calls/{call['id']}", params=query))


def events(caller: Caller, call: dict[str, Any]) -> Any:
    return ok(caller.get(f"/v1/calls/{call['id']}/events"))["items"]


def together(works: Iterable[Callable[[], httpx.Response]]) -> list[httpx.Response]:
    """Starts all at the same moment."""
    listed = list(works)
    barrier = Barrier(len(listed))

    def run(work: Callable[[], httpx.Response]) -> httpx.Response:
        barrier.wait()
        return work()

    with ThreadPoolExecutor(len(listed)) as threads:
        return list(threads.map(run, listed))
