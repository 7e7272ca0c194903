import sqlite3
from contextlib import closing

import pytest

from sayso.verify.command import main as verify
from tests.stored.deployment import HERE, KEYS, look_up, refund_example, server_in
from tests.support.commands import sayso
from tests.support.steps import decide, ok, post


@pytest.fixture(params=sorted(file.parent.name for file in HERE.glob("*/sqlite.sql")))
def kept(request):
    return HERE / request.param


def verified(export, *more):
    arguments = [export / "log.jsonl", "--head", export / "head.txt", *more]
    return verify([*map(str, arguments)]) == 0


def test_an_export_still_verifies(kept):
    assert verified(kept, "--key", kept / "key.txt")


def test_a_database_opens_and_its_runs_go_on_without_repeating_a_call(kept, tmp_path):
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data/sayso.db")) as database:
        database.executescript((kept / "sqlite.sql").read_text("utf-8"))
    with server_in(tmp_path) as server:
        key = ok(post(server.admin, "/v1/principals/refunds/keys"))["key"]
        assert look_up(server, key, "ran again") == "recorded"

        [pending] = ok(server.admin.get("/v1/calls?status=pending"))["items"]
        assert pending in ok(server.admin.get("/v1/calls?argument=order_id&value=4471"))["items"]
        ok(decide(server.admin, pending, expected_digest=pending["digest"]))
        assert "Refunded 129 for order 4471." in refund_example(server, key, "resume")
        assert refund_example(server, key, "ledger") == f"order 4471: refunded 129 ({pending['id']})\n"

        sayso("audit", "export", tmp_path / "now", url=server.url, key=server.admin.key).check_returncode()
    assert verified(tmp_path / "now", "--key", kept / "key.txt", "--previous-head", kept / "head.txt")
    sayso("audit", "check", data_dir=tmp_path / "data", **KEYS).check_returncode()
