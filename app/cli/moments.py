"""The options that choose a period of the log."""

from datetime import datetime, timedelta
from typing import Annotated

import typer
from pydantic import TypeAdapter, ValidationError

from app.errors import Code, Refusal, invalid
from app.policy.format import durations
from app.values.fields import Moment
from app.values.times import rfc3339, utcnow

Since = Annotated[str | None, typer.Option(help="How far back, such as 12h, or a date or a time.")]
Until = Annotated[str | None, typer.Option(help="Leave out calls from then on. It is spelt like --since.")]


def window(since: str | None, until: str | None) -> dict[str, object]:
    """The two options as a route's parameters."""
    return {"since": _moment("--since", since), "until": _moment("--until", until)}


def instant(option: str, text: str) -> datetime:
    try:
        return TypeAdapter[datetime](Moment).validate_python(_moment(option, text))
    except ValidationError as error:
        raise Refusal(Code.INVALID, f"{option}: {invalid(error).detail}") from None


def _moment(option: str, text: str | None) -> str | None:
    if text is None or text[4:5] == "-":
        return text
    try:
        return rfc3339(utcnow() - timedelta(seconds=durations.seconds(text)))
    except ValueError as error:
        raise Refusal(Code.INVALID, f"{option}: {error}") from None
