"""The combinations that `make test` runs, to keep it short. `make test-all` runs the rest too.

Nearly every test runs, as do every framework and both databases. What is thinned out is their product:

- A scenario in `IN_EVERY_FRAMEWORK` runs in all frameworks, and any other in a fixed third or so.
- A test of something that hardly touches the database runs on one of the two.
- The short chaos run has every guard in place.
- Each real coding agent runs once.
- Every route gets random requests. Only the three that lead to a grant are tried at every boundary.
"""

import re
from zlib import crc32

# Approval, edits, crashes, hosted tools, the comparison with an ungated agent, redeploys and real SDKs.
IN_EVERY_FRAMEWORK = (
    "test_01_approval",
    "test_04_an_edit_reaches",
    "test_06_a_worker_that_dies",
    "test_15_a_sub_agents_call",
    "test_16_a_hosted",
    "test_24_",
    "test_25_a_new_parameter",
    "test_30_calls_of_one_turn",
)
ON_ONE_DATABASE = {
    "postgres": (
        "tests/faults/test_generated_requests.py",
        "tests/calls/test_any_order.py",
        "tests/cli/test_keys.py",
        "tests/released/test_clients.py",
        "tests/slack/test_delivery.py",
        "tests/stopping/test_floods.py",
    ),
    "sqlite": (
        "tests/continuity/test_restores.py::test_a_server_that_starts_on_an_older_copy",
        "tests/console/test_single_sign_on.py",
        "tests/identity/test_providers.py",
        "tests/leaks/",
        "tests/stored/test_runs.py",
        "tests/telemetry/test_export.py",
    ),
}


def is_in_the_usual_run(item):
    if item.nodeid.startswith("tests/hooks/real/test_in_depth.py"):
        return False
    if item.name.startswith("test_nor_does_one_at_a_boundary"):
        return item.name.endswith(("[POST /v1/calls]", "/decision]", "/claim]"))
    if not hasattr(item, "callspec"):
        return True
    given = item.callspec.params
    if item.nodeid.startswith("tests/scenarios/") and "launcher" in given:
        case = crc32(f"{item.originalname} {given['launcher'].file.stem}".encode())
        return item.originalname.startswith(IN_EVERY_FRAMEWORK) or case % 3 == 0
    if item.nodeid.startswith("tests/chaos/"):
        return "fault" not in given
    for database, files in ON_ONE_DATABASE.items():
        if item.nodeid.startswith(files):
            return {*re.findall("sqlite|postgres", item.callspec.id)} <= {database}
    return True
