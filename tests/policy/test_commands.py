import json
import re
import sys
from pathlib import Path

import jsonschema
import pytest
import yaml

from app.cli.main import main
from tests.docs.pages import blocks
from tests.policy.judging import allowing
from tests.policy.test_draft import EXAMPLES

DOCS = Path(__file__).parents[2] / "docs"
HELM_VALUES = blocks("yaml", "docs/**/deploy-on-kubernetes.md")
TAUGHT = [block for block in blocks("yaml", "docs/**/*.md") if block not in HELM_VALUES]
REFUNDS = EXAMPLES[-1]


@pytest.fixture
def sayso(monkeypatch, capsys):
    """Runs `sayso policy …` and returns its exit status and all that it printed."""

    def run(*words):
        monkeypatch.setattr(sys, "argv", ["sayso", "policy", *map(str, words)])
        with pytest.raises(SystemExit) as exited:
            main()
        status, printed = exited.value.code, "".join(capsys.readouterr())
        return (1, printed + status) if isinstance(status, str) else (status, printed)

    return run


@pytest.fixture
def connected(small_team, monkeypatch):
    monkeypatch.setenv("SAYSO_URL", small_team.server.url)
    monkeypatch.setenv("SAYSO_KEY", small_team.admin.key)
    return small_team


def test_check_names_the_file_the_line_and_the_cause(sayso, tmp_path):
    assert sayso("check", REFUNDS) == (0, "Valid. Rules: 6. Tests passed: 6.\n")
    file = tmp_path / "policy.yaml"
    assert sayso("check", file) == (1, f"sayso: {file}: cannot be read: No such file or directory")
    file.write_text("\ndefault: alow")
    assert sayso("check", file) == (
        1,
        f"sayso: {file}: line 2: default: unknown effect `alow`; did you mean `allow`?",
    )
    file.write_text("observe: [a]")
    assert "warning: line 1: nothing is blocked" in sayso("check", file)[1]


def test_test_shows_each_outcome_and_fails_if_one_does(sayso, tmp_path):
    assert sayso("test", REFUNDS)[0] == 0
    file = tmp_path / "policy.yaml"
    file.write_text("tests:\n- {tool: a, effect: ask}\n- {tool: b, effect: deny}")
    status, printed = sayso("test", file)
    assert (status, [line[:11] for line in printed.splitlines()]) == (
        1,
        ["ok   line 2", "FAIL line 3", "1 passed, 1"],
    )
    file.write_text("default: ask")
    assert "has no `tests`" in sayso("test", file)[1]


def test_test_judges_one_call(sayso):
    call = ["test", REFUNDS, "--tool", "issue_refund", "--arguments"]
    printed = sayso(*call, '{"order_id": "1", "amount": 19.99}')[1]
    for part in ("allow (small-refunds)", "19.99 of 500", "ask 1 of group:support, group:finance (refunds)"):
        assert part in printed
    assert sayso(*call, "[]") == (1, "sayso: --arguments: must be a JSON object")


def test_publish_show_and_diff(sayso, connected, tmp_path):
    old = connected.publish("default: deny # old\n")
    status, printed = sayso("diff", REFUNDS)
    assert (status, "\n-default: deny # old\n" in printed) == (1, True)
    assert f"Published version {old + 1}." in sayso("publish", REFUNDS)[1]
    assert sayso("diff", REFUNDS) == (0, f"The same as version {old + 1}.\n")
    assert sayso("show", "--version", old) == (0, "default: deny # old\n")
    (tmp_path / "bad.yaml").write_text("default: 5")
    assert "bad.yaml: line 1: default" in sayso("publish", tmp_path / "bad.yaml")[1]


def test_backtest_counts_who_would_be_asked(sayso, connected):
    connected.publish("default: allow")
    connected.submit("get_order")
    call = connected.submit("issue_refund", order_id="1", amount=5000)
    status, printed = sayso("backtest", REFUNDS, "--since", "30d", "--agent", connected.agent.name)
    assert (status, printed.splitlines()[0]) == (0, "1 of 2 calls would be treated differently.")
    assert re.search(r"ask +0 +1\n", printed)
    assert re.search(rf"{call['id']} .* allow +ask 2 of group:finance \(large-refunds\)", printed)
    assert json.loads(sayso("backtest", REFUNDS, "--since", "2999-01-01", "--json")[1])["calls"] == 0
    assert "--since: `month` is not a duration" in sayso("backtest", REFUNDS, "--since", "month")[1]


def test_the_schema_for_editors_is_current_and_agrees_with_the_format(sayso):
    schema = json.loads(sayso("schema")[1])
    stored = json.loads((DOCS / "policy.schema.json").read_text())
    assert schema == stored, "run: sayso policy schema > docs/policy.schema.json"
    validator = jsonschema.Draft202012Validator(schema)
    for source in [*TAUGHT, *(path.read_text() for path in EXAMPLES)]:
        validator.validate(yaml.safe_load(source))
    for wrong in ({"aprovers": []}, {"when": None}, {"expires_in": "4 hours"}, {"approvers": ["ana"]}):
        assert not validator.is_valid({"rules": [{"name": "r", "effect": "ask", **wrong}]})


def test_every_policy_in_the_manual_publishes(small_team):
    versions = [small_team.publish(source) for source in TAUGHT]
    assert len(set(versions)) >= 8


def test_check_says_what_has_changed_since_0_1_0_unless_the_policy_is_newer(sayso, tmp_path):
    file = tmp_path / "policy.yaml"
    file.write_text(allowing("duration(args.ttl) <= duration('1h')"))
    status, printed = sayso("check", file)
    assert (status, "warning: changed since 0.1.0: line 4: the rule r: `duration`" in printed) == (0, True)
    file.write_text(allowing("duration(args.ttl) <= timestamp(args.end) - now"))
    assert sayso("check", file) == (0, "Valid. Rules: 1. Tests passed: 0.\n")


def test_test_judges_a_call_at_the_time_given(sayso, tmp_path):
    file = tmp_path / "policy.yaml"
    file.write_text(allowing("now.getFullYear() == 2001"))
    assert "allow (r)" in sayso("test", file, "--tool", "t", "--now", "2001-02-03")[1]
    assert "--now: must be a time" in sayso("test", file, "--tool", "t", "--now", "soon")[1]


WITH_FACTS = """\
facts: {order: {from: [get_order], match: {result.id: args.id}, max_age: 1h}}
rules:
  - name: within
    when: facts.order != null && now.getFullYear() == 2001
    effect: allow
    limit: {sum: args.amount, by: facts.order.result.id, max: facts.order.result.total, per: 1d}
tools:
  refund: {title: "Refund {args.amount}", show: {Total: facts.order.result.total, Slip: args.amont}}
tests:
  - tool: refund
    arguments: {id: a, amount: 20}
    now: 2001-02-03T00:00:00Z
    earlier: [{tool: get_order, result: {id: a, total: 129}}]
    rule: within
  - {tool: refund, arguments: {id: b, amount: 20}, rule: within}
"""


def test_test_shows_each_tests_limit_facts_and_card(sayso, tmp_path):
    file = tmp_path / "policy.yaml"
    file.write_text(WITH_FACTS)
    passed, failed = re.sub(" +", " ", sayso("test", file)[1]).split("FAIL")
    for line in (
        "Limit costs 20 of 129 for a",
        "Fact order get_order, earlier call 1",
        "Title Refund 20",
        "Shows Total 129 (looked up)",
        "Shows Slip nothing, since a fact or a key that it reads is missing",
    ):
        assert line in passed
    assert "null: it needs a recent result of get_order with result.id equal to args.id" in failed
    assert "`sayso policy test` shows each test's facts" in sayso("check", file)[1]


def test_one_call_that_can_never_fit_its_limit_is_not_said_to_be_allowed(sayso, tmp_path):
    file = tmp_path / "policy.yaml"
    file.write_text(WITH_FACTS)
    call = [
        "test",
        file,
        "--tool",
        "refund",
        "--now",
        "2001-02-03",
        "--arguments",
        '{"id": "a", "amount": 200}',
    ]
    printed = sayso(*call, "--earlier", '[{"tool": "get_order", "result": {"id": "a", "total": 129}}]')[1]
    assert re.match(r"Verdict +ask", printed) and "never fits the rule within" in printed
    assert "--earlier: must be a JSON list, such as" in sayso(*call, "--earlier", "{}")[1]
    assert "did you mean `result`?" in sayso(*call, "--earlier", '[{"tool": "t", "reslt": 1}]')[1]
