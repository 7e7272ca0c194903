import csv
import io
import json
import re
import shutil
import zipfile
from datetime import timedelta
from types import SimpleNamespace

import pytest

from app.audit.report.rows import ReportRow
from app.values.times import rfc3339, utcnow
from sayso.verify.command import main as verify
from tests.audit.trail import CARD, Trail, ok, sayso
from tests.support.server import Server
from tests.support.waiting import eventually

AWKWARD = '=1+1;@é "x",\n\u202e\x00\x7f<script>😀'


@pytest.fixture(scope="module")
def made(new_database, tmp_path_factory):
    """A period in which everything happens, with calls on both sides of it."""
    folder = tmp_path_factory.mktemp("report")
    with Server(folder, new_database()) as server:
        trail, admin = Trail(server), server.admin
        before, overnight = trail.refund(), trail.submit()
        old_pause = ok(admin.post("/v1/pauses", json={"reason": "Long over", "tools": ["none"]}))
        admin.delete(f"/v1/pauses/{old_pause['id']}")
        ok(admin.post("/v1/pauses", json={"reason": "Still in force", "tools": ["none"]}))
        since = rfc3339(utcnow())
        trail.decide(overnight, "approve", reason=AWKWARD)
        trail.every_kind()
        trail.submit(arguments={"note": AWKWARD, "n": [1.0, 10**30]}, on_behalf_of="-é;=1")
        bo = server.principal("approver", name="bo")
        away = {"until": rfc3339(utcnow() + timedelta(days=1)), "to": "bo"}
        ok(trail.ana.put(f"/v1/principals/{trail.ana.name}/away", json=away))
        ok(bo.post(f"/v1/calls/{trail.submit('page')['id']}/decision", json={"action": "approve"}))
        moved = {"approvers": ["user:bo"], "reason": "Finance is out"}
        ok(admin.post(f"/v1/calls/{trail.submit('page')['id']}/reassign", json=moved))
        eventually(lambda: ok(admin.get("/v1/calls?status=expired"))["items"])
        until = rfc3339(utcnow())
        after = trail.refund()

        auditor, archive = server.principal("auditor"), folder / "report.zip"
        done = sayso(server, "report", "--since", since, "--until", until, "-o", archive, key=auditor.key)
        assert done[0] == 0, done
        zipfile.ZipFile(archive).extractall(folder / "unpacked")
        yield SimpleNamespace(
            server=server,
            trail=trail,
            archive=archive,
            folder=folder / "unpacked",
            key=auditor.get("/v1/audit/key").text,
            outside={before["id"], after["id"]},
            overnight=overnight["id"],
        )


def rows_in(folder):
    with (folder / "calls.csv").open(encoding="utf-8-sig", newline="") as file:
        return [*csv.reader(file)]


def verified(made, path, capsys):
    return verify([str(path), "--key", made.key]), "".join(capsys.readouterr())


def saved_again(made, tmp_path, rows, encoding="utf-8", **dialect):
    copy = shutil.copytree(made.folder, tmp_path / "copy", dirs_exist_ok=True)
    with (copy / "calls.csv").open("w", encoding=encoding, newline="") as file:
        csv.writer(file, **dialect).writerows(rows)
    return copy


def test_it_has_each_call_to_which_something_happened_as_the_api_has_it(made, capsys):
    names, *rows = rows_in(made.folder)
    listed = {row[0]: dict(zip(names, row, strict=True)) for row in rows}
    calls = {call["id"]: call for call in ok(made.server.admin.get("/v1/calls?limit=1000"))["items"]}
    assert listed.keys() == calls.keys() - made.outside
    assert listed[made.overnight]["approved_by"] == made.trail.ana.name
    for id, row in listed.items():
        for name in ("status", "agent", "tool", "rule", "decided_at", "started_at", "erased_at"):
            assert row[name] == (calls[id][name] or "")
        assert json.loads(row["arguments"] or "{}") == calls[id]["arguments"]
        assert not any(cell.startswith(("=", "-", "@")) for cell in row.values())
    assert (made.folder / "calls.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    assert not any(CARD in str(row) for row in rows if row[3] in ("refund", "charge"))
    for path in (made.archive, made.folder):
        code, output = verified(made, path, capsys)
        assert code == 0, output
        assert f"calls.csv has all {len(rows)} calls" in output
        assert "summary.html is not signed, and was not checked." in output


def test_the_summary_names_each_exception_and_shows_text_as_text(made):
    page = (made.folder / "summary.html").read_text()
    sections = dict(re.findall(r'<h3 id="(.*?)">(.*?)</table>', page, re.DOTALL))
    expected = {
        "Pauses": "Still in force",
        "Reassignments": "Finance is out",
        "Deputies": f"Approved by api, standing in for {made.trail.ana.name}",
        "Unknown outcomes": "Settled as failed",
        "Observed calls": "Seen in a trace",
        "Refused attempts": "Tried to approve by api: not_eligible",
        "Erasures": "Request 118",
        "Each decision": made.overnight,
    }
    assert sections.keys() == expected.keys()
    assert all(text in sections[title] for title, text in expected.items())
    assert not any(text in page for text in ("<script>", "\u202e", "Long over", *made.outside))
    assert re.search(r"<td>bo</td><td class=\"count\">1</td>", page)


def test_the_verifier_finds_a_change_to_any_column_and_a_row_left_out_or_added(made, tmp_path, capsys):
    names, first, *rest = rows_in(made.folder)
    assert names == [*ReportRow._fields]
    for column in range(1, len(names)):
        changed = [*first[:column], f"{first[column]}x", *first[column + 1 :]]
        code, output = verified(made, saved_again(made, tmp_path, [names, changed, *rest]), capsys)
        assert (code, output.split("altered: ")[1]) == (
            1,
            f"line 2 of calls.csv differs from the log in {names[column]}.\n",
        )
    for rows, cause in (
        ([names, *rest], "missing: calls.csv lacks its call.\n"),
        ([names, *rest[2:]], "missing: calls.csv lacks its call, and 2 more.\n"),
        ([names, first, first, *rest], "line 3 of calls.csv is of no call"),
        ([names, [min(made.outside), *first[1:]], first, *rest], "line 2 of calls.csv is of no call"),
        ([names, first[:-1], *rest], "line 2 of calls.csv is not a whole row"),
        ([row[:-1] for row in (names, first, *rest)], "does not have exactly the columns"),
        ([], "does not have exactly the columns"),
    ):
        code, output = verified(made, saved_again(made, tmp_path, rows), capsys)
        assert code == 1
        assert cause in output


def test_the_verifier_takes_the_csv_as_a_spreadsheet_saves_it(made, tmp_path, capsys):
    names, *rows = rows_in(made.folder)
    shuffled = [[], [*map(str.upper, names)], *reversed(rows), [""] * len(names)]
    for dialect in ({"delimiter": ";", "encoding": "utf-8-sig"}, {"delimiter": "\t", "lineterminator": "\n"}):
        assert verified(made, saved_again(made, tmp_path, shuffled, **dialect), capsys)[0] == 0
    assert "not UTF-8" in verified(made, saved_again(made, tmp_path, shuffled, "utf-16"), capsys)[1]


def test_a_damaged_archive_is_named(made, tmp_path, capsys):
    (tmp_path / "half.zip").write_bytes(made.archive.read_bytes()[:3000])
    assert "is not a whole ZIP file" in verified(made, tmp_path / "half.zip", capsys)[1]
    assert verified(made, tmp_path, capsys) == (
        2,
        "sayso-verify: that is not a report, since it has no report.json\n",
    )


def test_it_is_logged_and_refused_for_no_period_or_a_confined_auditor(made):
    admin, confined = made.server.admin, made.server.principal("auditor", agents=["refunds"])
    assert admin.get("/v1/audit/report?since=2999-01-01").json()["detail"].startswith("since: must be before")
    assert confined.get("/v1/audit/report?since=2020-01-01").status_code == 403
    archive = zipfile.ZipFile(
        io.BytesIO(admin.get("/v1/audit/report?since=2020-01-01&until=2999-01-01").content)
    )
    logged = json.loads(json.loads(archive.read("log.jsonl").splitlines()[-1])["leaf"])
    period = json.loads(archive.read("report.json"))
    assert logged["report"] == {"since": "2020-01-01T00:00:00.000000Z", "until": period["until"]}
    assert period["until"] <= logged["at"]
