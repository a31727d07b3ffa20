# Tests the course, builds it for this repository's GitHub Pages address, and deploys it.
# Turn it on under Settings → Pages → Source: GitHub Actions.
name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:
  # So that what term.yml releases on a day is out by that morning, in any time zone. The times are
  # UTC, and off the hour, when GitHub is slowest. In a public repository, GitHub turns this
  # workflow off after 60 days with no activity; see docs/publishing.md.
  schedule:
    - cron: "17 */4 * * *"

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  # The clock starts a build only if term.yml holds something back.
  due:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    outputs:
      dated: ${{ steps.term.outputs.dated }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - id: term
        run: |
          if grep -sEi '^[^#]*(release|solution)' term.yml | grep -Eiv '^release: *all\b'; then
            echo dated=true >> "$GITHUB_OUTPUT"
          fi

  build:
    needs: due
    if: github.event_name != 'schedule' || needs.due.outputs.dated == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      # .venv points at a Python in the toolchain's folder, so the two are kept together.
      - name: Keep the toolchain and the Python packages
        uses: actions/cache@v6
        with:
          path: |
            .venv
            ~/.cache/statistical-inference/*
            !~/.cache/statistical-inference/downloads
          key: >-
            tools-${{ runner.os }}-${{ runner.arch }}-${{ github.event.repository.name }}-${{
            hashFiles('_tool/*.whl', 'requirements.txt', 'pyproject.toml', 'coursetools/locks/*',
            'coursetools/installing.py', 'coursetools/toolchain.py') }}
      - id: pages
        uses: actions/configure-pages@v6
      - name: Test the numbers, the formulas and the computation
        run: python3 run.py test -m publish
      # The calendar's revision is the time when these were saved, which a checkout loses.
      - name: Date the sources by their commit
        run: git ls-files -z term.yml '*.qmd' | xargs -0r touch -d "$(git log -1 --format=%cI)" --
      - name: Build
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
        run: python3 run.py build --site-url "$SITE_URL"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site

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
