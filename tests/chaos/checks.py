"""Holds what Sayso says in the end against what was seen from outside. Each check yields what is wrong."""

import base64
import hashlib
import json
import subprocess
import sys
from collections import Counter, defaultdict
from datetime import UTC, datetime, timedelta
from functools import reduce
from pathlib import Path

from tests.chaos.errands import CACHE_SECONDS
from tests.chaos.faults.clocks import LEAP
from tests.chaos.jobs import AMOUNT, EDITED_AMOUNT, MAY_RUN, NEED_TWO
from tests.fake_slack.reading import as_text, buttons
from tests.support.commands import sayso, sayso_in
from tests.support.server import ADMIN_KEY

OPEN = ("pending", "approved", "running", "unknown")
ENDED = ("finished", "failed", "cancelled")
HEADINGS = {
    "succeeded": "Ran",
    "failed": "Failed",
    "denied": "Denied, not run",
    "rejected": "Rejected, not run",
    "expired": "Expired, not run",
    "cancelled": "Cancelled, not run",
}
RUN_EVENTS = {
    "start": "run.started",
    "suspend": "run.suspended",
    "resume": "run.resumed",
    "finish": "run.finished",
}


class Aftermath:
    def __init__(self, deployment):
        self.it = deployment
        self.writes = list(deployment.balancer.writes)
        self.calls = {call["id"]: call for call in deployment.everything("/v1/calls")}
        self.runs = deployment.everything("/v1/runs")
        self.ran = deployment.ledger.read("ran")
        self.grants = [write for write in self.writes if write.reply.get("granted")]
        self.export = deployment.folder / "export"
        self.exported = sayso("audit", "export", self.export, url=deployment.replicas[0].url, key=ADMIN_KEY)
        assert self.exported.returncode == 0, self.exported.stderr
        with (self.export / "log.jsonl").open() as lines:
            self.texts = [json.loads(line)["leaf"] for line in lines]
        self.leaves = list(map(json.loads, self.texts))
        self.lost_calls = {
            write.reply["id"]: loss
            for write in self.writes
            if write.path.startswith("/v1/calls") and write.reply["id"] not in self.calls
            if (loss := self._loss_of(write.sent, write.answered))
        }
        """The calls that are gone, each with the loss that explains it."""
        self.forgotten_cards = {ts for ts, at in deployment.slack.posted.items() if self._loss_of(at, at)}

    def may_be_lost(self, write):
        """Whether it was under way while a standby that later took over was cut off."""
        return bool(self._loss_of(write.sent, write.answered))

    def _loss_of(self, sent, answered):
        return next((loss for loss in self.it.losses if loss.may_hold(sent, answered)), None)


def lost_writes(end):
    logged = Counter((leaf["call"] or leaf.get("run_id"), leaf["type"]) for leaf in end.leaves)
    leases = defaultdict(set)
    for path, request, reply, *_ in (write for write in end.writes if not end.may_be_lost(write)):
        verb = path.rpartition("/")[2]
        if path.startswith("/v1/runs/"):
            if verb in RUN_EVENTS:
                leases[reply["run_id"], RUN_EVENTS[verb]].add(request["lease_token"])
        elif (call := end.calls.get(reply["id"])) is None:
            yield f"{reply['id']} was acknowledged, and does not exist"
        elif not logged[call["id"], f"call.{reply['status']}"]:
            yield f"{call['id']} was acknowledged as {reply['status']}, and the log never had it so"
        elif any(vote not in call["votes"] for vote in reply["votes"]):
            yield f"{call['id']} has lost a vote"
        elif reply["status"] not in OPEN and any(reply[key] != call[key] for key in reply.keys() & call):
            yield f"{call['id']} was acknowledged as ended, and has changed since"
    for (run, event), tokens in leases.items():
        if logged[run, event] < len(tokens):
            yield f"{run}: {len(tokens)} of {event} were acknowledged, and the log has {logged[run, event]}"


def _runs_by_step(end):
    steps = defaultdict(list)
    for entry in end.ran:
        steps[entry["arguments"]["job"], entry["arguments"]["step"]].append(entry)
    return steps


def repeats(end):
    """The tool of each run of a step after its first."""
    return [entry["tool"] for entries in _runs_by_step(end).values() for entry in entries[1:]]


def ran_twice(end):
    """A step may run again only as a new call, once for each time that the database lost its call."""
    for (job, step), entries in _runs_by_step(end).items():
        lost_with = [id(end.lost_calls.get(entry["call"])) for entry in entries]
        if len(set(lost_with)) < len(entries):
            yield f"step {step} of {job} ran {len(entries)} times, as {[one['call'] for one in entries]}"
    tokens = defaultdict(set)
    for write in end.grants:
        tokens[write.reply["id"]].add(write.request["claim_token"])
    yield from (f"{call} was granted to {len(all)} claims" for call, all in tokens.items() if len(all) > 1)


def granted_after_a_loss(end):
    for write in end.it.granted_after_a_loss():
        yield f"{write.reply['id']} was granted from a database that had lost writes, before `after-restore`"


def granted_while_paused(end):
    for pause in end.it.pauses:
        for write in end.grants:
            is_during = pause.made + CACHE_SECONDS < write.sent and write.answered < pause.lifted
            if is_during and write.reply["tool"] in pause.tools:
                yield f"{write.reply['id']} was granted {write.sent - pause.made:.1f} s into a pause"


def ran_without_a_grant(end):
    granted = {write.reply["id"]: write.reply for write in end.grants if write.delivered}
    approving = defaultdict(list)
    for entry in end.it.ledger.read("approving"):
        approving[entry["call"]].append(entry)
    for entry in end.ran:
        id, tool, arguments = entry["call"], entry["tool"], entry["arguments"]
        fate = arguments.get("fate")
        people = {each["by"] for each in approving[id] if each["place"] < entry["place"]}
        if id not in granted or (granted[id]["tool"], granted[id]["arguments"]) != (tool, arguments):
            yield f"{id} ran, and no reply had granted it with those arguments"
        elif tool in ("note", "look_up", "close_order"):
            continue
        elif fate not in MAY_RUN:
            yield f"{id} ran, and is one that the policy or people refuse: {fate or tool}"
        elif len(people) < (2 if fate in NEED_TWO else 1):
            yield f"{id} ran before enough people had approved it"
        elif fate == "stages" and [vote["by"] for vote in granted[id]["votes"]] != ["ana", "ben"]:
            yield f"{id} ran, and its stages did not go in order"
        elif arguments["amount"] != (EDITED_AMOUNT if fate == "edit" else AMOUNT):
            yield f"{id} ran with another amount than was approved"


def wrong_outcomes(end):
    ran = {entry["call"] for entry in end.ran}
    for id, call in end.calls.items():
        if call["status"] == "succeeded" and id not in ran:
            yield f"{id} is succeeded, and never ran"
        # A person's verdict of `failed` can be overtaken by a worker that was only slow.
        if id in ran and call["status"] not in ("succeeded", "failed", *OPEN):
            yield f"{id} ran, and is {call['status']}"
        if call["result"] not in (None, "{job} {step}".format(**call["arguments"])):
            yield f"{id} has another call's result"


def stuck(end):
    yield from (f"job {job} never ended" for job in sorted(end.it.ledger.unfinished()))
    finished_in_vain = {
        write.reply["run_id"]
        for write in end.writes
        if write.path.endswith("/finish") and end.may_be_lost(write)
    }
    delivered = {entry["job"] for entry in end.it.ledger.read("delivered")}
    for run in end.runs:
        if run["status"] == "finished" and run["run_id"] not in delivered:
            yield f"run {run['run_id']} finished, and its output was never delivered"
        if run["status"] not in (ENDED if run["run_id"] in finished_in_vain else ("finished", "failed")):
            yield f"run {run['run_id']} is {run['status']}"
    yield from (f"{id} is {call['status']}" for id, call in end.calls.items() if call["status"] in OPEN)


def wrong_cards(end):
    for id, cards in list(end.it.slack.cards.items()):
        status = end.calls[id]["status"] if id in end.calls else "gone"
        for card in (card for card in cards if card["ts"] not in end.forgotten_cards):
            heading = as_text(card).partition("\n")[0].partition(" ")[2]
            if status not in OPEN and (heading != HEADINGS.get(status) or buttons(card)):
                yield f"{id} is {status}, and its card says {heading!r} with {len(buttons(card))} buttons"
    for delivery in end.it.everything("/v1/deliveries"):
        if delivery["status"] in ("failed", "undeliverable"):
            yield f"a delivery about {delivery['subject']} is {delivery['status']}: {delivery['detail']}"
    yield from end.it.slack.malformed


def wrong_times(end):
    latest = (datetime.now(UTC) + timedelta(seconds=LEAP / 2)).isoformat()
    for leaf in (leaf for leaf in end.leaves if leaf["at"] > latest):
        yield f"a {leaf['type']} is dated {leaf['at']}, by a step that lasted seconds"


def _roots(leaves, sizes):
    """The hash of the first `size` leaves, for each size, as RFC 6962 has it."""
    peaks, roots = [], {}
    for size, leaf in enumerate(leaves, 1):
        peaks.append(hashlib.sha256(b"\0" + leaf.encode()).digest())
        while len(peaks) > size.bit_count():
            peaks[-2:] = [_parent(*peaks[-2:])]
        if size in sizes:
            roots[size] = base64.b64encode(
                reduce(lambda right, left: _parent(left, right), peaks[::-1])
            ).decode()
    return roots


def _parent(left, right):
    return hashlib.sha256(b"\1" + left + right).digest()


def bad_log(end):
    verify = [Path(sys.executable).with_name("sayso-verify"), end.export / "log.jsonl"]
    verify += ["--head", end.export / "head.txt", "--key", end.export / "key.txt"]
    verified = subprocess.run(verify, capture_output=True, text=True)
    if verified.returncode:
        yield f"sayso-verify: {verified.stdout}{verified.stderr}"
    # Not with `--previous-head`, since each `after-restore` begins a new origin.
    heads = [(int(size), root) for _, size, root, *_ in map(str.splitlines, end.it.heads)]
    roots = _roots(end.texts, dict(heads))
    yield from (
        f"the log does not extend its head of {size}" for size, root in heads if roots.get(size) != root
    )
    checked = sayso_in(end.it.replicas[0].environment(), "audit", "check")
    if checked.returncode:
        yield f"sayso audit check: {checked.stdout}{checked.stderr}"


def errors(end):
    if crashed := end.it.balancer.statuses[500]:
        yield f"{crashed} requests were answered with 500"
    for replica in end.it.replicas:
        if "Traceback" in replica.log.read_text():
            yield f"{replica.log} has a traceback"
    for worker in end.it.workers:
        if "Exception in thread" in (log := end.it.folder / f"{worker.name}.log").read_text():
            yield f"{log}: a thread died"


CHECKS = (
    lost_writes,
    ran_twice,
    ran_without_a_grant,
    granted_after_a_loss,
    granted_while_paused,
    wrong_outcomes,
    stuck,
    wrong_cards,
    wrong_times,
    bad_log,
    errors,
)
