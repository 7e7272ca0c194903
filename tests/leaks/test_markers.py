"""Plants a secret and a personal detail in every field that takes text, and searches every exit for them."""

import json
import re
import zipfile
from base64 import b64encode

import httpx
from pydantic import TypeAdapter, ValidationError

from app.calls.commands import Cancel, Decision, Reassign, Reconcile, Report, Submit
from app.calls.sensitive import SENSITIVE, Content
from app.plugins import channel_modules
from app.runs.commands import Finish, Start, Suspend
from sayso.verify.command import main as verify
from tests.audit.trail import sayso as sayso_audit
from tests.audit.trail import verify_log
from tests.fake_slack.reading import as_text
from tests.leaks.exits import CHANNELS, NOT_READING, READING, commands
from tests.support.steps import CLAIM, LEASE, NAVIGATING, act, events, ok, post, read
from tests.support.waiting import eventually
from tests.telemetry.conftest import send, span

SECRET, PERSONAL = "s3cr3t", "p3rs0nal"
IN_TEXT, AS_KEY, WHOLE = (f"{SECRET}-{where}" for where in ("in-text", "as-key", "whole"))
MARKED = f"{PERSONAL}.{IN_TEXT}.{AS_KEY}.{WHOLE}"
ARGUMENTS = {
    "name": PERSONAL,
    "card": json.dumps({"number": IN_TEXT}),
    "tokens": {AS_KEY: True},
    "api_key": WHOLE,
}
TOOL = {"title": "Pay {args.name} by {args.api_key}", "show": {"All": "args", "Context": "context"}}
REDACT = ["card.number", "tokens", "api_key"]
POLICY = json.dumps({"default": "ask", "tools": {"pay": TOOL | {"redact": REDACT}}})

# The docs say that names and ids are neither masked nor erased. Any other field is given the markers.
NAMES = {"run_id", "call_id", "tool", "thread_id", "framework", "queue", "error_type", "user"}
NAMES |= {"claim_token", "lease_token", "expected_digest"}


def marked(command, **given):
    """A body with the markers in each of the command's fields that can hold them. None leaves one out."""
    body = {}
    for name, field in command.model_fields.items():
        kind = TypeAdapter(field.rebuild_annotation())
        for value in ({MARKED: [MARKED]}, MARKED, [MARKED]) if name not in {*NAMES, *given} else ():
            try:
                body[name] = kind.validate_python(value)
                break
            except ValidationError:
                continue
    return body | {name: value for name, value in given.items() if value is not None}


def holding(marker, texts):
    found = {where: re.search(marker, text) for where, text in texts.items()}
    return {where: one.string[max(one.start() - 80, 0) : one.end()] for where, one in found.items() if one}


def submit(deployment, call_id, **given):
    fields = {"run_id": "run", "thread_id": "chat", "tool": "pay", "arguments": ARGUMENTS} | given
    return ok(post(deployment.agent, "/v1/calls", **marked(Submit, call_id=call_id, **fields)))


def decide(deployment, call, action, **given):
    body = marked(Decision, **{"action": action, "arguments": None, "response": None} | given)
    return act(deployment.ana, call, "decision", **body)


def report(deployment, call, status):
    ok(act(deployment.agent, call, "claim", claim_token=CLAIM))
    ok(act(deployment.agent, call, "result", **marked(Report, claim_token=CLAIM, status=status)))


def test_every_channel_and_command_is_searched():
    assert CHANNELS.keys() == channel_modules("channel").keys()
    others = {f"{group} {name}".strip() for group, names in NOT_READING.items() for name in names.split()}
    assert {" ".join(line.split()[:2]) for line in READING} | others == commands()


def test_a_secret_reaches_no_exit_and_erasure_leaves_nothing(deployment, tmp_path, capsys):
    agent, admin, ana, server = deployment.agent, deployment.admin, deployment.ana, deployment.server
    server.publish(POLICY)
    held, state = {"lease_token": LEASE, "framework": "plain"}, b64encode(MARKED.encode()).decode()
    ok(post(agent, "/v1/runs/run/start", **marked(Start, thread_id="chat", **held)))
    calls = edited, settled, answered, waiting = [submit(deployment, str(n)) for n in range(4)]
    deployment.sent()
    mail = deployment.smtp.wait("ana@example.com")
    links = [httpx.get(link, verify=False).text for link in mail.links]
    deployment.ana_in_slack.open_home()
    card = next(one for one in deployment.slack.messages if edited["id"] in json.dumps(one))
    deployment.ana_in_slack.click(card, "edit")
    eventually(lambda: deployment.ana_in_slack.view and deployment.ana_in_slack.home)

    shown = read(ana, edited)["arguments"]
    ok(decide(deployment, edited, "edit", arguments=shown | {"amount": 5}))
    assert decide(deployment, edited, "reject").status_code == 409
    report(deployment, edited, "failed")
    ok(act(admin, settled, "reassign", **marked(Reassign, approvers=[ana.name])))
    ok(decide(deployment, settled, "approve"))
    report(deployment, settled, "unknown")
    ok(act(ana, settled, "reconcile", **marked(Reconcile, status="succeeded")))
    ok(decide(deployment, answered, "respond", response=MARKED))
    cancelled = submit(deployment, "cancelled")
    ok(act(agent, cancelled, "cancel", **marked(Cancel)))
    ok(
        post(
            agent, "/v1/runs/run/suspend", **marked(Suspend, state=state, waiting_on=[waiting["id"]], **held)
        )
    )
    ok(post(agent, "/v1/runs/talk/start", **marked(Start, thread_id="chat", **held)))
    ok(post(agent, "/v1/runs/talk/finish", **marked(Finish, status="failed", lease_token=LEASE)))
    wrapped = {"traceloop.span.kind": "tool", "traceloop.entity.name": "pay"}
    wrapped |= {"traceloop.entity.input": json.dumps({"args": [], "kwargs": ARGUMENTS})}
    wrapped |= dict.fromkeys(("traceloop.entity.output", "session.id", "agent.name"), MARKED)
    wrapped["tool.id"] = f"ungated-{MARKED}"
    [observed] = send(agent, span(wrapped, status={"code": 2, "message": MARKED}))
    assert SECRET not in json.dumps(observed)

    # The test is worth something only if the markers got into every sensitive field, and out by each channel.
    stored = [read(agent, call) for call in (*calls, cancelled)]
    for name in SENSITIVE.keys() & stored[0].keys():
        assert any(SECRET in json.dumps(call[name]) for call in stored), name
    assert {SENSITIVE[name].content for name in SENSITIVE.keys() - stored[0].keys()} == {
        Content.CAPTION,
        Content.INTERNAL,
    }
    calls += [cancelled, observed | {"run_id": "run"}]
    sent, shown = deployment.sent(), deployment.shown(calls, tmp_path / "before", POLICY)
    assert all(sent.values())
    assert holding(PERSONAL, sent).keys() == {"slack", "email", "teams", "otel"}
    assert len(holding(PERSONAL, shown)) > 40
    assert holding(SECRET, sent | shown | {"replies": "\n".join(deployment.replies + links)}) == {}

    csrf = re.search(r'name="csrf" value="(\w+)"', ana.get("/grants").text)[1]
    form = {"csrf": csrf, "status": "pending", "digest": waiting["digest"], "arguments": "{" + PERSONAL}
    refused = ana.post(f"/calls/{waiting['id']}/edit", data=form, headers=NAVIGATING, follow_redirects=True)
    assert PERSONAL in ana.get(refused.url).text

    by_person = deployment.sayso("erase", "--on-behalf-of", MARKED, "--cancel", "--reason", "Request 118")
    assert "Erased 5 calls and 1 run." in by_person.output and "--thread-id chat" in by_person.output
    deployment.sayso("erase", "--thread-id", "chat", "--agent", agent.name, "--reason", "Request 118")
    deployment.sayso("erase", observed["id"], "--reason", "Request 118")
    left = deployment.shown(calls, tmp_path / "after", POLICY) | deployment.tables()
    left["the refused form"] = ana.get(refused.url).text
    assert holding(f"({SECRET}|{PERSONAL}|{state[:12]})", left) == {}
    eventually(lambda: PERSONAL not in json.dumps(deployment.slack.messages))
    assert verify_log(server, tmp_path, capsys)[0] == 0


def test_a_redaction_that_is_published_while_a_call_waits_reaches_all_that_follows(
    deployment, tmp_path, capsys
):
    agent, admin, server, late = deployment.agent, deployment.admin, deployment.server, "l4t3-4242"
    server.publish(json.dumps({"default": "ask", "tools": {"pay": TOOL}}))
    body = {"run_id": "late", "tool": "pay", "arguments": {"name": "Sam", "api_key": late}, "summary": late}
    waiting, running = (ok(post(agent, "/v1/calls", call_id=id, **body)) for id in "12")
    ok(act(admin, running, "decision", action="approve"))
    ok(act(agent, running, "claim", claim_token=CLAIM))
    [card] = eventually(
        lambda: [one for one in deployment.slack.messages if waiting["id"] in json.dumps(one)]
    )
    assert late in as_text(card)
    before = {name: text.count(late) for name, text in deployment.sent().items()}

    server.publish(POLICY)
    # At once, and to the process that holds a copy of the call from its claim.
    ok(act(agent, running, "result", claim_token=CLAIM, status="succeeded", result=f"Used {late}"))
    eventually(lambda: late not in json.dumps(deployment.slack.messages))
    # A path stays redacted for these calls, whatever the next policy says.
    server.publish("default: ask")
    ok(act(admin, waiting, "decision", action="approve", reason=f"Is {late} right?"))
    assert ok(act(agent, waiting, "claim", claim_token=CLAIM))["arguments"] == body["arguments"]
    ok(act(agent, waiting, "result", claim_token=CLAIM, status="unknown", error=f"No answer for {late}"))

    assert {name: text.count(late) for name, text in deployment.sent().items()} == before
    assert late not in admin.get("/v1/audit/events?limit=1000").text
    export = [json.loads(line) for line in admin.get("/v1/audit/export").text.splitlines()]
    for call in (waiting, running):
        [redacted] = [one for one in events(admin, call) if one["type"] == "call.redacted"]
        assert redacted["paths"] == REDACT
        evidence = ok(admin.get(f"/v1/calls/{call['id']}/evidence"))["events"]
        for sealed in (evidence, [one for one in export if json.loads(one["leaf"])["call"] == call["id"]]):
            assert "[redacted]" in sealed[-1]["payload"]
            assert late not in str(sealed)
            withheld = [json.loads(one["leaf"])["type"] for one in sealed if one["payload"] is None]
            assert withheld == ["call.submitted"]
        assert redacted["payload"]["arguments"] == {"name": "Sam", "api_key": "[redacted]"}
    assert verify_log(server, tmp_path, capsys)[0] == 0
    deployment.sayso("audit", "report", "--since", "1h", "-o", str(tmp_path / "report"))
    deployment.sayso("audit", "evidence", waiting["id"], "-o", str(tmp_path / "evidence"))
    for file in ("report", "evidence"):
        assert verify([str(tmp_path / file), "--key", admin.get("/v1/audit/key").text]) == 0
    with zipfile.ZipFile(tmp_path / "report") as report:
        assert not any(late.encode() in report.read(name) for name in report.namelist())
        assert b'""name"": ""Sam"", ""api_key"": ""[redacted]""' in report.read("calls.csv")
    code, printed = sayso_audit(server, "check")
    assert code == 0, printed


def test_a_late_redaction_in_a_look_up_reaches_the_card_that_quotes_it(deployment):
    agent, admin, late = deployment.agent, deployment.admin, "l4t3-078-05"
    facts = {"who": {"from": ["find"], "match": {"args.id": "args.id"}}}
    policy = {"facts": facts, "rules": [{"name": "reads", "tools": ["find"], "effect": "allow"}]}
    tools = {"pay": {"title": "Pay {facts.who.result.name}, {facts.who.result.ssn}"}}
    deployment.server.publish(json.dumps(policy | {"default": "ask", "tools": tools}))
    body = {"run_id": "look", "arguments": {"id": 1}}
    lookup = ok(post(agent, "/v1/calls", call_id="1", tool="find", claim_token=CLAIM, **body))
    ok(
        act(
            agent,
            lookup,
            "result",
            claim_token=CLAIM,
            status="succeeded",
            result={"name": "Sam", "ssn": late},
        )
    )
    call = ok(post(agent, "/v1/calls", call_id="2", tool="pay", **body))
    eventually(lambda: late in json.dumps(deployment.slack.messages))

    tools["find"] = {"redact": ["ssn"]}
    deployment.server.publish(json.dumps(policy | {"default": "ask", "tools": tools}))
    eventually(lambda: late not in json.dumps(deployment.slack.messages))
    assert read(admin, call)["title"] == "Pay Sam, [redacted]"
    for route in ("evidence", "presentation"):
        assert late not in json.dumps(ok(admin.get(f"/v1/calls/{call['id']}/{route}")))
