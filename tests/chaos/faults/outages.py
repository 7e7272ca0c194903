"""Faults from which a deployment must recover by itself, with nothing lost."""

import time
from contextlib import ExitStack, suppress

import httpx

from tests.chaos.hosts import LINKS, frozen
from tests.support.waiting import eventually

SLACK_TROUBLES = ("down", "429", "502", "hang", "drop", "internal_error")


def _last(chance):
    """Mostly around a lease's length. Now and then it outlasts the server's own time-outs."""
    time.sleep(12 if chance.random() < 0.03 else chance.uniform(0.3, 3.5))


def kill_server(it, replica, _):
    replica.kill()
    it.wait_until_ready(replica)


def freeze_server(_, replica, chance):
    with replica.frozen():
        _last(chance)


def partition(_, replica, chance):
    """From the database, from the balancer and Slack, or from all. Some cuts let one direction through."""
    directions = chance.choice([["in"], ["out"], ["in", "out"]])
    with ExitStack() as cuts:
        for link in chance.choice([LINKS[:1], LINKS[1:], LINKS[1:], LINKS]):
            cuts.enter_context(replica.host.cut(link, directions))
        _last(chance)


def kill_worker(it, worker, _):
    """Just after one of its tools has taken effect, if one does soon."""
    before = len(it.ledger.read("ran"))
    with suppress(AssertionError):
        eventually(lambda: any(one["worker"] == worker.name for one in it.ledger.read("ran")[before:]), 10)
    worker.kill()


def freeze_worker(_, worker, chance):
    with worker.frozen():
        time.sleep(chance.uniform(1, 5))


def keep_head(it):
    with suppress(httpx.HTTPError):
        it.heads.append(it.admin.get("/v1/audit/head", timeout=2).raise_for_status().text)


def crash_postgres(it, _, chance):
    keep_head(it)
    it.cluster.crash()
    time.sleep(chance.uniform(0, 2))
    it.cluster.start()


def freeze_postgres(it, _, chance):
    with frozen(int((it.cluster.folder / "data/postmaster.pid").read_text().split()[0])):
        _last(chance)


def drop_replies(it, _, chance):
    it.balancer.to_drop += chance.randint(3, 15)


def break_slack(it, _, chance):
    with it.slack.outage(chance.choice(SLACK_TROUBLES)):
        time.sleep(chance.uniform(1, 4))
