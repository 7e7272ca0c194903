from tests.policy.team import code, ok
from tests.support.waiting import eventually

POLICY = """
rules:
  - {name: bulk, when: has(args.bulk), effect: ask, remember: 1h}
  - {name: two, tools: [pay], effect: ask, quorum: 2, remember: 1h}
  - {name: brief, tools: [ping], effect: ask, remember: 100ms}
  - {name: emails, tools: [email, text], effect: ask, approvers: [group:support], remember: 1h}
"""


def remembered(team, tool="email", **fields):
    team.publish(POLICY)
    ana = team.person("support", **fields)
    ok(team.decide(ana, team.submit(tool), remember=True))
    return ana


def grants(team, by):
    return ok(by.get(team.url("/grants"), params={"agent": team.agent.name}))["items"]


def test_it_covers_only_that_agent_run_tool_rule_and_version(team):
    ana = remembered(team)
    (grant,) = grants(team, ana)
    call = team.submit("email", to="anyone")
    assert (call["status"], call["grant"], call["votes"][0]["by"]) == ("approved", grant["id"], ana.name)
    others = [
        team.submit("email", by=team.server.principal("agent")),
        team.submit("email", run_id="another"),
        team.submit("text"),
        team.submit("email", bulk=True),
        team.submit("email", fields={"on_behalf_of": ana.name}),
    ]
    team.publish(POLICY)
    assert {call["status"] for call in [*others, team.submit("email")]} == {"pending"}


def test_revoking_it_stops_later_calls_and_unclaimed_ones(team):
    ana, outsider = remembered(team), team.person()
    unclaimed = team.submit("email")
    path = f"/grants/{unclaimed['grant']}"
    assert grants(team, outsider) == []
    assert code(outsider.delete(team.url(path))) == "not_eligible"
    assert code(team.agent.delete(team.url(path))) == "forbidden"
    assert ana.delete(team.url(path)).is_success
    assert grants(team, ana) == []
    assert team.submit("email")["status"] == "pending"
    assert team.claim(unclaimed).json()["call"]["status"] == "denied"


def test_it_ends_with_the_rules_time(small_team):
    ana = remembered(small_team, "ping")
    eventually(lambda: grants(small_team, ana) == [])
    assert small_team.submit("ping")["status"] == "pending"


def test_it_ends_when_its_giver_may_no_longer_approve(small_team):
    ana = remembered(small_team)
    ok(small_team.admin.patch(f"/v1/principals/{ana.name}", json={"disabled": True}))
    assert small_team.submit("email")["status"] == "pending"


def test_it_is_made_only_where_offered_and_asked_for(small_team):
    team = small_team
    team.publish(POLICY)
    ana = team.person("support")
    for tool in ("pay", "other"):
        call = team.submit(tool)
        assert call["remember"] is None
        assert code(team.decide(ana, call, remember=True)) == "action_unavailable"
    call = team.submit("email")
    assert call["remember"] == 3600
    ok(team.decide(ana, call))
    assert team.submit("email")["status"] == "pending"
