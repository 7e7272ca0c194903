"""Refusals. Each has a stable code and knows nothing of HTTP."""

from enum import StrEnum

from pydantic import ValidationError


class Code(StrEnum):
    UNAUTHENTICATED = "unauthenticated"
    FORBIDDEN = "forbidden"
    NOT_ELIGIBLE = "not_eligible"
    SELF_APPROVAL = "self_approval"
    NOT_FOUND = "not_found"
    STATUS_CONFLICT = "status_conflict"
    STALE_DIGEST = "stale_digest"
    CALL_MISMATCH = "call_mismatch"
    ALREADY_VOTED = "already_voted"
    LEASE_LOST = "lease_lost"
    ALREADY_EXISTS = "already_exists"
    TOO_LARGE = "too_large"
    INVALID = "invalid"
    EDIT_DENIED = "edit_denied"
    ACTION_UNAVAILABLE = "action_unavailable"
    RATE_LIMITED = "rate_limited"
    UNAVAILABLE = "unavailable"
    PAUSED = "paused"
    ARCHIVED = "archived"


class Refusal(Exception):
    """A command that is not carried out. For a conflict, `about` is the call or run as it now stands."""

    def __init__(self, code: Code, detail: str, about: object = None) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.about = about


class InDoubt(Refusal):
    """The database has lost writes, or may have. See `app.continuity`."""

    def __init__(self, detail: str) -> None:
        super().__init__(Code.UNAVAILABLE, detail)


class StartError(Exception):
    """The service cannot start. The message is one line for the operator."""


def causes(error: ValidationError) -> list[tuple[str, str]]:
    """Each field at fault and what is wrong with it. Never the value, which may be a secret."""
    return [
        (
            ".".join(map(str, item["loc"])),
            "unknown field"
            if item["type"] == "extra_forbidden"
            else item["msg"].removeprefix("Value error, "),
        )
        for item in error.errors(include_input=False, include_url=False)
    ]


def invalid(error: ValidationError) -> Refusal:
    listed = [f"{field[:100]}: {cause}" if field else cause for field, cause in causes(error)[:10]]
    return Refusal(Code.INVALID, "; ".join(listed))
