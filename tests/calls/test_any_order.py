"""Commands in any order, through the real verbs and databases, on a clock that the test moves."""

import asyncio
from collections import defaultdict
from contextlib import AsyncExitStack
from datetime import datetime, timedelta
from itertools import pairwise

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from app.authority import AS_OPERATOR
from app.calls.call import NEXT
from app.calls.commands import Cancel, Claim, Decision, Heartbeat, Reconcile, Report, Submit
from app.config import Settings
from app.core import open_core
from app.db import open_database
from app.db.migrate import migrate
from app.errors import Code, Refusal
from app.identity.commands import NewPrincipal
from app.policy.draft import Draft
from app.runs.commands import CancelRun, ExtendLease, Resume, Start, Suspend
from app.values.fields import PageQuery
from tests.support.server import unique

POLICY = """
rules:
  - {name: small, when: args.amount == 1, effect: allow}
  - {name: medium, when: args.amount == 2, effect: ask, expires_in: 10m, valid_for: 10m}
  - {name: large, when: args.amount == 3, effect: ask, quorum: 2}
default: deny
"""
NEEDED = {1: 0, 2: 1, 3: 2}
AMOUNTS = st.sampled_from([2, 1, 3, 4])
TOKENS = st.sampled_from(["first-token-0123456789", "second-token-0123456789"])
PEOPLE = st.sampled_from(["ana", "ben"])
EXPECTED = st.sampled_from(["pending", "approved"])
APPROVALS = st.tuples(st.just("decide"), PEOPLE, st.just("approve"), st.just("pending"), AMOUNTS)
CLAIMS = st.tuples(st.sampled_from(["claim", "resubmit"]), TOKENS)
COMMANDS = st.one_of(
    CLAIMS,
    st.tuples(st.just("decide"), PEOPLE, st.sampled_from(["edit", "reject", "respond"]), EXPECTED, AMOUNTS),
    st.tuples(st.just("report"), TOKENS, st.sampled_from(["succeeded", "failed", "unknown"])),
    st.tuples(st.just("heartbeat"), TOKENS),
    st.tuples(st.just("reconcile"), PEOPLE),
    st.tuples(st.just("cancel"), EXPECTED),
    st.tuples(st.sampled_from(["suspend", "cancel_run"])),
)


class Clock(datetime):
    ahead = timedelta()

    @classmethod
    def fromtimestamp(cls, seconds, tz):
        return datetime.fromtimestamp(seconds, tz) + cls.ahead


@pytest.fixture
def world(new_database, tmp_path, monkeypatch):
    """A core, its actors by name, and a way to run a coroutine."""
    monkeypatch.setattr("app.values.times.datetime", Clock)
    given = Settings(data_dir=tmp_path, database_url=new_database())
    migrate(open_database(given))
    with asyncio.Runner() as runner:
        stack = AsyncExitStack()
        core, actors = runner.run(stack.enter_async_context(open_core(given))), {}
        runner.run(core.policies.publish(AS_OPERATOR, Draft(POLICY)))
        for name, role in (("agent", "agent"), ("ana", "approver"), ("ben", "approver")):
            issued = runner.run(core.principals.create(AS_OPERATOR, NewPrincipal(name=name, roles=[role])))
            actors[name] = runner.run(core.principals.authenticate(issued.secret))
        yield core, actors, runner.run
        runner.run(stack.aclose())


class OneCall(RuleBasedStateMachine):
    def __init__(self, core, actors, run, reached):
        super().__init__()
        self.core, self.actors, self.agent, self.run, self.reached = (
            core,
            actors,
            actors["agent"],
            run,
            reached,
        )
        self.granted = defaultdict(list)

    @initialize(amount=AMOUNTS)
    def submit(self, amount):
        self.submitted = {
            "run_id": unique("run"),
            "call_id": "1",
            "tool": "pay",
            "arguments": {"amount": amount},
        }
        self.call = self.run(self.core.calls.submit(self.agent, Submit(**self.submitted))).call
        self.history = []

    @rule(commands=st.lists(APPROVALS | CLAIMS, min_size=1, max_size=3))
    def press_on(self, commands):
        self.send_at_once(commands)

    @rule(commands=st.lists(COMMANDS, min_size=1, max_size=3))
    def send_at_once(self, commands):
        async def send(name, *arguments):
            try:
                await getattr(self, f"_{name}")(self.core.calls, self.call.id, *arguments)
            except Refusal as refusal:
                assert refusal.code is not Code.UNAVAILABLE

        async def send_all():
            await asyncio.gather(*(send(*command) for command in commands))

        self.run(send_all())

    @rule(minutes=st.sampled_from([2, 11]))
    def let_time_pass(self, minutes):
        Clock.ahead += timedelta(minutes=minutes)

    @invariant()
    def is_granted_once_and_only_as_approved(self):
        assert len(self.granted) <= 1
        for call in (call for calls in self.granted.values() for call in calls):
            assert len({vote["by"] for vote in call.votes}) >= NEEDED[call.arguments["amount"]]
            assert len(call.votes) >= NEEDED[self.submitted["arguments"]["amount"]]

    @invariant()
    def every_change_has_its_event(self):
        call = self.run(self.core.call_store.read(self.call.id))
        history = self.run(self.core.calls.history(self.agent, call.id, PageQuery())).items
        assert history[: len(self.history)] == self.history
        unlogged = {"version": 0, "due_at": None, "awaited": False}
        if self.history and call._replace(**unlogged) != self.call._replace(**unlogged):
            assert len(history) > len(self.history)
        kinds = [event["type"].removeprefix("call.") for event in history]
        statuses = [kind for kind in kinds if kind in list(type(call.status))]
        assert all(later in NEXT[earlier] for earlier, later in pairwise(statuses))
        assert (statuses[-1], history[-1]["digest"]) == (call.status, call.digest)
        assert statuses.count("running") == len(self.granted)
        self.call, self.history = call, history
        self.reached.add(call.status)

    @invariant()
    def a_run_is_suspended_only_while_its_call_blocks(self):
        run = self.run(self.core.run_store.find_swept(f"agent/{self.call.run_id}"))
        if run and run.status in ("suspended", "ready"):
            status = self.run(self.core.call_store.read(self.call.id)).status
            assert (run.status == "suspended") == (status in ("pending", "running", "unknown"))

    async def _claim(self, calls, id, token):
        self._note(token, await calls.claim(self.agent, id, Claim(claim_token=token)))

    async def _resubmit(self, calls, id, token):
        self._note(token, await calls.submit(self.agent, Submit(**self.submitted, claim_token=token)))

    def _note(self, token, admitted):
        if admitted.granted:
            self.granted[token].append(admitted.call)

    async def _decide(self, calls, id, person, action, expected, amount):
        more = {"edit": {"arguments": {"amount": amount}}, "respond": {"response": "No need"}}.get(action, {})
        decision = Decision(action=action, expected_status=expected, expected_digest=self.call.digest, **more)
        await calls.decide(self.actors[person], id, decision)

    async def _report(self, calls, id, token, status):
        await calls.report(self.agent, id, Report(claim_token=token, status=status))

    async def _heartbeat(self, calls, id, token):
        await calls.heartbeat(self.agent, id, Heartbeat(claim_token=token))

    async def _reconcile(self, calls, id, person):
        await calls.reconcile(self.actors[person], id, Reconcile(status="failed", reason="Looked"))

    async def _cancel(self, calls, id, expected):
        await calls.cancel(self.agent, id, Cancel(expected_status=expected))

    async def _suspend(self, calls, id):
        await self.core.runs.suspend(
            self.agent, self.call.run_id, Suspend(framework="x", state="", waiting_on=[id])
        )

    async def _cancel_run(self, calls, id):
        await self.core.runs.cancel(self.agent, self.call.run_id, CancelRun())


@pytest.mark.slow
def test_no_order_of_commands_grants_a_call_twice_or_changes_it_without_an_event(world):
    reached = set()
    seeded = settings(
        max_examples=150,
        stateful_step_count=10,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(lambda: OneCall(*world, reached), settings=seeded)
    assert reached >= {"pending", "approved", "running", "unknown", "failed", "expired", "cancelled"}


def test_a_worker_that_is_often_late_but_alive_keeps_its_run(world):
    core, actors, run = world
    run(core.runs.start(actors["agent"], "slow", Start(framework="x", lease_token="the-slow-workers-token")))
    for _ in range(6):
        Clock.ahead += timedelta(seconds=61)
        beat = run(
            core.runs.heartbeat(actors["agent"], "slow", ExtendLease(lease_token="the-slow-workers-token"))
        )
    assert beat.run.status == "active"


def test_five_lapses_in_a_row_fail_a_run(world):
    core, actors, run = world
    run(core.runs.suspend(actors["agent"], "doomed", Suspend(framework="x", state="", waiting_on=[])))
    for n in range(5):
        assert run(core.runs.resume(actors["agent"], Resume(lease_token=f"worker-number-{n}-token")))
        Clock.ahead += timedelta(seconds=61)
    failed = run(core.runs.get(actors["agent"], "doomed"))
    assert (failed.status, "5 times" in failed.error) == ("failed", True)
