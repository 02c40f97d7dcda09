# Tests main, and publishes it on GitHub Pages. In the repository's settings, set Pages' source to "GitHub Actions".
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
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          # The examples of the latest release are taken from the history.
          fetch-depth: 0
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/multi-label-lab
            ~/.cargo/registry
            target
          key: build-${{ hashFiles('Cargo.lock', 'scripts/lib/tools.sh') }}
          restore-keys: build-
      # The benchmark data may not be shipped. With CI set, the tests that read it would fail and not skip.
      - run: env -u CI scripts/test
      - run: scripts/package
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: target/multi-label-lab.zip
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
