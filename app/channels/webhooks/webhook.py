"""A webhook, and what an admin gives to make one."""

from datetime import datetime
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, Field, HttpUrl

from app.events import EventType
from app.values.fields import Command, Label

CHANNEL = "webhook"
HEAD = "audit.head"
TYPES = (*EventType, HEAD)


class Webhook(NamedTuple):
    id: str
    version: int
    url: str
    events: list[str]
    created_at: datetime
    deleted_at: datetime | None = None
    disabled_at: datetime | None = None
    """When its receiver answered 410, unless an admin has enabled it since."""

    def wants(self, type: str) -> bool:
        return not self.disabled_at and not _patterns(type).isdisjoint(self.events)


def _patterns(type: str) -> set[str]:
    return {type, f"{type.partition('.')[0]}.*", "*"}


def _known(pattern: str) -> str:
    if not any(pattern in _patterns(type) for type in TYPES):
        raise ValueError("must be an event type such as call.pending, a family such as call.*, or *")
    return pattern


def _without_password(url: HttpUrl) -> HttpUrl:
    if url.username or url.password:
        raise ValueError("must not hold a user or password; check each request's signature instead")
    return url


class NewWebhook(Command):
    url: Annotated[HttpUrl, AfterValidator(_without_password)]
    events: list[Annotated[Label, AfterValidator(_known)]] = Field(["*"], min_length=1, max_length=100)
    """Event types, families such as `call.*`, or `*` for all."""
