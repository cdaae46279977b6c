PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
EXTRAS := .venv/.extras
INSTALL ?= $(BIN)/python -m pip install
# Tests often wait for a server or a program, so more workers than cores finish sooner.
WORKERS ?= $(shell $(PYTHON) -c 'import os; print(os.cpu_count() + 2)')
PYTEST = $(BIN)/pytest --quiet --numprocesses $(WORKERS) --dist worksteal

.PHONY: setup demo test test-slow test-all test-bridges memories test-memories soak lint format docs bench bench-large ranking

setup: $(READY)

$(READY): pyproject.toml constraints.txt
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(INSTALL) --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@

demo: setup
	$(BIN)/worldreplay demo

test: setup
	$(PYTEST)

$(EXTRAS): $(READY)
	$(INSTALL) --quiet --constraint constraints.txt --editable '.[dev,cluster,mem0,zep]'
	touch $@

test-slow: $(EXTRAS)
	$(PYTEST) -m 'slow and not soak'

test-all: $(EXTRAS)
	$(PYTEST) -m 'not soak' --ignore tests/bridges

# Inspect and OpenEnv each need older packages than constraints.txt pins, and so an environment of their own.
build/inspect/.ready: pyproject.toml
	$(PYTHON) -m venv $(@D) && $(@D)/bin/python -m pip install --quiet --editable '.[inspect]' openai && touch $@

build/openenv/.ready: bridges/openenv/pyproject.toml
	$(PYTHON) -m venv $(@D) && $(@D)/bin/python -m pip install --quiet --editable bridges/openenv openai && touch $@

test-bridges: setup build/inspect/.ready build/openenv/.ready
	$(BIN)/pytest --quiet -m bridges tests/bridges

# HippoRAG 2, A-Mem, MemoryOS and SimpleMem, which need PyTorch.
memories: build/memories/.ready

build/memories/.ready: bridges/memories/pyproject.toml bridges/memories/constraints.txt
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/python -m pip install --quiet --constraint bridges/memories/constraints.txt --editable bridges/memories
	$(@D)/bin/python -m pip install --quiet --constraint bridges/memories/constraints.txt --no-deps hipporag
	touch $@

test-memories: setup memories
	$(BIN)/pytest --quiet -m memories tests/bridges

soak: $(EXTRAS)
	$(PYTEST) -m soak

# Five folders install as one package. mypy and import-linter read it from a tree of links in that shape.
lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	rm -rf build/lint && mkdir -p build/lint/worldreplay
	cd build/lint/worldreplay && ln -s ../../../harness/* $(addprefix ../../../,timelines environments scorer servers) .
	cd build/lint && ../../$(BIN)/mypy --config-file ../../pyproject.toml --cache-dir ../mypy -p worldreplay
	cd build/lint && ../../$(BIN)/lint-imports --no-cache ../../pyproject.toml

format: setup
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

docs: setup
	$(BIN)/python -m worldreplay.authoring.reference docs/apps

# The README's table, as Markdown.
ranking: $(EXTRAS)
	rm -rf build/ranking
	$(BIN)/worldreplay bench smoke-1 --memory rag --memory mem0 --track open --out build/ranking
	cat build/ranking/ranking.md

bench: setup
	$(BIN)/python -m benchmarks $(ONLY)

# Ten million messages.
bench-large: setup
	$(BIN)/python -m benchmarks large
