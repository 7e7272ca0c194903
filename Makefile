PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python
COMPILE := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
	clients/python/pyproject.toml
PROJECTS := pyproject.toml clients/python/pyproject.toml

.PHONY: run test test-all test-quick test-versions lint check-packages bench chaos dev envs node schema pins

run: export SAYSO_POLICY ?= examples/refund/policy.yaml
run: .venv/run.stamp
	@exec $(BIN)/sayso serve $(ARGS)

test: dev envs node
	$(BIN)/python -m pytest -n 3 --dist worksteal $(ARGS)

# Every combination of case, framework and database, of which `test` runs a part.
test-all: dev envs node
	$(BIN)/python -m pytest -n 3 --dist worksteal --all $(ARGS)

# The pure transitions, the policy, the API on SQLite and the Python client. It needs only the main environment.
QUICK := $(addprefix tests/,calls approvers runs facts presentation policy api client test_layout.py)
test-quick: dev
	$(BIN)/python -m pytest -n 3 --dist worksteal --quick $(QUICK) $(ARGS)

test-versions: dev node
	$(BIN)/python -m tests.scenarios.versions $(ARGS)

lint: dev node types-main types-frameworks types-crewai types-claude types-strands
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(if $(NODE),cd clients/typescript && $(NPM) run lint)

# An integration and its example are checked in the environment that has their framework.
IN_frameworks := agno deepagents google_adk langchain langgraph llama_index openai_agents
IN_crewai := autogen crewai smolagents
IN_claude := claude_agent_sdk
IN_strands := agent_framework strands
sources = $(1:%=clients/python/src/sayso/integrations/%) $(wildcard $(1:%=examples/frameworks/%_agent.py))

types-main: dev
	$(BIN)/mypy $(addprefix --exclude ,$(call sources,$(IN_frameworks) $(IN_crewai) $(IN_claude) $(IN_strands)))

types-%: dev envs
	$(BIN)/mypy --cache-dir .mypy_cache/$* --python-executable .venv/envs/$*/bin/python $(call sources,$(IN_$*))

check-packages: dev
	$(BIN)/python -m tests.packaging

bench: dev .venv/peers/stamp
	$(BIN)/python -m benchmarks $(ARGS)

.venv/peers/stamp: requirements/peers.txt $(BIN)/uv
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(@D)
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(@D)/bin/python -r $<
	@touch $@

chaos: dev
	$(BIN)/python -m tests.chaos $(ARGS)

dev: .venv/dev.stamp

# A framework whose dependencies clash with the others' is tested in an environment of its own.
ENVS := $(basename $(notdir $(wildcard requirements/envs/*.in)))
envs: $(ENVS:%=.venv/envs/%/stamp)

.venv/envs/%/stamp: requirements/envs/%.txt clients/python/pyproject.toml $(BIN)/uv
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(@D)
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(@D)/bin/python -r $< -e clients/python
	@touch $@

# The tests that run the real Goose are skipped until this has installed it (315 MB).
.PHONY: goose
goose: dev
	$(NPM) install --prefix .venv/goose --ignore-scripts --no-audit --no-fund @aaif/goose-acp@1.50.0

# The same for the other products that run `sayso-hook` (1.3 GB).
.PHONY: products
products: dev
	$(NPM) install --prefix .venv/products --ignore-scripts --no-audit --no-fund \
		@openai/codex@0.177.4 @google/gemini-cli@0.72.0 @github/copilot@1.0.102 opencode-ai@1.19.5

# The tests that run the real litewitness are skipped until this has unpacked it. They also need ssh-agent.
# It is Debian 14's, since Debian 13's panics at each cosignature.
.PHONY: witness
witness: .venv/witness/usr/bin/litewitness
.venv/witness/usr/bin/litewitness:
	.ci/unpack forky torchwood .venv/witness

# The tests of the Helm chart and the alert rules are skipped until this has installed helm and promtool.
.PHONY: deploy-tools
deploy-tools: .venv/helm/bin/helm .venv/prometheus/usr/bin/promtool
.venv/helm/bin/helm:
	micromamba create --yes --quiet --prefix "$(CURDIR)/.venv/helm" --channel conda-forge kubernetes-helm=4.2.0
.venv/prometheus/usr/bin/promtool:
	.ci/unpack bookworm prometheus .venv/prometheus

# The TypeScript client is checked with the first Node of version 22 or later on PATH or in .venv/node.
NODE := $(shell for node in node .venv/node/bin/node; do \
	$$node -p 'parseInt(process.versions.node) >= 22 ? process.execPath : process.exit(1)' 2>/dev/null && break; done)
NPM := PATH="$(dir $(NODE)):$$PATH" npm --loglevel=error

node: $(if $(NODE),clients/typescript/node_modules/.package-lock.json $(BIN)/uv)
ifeq ($(NODE),)
	@echo "The TypeScript client is left out: there is no Node 22 or later on PATH or in .venv/node."
	@rm -rf .venv/envs/node
else
	@mkdir -p .venv/envs/node && ln -sfn $(dir $(NODE)) .venv/envs/node/bin
endif

clients/typescript/node_modules/.package-lock.json: clients/typescript/package-lock.json
	cd clients/typescript && $(NPM) ci --ignore-scripts

# Writes the TypeScript client's types again after the API changes.
schema: dev node
	$(BIN)/python -m tests.typescript.schema

# Compiles the pins again after a dependency changes. ARGS=--upgrade moves them all forward.
pins: $(ENVS:%=pins-%) pins-node $(BIN)/uv
	$(COMPILE) pyproject.toml requirements/dev.in -o requirements/dev.txt $(ARGS)
	$(COMPILE) pyproject.toml requirements/run.in -c requirements/dev.txt -o requirements/run.txt $(ARGS)
	$(COMPILE) requirements/peers.in -o requirements/peers.txt $(ARGS)

# npm writes each package's funding links into the lock file, which is to hold no address.
pins-node: $(BIN)/uv
	$(BIN)/python -c 'import json, pathlib; lock = pathlib.Path("clients/typescript/package-lock.json"); \
	pins = json.loads(lock.read_bytes()); [each.pop("funding", None) for each in pins["packages"].values()]; \
	lock.write_text(json.dumps(pins, indent=2) + "\n")'

pins-%: $(BIN)/uv
	$(COMPILE) requirements/envs/$*.in -o requirements/envs/$*.txt $(ARGS)

$(BIN)/uv: requirements/installer.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Sayso needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r $<
	@touch $@

.venv/%.stamp: requirements/%.txt $(PROJECTS) $(BIN)/uv
	$(INSTALL) -r $< -e . -e clients/python
	@touch $@
