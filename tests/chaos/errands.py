"""Beside the workers' jobs: an admin's pauses, and approvals that are undone before their claim."""

import itertools
import math
import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from uuid import uuid4

import httpx

from tests.chaos.balancer import REPLICA
from tests.chaos.deployment import LEASE_SECONDS
from tests.chaos.jobs import AMOUNT

PROBES = "probes"
CACHE_SECONDS = 1
"""The docs give a pause, or a change to a person, this long to reach every replica."""


@dataclass
class Pause:
    tools: list
    made: float
    lifted: float = math.inf


def pause(it, tools, replica=None):
    """Hold `it.pausing` until it is lifted."""
    it.ask("POST", "/v1/pauses", {"reason": "Chaos", "tools": tools}, replica=replica).raise_for_status()
    it.pauses.append(Pause(tools, time.monotonic()))


def lift_pauses(it):
    """All of them, since a request that was sent again may have made two."""
    for each in it.pauses:
        each.lifted = min(each.lifted, time.monotonic())
    for each in it.everything("/v1/pauses"):
        it.ask("DELETE", f"/v1/pauses/{each['id']}")


def probe(it, replica, tool="close_order"):
    """Asks one replica, once, for a grant that it must not give. Returns its answer's text, or "".

    The usual tool is one that is never paused, since a pause that arrived late would hide a halt.
    """
    id = uuid4().hex
    body = {"run_id": PROBES, "call_id": id, "tool": tool, "arguments": {"job": PROBES, "step": id}}
    headers = {"Authorization": f"Bearer {it.agent_key}", REPLICA: str(replica.number)}
    with suppress(httpx.TransportError):
        body |= {"claim_token": id, "lease_seconds": 1}
        return it.admin.post("/v1/calls", json=body, headers=headers, timeout=5).text
    return ""


class Abandoned(Exception):
    """A fault got in an errand's way, as when the database lost its call."""


@contextmanager
def errand(it, job):
    """Cancels what the job leaves open if it is abandoned."""
    try:
        yield
    except Abandoned:
        for call in it.everything("/v1/calls", run_id=job, status="pending,approved"):
            _post(it, call, "cancel", {"expected_status": call["status"]})


class Errands:
    def __init__(self, it, seed):
        self._it, self._chance = it, random.Random(seed)
        self._leaving, self._threads = threading.Event(), ThreadPoolExecutor(1)
        self.done = Counter()

    def __enter__(self):
        self.running = self._threads.submit(self._run)
        return self

    def __exit__(self, *_):
        self._leaving.set()
        self._threads.shutdown()

    def _run(self):
        kinds = itertools.cycle((self.close_the_order, self.dismiss_an_approver, self.pause_tools))
        for n, kind in enumerate(kinds):
            with errand(self._it, job := f"errand-{n}"):
                kind(job)
                self.done[kind.__name__] += 1
            if self._leaving.wait(0 if len(self.done) < 3 else self._chance.uniform(0, 4)):
                return

    def pause_tools(self, _):
        with self._it.pausing:
            pause(self._it, self._chance.choice([["note"], ["note", "refund"], ["look_up", "refund"]]))
            time.sleep(CACHE_SECONDS)
            probe(self._it, self._chance.choice(self._it.replicas), self._it.pauses[-1].tools[0])
            time.sleep(self._chance.uniform(0, 1))
            lift_pauses(self._it)

    def close_the_order(self, job):
        """The fact on which a refund was approved is replaced by one on which the policy denies it."""
        refund = ask_for_refund(self._it, job, "outdated")
        self._approve(refund, self._it.people.bens_key)
        use(self._it, job, 2, "close_order")
        self._claim(refund)

    def dismiss_an_approver(self, job):
        """The person who approved the first stage has left by the time of the claim."""
        person = {"name": job, "roles": ["approver"], "groups": ["temps"]}
        key = _answer(self._it.ask("POST", "/v1/principals", person))["key"]
        refund = ask_for_refund(self._it, job, "dismissed")
        self._approve(refund, key)
        self._approve(refund, self._it.people.bens_key)
        _answer(self._it.ask("PATCH", f"/v1/principals/{job}", {"disabled": True}))
        time.sleep(CACHE_SECONDS)
        self._claim(refund)

    def _approve(self, call, key):
        _answer(self._it.ask("POST", f"/v1/calls/{call['id']}/decision", {"action": "approve"}, key=key))

    def _claim(self, call):
        token = uuid4().hex
        reply = _post(self._it, call, "claim", {"claim_token": token, "lease_seconds": LEASE_SECONDS})
        if reply.is_success:
            _take_effect(self._it, reply.json(), token)
        elif reply.json().get("call", {}).get("status") != "denied":
            raise Abandoned


def ask_for_refund(it, job, fate, replica=None):
    use(it, job, 0, "look_up")
    return submit(it, job, 1, "refund", {"fate": fate, "amount": AMOUNT}, replica)


def submit(it, job, step, tool, arguments=(), replica=None, **more):
    arguments = dict(arguments, job=job, step=step)
    body = {"run_id": job, "call_id": str(step), "tool": tool, "arguments": arguments, **more}
    return _answer(it.ask("POST", "/v1/calls", body, key=it.agent_key, replica=replica))


def use(it, job, step, tool):
    """Runs a tool that the policy allows, as an agent without a client would."""
    token = uuid4().hex
    call = submit(it, job, step, tool, claim_token=token, lease_seconds=LEASE_SECONDS)
    if not call["granted"]:
        raise Abandoned
    _take_effect(it, call, token)


def _take_effect(it, call, token):
    arguments = call["arguments"]
    it.ledger.write("ran", worker="errands", call=call["id"], tool=call["tool"], arguments=arguments)
    report = {"claim_token": token, "status": "succeeded", "result": "{job} {step}".format(**arguments)}
    _answer(_post(it, call, "result", report))


def _post(it, call, verb, body):
    return it.ask("POST", f"/v1/calls/{call['id']}/{verb}", body, key=it.agent_key)


def _answer(reply):
    assert reply.status_code != 422, reply.text
    if not reply.is_success:
        raise Abandoned
    return reply.json()
