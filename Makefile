PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --constraint envs/constraints.txt

.PHONY: run test install lint test-lowest test-release test-slurm

run: install
	$(BIN)/evenhand run $(ARGS)

test: .venv/installed-test
	OMP_NUM_THREADS=1 OMP_WAIT_POLICY=PASSIVE $(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder \
		--max-worker-restart 0 $(ARGS)

install: .venv/installed

lint: .venv/installed-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/snakefmt --check Snakefile rules
	$(BIN)/snakemake --lint

test-lowest:
	PYTHON=$(PYTHON) .ci/lowest --numprocesses 2 --dist loadfile $(ARGS)

test-release: .venv/installed-test
	$(BIN)/pytest -m release -o faulthandler_timeout=0 tests/release $(ARGS)

test-slurm: .venv/installed-test
	tests/slurm/with-cluster $(BIN)/pytest -m slurm tests/slurm $(ARGS)

.venv/installed: pyproject.toml envs/constraints.txt
	$(PYTHON) -m venv .venv
	$(PIP) --editable .
	touch $@

.venv/installed-test: .venv/installed
	$(PIP) --editable '.[test,lint]'
	touch $@
