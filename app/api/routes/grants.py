"""Standing approvals."""

from typing import Annotated

from fastapi import Query
from pydantic import with_config
from typing_extensions import TypedDict

from app.api.exchange import Keyed
from app.api.routing import Routes
from app.api.views import Listed, listed
from app.calls.grant import Grant
from app.calls.grants import GrantQuery
from app.errors import Code
from app.models.principals import Role
from app.values.fields import DOCUMENTED, Time
from app.values.times import rfc3339, rfc3339_or_none

routes = Routes("Standing approvals")


@with_config(DOCUMENTED)
class GrantView(TypedDict):
    id: str
    agent: str
    run_id: str
    tool: str
    rule: str
    policy_version: int
    granted_by: str
    call: str
    """The call whose approval made it."""
    created_at: Time
    expires_at: Time
    revoked_at: Time | None


def _view(grant: Grant) -> GrantView:
    return {
        "id": grant.id,
        "agent": grant.agent,
        "run_id": grant.run_id,
        "tool": grant.tool,
        "rule": grant.rule,
        "policy_version": grant.policy_version,
        "granted_by": grant.granted_by,
        "call": grant.call,
        "created_at": rfc3339(grant.created_at),
        "expires_at": rfc3339(grant.expires_at),
        "revoked_at": rfc3339_or_none(grant.revoked_at),
    }


@routes("GET /v1/grants")
async def list_grants(it: Keyed, query: Annotated[GrantQuery, Query()]) -> Listed[GrantView]:
    """Newest first: those made on calls that the caller may read."""
    return listed(await it.core.grants.page(it.actor, query), _view)


@routes("DELETE /v1/grants/{id}", Role.APPROVER, Role.ADMIN, refusals=[Code.NOT_ELIGIBLE], status_code=204)
async def revoke_grant(it: Keyed, id: str) -> None:
    """Later calls ask again, and one that it approved can no longer be claimed."""
    await it.core.grants.revoke(it.actor, id)
