import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest

from sayso.verify.command import main as verify
from tests.audit.trail import CARD, Trail, ok, sayso, verify_log
from tests.support.server import Server
from tests.support.waiting import eventually


def size_of(server):
    return int(server.admin.get("/v1/audit/head").text.splitlines()[1])


def test_an_export_verifies_and_extends_an_earlier_head(server, tmp_path, capsys):
    (tmp_path / "earlier").write_bytes(server.admin.get("/v1/audit/head").content)
    trail = Trail(server)
    trail.refund("x" * 200)
    trail.run(trail.submit("get_order", arguments={}), result="long " * 10_000)
    code, output = verify_log(server, tmp_path, capsys, "--previous-head", tmp_path / "earlier")
    assert code == 0, output
    ours = [line for line in (tmp_path / "export").read_bytes().splitlines() if b"x" * 200 in line]
    assert ours
    assert not any(CARD.encode() in line for line in ours)


def test_evidence_and_proofs_verify_offline(server, tmp_path, capsys):
    earlier = server.admin.get("/v1/audit/head").text
    call = Trail(server).refund()
    auditor = server.principal("auditor")
    evidence = auditor.get(f"/v1/calls/{call['id']}/evidence")
    old, new = (head.splitlines()[1] for head in (earlier, evidence.json()["head"]))
    proof = auditor.get("/v1/audit/consistency", params={"from": old, "to": new})
    files = {"evidence": evidence.content, "earlier": earlier.encode(), "proof": proof.content}
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    flags = ["--previous-head", tmp_path / "earlier", "--consistency", tmp_path / "proof"]
    assert (
        verify([*map(str, [tmp_path / "evidence", *flags]), "--key", auditor.get("/v1/audit/key").text]) == 0
    )
    kinds = [line.split()[2] for line in capsys.readouterr().out.splitlines()[1:-1]]
    assert kinds == [each["type"] for each in ok(auditor.get(f"/v1/calls/{call['id']}/events"))["items"]]

    last = evidence.json()["events"][-1]
    included = ok(auditor.get("/v1/audit/inclusion", params={"index": last["index"], "size": new}))
    assert included == {"hashes": last["hashes"]}
    [logged] = ok(auditor.get("/v1/audit/events", params={"actor": auditor.name.upper()}))["items"]
    assert (logged["type"], logged["evidence"]) == ("audit.exported", call["id"])


def test_a_reader_pages_and_waits(server):
    trail = Trail(server)
    after = size_of(server) - 1
    with ThreadPoolExecutor() as threads:
        wanted = {"after": after, "type": "call.edited", "actor": trail.ana.name, "wait": 60}
        waiting = threads.submit(server.admin.get, "/v1/audit/events", params=wanted)
        call = trail.refund()
        [edited] = ok(waiting.result())["items"]
    assert (edited["call"], edited["payload"]["arguments"]["amount"]) == (call["id"], 50)

    seen, query = [], {"after": after, "limit": 2}
    while query.get("cursor", True):
        page = ok(server.admin.get("/v1/audit/events", params=query))
        seen += [event["index"] for event in page["items"]]
        query["cursor"] = page["next_cursor"]
    assert len(seen) >= 7
    assert seen == list(range(after + 1, after + 1 + len(seen)))


def test_only_auditors_and_admins_read_the_log(sqlite_server):
    trail = Trail(sqlite_server)
    routes = [f"/v1/audit/{name}" for name in ("events", "key", "head", "export", "inclusion", "consistency")]
    for route in [*routes, f"/v1/calls/{trail.submit()['id']}/evidence"]:
        assert {caller.get(route).status_code for caller in (trail.agent, trail.ana)} == {403}


@pytest.mark.parametrize(
    ("route", "cause"),
    [
        ("export?to=999999999", "to: the log has only"),
        ("export?from=2&to=1", "from: must not be more"),
        ("export?from=-1", "from:"),
        ("inclusion?index=1&size=1", "index: must be less"),
        ("inclusion?index=0&size=99999999999999999999", "size:"),
        ("consistency?from=2&to=1", "from: must not be more"),
        ("consistency", "from:"),
        ("events?cursor=x", "cursor:"),
        ("events?type=call.nothing", "type:"),
        ("events?actor=%00", "actor:"),
    ],
)
def test_a_bad_query_names_its_cause(sqlite_server, route, cause):
    Trail(sqlite_server)
    reply = sqlite_server.admin.get(f"/v1/audit/{route}")
    assert (reply.status_code, reply.json()["detail"][: len(cause)]) == (422, cause)


def test_the_commands_save_files_that_verify_and_replace_none(sqlite_server, tmp_path):
    trail = Trail(sqlite_server)
    call = ok(trail.erase(trail.refund()))
    code, output = sayso(sqlite_server, "export", tmp_path / "q4")
    assert code == 0, output
    command, *arguments = output.splitlines()[-1].split()
    assert (command, verify(arguments)) == ("sayso-verify", 0)
    assert "File exists" in sayso(sqlite_server, "export", tmp_path / "q4")[1]
    assert verify(arguments) == 0

    assert sayso(sqlite_server, "evidence", call["id"], "-o", tmp_path / "call.json")[0] == 0
    assert verify([str(tmp_path / "call.json"), "--key", str(tmp_path / "q4/key.txt")]) == 0
    code, output = sayso(sqlite_server, "evidence", "call_none", "-o", tmp_path / "none.json")
    assert (code, "not_found" in output, (tmp_path / "none.json").exists()) == (1, True, False)


def test_replicas_seal_one_log_through_a_crash(new_database, tmp_path, capsys):
    with Server(tmp_path, new_database()) as survivor, survivor.replica() as victim:
        trail = Trail(survivor)
        callers = [trail.agent, victim.caller(trail.agent.name, trail.agent.key)]
        eventually(lambda: callers[1].get("/v1/me").is_success)
        heads, acknowledged = [], set()

        def submit(n):
            body = {"run_id": "load", "call_id": str(n), "tool": "get_order", "arguments": {}}
            if n == 100:
                victim.kill()
            with suppress(httpx.TransportError):
                acknowledged.add(ok(callers[n % 2].post("/v1/calls", json=body))["id"])
                if n % 15 == 0 or n in (97, 99):
                    heads.append((survivor, victim)[n % 2].admin.get("/v1/audit/head").content)

        with ThreadPoolExecutor(8) as threads:
            list(threads.map(submit, range(120)))
        assert len(acknowledged) > 90
        for head in heads:
            (tmp_path / "earlier").write_bytes(head)
            assert verify_log(survivor, tmp_path, capsys, "--previous-head", tmp_path / "earlier")[0] == 0
    leaves = [
        json.loads(json.loads(line)["leaf"]) for line in (tmp_path / "export").read_bytes().splitlines()
    ]
    submitted = [leaf["call"] for leaf in leaves if leaf["type"] == "call.submitted"]
    assert len(submitted) == len(set(submitted))
    assert acknowledged <= set(submitted)
