PYTHON ?= python3
VENV ?= .venv
BIN := $(abspath $(VENV))/bin

# loadfile keeps a notebook's cells, and a module's tests, on one worker and in order. Files run
# in the order given, so that the long ones do not leave one worker to finish alone.
PYTEST := PATH="$(BIN):$$PATH" "$(BIN)/python" -m pytest -n 2 --dist loadfile --no-loadscope-reorder
NBVAL := --nbval --nbval-current-env
# Their searches and studies take most of a minute each.
LONG_NOTEBOOKS := notebooks/05_explore.ipynb notebooks/07_is_it_fair.ipynb
# In a container everyone is root, and JupyterLab then starts only if told to.
AS_ROOT := $(if $(filter 0,$(shell id -u)),--allow-root)

.PHONY: play test test-slow lint notebooks

play: $(VENV)/.play
	"$(BIN)/treasures-nb" $(AS_ROOT) $(ARGS)

test: $(VENV)/.dev
	$(PYTEST) $(NBVAL) -m "not slow" $(addprefix --ignore=,$(LONG_NOTEBOOKS)) notebooks tests $(ARGS)

test-slow: $(VENV)/.dev
	$(PYTEST) -m slow tests $(ARGS)
	$(PYTEST) $(NBVAL) $(LONG_NOTEBOOKS)

lint: $(VENV)/.dev
	"$(BIN)/ruff" check
	"$(BIN)/ruff" format --check
	"$(BIN)/mypy"
	"$(BIN)/lint-imports" --no-logo

notebooks: $(VENV)/.dev
	"$(BIN)/python" tools/refresh_notebooks.py $(ARGS)

# pip is the last thing that venv writes, so a set-up that failed halfway is done again.
$(VENV)/bin/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("This needs Python 3.11 or later. Try: make play PYTHON=python3.11")'
	$(PYTHON) -m venv "$(VENV)"

$(VENV)/.play: pyproject.toml | $(VENV)/bin/pip
	"$(BIN)/python" -m pip install --disable-pip-version-check --editable .
	touch "$@"

$(VENV)/.dev: pyproject.toml | $(VENV)/bin/pip
	"$(BIN)/python" -m pip install --disable-pip-version-check --editable ".[dev]"
	touch "$@" "$(VENV)/.play"
