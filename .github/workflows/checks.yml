name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          fetch-depth: 0 # the wheel is built from a clone of this clone
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install what Qt needs
        run: |
          sudo apt-get update -qq
          python -c 'import dev; print(dev.LINUX_PACKAGES)' | xargs sudo apt-get install -qq -y
      - run: bash .ci/run
