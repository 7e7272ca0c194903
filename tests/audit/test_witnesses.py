import asyncio
from base64 import b64decode, b64encode

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from app.audit.settings import LogSettings
from app.audit.witnessing.witnesses import Witnesses
from app.config import Settings, load_settings
from app.errors import StartError
from sayso.verify.command import main as verify
from tests.audit.logs import Logs
from tests.audit.trail import Trail, sayso, verify_log
from tests.support.receiver import Receiver
from tests.support.server import Server
from tests.support.waiting import eventually
from tests.support.witness import Litewitness, witness_key

OTHER = witness_key("witness.example/two", Ed25519PrivateKey.from_private_bytes(bytes(32)))


@pytest.fixture
def witness():
    with Litewitness() as running:
        yield running


@pytest.fixture
async def processes():
    """Gives the witnesses of one more process on that log."""
    opened = []

    def add(logs, setting):
        opened.append(Witnesses(logs.open(), LogSettings(witnesses=setting).witnesses))
        return opened[-1]

    yield add
    for each in opened:
        await each.close()


def cosigners(head):
    return [line.split()[1] for line in head.note.splitlines()[5:]]


@pytest.mark.anyio
async def test_replicas_share_a_witness_however_their_heads_interleave(logs, witness, processes):
    witness.add_log(logs.open().signer.verifier_key)
    replicas = [processes(logs, witness.setting) for _ in range(2)]
    for count in (1, 6, 0, 30):
        if count:
            await logs.fill(count)
        heads = await asyncio.gather(*(each.cosigned_head() for each in replicas))
        assert [*map(cosigners, heads)] == [["witness.example/one"]] * 2
    assert heads[0].size == 37


@pytest.mark.anyio
async def test_the_keys_holder_cannot_have_a_rewritten_log_cosigned(tmp_path, witness, processes):
    for name in "ab":
        (tmp_path / name).mkdir()
    true, rewritten = (Logs(Settings(data_dir=tmp_path / name)) for name in "ab")
    witness.add_log(true.open().signer.verifier_key)
    await true.fill(5)
    assert cosigners(await processes(true, witness.setting).cosigned_head())
    forger = processes(rewritten, witness.setting)
    for count, cause in ((3, "more events than the log holds"), (2, "rewritten"), (4, "rewritten")):
        await rewritten.fill(count)
        assert not cosigners(await forger.cosigned_head())
        assert cause in forger.all[0].problem
    await asyncio.gather(true.close(), rewritten.close())


@pytest.mark.anyio
async def test_an_answer_that_is_no_cosignature_is_left_out(tmp_path, witness, processes):
    logs = Logs(Settings(data_dir=tmp_path))
    witness.add_log(logs.open().signer.verifier_key)
    await logs.fill(2)
    with Receiver() as broken:
        broken.replies["/add-checkpoint"] += [(409, {}), (500, {}), None]
        both = processes(logs, f"{OTHER} {broken.url},\n{witness.setting}")
        for cause in ("does not extend", "answered 500", "cannot be reached", "no good cosignature"):
            assert cosigners(await both.cosigned_head()) == ["witness.example/one"]
            assert cause in both.all[0].problem
    await logs.close()


def test_the_verifier_can_require_a_witness(witness, tmp_path, capsys):
    with Server(tmp_path, witnesses=witness.setting, witness_interval_seconds=0.1) as server:
        call = Trail(server).refund()
        required = ("--witness", witness.key)
        assert verify_log(server, tmp_path, capsys, *required) == (
            1,
            "FAILED: not witnessed: the head has no cosignature by witness.example/one.\n",
        )
        assert "witness.example/one has not cosigned the head: it does not know" in server.log.read_text()
        key = server.admin.get("/v1/audit/key").text
        witness.add_log(key)
        eventually(lambda: "cosigns again" in server.log.read_text())
        assert 'sayso_witness_lag_seconds{witness="witness.example/one"}' in server.admin.get("/metrics").text

        assert sayso(server, "evidence", call["id"], "-o", tmp_path / "evidence")[0] == 0
        assert sayso(server, "report", "--since", "1h", "-o", tmp_path / "report")[0] == 0
        for file in ("evidence", "report"):
            assert verify([str(tmp_path / file), "--key", key, *required]) == 0
            assert "The witness witness.example/one cosigned the head at 20" in capsys.readouterr().out
        assert verify_log(server, tmp_path, capsys, *required)[0] == 0
        assert verify_log(server, tmp_path, capsys, *required, "--witness", OTHER)[0] == 1

        start, _, signature = (tmp_path / "head").read_text().rpartition(" ")
        redated = bytearray(b64decode(signature))
        redated[11] ^= 1
        (tmp_path / "head").write_text(f"{start} {b64encode(redated).decode()}\n")
        assert verify(["--head", str(tmp_path / "head"), "--key", key, *required]) == 1
        assert "does not match the cosignature" in capsys.readouterr().out

        witness.process.kill()
        assert Trail(server).refund()["status"] == "succeeded"
        assert verify_log(server, tmp_path, capsys)[0] == 0


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        (OTHER, "key and then its URL"),
        (f"https://witness.example {OTHER}", "NAME\\+ID\\+KEY"),
        (f"x{OTHER} https://witness.example", "not copied exactly"),
        (f"{OTHER} witness.example", "must start with https"),
    ],
)
def test_a_bad_witness_stops_the_start(monkeypatch, setting, cause):
    monkeypatch.setenv("SAYSO_WITNESSES", setting)
    with pytest.raises(StartError, match=f"SAYSO_WITNESSES: .*{cause}"):
        load_settings(LogSettings)
