# Each target sets up what it needs in .venv/.
PYTHON ?= python3
BIN := .venv/bin
OLDEST := .venv/oldest
TESTS ?= tests
# Neighbouring tests share loaded games, so each worker keeps to one stretch of them.
PYTEST := pytest -q -n auto --dist worksteal
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
# Many container images set it, and then every process that a test starts compiles its libraries again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: setup run test lint oldest benchmarks

run: .venv/.core
	$(BIN)/tefuda sim digiko --games 1000
	$(BIN)/tefuda sim yandere --games 1000

setup: .venv/.dev

test: .venv/.dev
	$(BIN)/$(PYTEST) $(TESTS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The tests, with each library at the lowest version that pyproject.toml allows. The second install keeps those.
oldest: .venv/.dev
	$(BIN)/uv venv --quiet --clear --seed --python $(BIN)/python $(OLDEST)
	$(BIN)/uv pip install --quiet --python $(OLDEST) --resolution lowest-direct -e ".[cluster,lab,lsp,print,web]"
	$(BIN)/uv pip install --quiet --python $(OLDEST) -e ".[test]"
	$(OLDEST)/bin/$(PYTEST) $(TESTS)

benchmarks: .venv/.benchmarks
	$(BIN)/python benchmarks/native.py
	$(BIN)/python benchmarks/speed.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.core: pyproject.toml | $(BIN)/python
	$(PIP) -e .
	touch $@

# uv is several times quicker, but does not read pip's settings, such as a mirror.
.venv/.dev .venv/.benchmarks: .venv/.%: pyproject.toml | $(BIN)/python
	$(PIP) uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python -e ".[$*]" || $(PIP) -e ".[$*]"
	touch $@
