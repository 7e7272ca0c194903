import json

from tests.policy.team import TOKEN, code, ok
from tests.support.server import unique

POLICY = "tools: {pay: {redact: [card.number]}}"


def views(team, call, person):
    """Every reply in which a person can read the call."""
    one, mine = f"/v1/calls/{call['id']}", f"/v1/calls?agent={team.agent.name}"
    paths = [one, f"{one}/events", f"{one}/result", mine, f"{mine}&format=csv"]
    replies = [reader.get(path) for reader in (person, team.admin) for path in paths]
    assert all(reply.is_success for reply in replies), [reply.text for reply in replies]
    return "\n".join(reply.text for reply in replies)


def test_a_redacted_value_reaches_only_the_agent(team):
    team.publish(POLICY)
    ana, secret = team.person(), unique("4242")
    said = {"summary": f"Charge {secret}", "context": {"note": secret}}
    call = team.submit("pay", card={"number": secret}, amount=129, fields=said)
    shown = team.read(call, ana)
    assert shown["arguments"] == {"card": {"number": "[redacted]"}, "amount": 129}

    edited = team.edit(ana, call, **shown["arguments"] | {"amount": 50})
    conflict = team.decide(ana, call)
    assert (ok(edited)["status"], code(conflict)) == ("approved", "status_conflict")
    assert ok(team.claim(call))["arguments"] == {"card": {"number": secret}, "amount": 50}

    outcome = {"status": "failed", "result": {"echo": [secret]}, "error": f"Card {secret} was declined"}
    ok(team.agent.post(f"/v1/calls/{call['id']}/result", json={"claim_token": TOKEN, **outcome}))
    assert team.read(call)["result"] == {"echo": [secret]}

    team.publish("default: ask")
    seen = views(team, call, ana) + edited.text + conflict.text
    logged = json.dumps(ok(team.admin.get(f"/v1/calls/{call['id']}/evidence")))
    for text in (seen, logged):
        assert "Card [redacted] was declined" in text
        assert secret not in text
    assert ok(ana.get(f"/v1/calls/{call['id']}/result", params={"find": secret}))["matches"] == []
    assert all(secret not in server.log.read_text() for server in team.servers)


def test_a_new_redaction_also_hides_older_calls(small_team):
    team = small_team
    team.publish("default: allow")
    secret = unique("4242")
    call = team.submit("pay", card={"number": secret}, fields={"claim_token": TOKEN})
    report = {"claim_token": TOKEN, "status": "succeeded", "result": secret}
    ok(team.agent.post(f"/v1/calls/{call['id']}/result", json=report))
    assert secret in json.dumps(team.read(call, team.admin))
    team.publish(POLICY)
    assert secret not in views(team, call, team.person(role="auditor"))


def test_an_editor_cannot_replace_or_move_a_redacted_value(small_team):
    team = small_team
    team.publish(POLICY)
    call = team.submit("pay", card={"number": "4242"})
    ok(team.edit(team.admin, call, card={"number": "1111"}, note="[redacted]"))
    assert team.read(call)["arguments"] == {"card": {"number": "4242"}, "note": "[redacted]"}
