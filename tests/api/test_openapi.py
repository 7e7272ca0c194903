import json
import re

import jsonschema
import pytest

from tests.support.steps import decide, ok, submit


@pytest.fixture
def schema(sqlite_server):
    return ok(sqlite_server.admin.get("/openapi.json"))


def test_every_operation_is_described_and_every_reference_resolves(schema):
    for path, methods in schema["paths"].items():
        for operation in methods.values():
            assert operation.get("description"), path
            assert bool(operation.get("security")) == path.startswith(("/v1/", "/metrics")), path
    named = set(re.findall(r'"#/components/schemas/([^"]+)"', json.dumps(schema)))
    assert named <= set(schema["components"]["schemas"])
    assert "HTTPValidationError" not in named


def test_replies_match_the_schema(sqlite_server, schema):
    agent, admin = sqlite_server.principal("agent"), sqlite_server.admin
    submitted = submit(agent)
    call = submitted.json()
    for path, reply in [
        ("/v1/calls", submitted),
        ("/v1/calls/{id}/decision", decide(admin, call)),
        ("/v1/calls/{id}/decision", decide(admin, call)),
        ("/v1/calls/{id}/events", agent.get(f"/v1/calls/{call['id']}/events")),
        *((path, agent.get(path)) for path in ("/v1/calls", "/v1/me", "/v1/stats", "/v1/principals")),
    ]:
        declared = schema["paths"][path][reply.request.method.lower()]["responses"][str(reply.status_code)]
        shape = declared["content"][reply.headers["content-type"]]["schema"]
        jsonschema.validate(reply.json(), shape | {"components": schema["components"]})


def test_the_docs_page_needs_no_other_host(sqlite_server):
    page = sqlite_server.admin.get("/docs").text
    files = re.findall(r'(?:src|href)="([^"]+)"', page)
    assert len(files) >= 2
    assert "://" not in page
    assert {sqlite_server.admin.get(file).status_code for file in files} == {200}
