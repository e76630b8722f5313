PYTHON ?= python3
UV := .venv/bin/uv
LOWEST := .venv/lowest

# Between them, these use each direct dependency.
QUICK_TESTS := \
	tests/analysis/test_calibration.py tests/analysis/test_paired.py \
	tests/inputs/documents/test_pdf_reader.py \
	tests/inputs/documents/test_ocr.py::test_a_chinese_table_among_text_is_read_by_rows \
	tests/inputs/documents/test_ocr.py::test_easyocr_reads_a_scan_that_is_upside_down \
	tests/inputs/questions/test_coverage.py::test_a_topic_that_only_the_set_has_is_shown \
	tests/inputs/questions/test_dates.py tests/inputs/targets/test_stream.py \
	tests/integrations/test_notify.py tests/integrations/test_validation.py tests/integrations/tracking \
	tests/language/models/test_chat.py tests/language/models/test_encoder.py \
	tests/language/text/prose/test_forms.py tests/language/text/test_quantities.py \
	tests/orchestration/test_webserver.py tests/project/settings tests/report/test_charts.py \
	tests/resources/test_workers.py tests/storage/test_files.py tests/storage/test_store.py \
	tests/storage/tables/test_editing.py tests/storage/tables/test_writing.py

.PHONY: demo test test-lowest lint install lock chosen-torch

demo: install
	.venv/bin/ragas-dagster demo

test: install
	OMP_NUM_THREADS=1 .venv/bin/pytest --numprocesses 2 --dist loadfile

# The lowest versions that pyproject.toml allows, in an environment of their own. Run this after changing a bound.
test-lowest: | $(UV)
	$(UV) venv --quiet --allow-existing --python $(PYTHON) $(LOWEST)
	$(UV) pip compile pyproject.toml --all-extras --resolution lowest-direct --upgrade --python $(LOWEST) \
		--quiet --output-file $(LOWEST)/requirements.txt
	$(UV) pip install --quiet --python $(LOWEST) --requirement $(LOWEST)/requirements.txt --group quick-tests --editable .
	$(LOWEST)/bin/pytest $(QUICK_TESTS)

lint: install
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy
	.venv/bin/lint-imports

# TORCH=pypi, conda-forge or cpu chooses the build of torch: see install.sh.
install: .venv/installed

# Run this after changing the dependencies in pyproject.toml. Versions that still fit are kept.
lock: $(UV)
	$(UV) pip compile pyproject.toml --group dev --all-extras --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --output-file requirements.lock

.venv/installed: requirements.lock pyproject.toml $(if $(TORCH),chosen-torch) | $(UV)
	PYTHON=$(PYTHON) ./install.sh
	touch $@

$(UV):
	PYTHON=$(PYTHON) ./install.sh uv
