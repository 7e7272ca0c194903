"""A server and a fake Slack, with an agent and a channel that belong to one test."""

import json
from contextlib import contextmanager

from tests.fake_slack.person import Person
from tests.fake_slack.reading import as_text
from tests.fake_slack.server import FakeSlack
from tests.support.server import Server, unique
from tests.support.waiting import eventually

CLAIM = {"claim_token": "the-claim-of-the-test"}
REFUND = {"order_id": "4471", "amount": 129}


class Office:
    def __init__(self, server, slack):
        self.server = server
        self.slack = slack
        self.channel = slack.add_channel()
        self.agent = server.principal("agent")
        self.group = unique("finance")
        self.publish()

    def rule(self, **fields):
        rule = {"name": "refunds", "effect": "ask", "approvers": [f"group:{self.group}"]}
        return rule | {"slack_channel": self.channel} | fields

    def publish(self, *rules, **document):
        self.server.publish(json.dumps({"default": "ask", "rules": rules or [self.rule()], **document}))

    def person(self, role="approver", group=None, linked=True, **in_slack):
        name = unique("person")
        email = f"{name}@example.com"
        person = Person(self.slack, self.slack.add_user(email, **in_slack))
        link = {"slack_user_id": person.id} if linked else {}
        person.api = self.server.principal(role, name=name, email=email, groups=[group or self.group], **link)
        person.name, person.email = name, email
        return person

    def submit(self, arguments=REFUND, agent=None, **fields):
        body = {"run_id": "run", "call_id": unique("call"), "tool": "issue_refund", "arguments": arguments}
        headers = {"Content-Type": "application/json"}
        reply = (agent or self.agent).post("/v1/calls", content=json.dumps(body | fields), headers=headers)
        assert reply.is_success, reply.text
        return reply.json()["id"]

    def ask(self, arguments=REFUND, **fields):
        """A new call's id, and its card."""
        id = self.submit(arguments, **fields)
        return id, self.card(id)

    def as_agent(self, id, verb, **body):
        reply = self.agent.post(f"/v1/calls/{id}/{verb}", json=body)
        assert reply.is_success, reply.text

    def call(self, id):
        return self.server.admin.get(f"/v1/calls/{id}").json()

    def status(self, id):
        return self.call(id)["status"]

    def events(self, id):
        return self.server.admin.get(f"/v1/calls/{id}/events").json()["items"]

    def deliveries(self, id, **filters):
        return self.server.admin.get("/v1/deliveries", params={"subject": id, **filters}).json()["items"]

    def drained(self, id):
        """Waits until nothing more is on its way to Slack about the call."""
        eventually(lambda: not self.deliveries(id, status="queued"))

    def cards(self, id):
        return [message for message in self.slack.messages if id in json.dumps(message["blocks"])]

    def card(self, id, to=None):
        """The message itself, so that it shows later updates."""
        channel = to and f"D{to.id}"
        return eventually(lambda: [card for card in self.cards(id) if channel in (None, card["channel"])])[0]

    def thread(self, card):
        return [message for message in self.slack.messages if message["thread_ts"] == card["ts"]]


@contextmanager
def connected(folder, transport, database_url=None, **settings):
    with (
        FakeSlack() as slack,
        Server(folder, database_url, **slack.settings(transport), **settings) as server,
    ):
        slack.request_url = f"{server.url}/slack/interactions"
        eventually(lambda: transport == "http" or slack.sockets)
        yield server, slack


def shows(card, *texts):
    try:
        eventually(lambda: all(text in as_text(card) for text in texts))
    except AssertionError:
        raise AssertionError(f"{texts} never appeared in:\n{as_text(card)}") from None


def opened(person, card, action_id):
    person.click(card, action_id)
    return eventually(lambda: person.view)


def refusal(person, card, action_id, /, **changes):
    """Clicks, and returns what the person is told in private."""
    before = len(person.told)
    person.click(card, action_id, **changes)
    return eventually(lambda: person.told[before:])[0]
