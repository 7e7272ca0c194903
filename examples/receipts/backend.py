"""A payments backend that refunds only against a receipt, and an agent's tool that brings it one.

    python examples/receipts/backend.py     # then approve the call: sayso calls list

It reads SAYSO_URL and SAYSO_KEY, an agent's key. Both halves are in one process only to keep it short.
"""

import os
import sqlite3

from sayso import Sayso, current_call
from sayso.receipts import BadReceipt, Verifier

# The backend. It holds the payment credentials, and needs no key for Sayso.

used = sqlite3.connect("used-receipts.db", check_same_thread=False)
used.execute("CREATE TABLE IF NOT EXISTS used (call TEXT PRIMARY KEY)")


def first_use(call: str) -> bool:
    with used:
        return used.execute("INSERT OR IGNORE INTO used VALUES (?)", [call]).rowcount == 1


verifier = Verifier(os.environ.get("SAYSO_URL", "http://127.0.0.1:8420"), "payments", first_use=first_use)


def refund_endpoint(token: str) -> str:
    try:
        receipt = verifier.verify(token, tool="issue_refund")
    except BadReceipt as error:
        return f"Refused. {error}"
    return (
        f"Refunded {receipt.arguments['amount']:g}, approved by {', '.join(receipt.approvers) or 'policy'}."
    )


# The agent.

gate = Sayso()


@gate.tool
def issue_refund(order_id: str, amount: float) -> list[str]:
    token = gate.get_receipt(current_call(), "payments")
    # The second request stands for a retry, or a replay by whoever saw the first.
    return [refund_endpoint(token), refund_endpoint(token)]


if __name__ == "__main__":
    with gate.run():
        print(*issue_refund("4471", 129), sep="\n")
