"""An agent and its approvers, and a browser's part played over plain HTTP."""

import html
import json
import re

import httpx

from tests.support.server import unique

POLICY = """
rules:
  - {name: reads, tools: [get_*], effect: allow}
  - {name: too-much, tools: [issue_refund], when: args.amount > 5000, effect: deny, reason: Over the cap.}
  - {name: big, tools: [issue_*], when: args.amount > 1000, effect: ask, approvers: [group:TEAM], quorum: 2}
  - {name: emails, tools: [send_email], effect: ask, approvers: [group:TEAM], remember: 8h}
  - {name: others, effect: ask, approvers: [group:TEAM]}
tools:
  issue_refund: {redact: [card]}
"""
CLAIM = {"claim_token": "a-token-of-16-chars"}


class Team:
    def __init__(self, server):
        self.server, self.group, self.run_id = server, unique("team"), unique("run")
        self.policy = POLICY.replace("TEAM", self.group)
        server.publish(self.policy)
        self.agent = server.principal("agent")
        self.ana, self.ben = (server.principal("approver", groups=[self.group]) for _ in range(2))

    def submit(self, tool="issue_refund", arguments=None, **fields):
        arguments = {"order_id": "4471", "amount": 129} if arguments is None else arguments
        body = {"run_id": self.run_id, "call_id": unique("c"), "tool": tool, "arguments": arguments}
        reply = self.agent.post("/v1/calls", content=json.dumps(body | fields))
        assert reply.status_code == 201, reply.text
        return reply.json()["id"]

    def call(self, id):
        return self.agent.get(f"/v1/calls/{id}").json()

    def decide(self, person, id, action="approve", **fields):
        person.post(f"/v1/calls/{id}/decision", json={"action": action, **fields}).raise_for_status()

    def run(self, id, status="succeeded", **outcome):
        self.agent.post(f"/v1/calls/{id}/claim", json=CLAIM).raise_for_status()
        self.agent.post(
            f"/v1/calls/{id}/result", json={**CLAIM, "status": status, **outcome}
        ).raise_for_status()


class Session(httpx.Client):
    def __init__(self, server, person=None):
        # Closed from this side: a server that closes before it has read the body resets the connection.
        limits = httpx.Limits(max_keepalive_connections=0)
        super().__init__(base_url=server.url, verify=False, timeout=60, limits=limits)
        if person:
            assert self.post("/sign-in", data={"key": person.key}).status_code == 303

    @property
    def signed_in(self):
        return self.get("/grants").status_code == 200

    def fields(self, path):
        """The hidden fields of a page's forms."""
        found = re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)"', self.get(path).text)
        return {name: html.unescape(value) for name, value in found}

    def send_form(self, path, **fields):
        return self.post(path, data=self.fields("/grants") | fields)
