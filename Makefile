PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --editable

.PHONY: site check serve briefs examples test lint bench

site: $(VENV)/.installed
	$(BIN)/flagbridge build

check serve briefs: $(VENV)/.installed
	$(BIN)/flagbridge $@

examples: $(VENV)/.installed
	for campaign in examples/*/; do $(BIN)/flagbridge build "$$campaign" || exit 1; done

test: $(VENV)/.installed-test
	$(BIN)/python -m pytest -n auto

lint: $(VENV)/.installed-lint
	$(BIN)/ruff check gen tests
	$(BIN)/ruff format --check gen tests
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/.installed
	$(BIN)/python tests/bench/run.py

$(VENV)/pyvenv.cfg:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(VENV)/pyvenv.cfg
	$(INSTALL) .
	@touch $@

$(VENV)/.installed-%: pyproject.toml | $(VENV)/pyvenv.cfg
	$(INSTALL) '.[$*]'
	@touch $@ $(VENV)/.installed
