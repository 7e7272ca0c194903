"""The policy."""

import asyncio
from typing import Annotated

from fastapi import Query
from pydantic import Field, with_config
from typing_extensions import TypedDict

from app.api.exchange import Keyed
from app.api.routing import Routes
from app.api.views import Listed, listed
from app.calls.backtest import Backtest, backtest
from app.calls.log import CallQuery
from app.errors import Code
from app.models.principals import Role
from app.policy.draft import Draft, checked
from app.policy.source import MAX_BYTES, decode
from app.policy.versions import Version
from app.policy.warnings import warnings_of
from app.values.fields import DOCUMENTED, Command, Label, Moment, Name, PageQuery, Time
from app.values.times import rfc3339_or_none

routes = Routes("Policy")

_REFUSALS = [Code.INVALID, Code.TOO_LARGE]
_BODY = {
    "requestBody": {
        "description": "The policy. A refusal's `detail` has a line for each fault.",
        "required": True,
        "content": {
            "application/yaml": {"schema": {"type": "string"}, "example": "default: ask\n"},
            "application/json": {"schema": {"type": "object"}, "example": {"default": "ask"}},
        },
    }
}


@with_config(DOCUMENTED)
class Checked(TypedDict):
    warnings: list[str]
    """Likely slips, such as a quorum that today's people cannot reach."""


class Published(Checked):
    version: int


@with_config(DOCUMENTED)
class VersionView(TypedDict):
    version: int
    """0 until a policy is published."""
    published_by: str | None
    published_at: Time | None


class PolicyView(VersionView):
    source: str


class VersionQuery(Command):
    version: int | None = None
    """Left out, the one in force."""


class BacktestQuery(Command):
    since: Moment | None = None
    """Calls submitted at or after this date or time. Left out, all of them."""
    until: Moment | None = None
    agent: Name | None = None
    tool: Label | None = None
    limit: int = Field(100, ge=0, le=1000)
    """The most changes to list. All are counted."""


@routes("PUT /v1/policy", Role.ADMIN, refusals=_REFUSALS, openapi_extra=_BODY)
async def publish_policy(it: Keyed) -> Published:
    """Puts a policy in force. A refused one leaves the old one in force."""
    draft = await _draft(it)
    warnings = await _warnings(it, draft)
    policy = await it.core.policies.publish(it.actor.source, draft)
    return {"version": policy.version, "warnings": warnings}


@routes("GET /v1/policy", Role.ADMIN, Role.AUDITOR, refusals=[Code.NOT_FOUND])
async def get_policy(it: Keyed, query: Annotated[VersionQuery, Query()]) -> PolicyView:
    """The policy's text, as it was published."""
    policies = it.core.policies
    found = await (policies.in_force() if query.version is None else policies.read(query.version))
    return {**_view(found), "source": found.source}


@routes("GET /v1/policy/versions", Role.ADMIN, Role.AUDITOR)
async def list_policy_versions(it: Keyed, query: Annotated[PageQuery, Query()]) -> Listed[VersionView]:
    """Newest first."""
    return listed(await it.core.policies.history(query), _view)


@routes("POST /v1/policy/check", Role.ADMIN, refusals=_REFUSALS, openapi_extra=_BODY)
async def check_policy(it: Keyed) -> Checked:
    """Answers as publishing would, and changes nothing."""
    return {"warnings": await _warnings(it, await _draft(it))}


@routes("POST /v1/policy/backtest", Role.ADMIN, refusals=_REFUSALS, openapi_extra=_BODY)
async def backtest_policy(it: Keyed, query: Annotated[BacktestQuery, Query()]) -> Backtest:
    """Shows which recorded calls this policy would have treated differently, and changes nothing."""
    draft = await _draft(it)
    wanted = CallQuery(order="oldest", **query.model_dump(exclude={"limit"}))
    replay = backtest(draft.policy, it.core.log.pages(it.actor, wanted), query.limit)
    return await it.while_connected(replay, True)


async def _draft(it: Keyed) -> Draft:
    return await checked(decode(await it.read(MAX_BYTES)))


async def _warnings(it: Keyed, draft: Draft) -> list[str]:
    principals = (await it.core.principals.directory.fresh()).principals.values()
    people = [one.selectors for one in principals if one.has(Role.APPROVER, Role.ADMIN)]
    return await asyncio.to_thread(warnings_of, draft, people)


def _view(version: Version) -> VersionView:
    return {
        "version": version.id,
        "published_by": version.published_by,
        "published_at": rfc3339_or_none(version.published_at),
    }
