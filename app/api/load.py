"""Bounds on what requests can hold in memory. Past one, the answer is 503 and nothing is lost."""

from app.errors import Code, Refusal


class Allowance:
    """An amount that the requests of one process share."""

    def __init__(self, when_spent: str) -> None:
        self._when_spent = when_spent
        self._used = 0

    def take(self, amount: int, limit: int) -> None:
        if self._used + amount > limit:
            raise Refusal(Code.UNAVAILABLE, self._when_spent)
        self._used += amount

    def give_back(self, amount: int) -> None:
        self._used -= amount


BODY_BYTES = Allowance("The server is reading too many large requests. Try again.")
REPLY_BYTES = Allowance("The server is sending too many large replies. Try again.")
WAITERS = Allowance("The server holds too many long polls. Try again.")
