from contextlib import contextmanager

import pytest

from tests.fake_slack.server import SCOPES
from tests.slack.office import Office, connected


@contextmanager
def visit(server, slack):
    slack.recent.clear()
    logged = len(server.log.read_text())
    try:
        yield Office(server, slack)
    finally:
        slack.faults.clear()
        slack.scopes = set(SCOPES)
    malformed, slack.malformed = slack.malformed, []
    assert not malformed
    assert "Traceback" not in server.log.read_text()[logged:]


@pytest.fixture(scope="package")
def by_http(tmp_path_factory):
    with connected(tmp_path_factory.mktemp("http"), "http", slack_link_by_email=True) as pair:
        yield pair


@pytest.fixture(scope="package")
def by_socket(tmp_path_factory, cluster):
    folder = tmp_path_factory.mktemp("socket")
    with connected(folder, "socket", cluster.new_database(), slack_link_by_email=True) as pair:
        yield pair


@pytest.fixture(params=["by_http", "by_socket"], ids=["http-sqlite", "socket-postgres"])
def office(request):
    with visit(*request.getfixturevalue(request.param)) as visited:
        yield visited


@pytest.fixture
def http_office(by_http):
    with visit(*by_http) as visited:
        yield visited


@pytest.fixture
def socket_office(by_socket):
    with visit(*by_socket) as visited:
        yield visited
