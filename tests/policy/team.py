"""An agent and its approvers, whose requests go to each replica in turn."""

import itertools
from functools import cached_property

from tests.support.server import unique

TOKEN = "claim-token-0123456789"


def ok(reply):
    assert reply.is_success, reply.text
    return reply.json()


def code(reply):
    assert reply.is_client_error, reply.text
    return reply.json()["code"]


class Team:
    def __init__(self, *servers):
        self.server = servers[0]
        self.servers = servers
        self.admin = self.server.admin
        self._turn = itertools.cycle(servers)

    @cached_property
    def agent(self):
        return self.server.principal("agent")

    def person(self, *groups, role="approver", **fields):
        person = self.server.principal(role, groups=groups, **fields)
        for server in self.servers[1:]:
            # A key that a replica has not seen makes it read all principals again.
            ok(person.get(f"{server.url}/v1/me"))
        return person

    def publish(self, policy):
        version = self.server.publish(policy)
        for server in self.servers[1:]:
            assert ok(self.admin.get(f"{server.url}/v1/policy"))["version"] == version
        return version

    def url(self, path):
        return f"{next(self._turn).url}/v1{path}"

    def submit(self, tool="refund", by=None, run_id="run", fields=None, **arguments):
        body = {"run_id": run_id, "call_id": unique("call"), "tool": tool, "arguments": arguments}
        return ok((by or self.agent).post(self.url("/calls"), json=body | (fields or {})))

    def decide(self, person, call, action="approve", **fields):
        body = {"action": action, "expected_digest": call["digest"], **fields}
        return person.post(self.url(f"/calls/{call['id']}/decision"), json=body)

    def edit(self, person, call, **arguments):
        return self.decide(person, call, "edit", arguments=arguments)

    def claim(self, call):
        return self.agent.post(self.url(f"/calls/{call['id']}/claim"), json={"claim_token": TOKEN})

    def read(self, call, by=None, **query):
        return ok((by or self.agent).get(self.url(f"/calls/{call['id']}"), params=query))

    def history(self, call):
        return [
            event["type"] for event in ok(self.admin.get(self.url(f"/calls/{call['id']}/events")))["items"]
        ]
