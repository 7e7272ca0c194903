from pathlib import Path

from tests.scenarios.catalog import Framework
from tests.scenarios.table import render


def test_a_cell_passes_only_if_every_test_of_its_case_did():
    framework = Framework(Path("loop.py"), "Loop", ["loop"], "loop", unsupported={"mcp": "It has no client."})
    passed, failed = ({"passed": each, "versions": {"loop": "1.0"}} for each in (True, False))
    results = [(1, passed), (2, passed), (2, failed), (3, passed), (3, None), (16, passed)]
    tests = [(case, ["loop"], record) for case, record in results] + [(1, ["other"], failed)]
    _, _, row, _, note = render([framework], tests).splitlines()
    assert row.startswith("| Loop | loop 1.0 | ✓ | FAILS | not run | not run |")
    assert row.split(" | ")[17] == "◐"
    assert note == "- Loop, case 16: no MCP tools. It has no client."
