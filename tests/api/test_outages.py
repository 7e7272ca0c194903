from concurrent.futures import ThreadPoolExecutor

from tests.support.postgres import Cluster
from tests.support.server import Server
from tests.support.steps import CLAIM, act, decide, ok, read, refusal, submit
from tests.support.waiting import eventually


def test_a_database_that_crashes_gives_503_until_it_is_back(postgres_binaries, tmp_path):
    with Cluster(postgres_binaries) as cluster, Server(tmp_path, cluster.new_database()) as server:
        agent = server.principal("agent")
        call = ok(decide(server.admin, ok(submit(agent))))
        cluster.crash()
        for reply in (submit(agent), act(agent, call, "claim", claim_token=CLAIM), agent.get("/readyz")):
            assert (refusal(reply), "retry-after" in reply.headers) == ((503, "unavailable"), True)
        ok(agent.get("/healthz"))
        cluster.start()
        eventually(lambda: act(agent, call, "claim", claim_token=CLAIM).json().get("granted"))
        assert "Traceback" not in server.log.read_text()


def test_what_was_acknowledged_survives_sigkill(new_database, tmp_path):
    with Server(tmp_path, new_database()) as server:
        agent = server.principal("agent")
        call = ok(decide(server.admin, ok(submit(agent))))
        ok(act(agent, call, "claim", claim_token=CLAIM))
        server.kill()
        server.start()
        assert refusal(act(agent, call, "claim", claim_token=CLAIM + "2")) == (409, "status_conflict")
        assert ok(submit(agent, call_id=call["call_id"], claim_token=CLAIM))["granted"] is True


def test_sigterm_answers_long_polls_and_stops(tmp_path):
    with Server(tmp_path) as server, ThreadPoolExecutor() as threads:
        agent = server.principal("agent")
        call = ok(submit(agent))
        waiting = threads.submit(read, agent, call, wait=60)
        read(agent, call, wait=1)
        server.process.terminate()
        assert waiting.result(timeout=15)["status"] == "pending"
        server.process.wait(timeout=30)
        assert "Traceback" not in server.log.read_text()
