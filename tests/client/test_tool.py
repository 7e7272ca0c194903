"""`@gate.tool` and `gate.run`."""

import asyncio
import inspect
from datetime import date
from decimal import Decimal

import pytest
from pydantic import BaseModel

from sayso import NotApproved, SaysoError, current_call
from sayso.testing import ScriptedSayso, allow, approve, deny, edit, expire, reject, respond


class Receipt(BaseModel):
    amount: Decimal
    on: date


def refunder(gate, made):
    @gate.tool
    def refund(order_id: str, amount: Decimal, on: date = date(2026, 1, 2)) -> Receipt:
        made.append((order_id, amount, on))
        return Receipt(amount=amount, on=on)

    return refund


def test_the_reviewer_sees_names_and_defaults_and_the_signature_is_kept():
    gate, made = ScriptedSayso({"refund": approve()}), []
    refund = refunder(gate, made)
    with gate.run(on_behalf_of="sam"):
        refund("4471", 129)
    assert gate.calls[0].arguments == {"order_id": "4471", "amount": "129", "on": "2026-01-02"}
    assert gate.calls[0].on_behalf_of == "sam"
    assert list(inspect.signature(refund).parameters) == ["order_id", "amount", "on"]


def test_the_same_run_again_replays_with_types_and_a_repeat_within_it_is_new():
    gate, made = ScriptedSayso({"refund": approve()}), []
    refund, results = refunder(gate, made), []
    for _ in range(2):
        with gate.run("job"):
            results += [refund("4471", 129), refund(amount=129, order_id="4471")]
    assert results == [Receipt(amount=129, on=date(2026, 1, 2))] * 4
    assert len(made) == len(gate.calls) == 2


def test_edited_arguments_arrive_with_their_types():
    gate, made = ScriptedSayso({"refund": edit({"order_id": "4471", "amount": 50, "on": "2026-03-04"})}), []
    with gate.run():
        refunder(gate, made)("4471", 129)
    assert made == [("4471", Decimal(50), date(2026, 3, 4))]


@pytest.mark.parametrize(
    ("decision", "status"),
    [(reject(), "rejected"), (deny(), "denied"), (expire(), "expired"), (respond("No need"), "answered")],
)
def test_a_call_that_may_not_run_raises(decision, status):
    gate, made = ScriptedSayso({"refund": decision}), []
    with gate.run(), pytest.raises(NotApproved) as raised:
        refunder(gate, made)("4471", 129)
    assert (raised.value.call.status, made) == (status, [])


def test_a_response_of_the_declared_type_is_the_result():
    gate, made = ScriptedSayso({"refund": respond({"amount": 1, "on": "2026-01-01"})}), []
    with gate.run():
        assert refunder(gate, made)("4471", 129).amount == 1
    assert made == []


def test_a_list_changed_while_the_call_waited_runs_as_reviewed(monkeypatch):
    gate, names = ScriptedSayso({"delete": approve()}), ["a"]
    answer = gate._server._route
    monkeypatch.setattr(gate._server, "_route", lambda *given: names.append("b") or answer(*given))
    with gate.run():
        assert gate.tool(lambda names: list(names), name="delete")(names) == ["a"]


def test_async_tools_side_by_side_each_know_their_own_call():
    gate = ScriptedSayso({"*": approve()})

    @gate.tool(omit=["session"])
    async def mine(number: int, session: object) -> int:
        await asyncio.sleep(0)
        return current_call().arguments["number"]

    async def main():
        async with gate.run():
            return await asyncio.gather(*(mine(number, object()) for number in range(5)))

    assert asyncio.run(main()) == [0, 1, 2, 3, 4]


def test_misuse_is_refused_before_anything_is_submitted():
    gate, made = ScriptedSayso({"*": allow()}), []
    with pytest.raises(SaysoError, match="outside `with gate"):
        refunder(gate, made)("4471", 129)
    with gate.run(), pytest.raises(TypeError, match="'thing' of use cannot be reviewed"):
        gate.tool(lambda thing: made.append(thing), name="use")(object())
    with pytest.raises(TypeError, match="generator"):
        gate.tool(lambda: (yield))
    assert made == gate.calls == []


def test_a_response_in_text_is_read_as_the_declared_type():
    gate = ScriptedSayso({"refund": respond('{"amount": 1, "on": "2026-01-01"}')})
    with gate.run():
        assert refunder(gate, [])("4471", 129).amount == 1


def test_an_edit_that_does_not_fit_runs_nothing():
    gate, made = ScriptedSayso({"refund": edit({"order_id": 4471, "amount": 1})}), []
    with gate.run(), pytest.raises(SaysoError, match="do not fit refund"):
        refunder(gate, made)("4471", 129)
    assert (gate.calls[0].status, made) == ("failed", [])
