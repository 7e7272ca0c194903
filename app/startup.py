"""What happens once at a start, before any process serves. A fault here stops it with one line."""

import asyncio
import os
import socket
import sys
from contextlib import suppress

import uvicorn
from uvicorn.supervisors import Multiprocess

from app import logs
from app.authority import AS_OPERATOR
from app.config import Settings, check_all_settings, load_settings, misspelt_variables
from app.core import Core, make_data_dir, open_core, prepare_database
from app.db.sqlite.backup import is_marked_as_backup
from app.errors import Code, Refusal, StartError
from app.identity.commands import NewPrincipal
from app.identity.principal import Actor
from app.main import DRAIN_SECONDS
from app.models.principals import Role
from app.plugins import channel_modules
from app.scim.groups import apply_settings as apply_scim_settings
from app.values.visible import visible

FIRST_KEYS = """
These keys are shown only this once.

  Admin key: {admin}
  Agent key: {agent}

Open the console as the admin. The link works once, within a day:

  {url}/sign-in?link={link}

Next, in another terminal, ask as the agent and decide as the admin:

  export SAYSO_URL={url}
  export SAYSO_KEY={admin}
  curl $SAYSO_URL/v1/calls -H 'Authorization: Bearer {agent}' \\
    -d '{{"run_id": "first", "call_id": "1", "tool": "issue_refund", "arguments": {{"amount": 129}}}}'
  sayso calls list
"""


def start() -> None:
    settings = load_settings(Settings)
    channel_modules("settings")
    check_all_settings()
    for line in misspelt_variables():
        print(f"sayso: {visible(line)}", file=sys.stderr)
    config = uvicorn.Config(
        "app.main:create_served_app",
        factory=True,
        workers=settings.workers,
        lifespan="on",
        ws="none",
        log_config=logs.configuration(settings),
        access_log=False,
        proxy_headers=False,
        server_header=False,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=DRAIN_SECONDS,
        timeout_worker_healthcheck=30,
    )
    # First, so that a taken port is found before the keys are made and shown.
    with _listen(settings) as listener:
        asyncio.run(_prepare(settings))
        with suppress(KeyboardInterrupt):
            if settings.workers > 1:
                Multiprocess(config, [listener]).run()
            else:
                uvicorn.Server(config).run([listener])


def _listen(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        listener = socket.create_server((settings.host, settings.port), family=family, backlog=2048)
    except (OSError, TypeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise StartError(f"cannot listen on {settings.host} port {settings.port}: {cause}") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


async def _prepare(settings: Settings) -> None:
    make_data_dir(settings)
    await prepare_database(settings)
    if not settings.database_url and is_marked_as_backup(settings.sqlite_file):
        raise StartError("this database is a restored backup: run `sayso db after-restore` first")
    async with open_core(settings) as core:
        published = (
            await core.policies.publish_file(AS_OPERATOR, settings.policy) if settings.policy else None
        )
        notice = await core.policies.upgrade_notice()
        keys = await _first_principals(core)
        await apply_scim_settings(core)
    stored = "PostgreSQL" if settings.database_url else f"SQLite in {settings.data_dir}"
    print(f"Sayso is at {settings.url}, on {stored}, as process {os.getpid()}.")
    print(f"The API's docs are at {settings.url}/docs.")
    if published:
        print(f"Published {settings.policy} as version {published.version} of the policy.")
    print(notice, end="", file=sys.stderr)
    print(keys, end="", flush=True)


async def _first_principals(core: Core) -> str:
    """Makes the first principals on an empty database, and returns what the operator must be shown."""
    if (await core.principals.directory.fresh()).principals:
        return ""
    given = core.settings.admin_key
    try:
        new = NewPrincipal(name="admin", roles=[Role.ADMIN])
        admin = await core.principals.create(AS_OPERATOR, new, given.get_secret_value() if given else None)
    except Refusal as refusal:
        # Another replica was first.
        if refusal.code is not Code.ALREADY_EXISTS:
            raise
        return ""
    # Whoever sets the admin's key is deploying, and wants no secret in the logs.
    if given:
        return "Made the principal `admin`, with the key in SAYSO_ADMIN_KEY.\n"
    agent = await core.principals.create(AS_OPERATOR, NewPrincipal(name="agent", roles=[Role.AGENT]))
    link = await core.sessions.link(Actor(admin.principal, admin.key.id))
    return FIRST_KEYS.format(url=core.settings.url, link=link, admin=admin.secret, agent=agent.secret)
