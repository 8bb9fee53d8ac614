PYTHON_VERSION := $(shell cat .python-version)
PYTHON ?= python$(PYTHON_VERSION)
VENV := .venv
BIN := $(VENV)/bin
SAMPLE := data/sample

# Without DATA: the demo on a generated sample. With it: `paper` on a GPU, and `paper-cpu` without one.
# A GPU that PyTorch cannot use counts too: the command then stops, and names the build to install.
GPU_PIPELINE = $(if $(findstring --device cpu,$(subst =, ,$(strip $(ARGS)))),paper-cpu,$(shell \
  $(BIN)/python -c "from ricecompress.models.gpus import has_gpu; print('paper' if has_gpu() else 'paper-cpu')"))
PIPELINE ?= $(if $(DATA),$(GPU_PIPELINE),demo)
# The shell reads DATA from the environment, so that spaces and quotes in a path stay text.
export DATA

.PHONY: install install-litert full-pipeline test test-slow lint

install: $(VENV)/installed

$(VENV)/installed: .python-version pyproject.toml constraints.txt
	@$(PYTHON) -c "import sys; sys.exit('%d.%d' % sys.version_info[:2] != '$(PYTHON_VERSION)')" 2>/dev/null || { \
	  echo "ricecompress needs Python $(PYTHON_VERSION), and '$(PYTHON)' is missing or is another version."; \
	  echo "Get it with 'uv python install $(PYTHON_VERSION)', 'pyenv install $(PYTHON_VERSION)' or from python.org."; \
	  echo "If you have it under another name: make install PYTHON=/path/to/python"; \
	  exit 1; } >&2
	@# An environment of another Python version cannot be upgraded in place.
	test -d $(VENV)/lib/python$(PYTHON_VERSION) || $(PYTHON) -m venv --clear $(VENV)
	$(BIN)/pip install --constraint constraints.txt --editable '.[dev]'
	touch $@

install-litert: install
	$(BIN)/ricecompress install-litert

$(SAMPLE)/data.yaml: | install
	$(BIN)/ricecompress data sample $(SAMPLE)

full-pipeline: install $(if $(DATA),,$(SAMPLE)/data.yaml)
	$(BIN)/ricecompress run $(PIPELINE) --data "$${DATA:-$(SAMPLE)/data.yaml}" $(ARGS)

# The workers share the cores, so their threads must sleep rather than spin.
test: install
	OMP_WAIT_POLICY=passive $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile

test-slow: install
	$(BIN)/pytest -m slow

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
