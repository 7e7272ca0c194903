# mypy: disable-error-code="import-not-found, untyped-decorator"
"""DBOS's way to wait for a decision. Answers each line of input, `[function, arguments...]`, with a line."""

import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any

from dbos import DBOS, DBOSClient

URL = sys.argv[1]
ARGUMENTS = {"order_id": "4471", "amount": 129}
handles: dict[str, Any] = {}


@DBOS.step()
def issue_refund(arguments: dict[str, Any]) -> dict[str, Any]:
    return {"refunded": arguments["amount"]}


@DBOS.workflow()
def refund(arguments: dict[str, Any]) -> Any:
    return issue_refund(arguments) if DBOS.recv() == "approve" else None


@DBOS.workflow()
def wait() -> float:
    assert DBOS.recv() == "approve"
    return time.monotonic()


@cache
def launch() -> None:
    DBOS(config={"name": "peer", "system_database_url": URL, "log_level": "ERROR", "enable_otlp": False})
    DBOS.launch()


@cache
def client() -> Any:
    return DBOSClient(system_database_url=URL)


def cycles(threads: int, seconds: float) -> tuple[float, list[float]]:
    """The time that all took, and that each did."""

    def repeat(_: int) -> list[float]:
        times = []
        while (start := time.monotonic()) < began + seconds:
            handle = DBOS.start_workflow(refund, ARGUMENTS)
            DBOS.send(handle.workflow_id, "approve")
            assert handle.get_result() == {"refunded": 129}
            times.append(time.monotonic() - start)
        return times

    launch()
    began = time.monotonic()
    with ThreadPoolExecutor(threads) as pool:
        times = [one for some in pool.map(repeat, range(threads)) for one in some]
    return time.monotonic() - began, times


def park() -> Any:
    launch()
    handle = DBOS.start_workflow(wait)
    handles[handle.workflow_id] = handle
    return handle.workflow_id


def send(id: str) -> float:
    sender, began = client(), time.monotonic()
    sender.send(id, "approve")
    return began


def received(id: str) -> Any:
    return handles.pop(id).get_result()


for line in sys.stdin:
    name, *arguments = json.loads(line)
    print(json.dumps(globals()[name](*arguments)), flush=True)
