"""What the operator knows of the database's failovers."""

from typing import Annotated

from pydantic import Field

from app.config import Variables


class FailoverSettings(Variables):
    synchronous_replication: bool = False
    failover_wait_seconds: Annotated[float, Field(ge=1, le=3600)] = 30
