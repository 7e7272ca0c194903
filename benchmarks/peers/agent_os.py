# mypy: disable-error-code="import-not-found"
"""Agno's AgentOS, behind its security key, with approvals made by the code that a paused run calls."""

import logging
import os
from uuid import uuid4

from agno.db import postgres
from agno.models.response import ToolExecution
from agno.os import AgentOS
from agno.run.agent import RunOutput
from agno.run.approval import create_approval_from_pause
from agno.run.requirement import RunRequirement

logging.disable(logging.INFO)

URL = os.environ["PEER_URL"].replace("postgresql:", "postgresql+psycopg:")


def _store_approvals(count: int) -> None:
    """Of ten agents. One in ten stays pending."""
    database = postgres.PostgresDb(db_url=URL)
    for n in range(count):
        tool = ToolExecution(
            tool_call_id=f"call-{n}",
            tool_name="issue_refund",
            tool_args={"order_id": "4471", "amount": 129},
            requires_confirmation=True,
            approval_type="required",
        )
        run = RunOutput(
            run_id=str(uuid4()), session_id=str(uuid4()), tools=[tool], requirements=[RunRequirement(tool)]
        )
        id = create_approval_from_pause(database, run, agent_id=f"agent-{n // 10 % 10}")
        assert id
        if n % 10:
            database.update_approval(id, status="approved", resolved_by="ana")


_store_approvals(int(os.environ["PEER_APPROVALS"]))
_database = getattr(postgres, os.environ["PEER_DRIVER"])(db_url=URL)
app = AgentOS(db=_database, telemetry=False).get_app()
