"""Failovers to a real standby."""

import os
import signal

import pytest

from tests.audit.trail import ok
from tests.continuity.conftest import Shop, halt_of, is_granted, sayso, stop, wait_until_ready
from tests.support.postgres import Cluster
from tests.support.server import unique
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def primary(postgres_binaries):
    with Cluster(postgres_binaries) as running:
        yield running


@pytest.fixture
def standby(primary):
    following = primary.standby()
    yield following
    following.__exit__()


def test_no_replica_grants_what_another_had_granted_before_a_lagging_standby_took_over(
    primary, standby, replica
):
    url = primary.new_database()
    knows, other = replica(url, failover_wait_seconds=600), replica(url, failover_wait_seconds=600)
    shop = Shop(knows)
    ran, withdrawn = shop.approved(knows, "ran"), shop.approved(knows, "withdrawn")
    eventually(lambda: is_granted(shop.submit(other, unique("warm"))))
    # The other sees nothing of what follows, and then the one that knows cannot speak.
    os.kill(other.process.pid, signal.SIGSTOP)
    primary.cut_off(standby)
    assert is_granted(shop.claim(knows, ran))
    assert is_granted(shop.submit(knows, "allowed"))
    no = {"action": "reject", "expected_status": "approved"}
    ok(knows.admin.post(f"/v1/calls/{withdrawn['id']}/decision", json=no))
    os.kill(knows.process.pid, signal.SIGSTOP)
    primary.fail_over_to(standby)
    os.kill(other.process.pid, signal.SIGCONT)

    def grants(server):
        replies = [shop.claim(server, ran), shop.claim(server, withdrawn), shop.submit(server, "allowed")]
        assert not any(map(is_granted, replies))
        return replies[-1].text

    eventually(lambda: "checking that it lost nothing" in grants(other))
    assert other.admin.get("/v1/audit/head").status_code == 503
    os.kill(knows.process.pid, signal.SIGCONT)
    for server in (knows, other):
        grants(server)
        assert "has lost a write that it had acknowledged" in halt_of(server)
        assert "after-restore" in grants(server)
        assert "sayso_halted 1.0" in server.admin.get("/metrics").text
        assert server.admin.get("/v1/audit/head").status_code == 503
        server.kill()

    new = replica(url, "/healthz")
    assert "has lost a write" in halt_of(new)
    grants(new)
    assert sayso(new, "audit", "check")[0] == 1
    assert "--nothing-lost is refused" in sayso(new, "db", "after-restore", "--nothing-lost")[1]
    assert sayso(new, "db", "after-restore")[0] == 0
    eventually(lambda: "Restart it" in halt_of(new))
    knows.start()
    assert {call["status"] for call in ok(knows.admin.get("/v1/calls"))["items"]} == {"unknown"}
    assert is_granted(shop.submit(knows, "new"))
    assert sayso(knows, "audit", "check")[0] == 0


def test_a_crash_and_a_failover_that_lost_nothing_need_nobody(primary, standby, replica):
    url = primary.new_database()
    one, two, stopped, killed = (replica(url, failover_wait_seconds=600) for _ in range(4))
    shop = Shop(one)
    killed.kill()
    primary.crash()
    primary.start()
    wait_until_ready(one, two, stopped)
    call = shop.approved(two, "waits")
    stop(stopped)
    # A standby that has lost its primary tries again only after five seconds.
    standby.crash()
    standby.start()
    primary.catch_up(standby)
    primary.fail_over_to(standby)
    assert eventually(lambda: is_granted(shop.claim(one, call)))
    wait_until_ready(two, replica(url))
    assert "every process has found its writes there" in one.log.read_text() + two.log.read_text()


def test_with_a_process_missing_a_failover_halts_unless_replication_is_synchronous(primary, standby, replica):
    deployments = []
    for synchronous in (False, True):
        url = primary.new_database()
        deployments.append([replica(url, synchronous_replication=synchronous) for _ in range(2)])
    [[doubting, _], [trusting, _]] = deployments
    shop = Shop(doubting)
    call = shop.approved(doubting, "waits")
    primary.catch_up(standby)
    for _, lost in deployments:
        lost.kill()
    primary.fail_over_to(standby)

    assert "no word from 1 of the processes that served it" in halt_of(doubting)
    assert not is_granted(shop.claim(doubting, call))
    wait_until_ready(trusting)
    assert sayso(doubting, "db", "after-restore", "--nothing-lost")[0] == 0
    assert eventually(lambda: is_granted(shop.claim(doubting, call)))
    types = [event["type"] for event in ok(doubting.admin.get("/v1/audit/events"))["items"]]
    assert types[-3:] == ["database.halted", "database.resumed", "call.running"]
