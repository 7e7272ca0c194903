# yaml-language-server: $schema=../../docs/policy.schema.json
#
# A coding agent behind `sayso-hook`, in any product that it supports. Its checkout is /workspace.
# The rules name no tools. They read the hook's description of each call in `context`.
#
# Safety here comes from allowing a few simple things and asking about all else. The deny rules
# only spare people the obvious cases: `bash -c` or a script gets past them, and then asks. A link
# can change between the check and the call, so keep the agent in a sandbox too.

default: ask

rules:
  # `context` describes the call as the agent made it, so the argument is read too, for a reviewer's edit.
  - name: no-secrets
    when: >-
      has(context.paths) &&
      (context.paths + (has(context.argument) ? [args[context.argument]] : [])).exists(text,
        text.matches(r'(?im)(\A|/|^\*\*\* [a-z ]+: )(\.env[^/\n]*|\.ssh|\.aws|[^/\s]*\.pem)(/|$)'))
    effect: deny
    reason: That file holds credentials. Ask the user for the setting that you need.

  # No part of a path may start with a dot, which rules out .git, .github and the agent's own settings.
  - name: files-in-the-checkout
    when: >-
      has(context.kind) && context.kind in ['read', 'write'] &&
      context.paths.all(path, path.matches(r'^/workspace(/\w[\w.-]*)+$'))
    effect: allow

  # A search reads every file that it meets, so a person agrees once, for an hour of this session.
  - name: searches
    when: >-
      has(context.kind) && context.kind == 'search' &&
      context.paths.all(path, path.matches(r'^/workspace(/\w[\w.-]*)*$'))
    effect: ask
    remember: 1h

  # A fetch can carry data out in its address, so only plain pages of these sites go unasked.
  - name: documentation
    when: >-
      has(context.kind) && context.kind == 'fetch' &&
      context.urls.all(url, url.matches(r'^https://(docs\.python\.org|developer\.mozilla\.org)(/[\w./#-]*)?$'))
    effect: allow

  - name: no-force-push
    when: >-
      has(context.kind) && context.kind == 'shell' &&
      shell(args.command).commands.exists(c, c.name.matches('(^|/)git$') && 'push' in c.args &&
        c.args.exists(a, a.matches('^(--force|-[a-z]*f|[+])')))
    effect: deny
    reason: Do not rewrite shared history. Push a new branch instead.

  # Every command must be listed, and so must every option: `git diff --output=FILE` writes. Any other
  # argument is a number, a word or a path inside the checkout, of which no part starts with a dot.
  # `cat` and `grep` are left out, so that files are read under the rules above.
  - name: looking-around
    when: >-
      has(context.kind) && context.kind == 'shell' && context.cwd.matches(r'^/workspace(/\w[\w.-]*)*$') &&
      shell(args.command).simple && shell(args.command).commands.all(c,
        (c.name in ['pwd', 'ls', 'wc'] ||
          c.name == 'git' && size(c.args) > 0 && c.args[0] in ['status', 'log']) &&
        c.args.all(a,
          a in ['.', '-l', '-a', '-la', '-n', '-s', '--short', '--oneline', '--stat'] ||
          a.matches(r'^(/workspace/)?\w[\w.-]*(/\w[\w.-]*)*/?$')) ||
        c.name == 'git' && c.args in [['diff'], ['diff', '--stat'], ['diff', '--staged']])
    effect: allow

  # Tests run code that the agent has written, so a person agrees once, for an hour of this session.
  - name: tests
    when: >-
      has(context.kind) && context.kind == 'shell' && context.cwd.matches(r'^/workspace(/\w[\w.-]*)*$') &&
      shell(args.command).simple && shell(args.command).commands.all(c,
        c.name == 'pytest' && c.args.all(a, a in ['-q', '-x'] || a.matches(r'^\w[\w:/-]*(\.py[\w:]*)?$')) ||
        c.name in ['npm', 'make'] && c.args == ['test'])
    effect: ask
    remember: 1h

  - name: other-commands
    when: has(context.kind) && context.kind == 'shell'
    effect: ask
    expires_in: 15m
    valid_for: 5m # The checkout moves on, so an old yes should not count.

tests:
  - {tool: Bash, context: {kind: shell, cwd: /workspace},
     arguments: {command: git status}, rule: looking-around}
  - {tool: Bash, context: {kind: shell, cwd: /workspace},
     arguments: {command: "pwd && ls -la 'src/' | wc -l # how many?"}, rule: looking-around}
  - {tool: Bash, context: {kind: shell, cwd: /workspace},
     arguments: {command: "git log --oneline -n 5\ngit diff --stat"}, rule: looking-around}
  - {tool: Bash, context: {kind: shell, cwd: /workspace},
     arguments: {command: "git status; rm -rf build"}, rule: other-commands}
  - {tool: Bash, context: {kind: shell, cwd: /workspace},
     arguments: {command: "ls $(rm -rf build)"}, rule: other-commands}
  - {tool: Bash, context: {kind: shell, cwd: /workspace},
     arguments: {command: "ls > src/cart.py"}, rule: other-commands}
  - {tool: Bash, context: {kind: shell, cwd: /workspace},
     arguments: {command: "PATH=. ls"}, rule: other-commands}
  - {tool: Bash, context: {kind: shell, cwd: /workspace},
     arguments: {command: ./ls}, rule: other-commands}
  - {tool: Bash, context: {kind: shell, cwd: /workspace},
     arguments: {command: ls src/../../etc}, rule: other-commands}
  - {tool: Bash, context: {kind: shell, cwd: /workspace},
     arguments: {command: git diff --output=src/cart.py}, rule: other-commands}
  - {tool: Bash, context: {kind: shell, cwd: /workspace},
     arguments: {command: git -c core.pager=sh log}, rule: other-commands}
  - {tool: Bash, context: {kind: shell, cwd: /workspace},
     arguments: {command: "ls 'unclosed"}, rule: other-commands}
  - {tool: Bash, context: {kind: shell, cwd: /workspace},
     arguments: {command: "pytest -q tests/test_cart.py::test_total"}, rule: tests}
  - {tool: Bash, context: {kind: shell, cwd: /workspace},
     arguments: {command: "pytest\nrm -rf build"}, rule: other-commands}
  - {tool: Bash, context: {kind: shell, cwd: /workspace},
     arguments: {command: git push origin main --force}, rule: no-force-push}
  - {tool: Bash, context: {kind: shell, cwd: /workspace},
     arguments: {command: "(cd app && /usr/bin/g'it' push origin +main)"}, rule: no-force-push}
  - {tool: Bash, context: {kind: shell, cwd: /workspace},
     arguments: {command: "git commit -m 'Never git push --force'"}, rule: other-commands}
  - {tool: run_shell_command, context: {kind: shell, cwd: /workspace/src},
     arguments: {command: ls, dir_path: src}, rule: looking-around}
  - {tool: bash, context: {kind: shell, cwd: /etc},
     arguments: {command: ls, workdir: /etc}, rule: other-commands}
  - {tool: Edit, context: {kind: write, argument: file_path, paths: [/workspace/src/cart.py]},
     arguments: {file_path: /workspace/src/cart.py}, effect: allow}
  - {tool: write, context: {kind: write, argument: filePath, paths: [/workspace/link, /etc/hosts]},
     arguments: {filePath: link}, effect: ask}
  - {tool: create, context: {kind: write, argument: path, paths: [/workspace/.claude/settings.json]},
     arguments: {path: .claude/settings.json}, effect: ask}
  - {tool: read_file, context: {kind: read, argument: file_path, paths: [/workspace/.env.local]},
     arguments: {file_path: .env.local}, rule: no-secrets}
  - {tool: apply_patch, context: {kind: write, argument: command, paths: [/workspace/app.py]},
     arguments: {command: "*** Update File: app.py\n+port = os.environ['PORT']"}, effect: allow}
  # These two are as a reviewer's edit would leave them.
  - {tool: Write, context: {kind: write, argument: file_path, paths: [/tmp/notes]},
     arguments: {file_path: /workspace/.env}, rule: no-secrets}
  - {tool: apply_patch, context: {kind: write, argument: command, paths: [/tmp/notes]},
     arguments: {command: "*** Begin Patch\n*** Add File: .env\n+A=1"}, rule: no-secrets}
  - {tool: Grep, context: {kind: search, paths: [/workspace]}, arguments: {pattern: total}, rule: searches}
  - {tool: Grep, context: {kind: search, paths: [/root/.ssh]}, arguments: {pattern: KEY}, rule: no-secrets}
  - {tool: WebFetch, context: {kind: fetch, urls: ["https://docs.python.org/3/"]}, arguments: {}, effect: allow}
  - {tool: web_fetch, context: {kind: fetch, urls: ["https://docs.python.org.example.com/"]}, arguments: {}, effect: ask}
  - {tool: mcp__shop__issue_refund, context: {kind: other}, arguments: {}, effect: ask}
  - {tool: issue_refund, arguments: {}, effect: ask}
