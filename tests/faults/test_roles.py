"""Every route by every standing. The tables are written out, not read from the routes' declarations."""

import re

import httpx
import pytest
from starlette.routing import Mount

from app.main import create_app
from tests.faults.world import open_world
from tests.support.server import Server
from tests.support.steps import ok, read

# The call is the agent's, and only the approver is eligible for it. `ok` is any 2xx.
API = """
nobody agent other_agent approver other_approver auditor admin
POST   /v1/calls                                        401 ok  ok  403 403 403 403
POST   /v1/calls/batch                                  401 ok  ok  403 403 403 403
GET    /v1/calls                                        401 ok  ok  ok  ok  ok  ok
GET    /v1/calls/{id}                                   401 ok  404 ok  403 ok  ok
GET    /v1/calls/{id}/events                            401 ok  404 ok  403 ok  ok
GET    /v1/calls/{id}/result                            401 ok  404 ok  403 ok  ok
GET    /v1/calls/{id}/presentation                      401 ok  404 ok  403 ok  ok
GET    /v1/calls/{id}/evidence                          401 403 403 403 403 ok  ok
GET    /v1/calls/{id}/receipt                           401 ok  404 403 403 403 403
POST   /v1/calls/{id}/decision                          401 403 403 ok  403 403 403
POST   /v1/calls/{id}/reconcile                         401 403 403 ok  403 403 ok
POST   /v1/calls/{id}/claim                             401 ok  404 403 403 403 403
POST   /v1/calls/{id}/presence                          401 ok  404 403 403 403 403
POST   /v1/calls/{id}/release                           401 ok  404 403 403 403 403
POST   /v1/calls/{id}/heartbeat                         401 ok  404 403 403 403 403
POST   /v1/calls/{id}/result                            401 ok  404 403 403 403 403
POST   /v1/calls/{id}/cancel                            401 ok  404 403 403 403 ok
POST   /v1/calls/{id}/reassign                          401 403 403 403 403 403 ok
POST   /v1/calls/{id}/erase                             401 403 403 403 403 403 ok
POST   /v1/calls/erase                                  401 403 403 403 403 403 ok
POST   /v1/calls/cancel                                 401 403 403 403 403 403 ok
GET    /v1/pauses                                       401 403 403 ok  ok  ok  ok
POST   /v1/pauses                                       401 403 403 403 403 403 ok
DELETE /v1/pauses/{id}                                  401 403 403 403 403 403 ok
GET    /v1/grants                                       401 ok  ok  ok  ok  ok  ok
DELETE /v1/grants/{id}                                  401 403 403 ok  403 403 ok
GET    /v1/runs                                         401 ok  ok  403 403 ok  ok
GET    /v1/runs/{run_id}                                401 ok  404 403 403 ok  ok
POST   /v1/runs/resume                                  401 ok  ok  403 403 403 403
POST   /v1/runs/{run_id}/start                          401 ok  ok  403 403 403 403
POST   /v1/runs/{run_id}/suspend                        401 ok  ok  403 403 403 403
POST   /v1/runs/{run_id}/heartbeat                      401 ok  404 403 403 403 403
POST   /v1/runs/{run_id}/release                        401 ok  404 403 403 403 403
POST   /v1/runs/{run_id}/finish                         401 ok  404 403 403 403 403
POST   /v1/runs/{run_id}/retry                           401 ok  404 403 403 403 ok
POST   /v1/runs/ended                                   401 ok  ok  403 403 403 403
POST   /v1/runs/{run_id}/acknowledge                    401 ok  404 403 403 403 403
POST   /v1/runs/{run_id}/cancel                         401 ok  404 403 403 403 ok
POST   /v1/traces                                       401 ok  ok  403 403 403 403
GET    /v1/stats                                        401 ok  ok  ok  ok  ok  ok
GET    /v1/me                                           401 ok  ok  ok  ok  ok  ok
GET    /metrics                                         401 ok  ok  ok  ok  ok  ok
GET    /v1/audit/events                                 401 403 403 403 403 ok  ok
GET    /v1/audit/key                                    401 403 403 403 403 ok  ok
GET    /v1/audit/head                                   401 403 403 403 403 ok  ok
GET    /v1/audit/export                                 401 403 403 403 403 ok  ok
GET    /v1/audit/report                                 401 403 403 403 403 ok  ok
GET    /v1/audit/inclusion                              401 403 403 403 403 ok  ok
GET    /v1/audit/consistency                            401 403 403 403 403 ok  ok
GET    /v1/policy                                       401 403 403 403 403 ok  ok
GET    /v1/policy/versions                              401 403 403 403 403 ok  ok
PUT    /v1/policy                                       401 403 403 403 403 403 ok
POST   /v1/policy/check                                 401 403 403 403 403 403 ok
POST   /v1/policy/backtest                              401 403 403 403 403 403 ok
GET    /v1/policy/suggestions                           401 403 403 403 403 403 ok
GET    /v1/policy/init                                  401 403 403 403 403 403 ok
GET    /v1/principals                                   401 403 403 403 403 403 ok
POST   /v1/principals                                   401 403 403 403 403 403 ok
PATCH  /v1/principals/{name}                            401 403 403 403 403 403 ok
POST   /v1/principals/{name}/keys                       401 403 403 403 403 403 ok
DELETE /v1/principals/{name}/keys/{key_id}              401 403 403 403 403 403 ok
PUT    /v1/principals/{name}/away                       401 403 403 ok  403 403 ok
DELETE /v1/principals/{name}/away                       401 403 403 ok  403 403 ok
GET    /v1/webhooks                                     401 403 403 403 403 403 ok
POST   /v1/webhooks                                     401 403 403 403 403 403 ok
DELETE /v1/webhooks/{id}                                401 403 403 403 403 403 ok
POST   /v1/webhooks/{id}/enable                         401 403 403 403 403 403 ok
GET    /v1/webhooks/{id}/deliveries                     401 403 403 403 403 403 ok
POST   /v1/webhooks/{id}/deliveries/{delivery_id}/resend 401 403 403 403 403 403 ok
GET    /v1/deliveries                                   401 403 403 403 403 403 ok
POST   /v1/deliveries/retry                             401 403 403 403 403 403 ok
POST   /v1/deliveries/{id}/retry                        401 403 403 403 403 403 ok
POST   /slack/interactions                              404 404 404 404 404 404 404
POST   /slack/events                                    404 404 404 404 404 404 404
GET    /scim/v2/{path:path}                             404 404 404 404 404 404 404
POST   /scim/v2/{path:path}                             404 404 404 404 404 404 404
PUT    /scim/v2/{path:path}                             404 404 404 404 404 404 404
PATCH  /scim/v2/{path:path}                             404 404 404 404 404 404 404
DELETE /scim/v2/{path:path}                             404 404 404 404 404 404 404
GET    /healthz                                         ok  ok  ok  ok  ok  ok  ok
GET    /readyz                                          ok  ok  ok  ok  ok  ok  ok
GET    /.well-known/jwks.json                           ok  ok  ok  ok  ok  ok  ok
GET    /openapi.json                                    ok  ok  ok  ok  ok  ok  ok
GET    /docs                                            ok  ok  ok  ok  ok  ok  ok
GET    /docs/oauth2-redirect                            ok  ok  ok  ok  ok  ok  ok
"""

# `out` is a redirect to the sign-in page, and `ok` any other redirect too. An agent's key gives no session.
# A 409 or a 422 is someone who was let in, with a form that is meant for another page.
CONSOLE = """
nobody agent approver other_approver auditor admin
GET  /                             out out ok  ok  ok  ok
GET  /review                       out out ok  403 ok  ok
POST /review                       out out ok  403 ok  ok
GET  /reviewed                     out out ok  ok  ok  ok
GET  /refused                      out out ok  ok  ok  ok
GET  /calls/{id}                   out out ok  403 ok  ok
GET  /calls/{id}/changed           out out ok  403 ok  ok
GET  /calls/{id}/edit              out out ok  403 ok  ok
POST /calls/{id}/edit/preview      out out ok  403 ok  ok
POST /calls/{id}/edit              out out ok  403 403 403
POST /calls/{id}/decision          out out ok  403 403 403
POST /calls/{id}/settle            out out ok  403 403 ok
POST /calls/{id}/evidence          out out 403 403 ok  ok
POST /calls/{id}/reassign          out out 403 403 403 422
GET  /away                         out out ok  ok  403 ok
POST /away                         out out 422 422 403 422
GET  /log                          out out ok  ok  ok  ok
GET  /report.zip                   out out 403 403 ok  ok
GET  /log.csv                      out out ok  ok  ok  ok
GET  /log/charts                   out out ok  ok  ok  ok
GET  /runs/{agent}/{run_id}        out out ok  404 ok  ok
GET  /threads/{agent}/{thread_id}  out out ok  404 ok  ok
GET  /grants                       out out ok  ok  ok  ok
POST /grants/{id}/revoke           out out ok  403 403 ok
GET  /admin/policy                 out out 403 403 ok  ok
GET  /admin/policy/edit            out out 403 403 403 ok
POST /admin/policy/edit            out out 403 403 403 422
POST /admin/policy/roll-back       out out 403 403 403 422
GET  /admin/webhooks               out out 403 403 403 ok
POST /admin/webhooks               out out 403 403 403 422
GET  /admin/erasure                out out 403 403 403 ok
POST /admin/erasure                out out 403 403 403 404
GET  /admin/policy/suggestions     out out 403 403 403 ok
GET  /admin/principals             out out 403 403 403 ok
GET  /admin/principals/{name}      out out 403 403 403 ok
POST /admin/principals/{name}      out out 403 403 403 409
GET  /admin/new-principal          out out 403 403 403 ok
POST /admin/new-principal          out out 403 403 403 422
POST /runs/{agent}/{run_id}/cancel out out 403 403 403 ok
POST /floods/reject                out out 422 422 403 422
GET  /admin/pauses                 out out 403 403 403 ok
POST /admin/pauses                 out out 403 403 403 ok
POST /admin/pauses/{id}/lift       out out 403 403 403 404
POST /admin/cancel                 out out 403 403 403 422
GET  /admin/deliveries             out out 403 403 403 ok
POST /admin/deliveries             out out 403 403 403 ok
GET  /sign-in                      ok  ok  ok  ok  ok  ok
POST /sign-in                      401 401 401 401 401 401
GET  /sign-in/oidc                 404 404 404 404 404 404
GET  /sign-in/oidc/callback        404 404 404 404 404 404
GET  /email/{token}                404 404 404 404 404 404
POST /email/{token}                404 404 404 404 404 404
POST /sign-out                     out out out out out out
"""


def rows(table):
    who, *lines = map(str.split, table.strip().splitlines())
    return {f"{method} {path}": dict(zip(who, cells, strict=True)) for method, path, *cells in lines}


def outcome(reply):
    if reply.headers.get("location", "").startswith("/sign-in"):
        return "out"
    return str(reply.status_code) if reply.is_error else "ok"


class ServerWhoseRoutesNameNoRoles(Server):
    forks = False
    command = ("tests.faults.without_route_roles",)


@pytest.fixture(scope="module")
def world(tmp_path_factory, request):
    with open_world(tmp_path_factory.mktemp("roles"), kind=getattr(request, "param", Server)) as opened:
        opened.nobody = opened.server.caller("nobody", "none")
        del opened.nobody.headers["Authorization"]
        yield opened


def test_the_tables_have_every_route():
    routes = [route for route in create_app().routes if not isinstance(route, Mount)]
    served = {f"{method} {route.path}" for route in routes for method in route.methods - {"HEAD"}}
    assert served == {*rows(API), *rows(CONSOLE)}


@pytest.mark.parametrize("world", [Server, ServerWhoseRoutesNameNoRoles], indirect=True)
@pytest.mark.parametrize(("line", "expected"), rows(API).items(), ids=rows(API))
def test_a_route_admits_only_those_in_its_row(world, line, expected):
    """The second server shows that the operations refuse by themselves, with no help from the routes."""
    method, path = line.replace("{path:path}", "Users").split()
    parameters, options = world.example(line)
    # The refused go first, so the others' success also shows that a refusal changed nothing.
    found = {}
    for who in sorted(expected, key=lambda who: expected[who] == "ok"):
        found[who] = outcome(getattr(world, who).request(method, path.format(**parameters), **options))
        if found[who] == "ok" and method != "GET" and len(found) < len(expected):
            parameters, options = world.example(line)
    assert found == expected


def test_a_run_id_names_only_the_callers_own_run(world):
    parameters, options = world.example("POST /v1/runs/{run_id}/suspend")
    path = "/v1/runs/{run_id}".format(**parameters)
    assert ok(world.other_agent.post(f"{path}/suspend", **options))["agent"] == world.other_agent.name
    assert ok(world.agent.get(path))["status"] == "active"


@pytest.mark.parametrize("path", ["/v1/calls", "/v1/grants", "/v1/runs"])
def test_a_list_holds_only_what_the_caller_may_read(world, path):
    world.grant(), world.run()
    strangers = [world.server.principal("agent"), world.other_approver]
    assert ok(world.agent.get(path))["items"]
    assert not [item for one in strangers for item in one.get(path).json().get("items", [])]


@pytest.mark.parametrize(("line", "expected"), rows(CONSOLE).items(), ids=rows(CONSOLE))
def test_a_page_admits_only_those_in_its_row(world, line, expected):
    found = {}
    for who in expected:
        call = read(world.agent, world.unknown() if "settle" in line else world.pending())
        found[who] = outcome(browse(world, getattr(world, who), line, call))
        if who != "approver" and not (who == "admin" and line.endswith(("/settle", "{run_id}/cancel"))):
            assert read(world.agent, call) == call, who
    assert found == expected


def browse(world, person, line, call):
    method, path = line.split()
    parameters = (
        call | (world.grant() if "revoke" in path else {}) | {"name": world.other_agent.name, "token": "x"}
    )
    with httpx.Client(base_url=world.server.url, verify=False, timeout=60) as browser:
        browser.post("/sign-in", data={"key": person.key})
        if method == "GET":
            query = {"/review": {"call": call["id"]}, "/report.zip": {"since": "2020-01-01"}}.get(path)
            return browser.get(path.format(**parameters), params=query)
        token = re.search(r'name="csrf" value="(\w+)"', browser.get("/grants").text)
        form = {"csrf": token[1] if token else "", "status": "pending", "digest": call["digest"]}
        form |= {"action": "approve", "arguments": "{}", "outcome": "failed", "reason": "Checked."}
        form["agents"] = "nobody"
        return browser.post(path.format(**parameters), data=form | {"call": f"{call['id']} {call['digest']}"})
