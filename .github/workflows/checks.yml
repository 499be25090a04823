name: Checks

on:
  push:
    branches: [main]
  pull_request:
  # Lets a fork publish its own page with no commit.
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    env:
      # Ubuntu's browsers are snaps, and the runner has these already.
      CHROMIUM: /usr/bin/google-chrome
      FIREFOX: /usr/bin/firefox
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v3
      - run: rustup default 1.95.0 && rustup component add clippy rustfmt
      - uses: actions/cache@v5
        with:
          path: ~/.cache/hunch
          key: hunch-${{ hashFiles('Cargo.lock') }}
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.ref == 'refs/heads/main'
    needs: check
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.page.outputs.page_url }}
    steps:
      - id: page
        uses: actions/deploy-pages@v5
