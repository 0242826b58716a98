# Tests and publishes the static site. First set Settings > Pages > Source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-24.04
    env:
      BIRDSAWAY_CHROMIUM: /usr/bin/google-chrome
      BIRDSAWAY_REQUIRE_BROWSER: "1"
      BIRDSAWAY_REQUIRE_NGINX: "1"
    steps:
      - uses: actions/checkout@v7
      # The site's engines are compiled by the version of Python that Pyodide has.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: sudo apt-get update && sudo apt-get install -y emscripten nginx
      - run: make test
      - run: make test-site
        env:
          BIRDSAWAY_COMPILE: "1"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
