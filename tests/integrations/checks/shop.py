"""The scenario suite's model, with tools and a ledger that stay in this process."""

from contextlib import contextmanager
from typing import Annotated

from pydantic import AfterValidator

from tests.scenarios.script import Model

Cents = Annotated[int, AfterValidator(lambda dollars: dollars * 100)]


class Shop:
    def __init__(self, *steps):
        self.model, self.refunds = Model(), []
        self.model.steps = steps

    def ask(self, **view):
        return self.model.reply(view)

    def issue_refund(self, order_id: str, amount: float) -> str:
        """Refunds an order."""
        self.refunds.append(amount)
        return f"refunded {amount:g}"


@contextmanager
def raises(kind, words=""):
    try:
        yield
    except kind as error:
        assert words in str(error), error
    else:
        raise AssertionError(f"no {kind.__name__} was raised")


def crash(outcome):
    raise ConnectionError("The worker died")
