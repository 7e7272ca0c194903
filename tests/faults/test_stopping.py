import os
import signal
import socket

from tests.faults.wire import as_read, begin, commits_held, finish, submission
from tests.support.server import Server
from tests.support.steps import ok, read, together
from tests.support.waiting import eventually


def is_closed(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) != 0


def test_sigterm_finishes_the_writes_in_flight(new_database, tmp_path):
    with Server(tmp_path, new_database()) as server:
        agent, body = server.principal("agent"), submission()
        with commits_held(server):
            committing = [begin(agent, "POST", "/v1/calls", submission()) for _ in range(20)]
            arriving = begin(agent, "POST", "/v1/calls", body, withheld=5)
            # Connections are taken in order, so the server has now seen the others.
            assert finish(begin(agent, "GET", "/v1/me"))[0] == 200
            server.process.terminate()
            eventually(lambda: is_closed(server.port))
            assert server.process.poll() is None
        arriving.send(body[-5:])
        statuses, calls = zip(*map(finish, [*committing, arriving]), strict=True)
        assert set(statuses) == {201}
        server.process.wait(timeout=30)
        server.start()
        assert [read(agent, call) for call in calls] == [*map(as_read, calls)]
        assert len(ok(agent.get("/v1/calls"))["items"]) == 21
        assert "Traceback" not in server.log.read_text()


def test_sigterm_ends_it_while_postgres_is_frozen(direct_cluster, tmp_path):
    url = direct_cluster.new_database()
    with Server(tmp_path, url, database_connections=3) as server:
        agent = server.principal("agent")
        assert all(reply.is_success for reply in together([lambda: agent.get("/v1/calls")] * 20))
        ours = f"SELECT pid FROM pg_stat_activity WHERE datname = '{url.rpartition('/')[2]}'"
        backends = eventually(lambda: len(found := direct_cluster.sql(ours)) == 3 and found)
        try:
            for (pid,) in backends:
                os.kill(pid, signal.SIGSTOP)
            begin(agent, "GET", "/v1/calls")
            server.process.terminate()
            server.process.wait(timeout=60)
        finally:
            for (pid,) in backends:
                os.kill(pid, signal.SIGCONT)
