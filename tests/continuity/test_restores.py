"""Copies that are put back with the databases' own tools, and without `after-restore`."""

import asyncio
import re
import shutil
import sqlite3
import subprocess
from contextlib import closing

import httpx
import pytest

from app.config import Settings
from app.continuity.losses import has_events
from app.core import open_core, prepare_database
from app.db.acknowledged import Acknowledged, Mark
from app.errors import Refusal
from tests.audit.trail import ok
from tests.continuity.conftest import Shop, halt_of, is_granted, sayso, stop, wait_until_ready


class Copy:
    def __init__(self, server, binaries):
        self.server, self.binaries, self.file = server, binaries, server.folder / "copy"
        if server.database_url:
            self._run("pg_dump", "--format=custom", f"--file={self.file}")
        else:
            self._copy(server.folder / "data/sayso.db", self.file)

    def put_back(self):
        if self.server.database_url:
            self._run("pg_restore", "--clean", "--single-transaction", self.file)
        else:
            self._copy(self.file, self.server.folder / "data/sayso.db")

    def _run(self, program, *arguments):
        subprocess.run(
            [self.binaries / program, "--dbname", self.server.database_url, *arguments], check=True
        )

    @staticmethod
    def _copy(source, target):
        with closing(sqlite3.connect(source)) as one, closing(sqlite3.connect(target)) as other:
            one.backup(other)


@pytest.fixture
def url(new_database, request):
    """Not through a pooler, which pg_dump would upset."""
    return new_database() and request.getfixturevalue("direct_cluster").new_database()


@pytest.fixture
def copy_of(url, request):
    return lambda server: Copy(server, url and request.getfixturevalue("postgres_binaries"))


def test_a_server_that_starts_on_an_older_copy_grants_nothing(url, copy_of, replica):
    server = replica(url)
    shop = Shop(server)
    call, copy = shop.approved(server, "ran"), copy_of(server)
    assert is_granted(shop.claim(server, call))
    stop(server)
    copy.put_back()
    code, output = sayso(server, "audit", "check")
    assert (code, "that the data folder remembers" in output) == (1, True)
    for _ in range(2):
        server.start("/healthz")
        assert not is_granted(shop.claim(server, call))
        assert "that the data folder remembers" in halt_of(server)
        with httpx.Client(base_url=server.url, verify=False) as browser:
            browser.post("/sign-in", data={"key": server.admin.key})
            assert re.search(r"Halted\.</b> The database lacks", browser.get("/log").text)
        server.kill()
        copy.put_back()
    assert sayso(server, "db", "after-restore")[0] == 0
    server.start()
    assert shop.claim(server, call).json()["call"]["status"] == "unknown"
    assert is_granted(shop.submit(server, "new"))


def test_a_copy_that_is_put_back_under_a_running_server_stops_the_very_next_grant(replica):
    server = replica(None)
    shop = Shop(server)
    call, copy = shop.approved(server, "ran"), Copy(server, None)
    assert is_granted(shop.claim(server, call))
    copy.put_back()
    assert not is_granted(shop.claim(server, call))
    assert "has lost a write" in halt_of(server)


def test_a_call_whose_claim_was_lost_cannot_end_as_not_run(replica):
    server = replica(None)
    shop = Shop(server)
    call, copy = shop.approved(server, "ran"), Copy(server, None)
    assert is_granted(shop.claim(server, call))
    copy.put_back()
    route, expected = f"/v1/calls/{call['id']}", {"expected_status": "approved"}
    assert server.admin.post(f"{route}/decision", json=expected | {"action": "reject"}).status_code == 503
    assert server.admin.post(f"{route}/cancel", json=expected).status_code == 503
    with closing(sqlite3.connect(server.folder / "data/sayso.db")) as database, database:
        database.execute("UPDATE calls SET due_at = created_at, expires_at = created_at")
    assert "after-restore" in server.admin.get(route).text
    assert [one["status"] for one in ok(server.admin.get("/v1/calls"))["items"]] == ["approved"]
    stop(server)
    assert "to settle: 1 " in sayso(server, "db", "after-restore")[1]


def test_another_instance_cannot_answer_for_the_one_that_is_vouched_for(new_database, tmp_path):
    settings, lost = Settings(data_dir=tmp_path, database_url=new_database()), [Mark(1, "lost")]

    async def look():
        await prepare_database(settings)
        async with open_core(settings) as core:
            here = await core.database.whereabouts(with_timeline=False)
            assert not await has_events(core.database, here.instance, lost)
            with pytest.raises(Refusal):
                await has_events(core.database, "the new primary", lost)

    asyncio.run(look())


def test_a_copy_of_postgres_is_noticed_with_no_process_and_no_folder_left(direct_cluster, replica):
    server = replica(direct_cluster.new_database())
    stop(server)
    Copy(server, direct_cluster.binaries).put_back()
    shutil.rmtree(server.folder / "data")
    server.start("/healthz")
    assert "has been copied or restored, and there is no word from any process" in halt_of(server)
    assert sayso(server, "db", "after-restore", "--nothing-lost")[0] == 0
    wait_until_ready(server)


def test_what_an_old_primary_commits_is_not_acknowledged_once_the_process_has_moved_on():
    acknowledged = Acknowledged()
    assert acknowledged.add("old", Mark(1, "before"))
    assert all(acknowledged.add("new", Mark(id, "after")) for id in range(100))
    acknowledged.move_to("new")
    assert not acknowledged.add("old", Mark(2, "late"))
    assert [mark for mark in acknowledged.marks() if mark.leaf != "after"] == [Mark(1, "before")]
