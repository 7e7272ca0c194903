"""The policy."""

from typing_extensions import TypedDict

from app.api.exchange import Keyed
from app.api.routing import Routes
from app.errors import Code
from app.models.principals import Role
from app.policy.source import MAX_BYTES, decode

routes = Routes("Policy")


class Published(TypedDict):
    version: int


@routes("PUT /v1/policy", Role.ADMIN, refusals=[Code.INVALID, Code.TOO_LARGE])
async def publish_policy(it: Keyed) -> Published:
    """Puts a policy in force. A refused one leaves the old one in force."""
    policy = await it.core.policies.publish(it.actor.source, decode(await it.read(MAX_BYTES)))
    return {"version": policy.version}
