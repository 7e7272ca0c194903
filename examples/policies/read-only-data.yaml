# yaml-language-server: $schema=../../docs/policy.schema.json
#
# An analyst's agent that may read the warehouse and change nothing.
#
# The rules look at structured arguments. No pattern can prove that free SQL only reads, so free SQL
# goes to a person. Give the tools a read-only database role too.

default: deny # A new tool is refused until a rule names it.

rules:
  - name: catalogue
    tools: [list_tables, describe_table]
    effect: allow

  # Up to 100,000 rows an hour for each agent, so that a table cannot be drained page by page.
  - name: open-tables
    tools: [read_rows]
    when: args.table in ['orders', 'products', 'shipments']
    effect: allow
    limit: {sum: args.limit, max: 100000, per: 1h}

  # `on_behalf_of` is the agent's word. It is fit to refuse a call by, never to allow one.
  - name: someone-must-be-asking
    when: on_behalf_of == null
    effect: deny
    reason: Say whom this is for, in on_behalf_of.

  # Any other table, free SQL, and the open tables once the limit is spent.
  - name: data-owners
    tools: [read_rows, run_sql]
    effect: ask
    approvers: [group:data-owners]
    slack_channel: dm # Each owner is asked in private.
    expires_in: 8h

tools:
  read_rows:
    schema:
      type: object
      required: [table, limit]
      additionalProperties: false
      properties:
        table: {type: string}
        columns: {type: array, items: {type: string}}
        where: {type: object}
        limit: {type: integer, minimum: 1, maximum: 10000}
    redact: [where.email]
    idempotent: true
    retries: 2
  # For every tool. The model gets a preview of a larger result, and can page through the rest.
  "*": {timeout: 60s, result_budget: 20000}

tests:
  - {tool: list_tables, effect: allow}
  - {tool: read_rows, arguments: {table: orders, limit: 500}, rule: open-tables}
  - {tool: read_rows, arguments: {table: orders}, effect: deny}
  - {tool: read_rows, arguments: {table: salaries, limit: 5}, rule: someone-must-be-asking}
  - {tool: run_sql, arguments: {sql: select 1}, on_behalf_of: sam@example.com, rule: data-owners}
  - {tool: drop_table, arguments: {table: orders}, on_behalf_of: sam@example.com, effect: deny}
