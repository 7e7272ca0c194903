"""Principals and their keys. Neither is ever deleted, since the log names them."""

from datetime import datetime
from enum import StrEnum

import sqlalchemy as sa
from sqlmodel import SQLModel

from app.models.columns import Instant, Json, index, metadata, optional, primary, required


class Role(StrEnum):
    AGENT = "agent"
    APPROVER = "approver"
    AUDITOR = "auditor"
    ADMIN = "admin"
    FRONTEND = "frontend"


class PrincipalRow(SQLModel, table=True):
    __tablename__ = "principals"
    __table_args__ = (sa.UniqueConstraint("folded_email"), sa.UniqueConstraint("slack_user_id"))

    # The name in lower case: `Ana` cannot pose as `ana`.
    id: str = primary()
    version: int = required(sa.Integer)
    name: str = required()
    roles: list[str] = required(Json)
    groups: list[str] = required(Json)
    email: str | None = optional()
    folded_email: str | None = optional()
    slack_user_id: str | None = optional()
    disabled: bool = required(sa.Boolean)
    created_at: datetime = required(Instant)
    agents: list[str] | None = optional(Json)
    away_until: datetime | None = optional(Instant)
    away_to: str | None = optional()


class KeyRow(SQLModel, table=True):
    __tablename__ = "api_keys"
    __table_args__ = (sa.UniqueConstraint("hash"), index("api_keys_by_principal", "principal"))

    id: str = primary()
    version: int = required(sa.Integer)
    principal: str = required()
    hash: str = required()
    created_at: datetime = required(Instant)
    revoked_at: datetime | None = optional(Instant)
    label: str | None = optional()
    # Written without raising the version.
    last_used_at: datetime | None = optional(Instant)


class PrincipalRevisionRow(SQLModel, table=True):
    """Numbers each principal's latest change, in the order of the commits.

    A trigger on `principals` writes it, so it also has the changes by replicas of an earlier release.
    """

    __tablename__ = "principal_revisions"
    __table_args__ = (index("principal_revisions_in_order", "revision"),)

    id: str = primary()
    revision: int = required(sa.BigInteger)


class SecretFingerprintRow(SQLModel, table=True):
    """A hash of each of the service's own secrets, by which a start with the wrong one is refused."""

    __tablename__ = "secret_fingerprints"

    id: str = primary()
    fingerprint: str = required()


class RetiredKeyRow(SQLModel, table=True):
    """A digest key that has been replaced, by its fingerprint. See `app.identity.retired_keys`."""

    __tablename__ = "retired_keys"

    id: str = primary()
    # NULL if the key is lost.
    sealed: str | None = optional(sa.Text)
    # The highest id of a call when it was retired.
    last_call: str = required()


RETIRED_KEYS = metadata.tables["retired_keys"]
PRINCIPALS = metadata.tables["principals"]
PRINCIPAL_REVISIONS = metadata.tables["principal_revisions"]
KEYS = metadata.tables["api_keys"]
SECRET_FINGERPRINTS = metadata.tables["secret_fingerprints"]
