"""A real 0.1.0 server keeps working beside today's, until a feature that it would ignore is used."""

import asyncio
import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
import sqlalchemy as sa

from app.authority import AS_OPERATOR
from app.calls.commands import Reassign, Submit
from app.config import Settings
from app.core import open_core, prepare_database
from app.db import migrate, open_database
from app.db.writes import Insert
from app.events import OPERATOR
from app.identity.away import Away
from app.identity.commands import NewPrincipal, PrincipalChange
from app.identity.principal import Actor
from app.models import EVENTS
from app.models.processes import OLD_RELEASES
from app.policy.draft import Draft
from app.values.times import utcnow
from tests.released.server import ReleasedServer, check_out
from tests.support.commands import sayso_in
from tests.support.steps import CLAIM, ok, submit

LATER_MIGRATION = 'revision = "9000"\ndown_revision = "{}"\ndef upgrade(): pass'


async def shut_out(settings):
    """Twice at once, and once more. Returns the leaves of all events."""
    async with open_core(settings) as core:
        await asyncio.gather(*(core.unit_of_work.shut_out_old_release(OPERATOR, "pauses") for _ in range(2)))
        await core.unit_of_work.shut_out_old_release(OPERATOR, "stages")
        rows = await core.database.rows(sa.select(EVENTS.c.leaf, EVENTS.c.writer).order_by(EVENTS.c.id))
        return [json.loads(row["leaf"]) | {"writer": row["writer"]} for row in rows]


@pytest.mark.slow
def test_the_first_release_serves_until_it_is_shut_out(new_database, request, tmp_path, monkeypatch):
    url = new_database() and request.getfixturevalue("pgbouncer").new_database()
    settings = Settings(data_dir=tmp_path / "data", database_url=url)
    with ReleasedServer(check_out("0.1.0", tmp_path), tmp_path, url) as old, old.replica() as new:
        old.publish("default: allow")
        agent = old.principal("agent")
        # It drops the connection after a 500.
        agent.headers["Connection"] = old.admin.headers["Connection"] = "close"
        assert "thread_id" not in ok(submit(agent, claim_token=CLAIM))
        new.admin.get("/v1/calls?value=4471").raise_for_status()
        later = ok(submit(agent, arguments={"order_id": 77}))
        assert [call["id"] for call in ok(new.admin.get("/v1/calls?value=77"))["items"]] == [later["id"]]

        def submit_until_refused():
            while (reply := submit(agent, claim_token=CLAIM)).is_success:
                pass
            return reply.status_code

        with ThreadPoolExecutor() as threads:
            submitting = [threads.submit(submit_until_refused) for _ in range(2)]
            events = asyncio.run(shut_out(settings))
        assert {each.result() for each in submitting} <= {500, 503}
        [at] = [n for n, event in enumerate(events) if event["type"] == "release.shut_out"]
        assert (events[at]["release"], events[at]["feature"]) == ("0.1.0", "pauses")
        # Its keys were cached for a moment longer, so it was the database that refused those submits.
        assert all(event["writer"] for event in events[at:])
        assert old.admin.get("/v1/calls").status_code == 500
        assert old.admin.get("/readyz").status_code == 503

        assert new.admin.get("/readyz").status_code == 200
        assert ok(submit(new.caller(agent.name, agent.key), claim_token=CLAIM))["granted"]
        assert sayso_in(new.environment(), "audit", "check").stdout.startswith("OK")

    database = open_database(settings)
    with pytest.raises(sa.exc.DBAPIError, match="shut out"), database.engine.begin() as connection:
        columns = "id, version, free_at, last_party"
        connection.execute(
            sa.text(f"INSERT INTO lanes ({columns}) VALUES ('webhook:1', 1, '2026-01-01', '')")
        )

    later = shutil.copytree(migrate.FOLDER, tmp_path / "later")
    (later / "versions/9000.py").write_text(LATER_MIGRATION.format(migrate.revisions()[0]))
    monkeypatch.setattr(migrate, "FOLDER", later)
    migrate.migrate(database)
    with database.engine.connect() as connection:
        assert connection.scalars(sa.text("SELECT * FROM schema_version")).all() == ["9000"]
        assert connection.scalars(sa.text("SELECT * FROM alembic_version")).all() == []
    asyncio.run(database.close())


async def reassign(core, admin):
    agent = Actor(
        (await core.principals.create(admin, NewPrincipal(name="bot", roles=["agent"]))).principal, "key"
    )
    call = (await core.calls.submit(agent, Submit(run_id="1", call_id="1", tool="pay", arguments={}))).call
    await core.calls.reassign(admin, call.id, Reassign(approvers=["ana"], reason="Away"))


def publish(rule):
    return lambda core, admin: core.policies.publish(
        admin, Draft(f"rules: [{{name: r, effect: ask, {rule}}}]")
    )


USES = {
    "stages": publish("stages: [{approvers: [user:ana]}]"),
    "requester": publish("approvers: [requester]"),
    "computed": publish("approvers: ['user:{args.owner}']"),
    "confinement": lambda core, admin: core.principals.change(admin, "ana", PrincipalChange(agents=["a"])),
    "front end": lambda core, admin: core.principals.create(
        admin, NewPrincipal(name="a", roles=["frontend"])
    ),
    "deputy": lambda core, admin: core.away.set(admin, "root", Away(until=utcnow() + timedelta(1), to="ana")),
    "reassignment": reassign,
    "a plain policy": publish("approvers: [user:ana], quorum: 2"),
}


@pytest.mark.parametrize("use", USES)
def test_each_feature_that_the_first_release_would_ignore_shuts_it_out(use, tmp_path, monkeypatch):
    monkeypatch.setattr("app.unit_of_work.FRESH_SECONDS", 0)
    settings = Settings(data_dir=tmp_path)

    async def is_shut_out():
        await prepare_database(settings)
        async with open_core(settings) as core:
            await core.database.commit(
                [Insert(OLD_RELEASES, {"id": "0.1.0", "version": 1, "shut_out_at": None})]
            )
            for name, role in (("ana", "approver"), ("root", "admin")):
                made = await core.principals.create(AS_OPERATOR, NewPrincipal(name=name, roles=[role]))
            await USES[use](core, Actor(made.principal, "key"))
            return bool((await core.database.rows(sa.select(OLD_RELEASES)))[0]["shut_out_at"])

    assert asyncio.run(is_shut_out()) == (use != "a plain policy")


def test_a_new_database_has_nobody_to_shut_out(tmp_path):
    settings = Settings(data_dir=tmp_path)
    asyncio.run(prepare_database(settings))
    assert asyncio.run(shut_out(settings)) == []
