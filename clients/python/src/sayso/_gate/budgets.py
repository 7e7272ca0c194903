"""Cuts a result that is longer than the policy's `result_budget` down to a preview for the model."""

from dataclasses import replace

from sayso._gate.call_result import CallResult, ResultKind
from sayso._json import as_text, is_placeholder, storable
from sayso._models import CallStatus
from sayso._transport.connection import Connection

READ_RESULT = "read_result"


class Budgets:
    """The results of one run that were cut short.

    `cut` maps each such call's id to its budget. A model may read no other call's result.
    """

    def __init__(self, connection: Connection, reader_name: str = READ_RESULT) -> None:
        self.reader_name = reader_name
        self.cut: dict[str, int] = {}
        self.connection = connection

    def apply(self, call_result: CallResult) -> CallResult:
        """Returns the result, with a preview if it is over its budget."""
        call, budget = call_result.call, call_result.handling.result_budget
        if call_result.kind is not ResultKind.RETURNED or budget is None or call_result.has_media:
            return call_result
        data = storable(call_result.value)
        # A framework shows what is not JSON as its str(), which can be just as long.
        text = str(call_result.value) if is_placeholder(data) else as_text(data)
        if len(text) <= budget:
            return call_result
        if call.status == CallStatus.SUCCEEDED and not is_placeholder(call.result):
            self.cut[call.id] = budget
            rest = (
                f'For more, call {self.reader_name} with call_id="{call.id}" and offset={budget}, '
                "or with find."
            )
        else:
            rest = "The rest was not stored."
        note = f"[Cut short: these are the first {budget} of {len(text)} characters. {rest}]"
        return replace(call_result, preview=f"{text[:budget]}\n{note}")
