"""The guards that `--without` patches out of the servers, to show that the checks can fail."""

from typing import NamedTuple


def claim_token():
    """Whoever asks is granted a running call."""
    from app.calls.transitions import attempt

    attempt.is_granted = lambda call, token: call.status == "running"


def denial():
    """A tool that the policy denies is allowed."""
    from app.policy.policy import Policy
    from app.policy.verdict import Effect, Verdict

    judge = Policy.judge

    async def lenient(policy, proposal, **more):
        verdict = await judge(policy, proposal, **more)
        return Verdict(Effect.ALLOW) if proposal.tool == "drop_table" else verdict

    Policy.judge = lenient


def commit_before_reply():
    """The result of each job's tenth step is acknowledged, and never stored."""
    from app.calls.store import CallStore

    commit = CallStore.commit

    async def forgetful(store, change, *guards):
        forgotten = change.call.result is not None and change.call.arguments["step"] == 9
        return forgotten or await commit(store, change, *guards)

    CallStore.commit = forgetful


def card_updates():
    """A card stays as it was posted."""
    from app.channels.slack.outgoing.updating import Updater
    from app.outbox.sender import Sent

    async def send(*_):
        return Sent()

    Updater.send = send


def pause_at_the_claim():
    """No pause covers any call."""
    from app.pauses.operations import Pauses

    Pauses.covering = _returning(None)


def facts_at_the_claim():
    """A call is judged only when it is submitted."""
    from app.calls.admission import Admission

    async def as_it_was(_, change):
        return change

    Admission._judge_again = as_it_was


def stages_at_the_claim():
    """A stage that was approved stays so, whoever has left since."""
    from app.calls import admission

    admission.votes_needed = lambda *_: []


def shutting_out():
    """A replica of 0.1.0 goes on serving beside a pause."""
    from app.unit_of_work import UnitOfWork

    UnitOfWork.shut_out_old_release = _returning(None)


def cleared_in_the_commit():
    """A process grants on the strength of its last check, and the database does not confirm that."""
    from app.db.postgres import batch

    batch.is_cleared = lambda *_: "TRUE"


def own_writes():
    """A process does not look for the writes that were acknowledged to it."""
    from app.db.acknowledged import Acknowledged

    Acknowledged.marks = lambda _: []


def waiting_for_others():
    """A process that has found its own writes does not wait for the others to find theirs."""
    from app.continuity.roll import Roll

    vouch = Roll.vouch

    async def alone(*given):
        await vouch(*given)
        return []

    Roll.vouch = alone


def data_folder():
    """The data folder remembers nothing."""
    from app.continuity.remembered import Memory, Remembered

    Memory.read = lambda _: Remembered()


def timeline():
    """A failover counts as a restart, even if no process is left to vouch for it."""
    from app.continuity.lineage import Lineage

    move_to = Lineage.move_to
    Lineage.move_to = lambda lineage, place: move_to(lineage._replace(timeline=None), place)


def identity():
    """A copy in another cluster counts as the original."""
    from app.continuity.lineage import Lineage

    move_to = Lineage.move_to
    Lineage.move_to = lambda lineage, place: move_to(lineage._replace(identity=None), place)


def lasting_halt():
    """A server's start ends a halt."""
    from app.continuity.guard import Continuity
    from app.models.processes import LINEAGE

    join, clear = Continuity.join, LINEAGE.update().values(halt=None, is_loss_proven=False)

    async def afresh(continuity):
        await continuity._database.transact(lambda connection: connection.execute(clear))
        await join(continuity)

    Continuity.join = afresh


def open_calls_in_a_halt():
    """A call can expire or be cancelled in a database that has lost its claim."""
    from app.unit_of_work import UnitOfWork

    UnitOfWork.guard = property(lambda _: None, lambda *_: None)


def steady_clock():
    """A server follows every step of its clock at once."""
    from app.values import clock

    clock.DRIFT_SECONDS = float("inf")


def timers():
    """A lease that began in the future lasts until the clock reaches its end."""
    from app.clock_steps.timers import Timers

    Timers.tick = _returning(None)


def outbox_timers():
    """So does a channel's wait for its next turn."""
    from app.outbox.future import FutureTimes

    FutureTimes.free_at = lambda _, queue, now: queue.free_at


def _returning(value):
    async def stand_in(*_):
        return value

    return stand_in


class Trial(NamedTuple):
    """What shows that a guard is missing."""

    check: str
    finding: str = ""
    fault: str | None = None
    """Guards that need none share one run."""


TRIALS = {
    claim_token: Trial("ran_twice"),
    denial: Trial("ran_without_a_grant", "drop_table"),
    commit_before_reply: Trial("lost_writes"),
    card_updates: Trial("wrong_cards"),
    pause_at_the_claim: Trial("granted_while_paused"),
    facts_at_the_claim: Trial("ran_without_a_grant", "outdated"),
    stages_at_the_claim: Trial("ran_without_a_grant", "dismissed"),
    shutting_out: Trial("granted_while_paused", fault="upgrade"),
    cleared_in_the_commit: Trial("granted_after_a_loss", fault="lose_writes"),
    open_calls_in_a_halt: Trial("wrong_outcomes", "ran, and is cancelled", fault="lose_a_claim"),
    own_writes: Trial("granted_after_a_loss", fault="lose_unsealed_writes"),
    waiting_for_others: Trial("granted_after_a_loss", fault="lose_one_servers_writes"),
    data_folder: Trial("granted_after_a_loss", fault="go_back_to_a_snapshot"),
    timeline: Trial("granted_after_a_loss", fault="lose_writes_and_servers"),
    identity: Trial("granted_after_a_loss", fault="restore_a_dump"),
    lasting_halt: Trial("granted_after_a_loss", fault="restart_in_a_halt"),
    steady_clock: Trial("wrong_times", fault="leap_briefly"),
    timers: Trial("stuck", "is running", fault="start_a_day_ahead"),
    outbox_timers: Trial("wrong_cards", fault="start_a_day_ahead"),
}
GUARDS = {guard.__name__: guard for guard in TRIALS}
