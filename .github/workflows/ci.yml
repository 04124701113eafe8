# The jobs windows, macos and release have not yet run.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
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
      - run: CGO_ENABLED=0 go test . ./vision/... ./play/... ./cmd/... # the portable build

  windows:
    runs-on: windows-latest
    timeout-minutes: 20
    env:
      CGO_ENABLED: "0"
    steps:
      - run: git config --global core.autocrlf false # Embedded prompts and test data are exact.
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - run: go build -o bin/ ./cmd/agentsolve
      - run: scripts/smoke.sh bin/agentsolve.exe
        shell: bash
      - run: go test ./cmd/internal/console ./play/internal/desktop ./vision/internal/cv/...

  macos:
    runs-on: macos-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        cgo: ["0", "1"] # the portable build, and the full one
    env:
      CGO_ENABLED: ${{ matrix.cgo }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - run: make run
      - run: scripts/smoke.sh bin/agentsolve
      - run: scripts/go.sh test ./play/internal/desktop ./vision/internal/cv/...

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [ci, windows, macos]
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      # The Debian package would be tied to this runner's OpenCV, so a release has only the archives.
      - run: CGO_ENABLED=0 make dist VERSION="${GITHUB_REF_NAME#v}"
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
