"""Steps of one server's wall clock, made with libfaketime."""

import signal
import time

from tests.chaos.errands import ask_for_refund, errand, probe

DAY = 86_400
STEPS = (5, 90, 3600, DAY)
LEAP = 7 * DAY
"""No other fault goes so far, so a time that it leaves behind can be told from the rest."""


def step_clock_ahead(_, replica, chance):
    _step(replica, chance.choice(STEPS), chance)


def step_clock_back(_, replica, chance):
    _step(replica, -chance.choice(STEPS), chance)


def _step(replica, seconds, chance):
    """A server follows a step only if it lasts a minute, or comes soon after the server's start."""
    replica.set_clock(seconds)
    time.sleep(65 if chance.random() < 0.03 else chance.uniform(2, 4))
    replica.set_clock(0)


def leap_briefly(_, replica, __):
    """For less time than the clock has been right, so the server must not follow."""
    time.sleep(8)
    replica.set_clock(LEAP)
    time.sleep(3)
    replica.set_clock(0)
    time.sleep(1)


def start_a_day_ahead(it, replica, chance):
    """The server believes it, and leaves a lease and a channel's next turn a day in the future."""
    _restart(it, replica, DAY)
    with errand(it, job := f"ahead-{chance.random()}"):
        ask_for_refund(it, job, "reject", replica)
    time.sleep(1)
    probe(it, replica)
    _restart(it, replica, 0)


def _restart(it, replica, ahead):
    replica.stop(signal.SIGKILL)
    replica.set_clock(ahead)
    replica.start()
    it.wait_until_ready(replica)
