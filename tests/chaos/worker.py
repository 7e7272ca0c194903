"""One agent process. After a SIGKILL the next one takes up its unfinished jobs, as a job queue would."""

import itertools
import logging
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from sayso import CallFailed, Conflict, NotApproved, Sayso, SaysoError, current_call
from tests.chaos.jobs import steps
from tests.chaos.ledger import Ledger

LANES = {"plain": 10, "pydantic": 3}
# Agents that never rest would leave no processor time for the servers' restarts.
THINK_SECONDS = 1.2

log = logging.getLogger("worker")


def tools(ledger, worker):
    def take_effect(tool, **arguments):
        """Slow on both sides of its effect, so that a kill can fall on either."""
        time.sleep(random.uniform(0, 0.04))
        ledger.write("ran", worker=worker, call=current_call().id, tool=tool, arguments=arguments)
        time.sleep(random.uniform(0, 0.04))
        return f"{arguments['job']} {arguments['step']}"

    def note(job: str, step: int) -> str:
        return take_effect("note", job=job, step=step)

    def look_up(job: str, step: int) -> str:
        return take_effect("look_up", job=job, step=step)

    def drop_table(job: str, step: int) -> str:
        return take_effect("drop_table", job=job, step=step)

    def refund(job: str, step: int, fate: str, amount: int) -> str:
        return take_effect("refund", job=job, step=step, fate=fate, amount=amount)

    return [note, look_up, drop_table, refund]


def plain(gate, functions, _):
    gated = {function.__name__: gate.tool(function) for function in functions}

    def do(job):
        with gate.run(job):
            for tool, arguments in steps(job, 10, refunds=0.15):
                time.sleep(random.uniform(0, THINK_SECONDS))
                with suppress(NotApproved, CallFailed):
                    gated[tool](**arguments)

    def deliver(job):
        """A queue that delivers at least once sometimes gives a job to two workers together."""
        copies = random.Random(f"copies {job}").choice([1, 1, 2])
        with ThreadPoolExecutor(copies) as threads:
            list(threads.map(do, [job] * copies))

    return deliver


def pydantic(gate, functions, ledger):
    from pydantic_ai import Agent, ModelResponse, TextPart, ToolCallPart
    from pydantic_ai.models.function import FunctionModel

    from sayso.integrations.pydantic_ai import gated

    def model(messages, _):
        """Two calls a turn."""
        done = 2 * sum(isinstance(message, ModelResponse) for message in messages)
        turn = steps(messages[0].parts[-1].content, 4, refunds=0.8)[done : done + 2]
        return ModelResponse([ToolCallPart(*step) for step in turn] or [TextPart("Done.")])

    def finished(outcome):
        """This comes before the run is stored as finished, so the job is not yet done."""
        ledger.write("delivered", job=outcome.run_id)

    runner = gated(Agent(FunctionModel(model), name="chaos", tools=functions), client=gate)
    threading.Thread(target=runner.work, kwargs={"on_finished": finished}, daemon=True).start()

    def start(job):
        """Starts the run, and waits for its end. Whichever process serves the queue resumes it."""
        while True:
            with suppress(Conflict):
                runner.run(job, run_id=job, on_finished=finished)
            while (status := gate.get_run(job).status) in ("active", "suspended", "ready"):
                time.sleep(0.5)
            if status != "interrupted":
                return

    return start


def work(kind, name, folder):
    logging.basicConfig(format="%(asctime)s %(message)s")
    ledger = Ledger(folder / "ledger")
    agent = plain if kind == "plain" else pydantic
    do = agent(Sayso(timeout=6), tools(ledger, name), ledger)
    began, unfinished = {entry["job"] for entry in ledger.read("began")}, ledger.unfinished()

    def lane(number):
        for job in (f"{name}-{number}-{n}" for n in itertools.count()):
            if job not in began:
                if (folder / "no-new-jobs").exists():
                    return
                ledger.write("began", job=job)
            elif job not in unfinished:
                continue
            while True:
                try:
                    do(job)
                    break
                except SaysoError as error:
                    log.warning("Job %s will be tried again: %r", job, error)
                    time.sleep(0.5)
            ledger.write("ended", job=job)

    for number in range(LANES[kind]):
        threading.Thread(target=lane, args=[number]).start()
    threading.Event().wait()
