from pathlib import Path

import pytest

POLICY = Path(__file__).parents[3] / "examples/policies/coding-agent.yaml"


@pytest.fixture
def desk(desk, tmp_path):
    """Under the policy that is shipped, with the test's own folder as the checkout."""
    desk.server.publish(POLICY.read_text().replace("/workspace", str(tmp_path / "work")))
    return desk
