"""An event, and the row that stores it.

The leaf says what happened and is never erased. Arguments, results and free text go in the
payload, which the leaf binds by a salted hash.
"""

import hashlib
import os
from collections.abc import Mapping
from datetime import datetime
from enum import StrEnum
from types import MappingProxyType
from typing import NamedTuple, Protocol

from app.db.writes import Append
from app.models import EVENTS
from app.values.jsontext import quick_bytes, quick_text
from app.values.times import rfc3339

SALT_BYTES = 16
WRITER = 2
"""In each event's row, by which the database tells this release from 0.1.0."""
NOTHING: Mapping[str, object] = MappingProxyType({})


class EventType(StrEnum):
    CALL_SUBMITTED = "call.submitted"
    CALL_VOTED = "call.voted"
    CALL_EDITED = "call.edited"
    CALL_REFUSED = "call.refused"
    CALL_ESCALATED = "call.escalated"
    CALL_STAGE_OPENED = "call.stage_opened"
    CALL_REASSIGNED = "call.reassigned"
    CALL_AGENT_LEFT = "call.agent_left"
    CALL_AGENT_RETURNED = "call.agent_returned"
    CALL_ERASED = "call.erased"
    CALL_REDACTED = "call.redacted"
    CALL_FACTS_CHANGED = "call.facts_changed"
    CALL_FACT_ERASED = "call.fact_erased"
    CALL_OBSERVED = "call.observed"
    CALL_PENDING = "call.pending"
    CALL_APPROVED = "call.approved"
    CALL_RUNNING = "call.running"
    CALL_RELEASED = "call.released"
    CALL_DEVIATED = "call.deviated"
    CALL_UNKNOWN = "call.unknown"
    CALL_SUCCEEDED = "call.succeeded"
    CALL_FAILED = "call.failed"
    CALL_DENIED = "call.denied"
    CALL_REJECTED = "call.rejected"
    CALL_ANSWERED = "call.answered"
    CALL_EXPIRED = "call.expired"
    CALL_CANCELLED = "call.cancelled"
    RUN_STARTED = "run.started"
    RUN_SUSPENDED = "run.suspended"
    RUN_READY = "run.ready"
    RUN_RESUMED = "run.resumed"
    RUN_INTERRUPTED = "run.interrupted"
    RUN_FINISHED = "run.finished"
    RUN_FAILED = "run.failed"
    RUN_RETRIED = "run.retried"
    RUN_CANCELLED = "run.cancelled"
    RUN_ERASED = "run.erased"
    GRANT_CREATED = "grant.created"
    GRANT_REVOKED = "grant.revoked"
    CALLS_CANCELLED = "calls.cancelled"
    PAUSE_CREATED = "pause.created"
    PAUSE_LIFTED = "pause.lifted"
    POLICY_PUBLISHED = "policy.published"
    PRINCIPAL_CREATED = "principal.created"
    PRINCIPAL_CHANGED = "principal.changed"
    PRINCIPAL_AWAY = "principal.away"
    PRINCIPAL_BACK = "principal.back"
    PRINCIPAL_SIGNED_IN = "principal.signed_in"
    PRINCIPAL_SESSION_ENDED = "principal.session_ended"
    PRINCIPAL_KEY_ISSUED = "principal.key_issued"
    PRINCIPAL_KEY_REVOKED = "principal.key_revoked"
    SCIM_USER_CREATED = "scim.user_created"
    SCIM_USER_CHANGED = "scim.user_changed"
    SCIM_USER_DELETED = "scim.user_deleted"
    SCIM_GROUP_CREATED = "scim.group_created"
    SCIM_GROUP_CHANGED = "scim.group_changed"
    SCIM_GROUP_DELETED = "scim.group_deleted"
    WEBHOOK_CREATED = "webhook.created"
    WEBHOOK_DISABLED = "webhook.disabled"
    WEBHOOK_ENABLED = "webhook.enabled"
    WEBHOOK_DELETED = "webhook.deleted"
    RELEASE_SHUT_OUT = "release.shut_out"
    DATABASE_HALTED = "database.halted"
    DATABASE_RESUMED = "database.resumed"
    AUDIT_ORIGIN_BEGUN = "audit.origin_begun"
    AUDIT_KEY_ROTATED = "audit.key_rotated"
    AUDIT_EXPORTED = "audit.exported"
    AUDIT_ARCHIVE_WRITTEN = "audit.archive_written"
    AUDIT_ARCHIVED = "audit.archived"


class Source(NamedTuple):
    """Who caused an event, and with which credential."""

    name: str
    credential: str | None = None


# No principal's name starts with @.
POLICY = Source("@policy")
CLOCK = Source("@clock")
OPERATOR = Source("@operator")


class AboutCall(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def tool(self) -> str: ...
    @property
    def digest(self) -> str: ...
    @property
    def rule(self) -> str | None: ...
    @property
    def policy_version(self) -> int: ...


class Event(NamedTuple):
    type: EventType
    at: datetime
    source: Source
    call: AboutCall | None = None
    """The call as it stood just after the event."""
    details: Mapping[str, object] = NOTHING
    """More fields for the leaf. Never anything that someone could need erased."""
    payload: Mapping[str, object] = NOTHING


def append(event: Event) -> Append:
    call = event.call
    salt = os.urandom(SALT_BYTES)
    payload = quick_bytes(dict(event.payload)) if event.payload else b"{}"
    row: dict[str, object] = {
        "type": str(event.type),
        "actor": event.source.name,
        "call": call.id if call else None,
    }
    leaf: dict[str, object] = {**row, "at": rfc3339(event.at), **event.details}
    if event.source.credential:
        leaf["credential"] = event.source.credential
    if call:
        leaf.update(tool=call.tool, digest=call.digest, rule=call.rule, policy_version=call.policy_version)
    leaf["payload_sha256"] = hashlib.sha256(salt + payload).hexdigest()
    row.update(leaf=quick_text(leaf), salt=salt.hex(), payload=payload.decode(), writer=WRITER)
    return Append(EVENTS, row)
