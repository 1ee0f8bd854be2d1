# Each target sets up what it needs, in .venv. It takes Node.js and the Python in .python-version.
VERSION := $(shell cat .python-version)
BIN := .venv/bin
PIP := $(BIN)/pip$(VERSION)
INSTALL = $(BIN)/python -m pip install --disable-pip-version-check --constraint constraints.txt

.PHONY: run test lint frontend test-training test-deployment notebooks site

run:
	@python3 start.py $(ARGS)

test: lint
	$(BIN)/pytest --numprocesses 2 --dist loadfile --nbval --durations 10 tests notebooks $(ARGS)

lint: .venv/has-tests node_modules/.package-lock.json
	$(BIN)/python -m tools.frontend --lint --fresh
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/mypy --platform win32 --cache-dir .mypy_cache/win32
	$(BIN)/lint-imports

# Installs, servers and other browsers, for real. docs/contributing.md lists what it needs.
test-deployment: .venv/has-tests node_modules/.package-lock.json
	$(BIN)/pytest tests/deployment $(ARGS)

# The whole tutor as static files, in build/site/. LESSONS=folder adds your own.
site: .venv/has-builder node_modules/.package-lock.json
	$(BIN)/python -m tools.frontend
	$(BIN)/python -m tools.site $(if $(LESSONS),--lessons "$(LESSONS)")

frontend: .venv/has-tests node_modules/.package-lock.json
	$(BIN)/python -m tools.frontend --fix

# The trainer needs PyTorch, which on Linux is a download of several gigabytes.
test-training: .venv/has-training
	$(BIN)/pytest tests/training $(ARGS)

notebooks: .venv/has-tests
	$(BIN)/python -m tools.execute notebooks/*.ipynb

# A .venv that another Python made lacks this file, and is replaced.
$(PIP):
	@python$(VERSION) -V || { echo "Install Python $(VERSION): see docs/contributing.md."; exit 1; }
	python$(VERSION) -m venv --clear .venv

.venv/has-builder: pyproject.toml constraints.txt $(PIP)
	$(INSTALL) --quiet --editable '.[site]'
	@touch $@

.venv/has-tests: pyproject.toml constraints.txt $(PIP)
	$(INSTALL) --quiet --editable '.[test]'
	$(BIN)/python -c 'from tools.harness import fetch_chromium; fetch_chromium()'
	@touch $@ .venv/has-tutor .venv/has-builder

.venv/has-training: .venv/has-tests
	$(INSTALL) --quiet --editable '.[test,train]'
	@touch $@

node_modules/.package-lock.json: package-lock.json | $(PIP)
	@$(BIN)/python -m tools.node
	npm ci --ignore-scripts --no-audit --no-fund
