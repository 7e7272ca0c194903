import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.commands import sayso
from tests.support.server import Server
from tests.support.steps import ok, submit
from tests.support.waiting import free_port


def stops_with_one_line(*arguments, **variables):
    stopped = sayso("serve", *arguments, **{"port": free_port()} | variables)
    assert (stopped.returncode, stopped.stdout, len(stopped.stderr.splitlines())) == (1, "", 1), (
        stopped.stderr
    )
    return stopped.stderr


def test_the_first_start_shows_keys_that_work_and_a_lost_one_can_be_replaced(tmp_path):
    with Server(tmp_path, admin_key=None) as server:
        shown = server.log.read_text()
        admin, agent = re.findall(r"(?:Admin|Agent) key: (\S+)", shown)
        assert server.url in shown
        assert ok(server.caller("admin", admin).get("/v1/me"))["roles"] == ["admin"]
        assert ok(submit(server.caller("agent", agent)))["status"] == "pending"
        kept = [*(tmp_path / "data").glob("*.key"), tmp_path / "data" / "sayso.db"]
        assert {file.stat().st_mode & 0o777 for file in kept} == {0o600}
        server.kill()
        server.start()
        assert server.log.read_text().count("Admin key") == 1
        recovered = sayso("principals", "recover-key", "--data-dir", tmp_path / "data").stdout.strip()
        assert ok(server.caller("admin", recovered).get("/v1/me"))["name"] == "admin"


def test_a_restart_publishes_the_policy_file_only_if_it_has_changed(tmp_path):
    file = tmp_path / "policy.yaml"
    file.write_text("default: allow\n")
    with Server(tmp_path, policy=file, databse_url="postgres://x") as server:
        assert "Did you mean SAYSO_DATABASE_URL?" in server.log.read_text()
        agent = server.principal("agent")
        assert ok(submit(agent))["status"] == "approved"
        server.publish("default: deny")
        for text, status in (("\ufeffdefault: allow\r\n", "denied"), ("default: ask\n", "pending")):
            server.kill()
            file.write_text(text)
            server.start()
            assert ok(submit(agent))["status"] == status


def test_replicas_and_workers_start_together_on_an_empty_database(new_database, tmp_path):
    first = Server(tmp_path, new_database(), workers=2)
    second = first.replica(workers=1)
    try:
        with ThreadPoolExecutor() as threads:
            list(threads.map(Server.start, (first, second)))
        agent = first.principal("agent")
        call = ok(submit(agent))
        assert ok(submit(second.caller(agent.name, agent.key), call_id=call["call_id"]))["id"] == call["id"]
    finally:
        first.kill()
        second.kill()


def test_a_replica_with_other_keys_refuses_to_start(sqlite_server, tmp_path):
    for file in (sqlite_server.folder / "data").glob("sayso.db*"):
        shutil.copy(file, tmp_path)
    assert "another digest key" in stops_with_one_line(data_dir=tmp_path)


@pytest.mark.parametrize(
    ("variables", "cause"),
    [
        ({"port": "http"}, "SAYSO_PORT"),
        ({"admin_key": "hunter2"}, "SAYSO_ADMIN_KEY: must be 32 or more"),
        ({"database_url": "mysql://me:hunter2@127.0.0.1/x"}, "SAYSO_DATABASE_URL: must start with"),
        ({"database_url": f"postgres://me:hunter2@127.0.0.1:{free_port()}/x"}, "cannot open the database"),
        ({"policy": "missing.yaml"}, "missing.yaml"),
        ({"data_dir": __file__}, "SAYSO_DATA_DIR"),
    ],
    ids=["port", "key", "scheme", "unreachable", "policy", "folder"],
)
def test_a_bad_setting_is_named_and_no_secret_is_shown(tmp_path, variables, cause):
    line = stops_with_one_line(**{"data_dir": tmp_path} | variables)
    assert cause in line
    assert "hunter2" not in line


def test_a_taken_port_stops_the_start_before_any_key_is_made(sqlite_server, tmp_path):
    assert "already in use" in stops_with_one_line(
        "--port", sqlite_server.port, "--data-dir", tmp_path / "new"
    )
    assert not (tmp_path / "new").exists()


def test_a_process_whose_database_has_just_gone_stops_with_a_line(tmp_path):
    gone = f"postgresql://sayso@127.0.0.1:{free_port()}/sayso"
    worker = ["uvicorn", "--factory", "app.main:create_served_app", "--port", str(free_port())]
    variables = Server(tmp_path, gone).environment()
    ended = subprocess.run(
        [sys.executable, "-m", *worker], env=variables, capture_output=True, text=True, timeout=60
    )
    assert (ended.returncode, "Traceback" in ended.stderr) == (3, False)
    assert "Could not start. The database is unavailable." in ended.stderr
