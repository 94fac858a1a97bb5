# Each target makes the environment that it needs, with the versions in requirements.lock.
PYTHON ?= python3
BIN := .venv/bin
PYTEST := OPENBLAS_NUM_THREADS=1 $(BIN)/pytest --numprocesses auto --dist worksteal
PACKAGE := pyproject.toml requirements.lock service/version.py

.PHONY: run test test-all snapshots check generate page lock clients browsers bench mutate

run: .venv/has-run  ## Serve on 127.0.0.1:8000; ARGS="--port 9000" passes flags
	$(BIN)/pontoon serve $(ARGS)

test: .venv/has-test  ## The quick tests, which start no server and no browser
	$(PYTEST) -m "not slow" --ignore tests/browser --ignore tests/server $(ARGS)

test-all: .venv/has-test  ## Every test; those of the page need Chromium
	$(PYTEST) $(ARGS)

snapshots: .venv/has-test  ## Rewrite them after a change of wording; it cannot be done on several cores
	$(BIN)/pytest tests/api/wording tests/engine/odds --snapshot-update

check: .venv/has-dev  ## Everything static
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/openapi-spec-validator openapi.yaml
	$(BIN)/hadolint Dockerfile

generate: .venv/has-test  ## Rewrite openapi.yaml and the table in docs/rules.md
	$(BIN)/python -m service.web.spec

page: .venv/has-test .venv/has-npm  ## Rebuild service/page/built after editing the page; needs npm
	$(BIN)/python -m tests.support.bundle

lock: .venv/has-dev  ## ARGS=--upgrade moves to the newest versions
	$(BIN)/uv pip compile --quiet pyproject.toml --all-extras --universal --python-version 3.11 \
		--no-header --no-annotate --output-file requirements.lock $(ARGS)

clients: .venv/has-clients .venv/compilers .venv/has-npm  ## Needs npm and micromamba; ARGS="-k go" takes one
	micromamba run --prefix $(CURDIR)/.venv/compilers $(BIN)/pytest tests/clients/check_clients.py $(ARGS)

browsers: .venv/has-browsers .venv/gecko .venv/has-npm  ## Firefox, WebKit and axe-core; docs/testing.md has what it needs
	PATH="$$PATH:$(CURDIR)/.venv/gecko/bin" SE_OFFLINE=true xvfb-run --auto-servernum \
		$(BIN)/pytest tests/browser/check_access.py tests/browser/check_engines.py $(ARGS)

bench: .venv/has-bench  ## Needs wrk; docs/performance.md explains the output
	$(BIN)/python -m tests.bench.speed $(ARGS)

mutate: .venv/has-dev  ## Slow; docs/testing.md explains it. ARGS=schemas/fields.py takes one file
	$(BIN)/python -m tests.mutation $(ARGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/has-run: $(PACKAGE) | $(BIN)/python
	$(BIN)/pip install --quiet --constraint requirements.lock --editable .
	touch $@

.venv/compilers: tests/clients/environment.yml | $(BIN)/python
	micromamba create --quiet --yes --prefix $(CURDIR)/$@ --file $<
	touch $@

.venv/gecko: | $(BIN)/python
	micromamba create --quiet --yes --prefix $(CURDIR)/$@ --channel conda-forge geckodriver

.venv/has-npm: tests/clients/package-lock.json | $(BIN)/python
	npm ci --prefix tests/clients --silent --no-audit --no-fund
	touch $@

.venv/has-test .venv/has-dev .venv/has-clients .venv/has-browsers .venv/has-bench: .venv/has-%: $(PACKAGE) | $(BIN)/python
	$(BIN)/pip install --quiet --constraint requirements.lock --editable '.[$*]'
	touch $@ .venv/has-run .venv/has-test
