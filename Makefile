# Each target makes the virtual environment that it needs.
PYTHON ?= python3
# The site's engines are compiled by Pyodide's version of Python, with Emscripten's emcc.
SITE_PYTHON ?= $(if $(shell python3.14 -V 2>/dev/null),python3.14,$(PYTHON))
SITE_VENV := .venv-site/$(notdir $(SITE_PYTHON))
PYTEST := -m pytest -n auto --dist worksteal
NODE := $(shell command -v npm)$(BIRDSAWAY_REQUIRE_NODE)
ESBUILD := $(if $(NODE),"$(CURDIR)/node_modules/.bin/esbuild")
BENCHMARKS := $(basename $(notdir $(wildcard benchmarks/[a-z]*.py)))
# Or every process that a test starts would compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test pytest test-pages check-python check-scripts compile test-compiled site test-site bench docs pictures clean

run: .venv/installed
	@.venv/bin/python -m tools.install.compile --background
	.venv/bin/birdsaway $(ARGS)

# Side by side: each uses the time that the others spend waiting.
test:
	$(MAKE) --no-print-directory --jobs=3 pytest test-pages check-python check-scripts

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

test-pages: node_modules/installed .venv-dev/installed
	npm run --silent test-pages
else
check-scripts:
	@echo "Node is not installed, so the browser's scripts are not linted or type-checked."

test-pages:
	@echo "Node is not installed, so the pages are tested only by their journeys in a browser."
endif

# What `make run` does in the background.
compile: .venv/installed
	.venv/bin/python -m tools.install.compile

# The same tests on the compiled wheel, and one more: that it fights the same battles as the source.
test-compiled: .venv/tools compile $(if $(NODE),node_modules/installed)
	BIRDSAWAY_REQUIRE_COMPILED=1 .venv/bin/python $(PYTEST)
	$(if $(NODE),BIRDSAWAY_PYTHON=.venv/bin/python npm run --silent test-pages)

# The whole program as static files, for any web host. It needs Node.
site: $(SITE_VENV) node_modules/installed
	rm -rf site
	.venv-site/bin/python -m tools.site.build site

test-site: .venv-dev/installed site
	.venv-dev/bin/python $(PYTEST) tests/site

bench: .venv/tools compile site
	for name in $(BENCHMARKS); do .venv/bin/python -m benchmarks.$$name || exit; done

# The pages of the manual that are written from the source.
docs: .venv-dev/installed
	for script in tools/[a-z]*.py; do .venv-dev/bin/python $$script || exit; done

# The manual's pictures, taken from the running product. It needs Chromium.
pictures: .venv-dev/installed
	.venv-dev/bin/python -m tools.manual.pictures

clean:
	rm -rf .venv .venv-dev .venv-site .venv-python site node_modules build dist src/*.egg-info

# Only the libraries are installed: the environment imports the source, or a build of it.
# An install that was stopped halfway leaves no mark, and is then started afresh.
.venv/installed: pyproject.toml
	@echo "Installing birdsaway."
	test -e $@ && rm $@ || $(PYTHON) -m venv --clear .venv
	.venv/bin/python -m pip install --quiet --disable-pip-version-check --no-compile --editable .
	touch $@

.venv/tools: .venv/installed
	.venv/bin/python -m pip install --quiet --editable '.[dev]'
	touch $@

# Python compiles the libraries' few modules that are used, as it first imports them.
.venv-dev/installed: pyproject.toml
	$(PYTHON) -m venv .venv-dev
	.venv-dev/bin/python -m pip install --quiet --no-compile --editable '.[dev]'
	touch $@

$(SITE_VENV): pyproject.toml
	$(SITE_PYTHON) -m venv --clear .venv-site
	.venv-site/bin/python -m pip install --quiet mypy resvg-py setuptools
	touch $@

node_modules/installed: package.json
	npm install --no-package-lock --no-audit --no-fund
	touch $@
