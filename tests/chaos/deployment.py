"""Two replicas on PostgreSQL, a balancer, Slack, people and the agents' processes."""

import re
import subprocess
import sys
import threading
import time
from collections import defaultdict
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx

from tests.chaos.balancer import REPLICA, Balancer
from tests.chaos.forks import Parent
from tests.chaos.hosts import Host, Supervised, is_isolated
from tests.chaos.jobs import CHANNELS, POLICY, POLICY_OF_0_1_0
from tests.chaos.ledger import Ledger
from tests.chaos.people import People
from tests.fake_slack.server import HISTORY_SCOPES, FakeSlack
from tests.released.server import check_out
from tests.support.postgres import Cluster
from tests.support.server import ADMIN_KEY, Caller, clean_environment
from tests.support.waiting import eventually, free_port

LEASE_SECONDS = 3
FAILOVER_WAIT_SECONDS = 12
PATIENCE_SECONDS = 120
FAKETIME = next(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"), None)
SETTINGS = {
    "admin_key": ADMIN_KEY,
    "failover_wait_seconds": FAILOVER_WAIT_SECONDS,
    **dict.fromkeys(("digest_key", "receipt_key", "log_key"), "a-key-for-tests-0123456789abcdef-"),
}


class Slack(FakeSlack):
    def __init__(self):
        super().__init__()
        self.channels |= {name: {"is_member": True, "is_archived": False} for name in CHANNELS}
        self.scopes |= {*HISTORY_SCOPES}
        self.cards = defaultdict(list)
        """By call."""
        self.posted = {}
        """When each card came, by its `ts`."""
        self.on_message = self._keep

    def _keep(self, message):
        link = re.search(r"/calls/(call_\w+)\|", str(message["blocks"]))
        if link and not any(card is message for card in self.cards[link[1]]):
            self.posted[message["ts"]] = time.monotonic()
            self.cards[link[1]].append(message)

    def _over_limit(self, *_):
        """At Slack's 50 updates a minute a run would take an hour. 429s come as faults instead."""


class Replica(Supervised):
    """A server with a host, a data folder and a wall clock of its own."""

    def __init__(self, it, number, host):
        super().__init__(f"server{number}", self._serve)
        self._it, self.number, self.host, self._port = it, number, host, free_port()
        self.url = f"http://{host.address('front')}:{self._port}"
        self.data, self.log = it.folder / self.name, it.folder / f"{self.name}.log"
        self.is_old = it.old_release is not None
        self.set_clock(0)

    def set_clock(self, seconds):
        """How far it is ahead, from within a second on."""
        (draft := self.data.with_suffix(".draft")).write_text(f"{seconds:+}")
        draft.replace(self.data.with_suffix(".clock"))

    def environment(self, **more):
        """By default, for a command that runs beside the database."""
        settings = SETTINGS | self._it.slack.settings() | {"public_url": self._it.balancer.url}
        settings |= {"data_dir": self.data, "database_url": self._it.database_url} | more
        return clean_environment(**{f"SAYSO_{name.upper()}": str(text) for name, text in settings.items()})

    def readiness(self):
        """Its answer to `/readyz`, or None."""
        with suppress(httpx.TransportError):
            return self._it.admin.get(f"{self.url}/readyz", timeout=5)

    def is_ready(self):
        return (reply := self.readiness()) is not None and reply.is_success

    def prepare(self):
        """Returns the parent of its processes, which must be ended after it."""
        environment = self._own_environment()
        if FAKETIME:
            environment |= {
                "LD_PRELOAD": str(FAKETIME),
                "FAKETIME_TIMESTAMP_FILE": str(self.data.with_suffix(".clock")),
                "FAKETIME_CACHE_DURATION": "1",
                "FAKETIME_DONT_FAKE_MONOTONIC": "1",
                "FAKETIME_FORCE_MONOTONIC_FIX": "0",
                "NO_FAKE_STAT": "1",
            }
        self._parent = Parent("server", [], environment, self.log, self.host.enter)
        return self._parent

    def _own_environment(self):
        it, host = self._it, self.host
        return self.environment(
            host=host.address("front"),
            port=self._port,
            database_url=it.database_url.replace("127.0.0.1", host.gateway("database")),
            slack_api_url=f"http://{host.gateway('front')}:{it.slack.port}/api/",
        )

    def _serve(self):
        if not self.is_old:
            return self._parent.fork(*self._it.without)
        # In the working folder, a release's `app` comes before the environment's own.
        command, source = [*self.host.enter, sys.executable, "-m", "app", "serve"], self._it.old_release
        with self.log.with_suffix(".0.1.0.log").open("a") as log:
            return subprocess.Popen(command, env=self._own_environment(), cwd=source, stdout=log, stderr=log)


class Deployment(ExitStack):
    def __init__(self, binaries, folder, seed, *, workers, without, upgrade):
        """`workers` lists their kinds. With `upgrade`, the servers begin as release 0.1.0."""
        super().__init__()
        self.folder, self.without = folder, without
        self.ledger = Ledger(folder / "ledger")
        self.losses, self.pauses, self.heads = [], [], []
        """What was done to it, for the checks. Each head was fetched just before the database crashed."""
        self.pausing = threading.Lock()
        self.old_release = None
        if upgrade:
            (folder / "0.1.0").mkdir()
            self.old_release = check_out("0.1.0", folder / "0.1.0")
        with ExitStack() as started:
            self._start_servers(started.enter_context, binaries)
            self._start_agents(started.enter_context, seed, workers)
            self.push(started.pop_all())

    def _start_servers(self, start, binaries):
        hosts, everywhere = [start(Host(n)) for n in range(2)], "0.0.0.0" if is_isolated() else "127.0.0.1"
        self.cluster = start(Cluster(binaries, fsync=True, listen=everywhere))
        self.database_url = self.cluster.new_database()
        self.slack = Slack()
        self.slack.host = everywhere
        start(self.slack)
        self.replicas = [Replica(self, n, host) for n, host in enumerate(hosts)]
        self.balancer = start(Balancer(self.replicas))
        self.slack.request_url = f"{self.balancer.url}/slack/interactions"
        self.admin = start(Caller(self.balancer.url, "admin", ADMIN_KEY))
        for replica in self.replicas:
            start(replica.prepare())
        for replica in self.replicas:
            start(replica)
        self.wait_until_ready()
        self.publish(POLICY_OF_0_1_0 if self.old_release else POLICY)

    def _start_agents(self, start, seed, kinds):
        self.agent_key = self.principal("agent", "agent")
        self.people = start(People(self))
        environment = clean_environment(
            SAYSO_URL=self.balancer.url,
            SAYSO_KEY=self.agent_key,
            SAYSO_LEASE_SECONDS=str(LEASE_SECONDS),
            DO_NOT_TRACK="1",
            PYDANTIC_AI_NO_VERSION_CHECK="1",
            PYDANTIC_AI_NO_BANNER="1",
        )
        names = {f"{kind}{n}-seed{seed}": kind for n, kind in enumerate(kinds)}
        parents = {
            name: start(Parent("worker", [kind, name, self.folder], environment, self.folder / f"{name}.log"))
            for name, kind in names.items()
        }
        self.workers = [start(Supervised(name, parent.fork)) for name, parent in parents.items()]
        eventually(
            lambda: {entry["worker"] for entry in self.ledger.read("ran")} == {*names}, PATIENCE_SECONDS
        )

    def ask(self, method, path, body=None, *, key=ADMIN_KEY, replica=None, **more):
        """Sends a request through the balancer, until some server answers it with less than 500."""
        headers = {"Authorization": f"Bearer {key}"} | ({REPLICA: str(replica.number)} if replica else {})

        def answered():
            with suppress(httpx.TransportError):
                reply = self.admin.request(method, path, json=body, headers=headers, timeout=5, **more)
                if reply.status_code < 500:
                    return reply
            return time.sleep(0.2)

        return eventually(answered, PATIENCE_SECONDS)

    def principal(self, name, role, **fields):
        """Returns its key."""
        made = self.ask("POST", "/v1/principals", {"name": name, "roles": [role], **fields})
        return made.raise_for_status().json()["key"]

    def publish(self, policy):
        self.ask("PUT", "/v1/policy", content=policy).raise_for_status()
        # Until each replica has checked its copy.
        time.sleep(0.6)

    def wait_until_ready(self, *replicas):
        for replica in replicas or self.replicas:
            try:
                eventually(lambda: replica.is_ready() or time.sleep(0.2), PATIENCE_SECONDS)  # noqa: B023
            except AssertionError:
                why = getattr(replica.readiness(), "text", "it does not answer")
                raise AssertionError(f"{replica.name} is not ready, and should need nobody: {why}") from None

    def granted_after_a_loss(self):
        return [
            write
            for write in self.balancer.writes[:]
            if write.reply.get("granted")
            and any(loss.crashed < write.sent and write.answered < loss.mended for loss in self.losses)
        ]

    def everything(self, path, **query):
        items, query = [], {"limit": 1000} | query
        while True:
            page = self.ask("GET", path, params=query).raise_for_status().json()
            items += page["items"]
            if not page["next_cursor"]:
                return items
            query["cursor"] = page["next_cursor"]
