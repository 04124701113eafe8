name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    container: golang:1.26-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # "make compat" compares with the released commit
      - uses: actions/cache@v4
        with:
          path: |
            /go/pkg/mod
            ~/.cache/go-build
            ~/.cache/agentsolve/tools
          key: go-${{ hashFiles('go.sum', 'Makefile') }}
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
