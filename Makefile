PYTHON ?= python3
# Name a release, as in TORCH=torch==2.13.0, to get a particular build of PyTorch.
TORCH ?= torch
BIN := .venv/bin

.PHONY: setup demo test lint test-slow test-oldest test-experimental
.DELETE_ON_ERROR:

## .venv with the development tools, the extras accurate and dask, and the language pipelines
setup: .venv/.dev

## Predictions on a short passage, and a check of two subtitle files
demo: .venv/.light
	@$(BIN)/python scripts/demo.py

## The linters and the quick tests
test: lint
	$(BIN)/python -m pytest

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

## The tests that need real data, a download, a browser or a clean environment
test-slow: setup
	$(BIN)/python -m pytest -m slow

## The quick tests on spaCy 3.7, and on the oldest release that we allow of each dependency
test-oldest: .venv-oldest/.ready
	.venv-oldest/bin/python -m pytest

## Train spacy-experimental's coreference component, and feed our pipeline with it
test-experimental: .venv-experimental/.ready
	.venv-experimental/bin/python -c "import spacy_experimental, torch"
	.venv-experimental/bin/python -m pytest -m slow tests/project/test_experimental.py

%/bin/python:
	$(PYTHON) -m venv $*

.venv/.light: pyproject.toml | .venv/bin/python
	$(BIN)/python -m pip install --quiet -e .
	$(BIN)/python scripts/install_pipelines.py en fr
	touch $@

.venv/.dev: pyproject.toml | .venv/bin/python
	$(BIN)/python -m pip install --quiet -e ".[dev,accurate,dask]"
	$(BIN)/python scripts/install_pipelines.py en fr de
	touch .venv/.light $@

.venv-oldest/.ready: pyproject.toml | .venv-oldest/bin/python .venv/.dev
	$(BIN)/uv pip install --quiet --python $(@D) --resolution lowest-direct -e ".[test,accurate,dask]"
	$(@D)/bin/python scripts/install_pipelines.py en fr de
	touch $@

.venv-experimental/.ready: pyproject.toml | .venv-experimental/bin/python
	$(@D)/bin/python -m pip install --quiet --no-compile "$(TORCH)" -e ".[test,experimental]"
	$(@D)/bin/python scripts/install_pipelines.py en fr
	touch $@
