import pytest

from tests.support.steps import CLAIM, act, decide, ok, submit


@pytest.fixture
def agent(server):
    return server.principal("agent")


@pytest.fixture
def ana(server):
    return server.principal("approver")


@pytest.fixture
def pending(agent):
    return ok(submit(agent))


@pytest.fixture
def approved(pending, ana):
    return ok(decide(ana, pending))


@pytest.fixture
def running(approved, agent):
    return ok(act(agent, approved, "claim", claim_token=CLAIM))
