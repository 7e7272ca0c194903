"""Slack's clicks, over signed HTTP."""

from starlette.responses import Response

from app.api.exchange import Public
from app.api.routing import Routes
from app.errors import Code, Refusal
from app.slack.channel import Slack
from app.slack.manifest import INTERACTIONS_PATH
from app.values.jsontext import to_bytes

# A submitted modal comes back whole, with what was typed into it, and form-encoded.
MAX_BYTES = 2 * 1024 * 1024

routes = Routes("Slack")


@routes(
    f"POST {INTERACTIONS_PATH}",
    refusals=[Code.UNAUTHENTICATED, Code.NOT_FOUND, Code.TOO_LARGE, Code.INVALID],
    response_class=Response,
)
async def take_slack_click(it: Public) -> Response:
    """The Slack app's Request URL. It takes Slack's signature in place of a key."""
    slack: Slack | None = it.request.scope["state"].get("slack")
    if slack is None or slack.signed is None:
        raise Refusal(
            Code.NOT_FOUND, "This server takes no clicks here: SAYSO_SLACK_SIGNING_SECRET is not set."
        )
    headers = it.header(b"x-slack-request-timestamp"), it.header(b"x-slack-signature")
    reply = await slack.clicks.handle(slack.signed.payload(await it.read(MAX_BYTES), *headers))
    # Slack wants an empty body, not `null`.
    return Response(to_bytes(reply), media_type="application/json") if reply else Response()
