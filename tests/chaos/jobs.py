"""What each job does. Its name is its seed, so any process can work that out again."""

import json
import random

CHANNELS = ["C0ONE", "C0TWO", "C0THREE", "C0FOUR"]

# A refund's arguments name what people will do about it, so a check needs no word of Sayso's.
MAY_RUN = ("approve", "click", "edit", "quorum", "stages")
MAY_NOT_RUN = ("reject", "ignore", "blind")
NEED_TWO = ("quorum", "stages")
ERRANDS = ("outdated", "dismissed")
"""These are approved, and must then be stopped at the claim. See `errands`."""
AMOUNT, EDITED_AMOUNT = 100, 50


def _refunds(name, when, effect, **more):
    return {"name": name, "tools": ["refund"], "when": when, "effect": effect} | more


def _policy(*first, **more):
    rules = [
        {"name": "notes", "tools": ["note", "look_up", "close_order"], "effect": "allow"},
        *first,
        _refunds("two-people", "args.fate == 'quorum'", "ask", slack_channel=CHANNELS[0], quorum=2),
        _refunds("hurried", "args.fate == 'ignore'", "ask", slack_channel=CHANNELS[1], expires_in="2s"),
        _refunds("clicked", "args.fate == 'click'", "ask", slack_channel=CHANNELS[2]),
        _refunds("refunds", "true", "ask", slack_channel=CHANNELS[3]),
    ]
    return json.dumps({"default": "deny", "rules": rules} | more)


POLICY_OF_0_1_0 = _policy(_refunds("not-yet", "args.fate in ['stages', 'blind']", "deny"))
POLICY = _policy(
    _refunds("look-first", "facts.order == null", "deny"),
    _refunds("closed", "facts.order.tool == 'close_order'", "deny"),
    _refunds(
        "in-stages",
        "args.fate in ['stages', 'dismissed']",
        "ask",
        stages=[{"approvers": ["user:ana", "group:temps"]}, {"approvers": ["user:ben"]}],
    ),
    facts={"order": {"from": ["look_up", "close_order"], "match": {"args.job": "args.job"}}},
)


def steps(job, length, refunds):
    """(tool, arguments) for each step. `refunds` is the chance that one of them needs people."""
    chance = random.Random(job)
    planned = [("drop_table" if chance.random() < 0.05 else "note", {}) for _ in range(length)]
    if chance.random() < refunds:
        fate = chance.choice(MAY_RUN + MAY_NOT_RUN)
        if fate != "blind":
            planned[0] = ("look_up", {})
        # Not in the look-up's own turn.
        planned[chance.randrange(2, length)] = ("refund", {"fate": fate, "amount": AMOUNT})
    return [(tool, {"job": job, "step": step} | more) for step, (tool, more) in enumerate(planned)]
