"""What each job does. Its name is its seed, so any process can work that out again."""

import json
import random

CHANNELS = ["C0ONE", "C0TWO", "C0THREE", "C0FOUR"]

# A refund's arguments name what people will do about it, so a check needs no word of Sayso's.
MAY_RUN = ("approve", "click", "edit", "quorum")
MAY_NOT_RUN = ("reject", "ignore")
AMOUNT, EDITED_AMOUNT = 100, 50

POLICY = json.dumps(
    {
        "default": "deny",
        "rules": [
            {"name": "notes", "tools": ["note"], "effect": "allow"},
            *(
                {"name": name, "tools": ["refund"], "when": when, "effect": "ask", "slack_channel": channel}
                | more
                for channel, (name, when, more) in zip(
                    CHANNELS,
                    [
                        ("two-people", "args.fate == 'quorum'", {"quorum": 2}),
                        ("hurried", "args.fate == 'ignore'", {"expires_in": "2s"}),
                        ("clicked", "args.fate == 'click'", {}),
                        ("refunds", "true", {}),
                    ],
                    strict=True,
                )
            ),
        ],
    }
)


def steps(job, length, refunds):
    """(tool, arguments) for each step. `refunds` is the chance that one of them needs people."""
    chance = random.Random(job)
    planned = [("drop_table" if chance.random() < 0.05 else "note", {}) for _ in range(length)]
    if chance.random() < refunds:
        fate = chance.choice(MAY_RUN + MAY_NOT_RUN)
        planned[chance.randrange(length)] = ("refund", {"fate": fate, "amount": AMOUNT})
    return [(tool, {"job": job, "step": step} | more) for step, (tool, more) in enumerate(planned)]
