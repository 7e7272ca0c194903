default: ask
rules:
  - name: look-ups
    tools: [get_order]
    effect: allow
  - name: refunds
    tools: [issue_refund]
    effect: ask
tools:
  get_order: {idempotent: true, retries: 2, timeout: 20s}
tests:
  - {tool: issue_refund, arguments: {order_id: "4471", amount: 129}, rule: refunds}
