"""Each release's busy databases, served by today's server."""

import json
from contextlib import ExitStack, contextmanager
from functools import cache
from types import SimpleNamespace

import pytest

from tests.fake_slack.server import FakeSlack
from tests.scenarios.fixtures import launcher  # noqa: F401
from tests.stored.databases import Postgres, Sqlite
from tests.stored.deployment import BUSY, label
from tests.stored.history import server_with_channels
from tests.support.receiver import Receiver


@pytest.fixture(params=BUSY, ids=label)
def busy(request):
    return request.param


@pytest.fixture(scope="session")
def upgrade(request, tmp_path_factory):
    """Loads a kept database into a new one and serves it, with Slack and the receiver as they were left."""

    @contextmanager
    def serve(busy):
        folder = tmp_path_factory.mktemp("upgraded")
        is_sqlite = busy.name == "sqlite"
        database = (
            Sqlite(folder) if is_sqlite else Postgres(folder, request.getfixturevalue("direct_cluster"))
        )
        outside = json.loads((busy / "outside.json").read_bytes())
        with FakeSlack() as slack, Receiver() as receiver:
            database.execute((busy / "database.sql").read_text("utf-8"))
            # The recorded port could be anyone's by now.
            database.execute(f"UPDATE webhooks SET url = '{receiver.url}/'")
            slack.messages.append(outside["card"])
            with server_with_channels(database, slack) as server:
                yield SimpleNamespace(server=server, slack=slack, receiver=receiver, **outside)

    return serve


@pytest.fixture(scope="session")
def shared_upgrade(upgrade):
    with ExitStack() as stack:
        yield cache(lambda busy: stack.enter_context(upgrade(busy)))


@pytest.fixture
def upgraded(shared_upgrade, busy):
    """Shared by the tests, each of which changes only calls of its own."""
    return shared_upgrade(busy)
