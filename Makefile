PYTHON ?= python3
BIN := .venv/bin

.PHONY: install serve test lint benchmark

install: .venv/installed

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@

serve: install
	$(BIN)/judge serve $(if $(PORT),--port $(PORT))

test: install
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadgroup

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

PARTS ?= question_speed start_speed growth build_speed

benchmark: install
	@for part in $(PARTS); do $(BIN)/python tests/benchmarks/$$part.py || exit; done
