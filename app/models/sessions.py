"""The console's sessions and sent forms, and who each of an identity provider's subjects is."""

from datetime import datetime

import sqlalchemy as sa
from sqlmodel import SQLModel

from app.models.columns import Instant, index, metadata, optional, primary, required


class SessionRow(SQLModel, table=True):
    __tablename__ = "sessions"

    # The hash of the cookie's token.
    id: str = primary()
    principal: str = required()
    credential: str = required()
    # A link's token opens no page. It is exchanged, once, for a session.
    is_link: bool = required(sa.Boolean)
    expires_at: datetime = required(Instant)
    # For a session from single sign-on: see `app.identity.sso.rechecks`.
    provider_tokens: str | None = optional()
    checked_at: datetime | None = optional(Instant)
    checking_until: datetime | None = optional(Instant)


class SubjectRow(SQLModel, table=True):
    __tablename__ = "oidc_subjects"
    __table_args__ = (sa.UniqueConstraint("issuer", "principal"),)

    # From a hash of the issuer and the subject. Events name it as the credential.
    id: str = primary()
    version: int = required(sa.Integer)
    issuer: str = required()
    principal: str = required()
    # When the provider issued the newest token whose groups we have applied, in Unix seconds.
    groups_as_of: float = required(sa.Double)


class SentFormRow(SQLModel, table=True):
    """See `app.identity.sent_forms`."""

    __tablename__ = "sent_forms"
    __table_args__ = (index("sent_forms_by_principal", "principal", "sent_at"),)

    id: str = primary()
    principal: str = required()
    sent_at: datetime = required(Instant)
    # Both are encrypted. There is no answer while the form is being carried out.
    answer: str | None = optional()
    page: str | None = optional()
    # The ids of the calls that the answer may quote, with spaces between.
    calls: str | None = optional()


SENT_FORMS = metadata.tables["sent_forms"]
SESSIONS = metadata.tables["sessions"]
SUBJECTS = metadata.tables["oidc_subjects"]
