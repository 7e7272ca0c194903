"""Gate an AI agent's tool calls through a Sayso server."""

# The names are imported at their first use, since `sayso-hook` starts twice for each tool and needs none.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from sayso._client import AsyncSayso, Sayso
    from sayso._errors import (
        BadReply,
        BadState,
        CallFailed,
        Conflict,
        Forbidden,
        Invalid,
        LeaseLost,
        NotApproved,
        NotFound,
        OutcomeUnknown,
        SaysoError,
        Unauthenticated,
        Unavailable,
        Ungatable,
    )
    from sayso._gate.gate import current_call
    from sayso._models import (
        Call,
        CallStatus,
        Event,
        Match,
        Page,
        Pause,
        Requirement,
        ResultSlice,
        Run,
        RunStatus,
        Shown,
        Vote,
    )
    from sayso._runs.leased_run import Outcome
    from sayso._runs.runner import Runner
    from sayso._runs.worker import RunEvent
else:
    _MODULES = (
        "_models",
        "_errors",
        "_gate.gate",
        "_runs.leased_run",
        "_runs.runner",
        "_runs.worker",
        "_client",
    )

    def __getattr__(name):
        from importlib import import_module

        for module in _MODULES if name in __all__ else ():
            if name in (names := vars(import_module(f"{__name__}.{module}"))):
                return globals().setdefault(name, names[name])
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})


__all__ = [
    "AsyncSayso",
    "BadReply",
    "BadState",
    "Call",
    "CallFailed",
    "CallStatus",
    "Conflict",
    "Event",
    "Forbidden",
    "Invalid",
    "LeaseLost",
    "Match",
    "NotApproved",
    "NotFound",
    "Outcome",
    "OutcomeUnknown",
    "Page",
    "Pause",
    "Requirement",
    "ResultSlice",
    "Run",
    "RunEvent",
    "RunStatus",
    "Runner",
    "Sayso",
    "SaysoError",
    "Shown",
    "Unauthenticated",
    "Unavailable",
    "Ungatable",
    "Vote",
    "current_call",
]
