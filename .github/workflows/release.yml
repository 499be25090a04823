name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  # checks.yml publishes the page, and the desktop archives link to it.
  page:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    outputs:
      url: ${{ steps.find.outputs.url }}
    steps:
      - id: find
        run: |
          has_pages=$(gh api "repos/$GITHUB_REPOSITORY" --jq .has_pages)
          if [ "$has_pages" = true ]; then
            url=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url)
            echo "url=$url" >>"$GITHUB_OUTPUT"
          else
            echo "::warning::GitHub Pages is off, so the desktop archives have no page to link to."
          fi
        env:
          GH_TOKEN: ${{ github.token }}

  package:
    needs: page
    strategy:
      matrix:
        include:
          # Debian 12's C library is older than the runner's, so the program runs on more systems.
          - { platform: linux, runner: ubuntu-24.04, container: "rust:1.95.0-bookworm" }
          - { platform: macos, runner: macos-latest }
          - { platform: windows, runner: windows-latest }
          - { platform: web, runner: ubuntu-24.04 }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - run: rustup default 1.95.0
      - if: matrix.platform == 'linux'
        run: apt-get update && apt-get install --yes libasound2-dev
      - run: scripts/package ${{ matrix.platform }}
        env:
          HUNCH_PAGE_URL: ${{ needs.page.outputs.url }}
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.platform }}
          path: packages

  publish:
    needs: [page, package]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: packages
          merge-multiple: true
      - run: >-
          gh release create "$GITHUB_REF_NAME" packages/* --repo "$GITHUB_REPOSITORY"
          --generate-notes --notes "${PAGE:+Play in a browser: $PAGE}"
        env:
          PAGE: ${{ needs.page.outputs.url }}
          GH_TOKEN: ${{ github.token }}
