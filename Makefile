PYTHON ?= python3
VENV ?= .venv
SITE ?= build/site
BIN := $(VENV)/bin

.PHONY: demo test bench docs site

demo: $(VENV)/.installed
	$(BIN)/zalp run scenarios/mill-at-kremmin.yaml

test: $(VENV)/.installed-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -n auto

docs: $(VENV)/.installed
	$(BIN)/zalp book docs/rules.md docs/rules.ru.md docs/table.md
	$(BIN)/zalp book docs/sample/chapter.ru.md
	$(BIN)/python -X utf8 docs/list_keys.py > docs/keys.ru.md

# The judge's page as a static folder. RULES is a ruleset, or an event's folder or its zalp.yaml.
site: $(VENV)/.installed-site
	$(BIN)/python -m zalp.site --into "$(SITE)" $(if $(RULES),"$(RULES)")

# Timed as users have it: installed from a wheel, in an environment of its own.
bench:
	$(PYTHON) -m venv build/bench
	build/bench/bin/pip install --quiet --upgrade ".[bench,pdf]"
	build/bench/bin/python benchmarks/peers.py
	build/bench/bin/python benchmarks/scaling.py
	build/bench/bin/python benchmarks/features.py
	build/bench/bin/python benchmarks/commander.py

$(VENV)/.installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --editable .
	touch $@

$(VENV)/.installed-site: $(VENV)/.installed
	$(BIN)/pip install --quiet --editable ".[site]"
	touch $@

$(VENV)/.installed-test: $(VENV)/.installed
	$(BIN)/pip install --quiet --editable ".[test]"
	touch $@
