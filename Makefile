# Each target sets up all that it needs, in .venv and node_modules.
PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest --dist loadfile --no-loadscope-reorder
TYPES := client/platform/protocol.d.ts

.PHONY: run client test test-long kernels lint types format check-install check-wheels bench kills soak screenshots

run: client
	$(BIN)/caribbean-stud serve $(ARGS)

client: .venv/.installed
	@$(BIN)/python -m scripts.bundle

test: .venv/.installed-dev
	$(PYTEST) -n 2 -m "not long" $(ARGS)

# More workers than cores, since these tests often wait for a browser or a clock.
test-long: .venv/.installed-dev node_modules/.package-lock.json
	$(PYTEST) -n 4 -m long $(ARGS)

# Or each of the tests' workers would compile them for itself.
kernels: .venv/.installed-dev
	$(BIN)/python -c 'from caribbean_stud.server.analyst.worker import load_kernels; load_kernels()'

lint: .venv/.installed-dev types
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run check

format: .venv/.installed-dev node_modules/.package-lock.json
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	npm run format

types: client node_modules/.package-lock.json
	$(BIN)/python scripts/schemas.py | npx json2ts --unreachableDefinitions --no-additionalProperties > $(TYPES)

check-install: .venv/.installed-dev
	$(BIN)/python -m scripts.check_install $(ARGS)

check-wheels: .venv/.installed-dev
	$(BIN)/python -m scripts.check_wheels

bench: .venv/.installed-dev client
	$(BIN)/python -m benchmarks.pages
	$(BIN)/python -m benchmarks.pocket
	$(BIN)/python -m benchmarks.showdown
	$(BIN)/python -m benchmarks.odds
	$(BIN)/python -m benchmarks.load
	$(BIN)/python -m benchmarks.load.capacity
	$(BIN)/python -m benchmarks.load.burst

kills: .venv/.installed-dev
	KILLS=200 $(BIN)/pytest -n 2 -rP tests/faults/test_kill.py

soak: .venv/.installed-dev
	$(BIN)/python -m tests.simulation.soak $(ARGS)

screenshots: .venv/.installed-dev client
	$(BIN)/python -m scripts.screenshots

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("This needs Python 3.11 or newer: make PYTHON=python3.11 ...")'
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/python
	@echo "Installing into .venv. This takes a minute, once."
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/.installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	@touch $@ .venv/.installed

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
	@touch $@
