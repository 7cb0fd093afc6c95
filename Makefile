# Each target sets up what it needs in .venv/.
PYTHON ?= python3
BIN := .venv/bin
OLDEST := .venv/oldest
TESTS ?= tests

.PHONY: run test lint oldest benchmarks

run: .venv/.core
	$(BIN)/tefuda sim digiko --games 1000
	$(BIN)/tefuda sim yandere --games 1000

test: .venv/.dev
	$(BIN)/pytest -q -n auto

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The tests, with each library at the lowest version that pyproject.toml allows. The second install keeps those.
oldest: .venv/.dev
	$(BIN)/uv venv --quiet --clear --seed --python $(BIN)/python $(OLDEST)
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(OLDEST) --resolution lowest-direct -e ".[all]"
	$(BIN)/uv pip install --quiet --python $(OLDEST) -e ".[test]"
	$(OLDEST)/bin/pytest -q -n auto $(TESTS)

benchmarks: .venv/.benchmarks
	$(BIN)/python benchmarks/speed.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.core: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e .
	touch $@

.venv/.dev .venv/.benchmarks: .venv/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e ".[$*]"
	touch $@
