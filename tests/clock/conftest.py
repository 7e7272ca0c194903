import asyncio
import time

import pytest

from app.authority import AS_OPERATOR
from app.config import Settings
from app.core import open_core, prepare_database
from app.identity.commands import NewPrincipal
from app.policy.draft import Draft
from app.values.clock import clock

DAY = 86_400


class Machine:
    """This process's two clocks, which a test steps or lets run."""

    def __init__(self):
        self.passed = self.wrong_by = 0
        self.restart()
        self.wait(3600)

    def restart(self, wrong_by=0):
        self.wrong_by = wrong_by
        clock.__init__(
            lambda: time.time() + self.passed + self.wrong_by, lambda: time.monotonic() + self.passed
        )

    def step_to(self, wrong_by):
        self.wrong_by = wrong_by
        clock.now()

    def wait(self, seconds):
        self.passed += seconds
        clock.now()


@pytest.fixture
def machine():
    real = dict(vars(clock))
    yield Machine()
    vars(clock).update(real)


POLICY = """
facts:
  order: {from: [get_order], match: {args.id: args.id}}
  recent: {from: [get_order], match: {args.id: args.id}, max_age: 1h}
rules:
  - {name: looking, tools: [get_order], effect: allow}
  - {name: limited, tools: [pay], effect: allow, limit: {max: 1, per: 1h, by: args.id}}
  - {name: shipping, tools: [ship], when: "facts.order != null && facts.order.result.paid", effect: allow}
  - {name: quoting, tools: [quote], when: facts.recent != null, effect: allow}
  - {name: asking, tools: [refund], effect: ask,
     expires_in: 2h, valid_for: 1h, ask_again_after: 1h, remember: 1h}
default: deny
"""


@pytest.fixture(scope="session")
def settings(new_database, tmp_path_factory):
    settings = Settings(data_dir=tmp_path_factory.mktemp("clock"), database_url=new_database())

    async def prepare():
        await prepare_database(settings)
        async with open_core(settings) as core:
            await core.policies.publish(AS_OPERATOR, Draft(POLICY))
            people = [NewPrincipal(name=role, roles=[role]) for role in ("agent", "approver")]
            return [(await core.principals.create(AS_OPERATOR, new)).secret for new in people]

    return settings, asyncio.run(prepare())


@pytest.fixture
async def core(settings, machine):
    async with open_core(settings[0]) as core:
        core.agent, core.approver = [await core.principals.authenticate(key) for key in settings[1]]
        yield core
