"""Failovers to real standbys, and what an operator does about those that halt the servers."""

import math
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass

import psycopg

from tests.chaos.deployment import PATIENCE_SECONDS
from tests.chaos.errands import CACHE_SECONDS, Abandoned, lift_pauses, pause, probe, submit, use
from tests.chaos.faults.outages import keep_head
from tests.support.commands import sayso_in
from tests.support.postgres import Cluster
from tests.support.waiting import eventually

HALTED, WAITING, GRANTED = "after-restore", "checking that it lost nothing", '"granted":true'
PAUSED_TOOLS = ["refund"]


@dataclass
class Loss:
    """What was written between `since` and `crashed` may be gone. The operator had acted by `mended`."""

    since: float
    crashed: float = math.inf
    mended: float = math.inf

    def may_hold(self, sent, answered):
        return self.since < answered and sent < self.crashed


def fail_over(it, *_):
    """To a synchronous standby, with every server alive. Nobody must be needed."""
    with _standby(it) as standby:
        # One that was killed in the last ten seconds still counts as serving.
        serving = "SELECT count(*) FROM processes"
        eventually(lambda: _read(it, serving) == len(it.replicas) or time.sleep(0.3), PATIENCE_SECONDS)
        _make_synchronous(it, standby)
        it.cluster.fail_over_to(standby)
    it.wait_until_ready()


def fail_over_with_a_server(it, _, chance):
    """To a synchronous standby, but a server dies too. The operator says that nothing was lost."""
    with _standby(it) as standby:
        _make_synchronous(it, standby)
        it.cluster.crash()
        chance.choice(it.replicas).kill()
        it.cluster.fail_over_to(standby)
    _see_the_halt(it)
    _command(it, "db", "after-restore", "--nothing-lost")
    it.wait_until_ready()


def lose_writes(it, _, chance):
    """To a standby that lags, with every server alive."""
    with _losing(it) as lag:
        lag.begin(chance.choice(it.replicas))
        time.sleep(chance.uniform(0, 2))
        lag.crash()
        lag.take_over(it.replicas)


def lose_a_claim(it, _, chance):
    """A call's approval survives and its claim does not. Its agent then tries to take it back."""
    job = f"claim-{chance.random()}"
    with _losing(it) as lag:
        call = submit(it, job, 0, "note")
        lag.begin(chance.choice(it.replicas))
        with suppress(Abandoned):
            use(it, job, 0, "note")
        lag.crash()
        lag.take_over(it.replicas)
        agent = {"Authorization": f"Bearer {it.agent_key}"}
        it.admin.post(f"/v1/calls/{call['id']}/cancel", json={"expected_status": "approved"}, headers=agent)


def lose_unsealed_writes(it, _, chance):
    """Nothing that is lost was sealed, so only the server that made a write knows of it."""
    with _losing(it) as lag, psycopg.connect(it.database_url) as connection:
        connection.execute("SELECT FROM head FOR UPDATE")
        lag.begin(chance.choice(it.replicas))
        lag.crash()
        connection.close()
        lag.take_over(it.replicas)


def lose_one_servers_writes(it, _, chance):
    """One server sleeps through the lag, and wakes while the one that knows of the loss is frozen."""
    knows, other = chance.sample(it.replicas, 2)
    with _losing(it) as lag:
        with other.frozen():
            lag.begin(knows)
            lag.crash(freezing=knows)
        lag.take_over([other], until=(WAITING, HALTED))
        for _ in range(10):
            probe(it, other)
            time.sleep(0.1)
        lag.frozen.close()


def lose_writes_and_servers(it, _, chance):
    """The servers die with the primary, and their data folders forget. Only the timeline tells."""
    with _losing(it) as lag:
        lag.begin(chance.choice(it.replicas))
        lag.crash(killing=it.replicas)
        _empty_the_folders(it)
        lag.take_over(it.replicas)


def go_back_to_a_snapshot(it, _, chance):
    """The servers die, and the database returns older and on the same timeline. Only the folders tell."""
    with _losing(it) as lag:
        lag.begin(chance.choice(it.replicas))
        # A folder is up to two seconds behind, and these bring it up to date.
        for replica in it.replicas:
            it.ask("GET", "/v1/audit/head", replica=replica)
            it.wait_until_ready(replica)
        lag.crash(killing=it.replicas)
        lag.take_over(it.replicas, how=it.cluster.go_back_to)


def restore_a_dump(it, _, chance):
    """Into a new cluster, with no server alive and no folder that remembers. Only its identity tells."""
    with _losing(it, Dump) as lag:
        lag.begin(chance.choice(it.replicas))
        lag.crash(killing=it.replicas)
        _empty_the_folders(it)
        lag.take_over(it.replicas, how=it.cluster.go_back_to)


def restart_in_a_halt(it, _, chance):
    """The servers find a loss, and new ones take their place. Only the halt in the database tells."""
    with _losing(it) as lag:
        lag.begin(chance.choice(it.replicas))
        lag.crash()
        lag.take_over(it.replicas, how=it.cluster.go_back_to)
        eventually(lambda: _read(it, "SELECT halt FROM lineage"), PATIENCE_SECONDS)
        for replica in it.replicas:
            replica.stop(signal.SIGKILL)
        _empty_the_folders(it)
        for replica in it.replicas:
            replica.start()
            _press(it, replica)


class Lag:
    """The steps by which a database loses writes."""

    def __init__(self, it, standby):
        self._it, self._standby, self._killed = it, standby, ()
        self.frozen = ExitStack()

    @staticmethod
    def standby_for(cluster):
        return cluster.standby()

    def _fall_behind(self):
        self._it.cluster.catch_up(self._standby)
        self._it.losses.append(Loss(time.monotonic()))
        self._it.cluster.cut_off(self._standby)

    def begin(self, writer):
        """Cuts the standby off. The pause makes sure that some acknowledged write is lost."""
        self._fall_behind()
        pause(self._it, PAUSED_TOOLS, writer)

    def crash(self, freezing=None, killing=()):
        if freezing:
            self.frozen.enter_context(freezing.frozen())
        self._killed = killing
        for replica in killing:
            replica.stop(signal.SIGKILL)
        self._it.cluster.crash()
        self._it.losses[-1].crashed = time.monotonic()

    def take_over(self, probed, until=(HALTED,), how=None):
        """Asks for grants from the first moment, since `/readyz` would make a server look for the loss."""
        with ThreadPoolExecutor() as threads:
            pressing = [threads.submit(_press, self._it, replica, until) for replica in probed]
            (how or self._it.cluster.fail_over_to)(self._standby)
            for replica in self._killed:
                replica.start()
            for each in pressing:
                each.result()


class Dump(Lag):
    """The copy is a new cluster that `pg_dump` fills."""

    @staticmethod
    def standby_for(cluster):
        return Cluster(cluster.binaries, listen=cluster.listen).__enter__()

    def _fall_behind(self):
        self._it.losses.append(Loss(time.monotonic()))
        self._it.cluster.dump_into(self._standby, self._it.database_url)


def _press(it, replica, until=(HALTED,)):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        answer = probe(it, replica)
        if any(text in answer for text in (*until, GRANTED)):
            return
        assert time.monotonic() < deadline, f"Replica {replica.number} still answers {answer!r}"
        time.sleep(0.03)


def _empty_the_folders(it):
    for replica in it.replicas:
        (replica.data / "last-seen.json").unlink(missing_ok=True)


@contextmanager
def _losing(it, how=Lag):
    """Afterwards it does as docs/how-to/operations/back-up-and-restore.md says. `People` settle the calls."""
    with it.pausing:
        with _standby(it, how) as standby, (lag := how(it, standby)).frozen:
            yield lag
        if not it.granted_after_a_loss():
            _see_the_halt(it)
        it.balancer.is_shut = True
        with ThreadPoolExecutor() as threads:
            list(threads.map(lambda replica: replica.stop(), it.replicas))
        _command(it, "db", "after-restore")
        it.losses[-1].mended = time.monotonic()
        for replica in it.replicas:
            replica.start()
        it.wait_until_ready()
        pause(it, PAUSED_TOOLS, it.replicas[0])
        time.sleep(CACHE_SECONDS)
        it.balancer.is_shut = False
        lift_pauses(it)


@contextmanager
def _standby(it, how=Lag):
    it.wait_until_ready()
    keep_head(it)
    standby = how.standby_for(it.cluster)
    try:
        yield standby
    finally:
        standby.__exit__()


def _make_synchronous(it, standby):
    it.cluster.configure("synchronous_standby_names", "*")
    eventually(lambda: it.cluster.sql("SELECT 1 FROM pg_stat_replication WHERE sync_state = 'sync'"))
    # Sessions learn of the setting a moment after the standby does.
    time.sleep(1)
    it.cluster.catch_up(standby)


def _read(it, query):
    with psycopg.connect(it.database_url) as connection:
        return connection.execute(query).fetchone()[0]


def _see_the_halt(it):
    def is_halted(replica):
        time.sleep(0.1)
        return HALTED in getattr(replica.readiness(), "text", "")

    eventually(lambda: all(map(is_halted, it.replicas)), PATIENCE_SECONDS)


def _command(it, *arguments):
    done = sayso_in(it.replicas[0].environment(), *arguments)
    assert done.returncode == 0, done.stdout + done.stderr
