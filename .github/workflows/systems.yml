name: Systems

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  starts:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.14", "3.15"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 20
    defaults:
      run:
        shell: bash
    env:
      VENV: ${{ matrix.system == 'windows-latest' && '.venv/Scripts' || '.venv/bin' }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - name: The README's command
        run: python start.py arena --deals 4 --jobs 2 > arena.txt
      - name: Install the test tools
        run: |
          "$VENV/python" -m pip install hypothesis playwright psutil pytest
      - name: The store, the server and a page in Chromium
        run: |
          "$VENV/python" -c 'from tools.harness import fetch_chromium; fetch_chromium()'
          "$VENV/python" -m pytest tests/bots/test_arena.py tests/progress \
            tests/serving/test_{connection,guards,lessons}.py
