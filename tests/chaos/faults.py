"""What is done to a deployment. The seed fixes which faults come in which order, but not their timing."""

import random
import threading
import time
from collections import Counter, defaultdict
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import suppress

import httpx

from tests.chaos.deployment import is_ready
from tests.chaos.ledger import Ledger
from tests.support.waiting import eventually

SLACK_TROUBLES = ("down", "429", "502", "hang", "drop", "internal_error")


class Faults:
    """Faults overlap, except that each target has recovered from one before it gets the next."""

    def __init__(self, deployment, seed):
        self._it = deployment
        self._chance = random.Random(seed)
        self._turns = defaultdict(threading.Lock)
        self.done = Counter()
        self.heads = []
        """Signed heads, each fetched just before the database crashed."""

    def strike(self, count, calls, deadline):
        """Spreads the faults over that many tool calls, and returns once everything is running again."""
        kinds = [
            self.kill_server,
            self.kill_plain_worker,
            self.kill_pydantic_worker,
            self.crash_postgres,
            self.drop_replies,
            self.break_slack,
        ]
        plan = [kind for _ in range(0, count, len(kinds)) for kind in self._chance.sample(kinds, len(kinds))]

        def reach(ran):
            while len(self._it.ledger.read("ran")) < ran and time.monotonic() < deadline:
                assert not self._it.people.watching.done(), "nobody is left to decide"
                time.sleep(0.05)
            return time.monotonic() < deadline

        with ThreadPoolExecutor(len(kinds)) as threads:
            striking = []
            for n, fault in enumerate(plan[:count], 1):
                time.sleep(self._chance.uniform(0, 1))
                if not reach(calls * n / (count + 1)):
                    break
                if len(going := [each for each in striking if not each.done()]) == len(kinds):
                    wait(going, return_when=FIRST_COMPLETED)
                striking.append(threads.submit(fault, random.Random(self._chance.random())))
                self.done[fault.__name__] += 1
            for each in striking:
                each.result()
        reach(calls)

    def kill_server(self, chance):
        n = chance.randrange(2)
        with self._turns[n]:
            self._it.servers[n].kill()
            eventually(lambda: is_ready(self._it.replicas[n]), timeout=120)

    def kill_plain_worker(self, chance):
        self._kill(chance.choice(self._it.workers[:2]))

    def kill_pydantic_worker(self, chance):
        self._kill(chance.choice(self._it.workers[2:]))

    def _kill(self, worker):
        """Just after one of its tools has taken effect, if one does soon."""
        ledger = Ledger(self._it.folder / "ledger")

        def ran():
            return sum(entry["worker"] == worker.name for entry in ledger.read("ran"))

        with self._turns[worker.name]:
            before = ran()
            with suppress(AssertionError):
                eventually(lambda: ran() > before, timeout=10)
            worker.kill()

    def crash_postgres(self, chance):
        with self._turns["postgres"]:
            with suppress(httpx.HTTPError):
                self.heads.append(self._it.admin.get("/v1/audit/head").raise_for_status().content)
            self._it.cluster.crash()
            time.sleep(chance.uniform(0, 2))
            self._it.cluster.start()

    def drop_replies(self, chance):
        self._it.balancer.to_drop += chance.randint(10, 40)

    def break_slack(self, chance):
        with self._turns["slack"], self._it.slack.outage(chance.choice(SLACK_TROUBLES)):
            time.sleep(chance.uniform(1, 4))
