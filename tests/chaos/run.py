"""One run: start a deployment, upgrade it, strike it, let it settle, and check it."""

import time
import traceback
from collections import Counter
from contextlib import suppress
from types import SimpleNamespace
from typing import NamedTuple

from tests.chaos.checks import CHECKS, ENDED, OPEN, Aftermath, granted_after_a_loss, repeats
from tests.chaos.deployment import Deployment
from tests.chaos.errands import PROBES, Errands, lift_pauses
from tests.chaos.faults import outages
from tests.chaos.faults.plan import Striker
from tests.chaos.faults.upgrade import upgrade
from tests.support.waiting import eventually


class Run(NamedTuple):
    faults: int = 1000
    calls: int = 5000
    """Tool runs at least. The faults are spread over them."""
    kinds: tuple[str, ...] = ()
    workers: tuple[str, ...] = ("plain", "plain", "pydantic", "pydantic")
    upgrade: bool = True
    without: tuple[str, ...] = ()
    seconds: int = 3600
    """Bounds the time under faults, as `patience` does the time to settle afterwards."""
    patience: int = 300


class Report(NamedTuple):
    figures: dict
    findings: dict
    """What is wrong, by check. Empty if all holds."""


def run(binaries, folder, seed, given):
    with Deployment(
        binaries, folder, seed, workers=given.workers, without=given.without, upgrade=given.upgrade
    ) as it:
        began, striker, errands = time.monotonic(), Striker(it, seed), Errands(it, seed)
        try:
            _strike(it, striker, errands, given, began + given.seconds)
            struck = time.monotonic()
            _settle(it, struck + given.patience)
        except AssertionError:
            return Report({"faults": dict(striker.done)}, {"did_not_recover": [traceback.format_exc()]})
        settled = time.monotonic()
        waiting, end = _waiting_deliveries(it), Aftermath(it)
        findings = {check.__name__: found for check in CHECKS if (found := list(check(end)))}
    if struck > began + given.seconds:
        findings["too_slow"] = [f"only {striker.done.total()} faults and {len(end.ran)} tool runs in time"]
    figures = {
        "seconds under faults": round(struck - began),
        "seconds to settle": round(settled - struck),
        "faults in all": striker.done.total(),
        "faults": dict(striker.done),
        "errands": dict(errands.done),
        "pauses": len(it.pauses),
        "calls": dict(Counter(call["status"] for call in end.calls.values())),
        "calls by framework": dict(Counter(call["framework"] for call in end.calls.values())),
        "tool runs": len(end.ran),
        "refunds that ran": dict(Counter(filter(None, (one["arguments"].get("fate") for one in end.ran)))),
        "calls that were unknown": sum(leaf["type"] == "call.unknown" for leaf in end.leaves),
        "runs": dict(Counter(run["status"] for run in end.runs)),
        "acknowledged writes": len(end.writes),
        "acknowledged writes that a lagging standby may lack": sum(map(end.may_be_lost, end.writes)),
        "calls that were lost with it": len(end.lost_calls),
        "lost calls that ran, and ran again as new calls, by tool": dict(Counter(repeats(end))),
        "replies dropped": sum(not write.delivered for write in end.writes),
        "replies by status": dict(+it.balancer.statuses),
        "cards": sum(map(len, it.slack.cards.values())),
        "cards that a lagging standby may not know of": len(end.forgotten_cards),
        "deliveries still waiting": dict(waiting),
        "events": len(end.leaves),
        "earlier heads": len(it.heads),
    }
    return Report(figures, findings)


def try_losses(binaries, folder, seed, trials):
    """For each guard and its fault, yields the findings with only that guard removed.

    They share a deployment, since `after-restore` leaves it whole each time.
    """
    with Deployment(binaries, folder, seed, workers=["plain"], without=(), upgrade=False) as it:
        striker = Striker(it, seed)
        for guard, kinds in trials:
            it.without = [guard]
            for replica in it.replicas:
                replica.stop()
                replica.start()
            it.losses.clear()
            striker.strike(striker.plan(len(kinds), kinds), lambda _: not it.granted_after_a_loss() or None)
            yield guard, {granted_after_a_loss.__name__: list(granted_after_a_loss(SimpleNamespace(it=it)))}


def _strike(it, striker, errands, given, deadline):
    def may_begin(share):
        assert not it.people.watching.done(), it.people.watching.exception()
        if time.monotonic() > deadline or (given.without and it.granted_after_a_loss()):
            return None
        return len(it.ledger.read("ran")) >= share * given.calls

    def while_mixed():
        """The old replica is not killed, since it cannot start on the new schema."""
        new, old = it.replicas
        faults = [(outages.drop_replies, None), (outages.freeze_server, old)]
        if not given.kinds:
            faults += [
                (outages.kill_server, new),
                (outages.crash_postgres, None),
                (outages.kill_worker, None),
            ]
        striker.strike([striker.aim(*fault) for fault in faults], lambda _: True)

    if given.upgrade:
        upgrade(it, while_mixed)
        striker.done["upgrade"] += 1
    with errands:
        striker.strike(striker.plan(given.faults, given.kinds), may_begin)
        while (may := may_begin(1)) is not None and not (may and len(errands.done) == 3):
            assert not errands.running.done(), errands.running.exception()
            time.sleep(0.1)
    errands.running.result()


def _waiting_deliveries(it):
    """Counts them by channel, status and last outcome. A reminder is meant to wait."""
    return Counter(
        f"{one['channel']}, {status}: {one['detail']}"
        for status in ("queued", "scheduled")
        for one in it.everything("/v1/deliveries", status=status)
        if one["body"].get("job") != "reminder"
    )


def _settle(it, deadline):
    """What has not settled by the deadline is left to the checks."""

    def wait(until):
        with suppress(AssertionError):
            eventually(lambda: time.sleep(0.2) or until(), timeout=max(deadline - time.monotonic(), 5))

    def have_runs_ended():
        left = [run for run in it.everything("/v1/runs") if run["status"] not in ENDED]
        for run in left:
            # Its job has ended and the database lost that, so nobody will start it again.
            if run["status"] == "interrupted" and it.losses and not it.ledger.unfinished():
                it.ask("POST", f"/v1/runs/{run['run_id']}/cancel", {"agent": "agent"})
        return not left

    def have_calls_ended():
        left = it.everything("/v1/calls", status=",".join(OPEN))
        for call in left:
            if (call["run_id"], call["status"]) == (PROBES, "approved"):
                it.ask("POST", f"/v1/calls/{call['id']}/cancel", {"expected_status": "approved"})
        return not left

    (it.folder / "no-new-jobs").touch()
    it.balancer.to_drop = 0
    it.wait_until_ready()
    lift_pauses(it)
    wait(lambda: not it.ledger.unfinished())
    wait(have_runs_ended)
    wait(have_calls_ended)
    wait(lambda: not _waiting_deliveries(it))
    it.ask("GET", "/v1/audit/head").raise_for_status()
