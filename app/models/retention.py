"""The index by which the retention setting finds the calls to erase."""

from app.models.calls import CALLS
from app.models.columns import index

CALLS.append_constraint(
    index("calls_to_erase", "finished_at", where="finished_at IS NOT NULL AND erased_at IS NULL")
)
