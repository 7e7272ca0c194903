"""The two clients keep one layout and one vocabulary, so that a reader of either can follow the other."""

import re
from pathlib import Path

import pytest

CLIENTS = Path(__file__).parents[2] / "clients"
PYTHON, TYPESCRIPT = CLIENTS / "python/src/sayso", CLIENTS / "typescript/src"
# TypeScript has no annotations to read at run time, and leaves sockets to `fetch`.
PYTHON_ONLY = {"signatures", "sockets"}
SHARED_NAMES = {
    "transport/batches": "Batches join dispatch deliver together",
    "transport/wire": "Wire exchange",
    "gate/gate": "Gate call admit identify claim submit run follow refuse fail halted raise_if_failed reader",
    "gate/proposal": "Terms Proposal tool arguments validate key needs_person tool_call_id summary actions",
    "gate/call_result": "CallResult ResultKind from_stored_call must_raise untouched shown text message",
    "gate/call_ids": "CallIds CallIdentity fingerprint_of take put_back recall remember",
    "gate/result_reader": "ResultReader should_offer read",
    "runs/adapter": "Adapter RunSegment restore advance",
    "runs/executor": "RunExecutor start resume",
    "runs/worker": "Worker work",
    "runs/leased_run": "LeasedRun SegmentSettings Outcome run_segment suspend finish",
}


@pytest.mark.parametrize("folder", ["transport", "gate", "runs"])
def test_a_folder_has_the_same_files_in_both_clients(folder):
    python = {path.stem for path in (PYTHON / f"_{folder}").glob("[!_]*.py")}
    typescript = {path.stem.replace("-", "_") for path in (TYPESCRIPT / folder).glob("*.ts")}
    assert python
    assert python - PYTHON_ONLY == typescript


@pytest.mark.parametrize(("module", "names"), SHARED_NAMES.items(), ids=list(SHARED_NAMES))
def test_a_module_defines_the_same_names_in_both_clients(module, names):
    python = (PYTHON / f"_{module}.py").read_text()
    typescript = (TYPESCRIPT / f"{module.replace('_', '-')}.ts").read_text()
    in_python = re.findall(r"^(?: {4})?(?:class |(?:async )?def _?)?(\w+)[(:]", python, re.MULTILINE)
    keywords = "export|class|interface|type|function|static|async|get"
    in_typescript = re.findall(rf"^(?:  )?(?:(?:{keywords}) )*[*#]*(\w+)[(<?: ]", typescript, re.MULTILINE)
    assert set(names.split()) <= set(in_python)
    assert set(names.split()) <= {snake_case(name) for name in in_typescript}


def snake_case(name):
    return name if name[0].isupper() else re.sub("[A-Z]", lambda found: f"_{found[0].lower()}", name)
