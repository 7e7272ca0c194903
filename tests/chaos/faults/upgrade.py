"""A rolling upgrade from 0.1.0, in the order of docs/how-to/operations/upgrade.md, while the agents work."""

import time

from tests.chaos.errands import CACHE_SECONDS, lift_pauses, pause, probe
from tests.chaos.jobs import POLICY


def upgrade(it, meanwhile):
    """`meanwhile` is called while one replica is of each release."""
    first, second = it.replicas
    _replace(it, first)
    meanwhile()
    it.wait_until_ready()
    # The old replica knows nothing of pauses, and must not grant in spite of this one.
    pause(it, ["note"], first)
    time.sleep(CACHE_SECONDS)
    probe(it, second, "note")
    _replace(it, second)
    lift_pauses(it)
    it.publish(POLICY)


def _replace(it, replica):
    replica.stop()
    replica.is_old = False
    replica.start()
    it.wait_until_ready(replica)
