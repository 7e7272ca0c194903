import pytest

from tests.typescript.node import BIN


@pytest.fixture(scope="session", autouse=True)
def _node():
    if not (BIN / "node").exists():
        pytest.skip("The TypeScript client was left out: `make node` found no Node 22 or later")
