"""The filters of the call log. `selection` has the SQL for each."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, ValidationInfo, WithJsonSchema, field_validator

from app.call_log.search.terms import Search, spelling, words_in
from app.models.calls import CallStatus as Status
from app.values.fields import Command, Label, Moment, Name, PageQuery, Reason, ShortText

MAX_WORDS = 20

Person = Annotated[Label, WithJsonSchema({"type": "string"})]
"""A principal's name or email."""


def _split(given: object) -> object:
    listed = given if isinstance(given, list) else [given]
    return [part.strip() for item in listed for part in str(item).split(",")]


class CallFilter(Command):
    status: Annotated[list[Status], BeforeValidator(_split), Field(max_length=32)] = Field(
        default_factory=list
    )
    """Any of these: repeat the parameter, or join them with commas."""
    agent: Name | None = None
    tool: Label | None = None
    run_id: Name | None = None
    thread_id: Name | None = None
    framework: Label | None = None
    rule: Label | None = None
    decided_by: Person | None = None
    """This person voted on the call, whichever way. Give a name or an email."""
    approved_by: Person | None = None
    """This person approved or edited it, and no later edit voided that vote."""
    on_behalf_of: ShortText | None = None
    since: Moment | None = None
    """Submitted at or after this date or time."""
    until: Moment | None = None
    """Submitted before this date or time. A date means its first instant, in UTC."""
    decided_since: Moment | None = None
    """Decided at or after this. Beside `decided_by` or `approved_by`, it is the time of that vote."""
    decided_until: Moment | None = None
    """Decided before this, in the same sense."""
    edited: bool | None = None
    deviated: bool | None = None
    """Its tool ran with other arguments than were approved."""
    approved: bool | None = None
    """It was approved at some time, by the policy or by people."""
    started: bool | None = None
    """Its tool was allowed to start."""
    eligible: bool | None = None
    """It asks the caller, or someone for whom they stand in. A pending call must do so in its open stage."""


class CallSearch(CallFilter):
    """Adds the filters that SQL alone cannot apply, since they depend on what is masked for the reader."""

    value: Reason | None = None
    """An argument has this whole value, as submitted or as edited, in any letter case. 4471 is "4471" too."""
    argument: Label | None = None
    """Where `value` must be: keys joined by dots, such as `items.sku`. Lists are passed through."""
    title: ShortText | None = None
    """Its title has all of these words, in any order and letter case."""

    @field_validator("argument")
    @classmethod
    def _has_a_value(cls, argument: str | None, given: ValidationInfo) -> str | None:
        if argument is not None and given.data.get("value") is None:
            raise ValueError("must come with a value to look for")
        return argument

    @field_validator("title")
    @classmethod
    def _has_words(cls, title: str | None) -> str | None:
        if title is not None and not 0 < len(words_in(title)) <= MAX_WORDS:
            raise ValueError(f"must have 1 to {MAX_WORDS} words")
        return title

    @property
    def search(self) -> Search | None:
        if self.value is None and self.title is None:
            return None
        return Search(self.argument, self.value and spelling(self.value), words_in(self.title or ""))


class CallQuery(CallSearch, PageQuery):
    order: Literal["newest", "oldest"] = "newest"
