"""Databases and servers for every test, and the rules that keep tests on loopback and unskipped in CI."""

import ipaddress
import os
import sys

import pytest

from tests.support.combinations import is_in_the_usual_run
from tests.support.pgbouncer import PgBouncer, find_pgbouncer
from tests.support.postgres import Cluster, find_binaries
from tests.support.server import Server

# Set before any framework is imported; child processes inherit them.
os.environ.update(DO_NOT_TRACK="1", PYDANTIC_AI_NO_VERSION_CHECK="1", PYDANTIC_AI_NO_BANNER="1")
os.environ.update(FASTMCP_CHECK_FOR_UPDATES="off", FASTMCP_SHOW_SERVER_BANNER="false")
os.environ.update(LANGSMITH_TRACING_V2="false", OPENAI_AGENTS_DISABLE_TRACING="1")
for variable in list(os.environ):
    if variable.startswith("SAYSO_") or variable.lower().endswith("_proxy"):
        del os.environ[variable]
# Or every server and worker would compile the project again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
Server.forks = True


def refuse_outside_sockets(event, arguments):
    if event == "socket.connect" and isinstance(arguments[1], tuple):
        host = arguments[1][0]
        assert host == "localhost" or ipaddress.ip_address(host).is_loopback, f"a test connected to {host}"


sys.addaudithook(refuse_outside_sockets)


def pytest_addoption(parser):
    parser.addoption("--pgbouncer", action="store_true", help="reach PostgreSQL through PgBouncer")
    parser.addoption("--all", action="store_true", help="run every combination: see support/combinations.py")
    parser.addoption("--quick", action="store_true", help="leave out PostgreSQL, and tests marked slow")


def pytest_collection_modifyitems(config, items):
    def is_quick(item):
        parameters = item.callspec.params if hasattr(item, "callspec") else {}
        on_postgres = parameters.get("new_database") == "postgres" or {"cluster", "postgres_binaries"} & {
            *item.fixturenames
        }
        return not on_postgres and not item.get_closest_marker("slow")

    if config.option.quick or not config.option.all:
        is_kept = is_quick if config.option.quick else is_in_the_usual_run
        config.hook.pytest_deselected(items=[item for item in items if not is_kept(item)])
        items[:] = filter(is_kept, items)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"CI leaves nothing out: {report.longrepr}"
    return report


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def postgres_binaries():
    return find_binaries() or pytest.skip("PostgreSQL was left out: no initdb (apt-get install postgresql)")


@pytest.fixture(scope="session")
def direct_cluster(postgres_binaries):
    with Cluster(postgres_binaries) as running:
        yield running


@pytest.fixture(scope="session")
def pgbouncer(direct_cluster):
    program = find_pgbouncer() or pytest.skip("PgBouncer was left out (apt-get install pgbouncer)")
    with PgBouncer(program, direct_cluster) as running:
        yield running


@pytest.fixture(scope="session")
def cluster(request):
    return request.getfixturevalue("pgbouncer" if request.config.option.pgbouncer else "direct_cluster")


@pytest.fixture(scope="session", params=["sqlite", "postgres"])
def new_database(request):
    """Makes an empty database and returns its URL, which is None for SQLite."""
    return request.getfixturevalue("cluster").new_database if request.param == "postgres" else lambda: None


@pytest.fixture(scope="session")
def running_server(new_database, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), new_database()) as running:
        yield running


@pytest.fixture
def server(running_server):
    """A shared server, once on each database, where every call asks. Tests make their own principals."""
    running_server.publish("default: ask")
    return running_server


@pytest.fixture(scope="session")
def running_sqlite_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def sqlite_server(running_sqlite_server):
    """As `server`, for tests in which the database plays no part."""
    running_sqlite_server.publish("default: ask")
    return running_sqlite_server
