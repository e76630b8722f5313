PYTHON ?= python3
UV := .venv/bin/uv

.PHONY: demo test lint install lock

demo: install
	.venv/bin/ragas-dagster demo

test: install
	.venv/bin/pytest

lint: install
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy
	.venv/bin/lint-imports

install: .venv/installed

# Run this after changing the dependencies in pyproject.toml. Versions that still fit are kept.
lock: $(UV)
	$(UV) pip compile pyproject.toml --group dev --all-extras --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --output-file requirements.lock

# Without compiled bytecode, imports are about six times slower.
.venv/installed: requirements.lock pyproject.toml | $(UV)
	$(UV) pip install --quiet --python .venv --compile-bytecode --requirement requirements.lock --editable .
	.venv/bin/python -m compileall -q ragas_dagster
	touch $@

$(UV):
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	.venv/bin/python -m pip install --quiet uv==0.13.15
