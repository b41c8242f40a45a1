# The version in .python-version, else any later one. Each is tried outside this folder, because in it pyenv
# would run nothing on a machine that lacks that version.
CANDIDATES := python$(shell cat .python-version) python3 python3.15 python
IS_RECENT := import sys; assert sys.version_info >= (3, 14); print(sys.executable)
PYTHON ?= $(shell cd / && for each in $(CANDIDATES); do $$each -c '$(IS_RECENT)' 2>/dev/null && break; done)
BIN := .venv/bin

.PHONY: demo test lint

demo: .venv/installed
	$(BIN)/camreid demo

test: .venv/installed-dev
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/installed: pyproject.toml .python-version
	"$(or $(PYTHON),$(error camreid needs Python 3.14 or later))" -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

# TrackEval is only a reference for the scores. Its dependencies would add a second build of OpenCV.
.venv/installed-dev: .venv/installed
	$(BIN)/pip install --quiet --editable '.[dev]'
	$(BIN)/pip install --quiet --no-deps trackeval
	touch $@
