"""The latest result of each scenario test, one file a test so that parallel runs do not collide."""

import hashlib
import json

from tests.scenarios.catalog import ROOT

FOLDER = ROOT / ".pytest_cache" / "scenarios"


def write(test, passed, versions):
    FOLDER.mkdir(parents=True, exist_ok=True)
    _file(test).write_text(json.dumps({"passed": passed, "versions": versions}))


def read(test):
    return json.loads(_file(test).read_text()) if _file(test).exists() else None


def _file(test):
    return FOLDER / f"{hashlib.sha256(test.encode()).hexdigest()[:32]}.json"
