import pytest

from sayso import Sayso
from tests.client.relay import Relay


@pytest.fixture
def agent_key(sqlite_server):
    return sqlite_server.principal("agent").key


@pytest.fixture
def gate(sqlite_server, agent_key):
    with Sayso(sqlite_server.url, agent_key, timeout=60) as client:
        yield client


@pytest.fixture
def admin(sqlite_server):
    with Sayso(sqlite_server.url, sqlite_server.admin.key, timeout=60) as client:
        yield client


@pytest.fixture
def relay(sqlite_server):
    started = Relay(sqlite_server.url)
    yield started
    started.close()
