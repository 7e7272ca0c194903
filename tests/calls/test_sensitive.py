"""Masking, erasure and the log's payloads, for whichever fields are declared sensitive."""

import pytest

from app.audit.checks.calls import _is_logged_as
from app.calls.call import Call
from app.calls.commands import Submit
from app.calls.sensitive import NOT_SENSITIVE, SENSITIVE, Content, erased_values, masked_call, redactor_for
from app.calls.transitions.change import CallChange
from app.events import EventType, append
from app.models import CALLS
from app.models.calls import CallStatus as Status
from app.policy.redaction import FirstReleaseRedactor, Redactor
from tests.calls.making import AGENT, NOW, asking, submitted

SECRET = "4111111111111111"
HOLDING = {
    Content.ARGUMENTS: {"card": SECRET, "kept": "personal"},
    Content.FREE: f"personal, paid by {SECRET}",
    Content.LABEL: f"personal_{SECRET}",
    Content.CAPTION: {"title": {"value": f"personal, paid by {SECRET}"}, "shown": []},
    Content.INTERNAL: {"rule": ("tally", f"personal {SECRET}")},
    Content.VOTES: [{"by": "ana", "action": "approve", "reason": f"personal, paid by {SECRET}"}],
}
CALL = submitted(asking(), {"card": SECRET}, redact=("card",)).call


def test_every_field_of_a_call_is_declared_sensitive_or_not():
    undeclared = {*Call._fields, *CALLS.c.keys()} - {*SENSITIVE, *NOT_SENSITIVE}
    assert not undeclared, f"list {undeclared} in app/calls/sensitive.py"
    assert sorted([*SENSITIVE, *NOT_SENSITIVE]) == sorted(Call._fields) == sorted(CALLS.c.keys())


def test_the_sensitive_fields_that_a_submit_takes_are_those_that_its_event_holds():
    assert {
        name for name, field in SENSITIVE.items() if field.submitted or field.content is Content.LABEL
    } == SENSITIVE.keys() & Submit.model_fields


@pytest.mark.parametrize("name", SENSITIVE)
def test_a_sensitive_field_is_masked_erased_and_kept_out_of_the_leaf(name):
    value, is_shown = HOLDING[SENSITIVE[name].content], SENSITIVE[name].content is not Content.INTERNAL
    for status in Status:
        call = CALL._replace(status=status, **{name: value})
        masked = str(masked_call(redactor_for(call, ["card"]), call))
        assert SECRET not in masked and ("personal" in masked) == is_shown
        assert "personal" not in str(call._replace(**erased_values(call)))

    [event] = CallChange.of(CALL).record(EventType.CALL_VOTED, NOW, AGENT.source, **{name: value}).events
    row = append(event).values
    assert ("personal" in row["payload"]) == is_shown and "personal" not in row["leaf"]
    assert SECRET not in str(row)


@pytest.mark.parametrize("kind", [Redactor, FirstReleaseRedactor])
@pytest.mark.parametrize("known_then", [["cvc"], ["cvc", "card.number"]])
def test_the_check_accepts_an_event_that_was_masked_by_fewer_paths_or_by_the_first_release(kind, known_then):
    arguments, result = {"cvc": 111, "card": {"number": SECRET}}, f'{{"cvc": 111, "paid": "{SECRET}"}}'
    call = CALL._replace(arguments=arguments, terms={"redact": ["cvc", "card.number"]}, result=result)
    logged = kind(known_then, arguments).outcome(result)
    assert _is_logged_as(call, "result", logged)
    assert not _is_logged_as(call._replace(result=result.replace("paid", "owed")), "result", logged)
