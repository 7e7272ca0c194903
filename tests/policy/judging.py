"""Short ways to try a policy with no server."""

import asyncio

import pytest

from app.errors import Refusal
from app.policy.draft import Draft, checked
from app.policy.verdict import Proposal


def judge(source, arguments=None, tool="refund", agent="support", on_behalf_of=None, context=None):
    proposal = Proposal(agent, tool, arguments or {}, on_behalf_of, context or {})
    return asyncio.run(Draft(source).policy.judge(proposal))


def allowing(when):
    return f"rules:\n- name: r\n  effect: allow\n  when: |-\n    {when}\n"


def refusal(source):
    with pytest.raises(Refusal) as caught:
        asyncio.run(checked(source))
    return caught.value
