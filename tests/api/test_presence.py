from tests.console.team import Session
from tests.support.steps import CLAIM, act, decide, events, ok, submit


def test_reviewers_are_told_while_the_agent_is_away_and_the_call_stays_open(server):
    server.publish("default: ask")
    agent, admin = server.principal("agent"), server.admin
    call = ok(submit(agent))

    def cautions_after(waiting):
        ok(act(agent, call, "presence", waiting=waiting))
        return ok(admin.get(f"/v1/calls/{call['id']}/presentation"))["cautions"]

    assert cautions_after(True) == []
    [caution] = cautions_after(False)
    assert caution.startswith("The agent stopped waiting on 20") and cautions_after(False) == [caution]
    assert "Agent has left" in Session(server, admin).get(f"/?agent={agent.name}").text
    assert cautions_after(True) == []
    ok(decide(admin, call))
    assert len(cautions_after(False)) == 1
    assert ok(act(agent, call, "claim", claim_token=CLAIM))["granted"]
    assert cautions_after(True) == cautions_after(False) == []
    told = [event["type"] for event in events(admin, call) if "agent" in event["type"]]
    assert told == ["call.agent_left", "call.agent_returned", "call.agent_left"]
