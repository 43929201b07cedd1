# Every target creates .venv first if it is missing. Only Python and make are needed.

PYTHON ?= python3
BIN := .venv/bin
SOURCES := tdgen templates defs generated tests

# Without bytecode, each command would compile tdgen anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: generate test check lint bench coverage

# Bring generated/ up to date with defs/.
generate: $(BIN)/.has-tdgen
	$(BIN)/tdgen defs/ -o generated/

# Fail if generated/ is out of date.
check: $(BIN)/.has-tdgen
	$(BIN)/tdgen defs/ -o generated/ --check

test: $(BIN)/.has-dev
	$(BIN)/python -m pytest -q -n auto

# Hooks are copied into packages, where ruff has its defaults. Their `import a as a` is not.
lint: $(BIN)/.has-dev
	$(BIN)/black --check --quiet --diff $(SOURCES)
	$(BIN)/ruff check $(SOURCES)
	$(BIN)/ruff check --isolated --ignore PLC0414 tdgen/library
	$(BIN)/mypy tdgen generated

bench: $(BIN)/.has-bench
	PATH="$(CURDIR)/$(BIN):$$PATH" $(BIN)/python tests/benchmarks/run.py

# Bring the table of docs/coverage.md up to date. It needs MLIR 22's .td files.
coverage: $(BIN)/.has-tdgen
	$(BIN)/python tests/benchmarks/coverage_table.py

$(BIN)/pip:
	$(PYTHON) -m venv .venv

$(BIN)/.has-tdgen: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e .
	touch $@

$(BIN)/.has-dev $(BIN)/.has-bench: $(BIN)/.has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e '.[$*]'
	touch $@ $(BIN)/.has-tdgen
