"""Runs one module's checks, and writes each one's traceback, or null, to a file."""

import importlib
import json
import sys
import traceback
from pathlib import Path

module, failures = importlib.import_module(f"{__package__}.{sys.argv[1]}"), {}
for name, check in list(vars(module).items()):
    if name.startswith("check_"):
        try:
            failures[name] = check()
        except Exception:
            failures[name] = traceback.format_exc()
Path(sys.argv[2]).write_text(json.dumps(failures))
