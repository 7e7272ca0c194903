# yaml-language-server: $schema=../../docs/policy.schema.json
#
# A support agent that looks orders up, refunds them and writes to customers.

default: ask # A tool that no rule names goes to a person.

rules: # The first match wins.
  - name: lookups
    tools: [get_*, list_*]
    effect: allow

  # Small refunds go through by themselves, up to 500 a day for each agent.
  # Past that they fall to the next rule that asks, which is `refunds`.
  - name: small-refunds
    tools: [issue_refund]
    when: args.amount <= 50
    effect: allow
    limit: {sum: args.amount, max: 500, per: 24h}

  - name: large-refunds
    tools: [issue_refund]
    when: args.amount > 1000
    effect: ask
    approvers: [group:finance]
    quorum: 2 # Two different people.
    expires_in: 4h
    valid_for: 1h # An approval that is not used within the hour lapses.
    escalate: {after: 30m, to: [group:directors]}

  - name: refunds
    tools: [issue_refund]
    effect: ask
    approvers: [group:support, group:finance]
    expires_in: 24h

  # The approver may say yes to the rest of this run's emails too.
  - name: emails
    tools: [send_email]
    effect: ask
    approvers: [group:support]
    remember: 8h

  - name: no-deleting
    tools: [delete_*]
    effect: deny
    reason: Support cannot delete records. Send the customer to the privacy team. # The model reads this.

tools:
  issue_refund:
    # Checked before the rules, so the conditions above can rely on `amount`.
    schema:
      type: object
      required: [order_id, amount]
      properties:
        order_id: {type: string, minLength: 1}
        amount: {type: number, exclusiveMinimum: 0, multipleOf: 0.01}
    redact: [card.number] # Approvers, auditors and the log see "[redacted]".
  get_*: {idempotent: true, retries: 2, timeout: 20s, result_budget: 16000}

tests: # Publishing fails unless these hold.
  - {tool: get_order, arguments: {order_id: "4471"}, effect: allow}
  - {tool: issue_refund, arguments: {order_id: "4471", amount: 19.99}, rule: small-refunds}
  - {tool: issue_refund, arguments: {order_id: "4471", amount: 129}, rule: refunds}
  - {tool: issue_refund, arguments: {order_id: "4471", amount: 5000}, rule: large-refunds}
  - {tool: issue_refund, arguments: {order_id: "4471", amount: -5}, effect: deny}
  - {tool: delete_customer, rule: no-deleting}
