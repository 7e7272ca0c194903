"""Schemathesis makes valid and invalid requests from the OpenAPI schema. Each goes to both databases."""

import os
from contextlib import suppress

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from app.main import create_app
from tests.faults.world import POLICY, open_world
from tests.support.steps import ok

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 5))
CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]

seeded = settings(
    max_examples=EXAMPLES,
    derandomize=True,
    database=None,
    deadline=None,
    phases=[Phase.explicit, Phase.generate],
    suppress_health_check=list(HealthCheck),
)


def schema(**phases):
    config = schemathesis.Config.from_dict({"seed": 1, "phases": phases})
    return schemathesis.openapi.from_dict(create_app().openapi(), config=config)


@pytest.fixture(scope="module")
def running_worlds(cluster, tmp_path_factory):
    with (
        open_world(tmp_path_factory.mktemp("sqlite")) as on_sqlite,
        open_world(tmp_path_factory.mktemp("postgres"), cluster.new_database()) as on_postgres,
    ):
        yield on_sqlite, on_postgres


@pytest.fixture
def worlds(running_worlds):
    """Each with the path parameters that still name something unchanged."""
    yield {world: {} for world in running_worlds}
    for world in running_worlds:
        assert "Traceback" not in world.server.log.read_text()
        world.server.publish(POLICY)
        for pause in ok(world.admin.get("/v1/pauses"))["items"]:
            world.admin.delete(f"/v1/pauses/{pause['id']}")


def caller(world, operation):
    if operation.path.endswith(("/decision", "/reconcile")):
        return world.approver
    roles = operation.definition.raw["description"].partition("Roles: ")[2]
    return world.agent if "agent" in roles else world.admin


def without_waiting(fields):
    with suppress(KeyError, TypeError, ValueError, IndexError, OverflowError):
        if 0 < float(fields["wait"]) <= 60:
            fields["wait"] = 0.01


@schema(coverage={"enabled": False}).parametrize()
@seeded
def test_no_random_request_gives_a_500_or_an_undocumented_reply(worlds, case):
    check(worlds, case)


@schema(coverage={"unexpected-methods": []}, fuzzing={"enabled": False}).parametrize()
@seeded
def test_nor_does_one_at_a_boundary(worlds, case):
    check(worlds, case)


def check(worlds, case):
    line = f"{case.operation.method.upper()} {case.operation.path}"
    without_waiting(case.query)
    without_waiting(case.body)
    generated = case.path_parameters
    for world, real in worlds.items():
        if line == "POST /v1/webhooks":
            # The server must never be given a generated address to call.
            case.body = (case.body if isinstance(case.body, dict) else {}) | {"url": world.receiver.url}
        real.update(real or world.example(line)[0])
        # A generated id names nothing, so each request also goes to something real.
        for parameters in [generated, dict(real)] if real else [generated]:
            case.path_parameters = parameters
            headers = {"Authorization": f"Bearer {caller(world, case.operation).key}"}
            reply = case.call(world.server.url, headers=headers, timeout=60)
            case.validate_response(reply, checks=CHECKS)
        if reply.status_code < 300 and case.method.upper() != "GET":
            real.clear()
