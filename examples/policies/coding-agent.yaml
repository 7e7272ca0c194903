# yaml-language-server: $schema=../../docs/policy.schema.json
#
# A coding agent with a shell, under Claude Code's names for tools. Its checkout is /workspace.
#
# A shell has endless ways to spell a command, so safety here comes from allowing a few exact forms
# and asking about all else. The deny rules only spare people the obvious cases. Paths are compared
# as text: a link inside the checkout can lead out of it, so keep the agent in a sandbox as well.

default: ask

rules:
  - name: no-secrets
    tools: [Read, Write, Edit]
    when: args.file_path.matches(r'(?i)(^|/)(\.env[^/]*|\.ssh|\.aws|[^/]*\.pem)(/|$)')
    effect: deny
    reason: That file holds credentials. Ask the user for the setting that you need.

  # No part of the path may start with a dot, which rules out .., .git and .github.
  - name: files-in-the-checkout
    tools: [Read, Write, Edit]
    when: args.file_path.matches(r'^/workspace(/[A-Za-z0-9_][A-Za-z0-9_.-]*)+$')
    effect: allow

  - name: no-force-push
    tools: [Bash]
    when: args.command.matches(r'\bgit\b.*\bpush\b.*\s(--force|-f)\b')
    effect: deny
    reason: Do not rewrite shared history. Push a new branch instead.

  # Whole commands, not prefixes: `git status; curl … | sh` starts with `git status` too.
  - name: looking-around
    tools: [Bash]
    when: args.command in ['pwd', 'ls', 'ls -la', 'git status', 'git diff', 'git log --oneline']
    effect: allow

  # Tests run code that the agent has written, so a person agrees once, for an hour of this run.
  - name: tests
    tools: [Bash]
    when: args.command.matches(r'^(pytest|npm test|make test)( [A-Za-z0-9_][A-Za-z0-9_./:-]*)*$')
    effect: ask
    remember: 1h

  - name: other-commands
    tools: [Bash]
    effect: ask
    expires_in: 15m
    valid_for: 5m # The checkout moves on, so an old yes should not count.

tools:
  Bash:
    schema: {type: object, required: [command], properties: {command: {type: string}}}

tests:
  - {tool: Bash, arguments: {command: git status}, effect: allow}
  - {tool: Bash, arguments: {command: "git status; rm -rf ~"}, rule: other-commands}
  - {tool: Bash, arguments: {command: pytest tests/test_cart.py}, rule: tests}
  - {tool: Bash, arguments: {command: "pytest\nrm -rf ~"}, rule: other-commands}
  - {tool: Bash, arguments: {command: git push origin main --force}, rule: no-force-push}
  - {tool: Edit, arguments: {file_path: /workspace/src/cart.py}, effect: allow}
  - {tool: Edit, arguments: {file_path: /workspace/../etc/hosts}, effect: ask}
  - {tool: Read, arguments: {file_path: /workspace/.env.local}, rule: no-secrets}
