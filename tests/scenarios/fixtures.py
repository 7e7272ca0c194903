"""The `launcher` fixture, which other folders share so that each framework is imported once."""

import atexit

import pytest

from tests.scenarios.catalog import Framework, discover
from tests.scenarios.launcher import Launcher

# Only the latest one, since each holds several processes.
_running = []


@atexit.register
def _close():
    while _running:
        _running.pop().close()


@pytest.fixture(params=discover(), ids=lambda framework: framework.file.stem)
def launcher(request, tmp_path_factory):
    framework = request.param
    if framework.env and not framework.has_environment:
        pytest.skip(f"{framework.title} was left out: `make test` builds .venv/envs/{framework.env}")
    if [each.framework for each in _running] != [framework]:
        _close()
        _running.append(Launcher(framework, tmp_path_factory.mktemp("workers")))
    return _running[0]


def framework_of(item):
    given = item.callspec.params.get("launcher") if hasattr(item, "callspec") else None
    return given if isinstance(given, Framework) else None


def group_by_framework(items):
    """Moves all of a framework's tests to where its first one is."""
    groups = {}
    for item in items:
        groups.setdefault(framework.file if (framework := framework_of(item)) else item, []).append(item)
    items[:] = [item for group in groups.values() for item in group]
