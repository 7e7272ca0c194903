import pytest

from tests.policy.team import Team


@pytest.fixture(scope="package")
def replica(running_server):
    with running_server.replica() as running:
        yield running


@pytest.fixture
def team(running_server, replica):
    """New people and a new agent, on two processes that share each database in turn."""
    return Team(running_server, replica)


@pytest.fixture
def small_team(running_sqlite_server):
    """As `team`, for tests in which the database plays no part."""
    return Team(running_sqlite_server)
