import socket

from tests.faults.wire import as_read, begin, commits_held, finish, submission
from tests.support.server import Server
from tests.support.steps import ok, read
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
