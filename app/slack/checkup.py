"""Tries each part of a Slack set-up, and says how to mend what fails."""

from collections.abc import Sequence
from typing import NamedTuple

from app.slack.blocks import message
from app.slack.manifest import LINKING, POSTING
from app.slack.settings import DIRECT, SlackSettings
from app.slack.web_api import SlackFailure, WebApi


class Finding(NamedTuple):
    part: str
    works: bool | None
    """None if it cannot be tried from here."""
    detail: str


async def check_up(settings: SlackSettings, more_channels: Sequence[str]) -> list[Finding]:
    api = WebApi(settings)
    try:
        home = await api.write("auth.test")
    except SlackFailure as failure:
        return [Finding("bot token", False, str(failure))]
    channels = dict.fromkeys([settings.slack_channel, settings.slack_heads_channel, *more_channels])
    return [
        Finding("bot token", True, f"{home.get('user')} in {home.get('team')}"),
        _scopes(api.scopes, {*POSTING, *(LINKING if settings.slack_link_by_email else ())}),
        *[await _channel(api, channel) for channel in channels if channel and channel != DIRECT],
        await _clicks(api, settings),
    ]


def _scopes(granted: set[str] | None, needed: set[str]) -> Finding:
    if granted is None:
        return Finding("scopes", None, f"Slack did not list them. Needed: {', '.join(sorted(needed))}.")
    if missing := ", ".join(sorted(needed - granted)):
        return Finding(
            "scopes", False, f"Add {missing} under OAuth & Permissions, then install the app again."
        )
    return Finding("scopes", True, ", ".join(sorted(granted)))


async def _channel(api: WebApi, channel: str) -> Finding:
    """By posting, since reading a channel's details would take another scope."""
    try:
        await api.post(channel, **message("This is a test: Sayso can post here."))
    except SlackFailure as failure:
        return Finding(f"channel {channel}", False, str(failure))
    return Finding(f"channel {channel}", True, "posted a test message")


async def _clicks(api: WebApi, settings: SlackSettings) -> Finding:
    if not settings.slack_app_token:
        return Finding("signing secret", None, "Only a click can try it. The server logs a wrong signature.")
    try:
        await api.socket_url(settings.slack_app_token.get_secret_value())
    except SlackFailure as failure:
        remedy = "Under Basic Information, make an app-level token (xapp-) with the scope connections:write."
        return Finding("app token", False, f"{failure.code}. {remedy}" if failure.code else str(failure))
    return Finding("app token", True, "Slack offers a Socket Mode connection")
