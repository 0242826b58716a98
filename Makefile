# Each target makes the virtual environment that it needs.
PYTHON ?= python3
SOURCES := pyproject.toml setup.py $(shell find src/birdsaway -type f -not -name '*.pyc')
PYTEST := -m pytest -n auto --dist worksteal
NODE := $(shell command -v npm)$(BIRDSAWAY_REQUIRE_NODE)
ESBUILD := $(if $(NODE),"$(CURDIR)/node_modules/.bin/esbuild")
BENCHMARKS := $(basename $(notdir $(wildcard benchmarks/[a-z]*.py)))
# Or every process that a test starts would compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test pytest check-python check-scripts test-compiled site test-site bench docs clean

run: .venv/installed
	.venv/bin/birdsaway $(ARGS)

# Side by side: the checks use the time that the browser tests spend waiting.
test:
	$(MAKE) --no-print-directory --jobs=2 pytest check-python check-scripts

pytest: .venv-dev/installed $(if $(NODE),node_modules/installed)
	BIRDSAWAY_ESBUILD=$(ESBUILD) .venv-dev/bin/python $(PYTEST)

check-python: .venv-dev/installed
	.venv-dev/bin/ruff check .
	.venv-dev/bin/ruff format --check .
	.venv-dev/bin/mypy
	.venv-dev/bin/lint-imports

ifneq ($(NODE),)
check-scripts: node_modules/installed .venv-dev/installed
	npm run --silent check
else
check-scripts:
	@echo "Node is not installed, so the browser's scripts are not linted or type-checked."
endif

# The same tests on the compiled wheel, and one more: that it fights the same battles as the source.
test-compiled: .venv/tools
	BIRDSAWAY_REQUIRE_COMPILED=1 .venv/bin/python $(PYTEST)

# The whole program as static files, for any web host. It needs Node.
site: .venv-site/installed node_modules/installed
	rm -rf site
	.venv-site/bin/python tools/site/build.py site

test-site: .venv-dev/installed site
	.venv-dev/bin/python -m pytest tests/site

bench: .venv/tools site
	for name in $(BENCHMARKS); do .venv/bin/python -m benchmarks.$$name || exit; done

# The pages of the manual that are written from the source.
docs: .venv-dev/installed
	for script in tools/*.py; do .venv-dev/bin/python $$script || exit; done

clean:
	rm -rf .venv .venv-dev .venv-site site node_modules build dist src/*.egg-info

.venv/installed: $(SOURCES)
	@echo "Installing birdsaway. Compiling its engines takes about three minutes."
	rm -rf build
	$(PYTHON) -m venv .venv
	.venv/bin/python -m pip install --quiet .
	touch $@

.venv/tools: .venv/installed
	.venv/bin/python -m pip install --quiet '.[dev]'
	touch $@

.venv-dev/installed: pyproject.toml
	$(PYTHON) -m venv .venv-dev
	.venv-dev/bin/python -m pip install --quiet --editable '.[dev]'
	touch $@

.venv-site/installed:
	$(PYTHON) -m venv .venv-site
	touch $@

node_modules/installed: package.json
	npm install --no-package-lock --no-audit --no-fund
	touch $@
