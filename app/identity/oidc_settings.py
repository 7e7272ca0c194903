"""The settings of single sign-on."""

from collections.abc import Iterable
from typing import Annotated, Self
from urllib.parse import urlsplit

from pydantic import BeforeValidator, SecretStr, field_validator, model_validator
from pydantic_settings import NoDecode

from app.config import Variables
from app.models.principals import Role

GroupList = Annotated[
    frozenset[str],
    NoDecode,
    BeforeValidator(lambda text: {name.strip().casefold() for name in text.split(",")} - {""}),
]


def is_protected(url: str) -> bool:
    parts = urlsplit(url)
    local = parts.scheme == "http" and parts.hostname in ("localhost", "127.0.0.1", "::1")
    return local or (parts.scheme == "https" and bool(parts.hostname))


class OidcSettings(Variables):
    oidc_issuer: str = ""
    oidc_client_id: str = ""
    oidc_client_secret: SecretStr | None = None
    oidc_scopes: str = "openid email profile"
    oidc_groups_claim: str = "groups"
    oidc_admin_groups: GroupList | None = None
    oidc_approver_groups: GroupList | None = None
    oidc_auditor_groups: GroupList | None = None
    oidc_trust_email: bool = False
    oidc_audience: str = ""

    @field_validator("oidc_issuer")
    @classmethod
    def _is_https(cls, issuer: str) -> str:
        if issuer and not is_protected(issuer):
            raise ValueError("must start with https://")
        return issuer

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if bool(self.oidc_issuer) != bool(self.oidc_client_id or self.oidc_audience):
            raise ValueError("single sign-on needs both SAYSO_OIDC_ISSUER and SAYSO_OIDC_CLIENT_ID")
        return self

    @property
    def maps_roles(self) -> bool:
        return bool(self.oidc_admin_groups or self.oidc_approver_groups or self.oidc_auditor_groups)

    def roles_of(self, groups: Iterable[str]) -> list[Role]:
        held = {group.casefold() for group in groups}
        wanted = {
            Role.APPROVER: self.oidc_approver_groups,
            Role.AUDITOR: self.oidc_auditor_groups,
            Role.ADMIN: self.oidc_admin_groups,
        }
        return [role for role, named in wanted.items() if named and named & held]
