import gzip
import json
import os
import pty
import random
import subprocess
import sys

import pytest

from app.audit.notes import Signer
from sayso.verify.command import main
from tests.audit.logs import event
from tests.verify.conftest import failed


def test_a_true_export_holds(sample):
    code, output = sample.verify(previous_head=sample.sign(5))
    assert code == 0
    assert output.splitlines() == [
        "OK: 14 events match the signed head; 3 payloads are erased.",
        "The log extends the previous head, of 5 events.",
    ]


def test_an_empty_log_holds_and_every_log_extends_it(sample):
    assert sample.verify(file="", head=sample.sign(0))[0] == 0
    assert sample.verify(previous_head=sample.sign(0))[0] == 0


def test_the_hash_on_each_line_is_optional(sample):
    for line in sample.lines:
        del line["hash"]
    assert sample.verify()[0] == 0


def swap(lines, one, other):
    lines[one], lines[other] = lines[other], lines[one]


def renumber(lines):
    for index, line in enumerate(lines):
        line["index"] = index


def move_payload_into_salt(line):
    line.update(salt=line["salt"] + line["payload"][:10].encode().hex(), payload=line["payload"][10:])


TAMPERING = {
    "index 7: altered: its leaf": lambda lines: lines[7].update(
        leaf=lines[7]["leaf"].replace("refunds", "ana")
    ),
    "index 8: altered: its leaf": lambda lines: lines[8].update(leaf="[]"),
    "index 7: altered: its payload": lambda lines: lines[7].update(payload='{"amount":1}'),
    "index 8: altered: its payload": lambda lines: move_payload_into_salt(lines[8]),
    "index 9: altered: its payload": lambda lines: lines[9].update(payload=None),
    "index 3: altered: its payload": lambda lines: lines[3].update(payload="{}"),
    "index 6: missing": lambda lines: lines.pop(6),
    "index 0: missing": lambda lines: lines.pop(0),
    "index 2: reordered": lambda lines: swap(lines, 2, 9),
    "index 5: reordered": lambda lines: lines.insert(5, lines[4]),
    "index 13: cut short": lambda lines: lines.pop(),
    "index 0: cut short": lambda lines: lines.clear(),
    "index 7: hidden without an erasure": lambda lines: lines[7].update(salt=None, payload=None),
    "index 12: hidden without an erasure": lambda lines: lines[12].update(salt=None, payload=None),
    "index 13: hidden without an erasure": lambda lines: lines[13].update(salt=None, payload=None),
    "index 14: not covered by the head": lambda lines: lines.append(lines[0] | {"index": 14}),
    "index 1: damaged": lambda lines: lines[1].update(approved_by="ana"),
    "index 2: damaged": lambda lines: lines[2].update(index=2.0),
    "altered: the events do not give the head's root": lambda lines: (swap(lines, 0, 1), renumber(lines)),
}


@pytest.mark.parametrize("message", TAMPERING)
def test_tampering_is_named_with_its_index(sample, message):
    TAMPERING[message](sample.lines)
    assert failed(sample.verify(), message)


def test_an_erasure_covers_only_what_came_before_it(sample):
    sample.lines.append(sample.line(14, event("call_1").values) | {"salt": None, "payload": None})
    assert failed(sample.verify(head=sample.sign()), "index 14: hidden")


def test_a_repeated_field_cannot_show_one_leaf_and_prove_another(sample):
    forged = sample.export().replace('{"index": 2,', '{"index": 2, "leaf": "forged",')
    assert failed(sample.verify(file=forged), "index 2: damaged: line 3 is not an event: it repeats a field")


def test_a_previous_head_narrows_down_a_careful_forgery(sample):
    previous = sample.sign(9)
    sample.lines[10] = sample.line(10, event().values)
    assert "from index 9 to 13" in sample.verify(previous_head=previous)[1]


def test_a_rewrite_by_the_key_holder_shows_only_against_an_earlier_head(sample):
    previous, whole = sample.sign(9), sample.head
    sample.lines[1] = sample.line(1, event().values)
    sample.head = sample.sign()
    assert sample.verify()[0] == 0
    assert failed(sample.verify(previous_head=previous), "forked")
    assert failed(sample.verify(previous_head=whole), "forked")
    del sample.lines[3:]
    assert failed(sample.verify(head=sample.sign(), previous_head=previous), "index 3: cut short")


def test_heads_must_be_signed_by_the_key(sample):
    other = sample.sign(signer=Signer(b"another secret"))
    assert failed(sample.verify(head=other), "signed by another key: the head")
    assert failed(sample.verify(previous_head=other), "signed by another key: the previous head")
    assert failed(sample.verify(head=sample.head.replace("\n14\n", "\n13\n")), "altered: the head")
    witnessed = sample.head + other.splitlines()[-1] + "\n"
    assert sample.verify(head=witnessed)[0] == 0


def test_files_as_people_save_them_hold(sample):
    def saved(text):
        return "\ufeff" + text.replace("\n", "\r\n") + "\r\n"

    export = saved(sample.export().replace("\n", "\n\n"))
    assert sample.run(export, head=saved(sample.head), key=saved(sample.signer.verifier_key))[0] == 0
    assert sample.run(sample.export().rstrip(), head=sample.head.rstrip())[0] == 0


def test_damaged_files_get_a_message_that_names_the_cause(sample):
    export = sample.export()
    assert failed(
        sample.verify(file=export[:-30]), "index 13: cut short: the file ends in the middle of line 14"
    )
    assert failed(
        sample.verify(file="<html>\x1b[2J"), "index 0: damaged: line 1 is not an event: it is not JSON"
    )
    assert failed(
        sample.verify(file='{"code":"forbidden"}'), "index 0: damaged: line 1 is not an event: it lacks"
    )
    assert failed(sample.verify(file="[" * 100_000), "index 0: damaged")
    for content in (export.encode("utf-16"), gzip.compress(export.encode())):
        assert "is not UTF-8 text" in sample.verify(file=content)[1]
    assert failed(sample.verify(head=export), "damaged: the head is not a signed checkpoint")
    assert failed(sample.verify(key=sample.head), "damaged: the key is not")
    assert failed(sample.verify(key="x" + sample.signer.verifier_key), "damaged: the key does not match")


def test_no_changed_byte_passes_or_crashes(sample):
    export = "".join(
        json.dumps(line, ensure_ascii=False, separators=(",", ":")) + "\n" for line in sample.lines
    )
    chance = random.Random(1)
    for name, text, tries in [("file", export, 250), ("head", sample.head, 60)]:
        for _ in range(tries):
            changed = bytearray(text.encode())
            # Base64 has spare bits in the character before its padding, which may end the head.
            changed[chance.randrange(len(changed) - 3)] ^= 1 << chance.choice([0, 1, 2, 3, 4, 6, 7])
            code, output = sample.verify(**{name: bytes(changed)})
            assert (code, output[:7]) == (1, "FAILED:"), bytes(changed)


def test_what_cannot_be_checked_is_not_a_pass(sample, capsys):
    assert sample.run(sample.export()) == (2, "sayso-verify: an export needs --head\n")
    assert sample.run(head=sample.head)[0] == 2
    assert main(["no-such-file", "--key", sample.signer.verifier_key]) == 2
    assert "cannot read no-such-file" in capsys.readouterr().err


def test_a_terminal_gets_a_progress_bar(sample):
    sample.verify()
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "sayso.verify.command", "file", "--head", "head", "--key", "key"]
    done = subprocess.run(
        command, cwd=sample.folder, stdout=subprocess.PIPE, stderr=theirs, env=os.environ | {"TERM": "xterm"}
    )
    os.close(theirs)
    assert done.stdout.startswith(b"OK: 14 events")
    assert b"Verifying" in os.read(ours, 65_536)
    os.close(ours)


def test_a_reader_that_stops_early_does_not_change_the_verdict(sample):
    sample.verify()
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "sayso.verify.command", "file", "--head", "head", "--key", "key"]
    done = subprocess.run(command, cwd=sample.folder, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_head_of_an_earlier_origin_is_checked_with_its_own_key_despite_a_later_erasure(sample):
    old = Signer(b"another secret")
    kept = {"previous_head": sample.sign(6, old), "previous_key": old.verifier_key}
    code, output = sample.verify(**kept)
    assert (code, output.splitlines()[-1]) == (0, "The log extends the previous head, of 6 events.")
    assert failed(sample.verify(**kept, head=sample.sign(signer=old)), "signed by another key: the head")
    assert sample.verify(previous_key=old.verifier_key)[0] == 2
    sample.lines[0] = sample.lines[1] | {"index": 0}
    assert failed(sample.verify(**kept, head=sample.sign()), "forked")
