"""The log's settings."""

from typing import Annotated, NamedTuple

from pydantic import Field, HttpUrl, ValidationError, field_validator
from pydantic_settings import NoDecode

from app.audit.witnessing.cosignatures import WitnessKey
from app.config import LongSecret, Variables

Interval = Annotated[float, Field(ge=0.1, le=86_400)]


class WitnessAddress(NamedTuple):
    key: WitnessKey
    url: str


class LogSettings(Variables):
    log_key: LongSecret | None = None
    head_interval_seconds: Interval = 3600
    witnesses: Annotated[tuple[WitnessAddress, ...], NoDecode] = ()
    witness_interval_seconds: Interval = 60

    @field_validator("witnesses", mode="before")
    @classmethod
    def _pairs(cls, given: object) -> object:
        if not isinstance(given, str):
            return given
        words = given.replace(",", " ").split()
        if len(words) % 2:
            raise ValueError("must give each witness's key and then its URL")
        keys = [*map(WitnessKey.parse, words[::2])]
        try:
            urls = [str(HttpUrl(url)).rstrip("/") for url in words[1::2]]
        except ValidationError:
            raise ValueError("a witness's URL must start with https:// or http://") from None
        return [*map(WitnessAddress, keys, urls)]
