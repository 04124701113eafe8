# "make help" lists the targets.

VERSION ?= 0.1.0$(shell git log -1 --format=+git%cd.%h --date=format:%Y%m%d 2>/dev/null)
PREFIX  ?= $(if $(filter 0,$(shell id -u)),/usr/local,$(HOME)/.local)

GO      := scripts/go.sh
SHARE   := $(DESTDIR)$(PREFIX)/share
TOOLS   := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/agentsolve/tools

LINTER_VERSION := v2.15.0
LINTER  := $(TOOLS)/golangci-lint-$(LINTER_VERSION)/golangci-lint
APIDIFF_VERSION := v0.0.0-20261121134650-e1094eeca1b5
APIDIFF := $(TOOLS)/apidiff-$(APIDIFF_VERSION)/apidiff
# Programs written against this commit must keep compiling.
RELEASE := a7b20f4
PYTOOLS := $(TOOLS)/python/bin
MCP_VERSION := 2.4.1
MCP_SDK := $(TOOLS)/mcp-$(MCP_VERSION)
ORTOOLS_VERSION := 9.15.6755
ORTOOLS := $(TOOLS)/ortools-$(ORTOOLS_VERSION)
PYTHON  := $(wildcard scripts/*.py)
# These run on Node 18, which Debian 12 has. Other versions get another folder.
JS_PACKAGES := eslint@9.39.5 @eslint/js@9.39.5 globals@17.15.1 typescript@5.9.3
JSTOOLS := $(TOOLS)/js-$(firstword $(shell echo $(JS_PACKAGES) | cksum))/node_modules

# The race detector slows tests tenfold, so it runs the packages that share work between goroutines.
RACE_PACKAGES := . ./cmd/internal/... ./agent/llm ./evals
RACE_TESTS := .

.PHONY: help run build test race compat interop lint lint-js cross bench live install uninstall dist clean

build: ## Build bin/agentsolve, after installing the system packages it needs
	@scripts/setup.sh
	$(GO) build -ldflags "-s -w -X main.version=$(VERSION)" -o bin/agentsolve ./cmd/agentsolve

run: build ## Build, and solve the example screenshot
	bin/agentsolve solve examples/queens.png

test: ## Run the tests, with OpenCV's leak check on
	@scripts/setup.sh test
	TAGS=matprofile $(GO) test -count=1 ./...

race: ## Run the tests of concurrent use under the race detector
	@scripts/setup.sh test
	$(GO) test -race -count=1 -run '$(RACE_TESTS)' -skip 'Chromium|Firefox|ThePage' $(RACE_PACKAGES)

compat: $(APIDIFF) ## Check that the exported Go API still serves programs written against the release
	scripts/apidiff.sh $(APIDIFF) $(RELEASE)

interop: build $(MCP_SDK)/ready ## Test the MCP server with the protocol's Python SDK
	$(MCP_SDK)/bin/python scripts/mcp_interop.py bin/agentsolve

lint: lint-js ## Run the linters and the type checks
	@scripts/setup.sh lint
	@$(MAKE) --silent $(LINTER) $(PYTOOLS)/mypy
	$(GO) vet ./...
	$(GO) exec $(LINTER) run ./...
	$(PYTOOLS)/ruff check --no-cache $(PYTHON)
	$(PYTOOLS)/mypy --strict --ignore-missing-imports --cache-dir $(TOOLS)/mypy $(PYTHON)
	shellcheck scripts/*.sh .ci/run

lint-js: ## Run only the checks of the JavaScript
	@scripts/setup.sh lint
	@$(MAKE) --silent $(JSTOOLS)/.bin/tsc
	scripts/lint_js.sh $(JSTOOLS)

cross: ## Check that the portable build reads a picture, and compiles for Linux, macOS and Windows
	CGO_ENABLED=0 GOOS=linux go vet ./...
	CGO_ENABLED=0 go test -run 'Example|PNG' ./vision ./vision/internal/cdecode
	CGO_ENABLED=0 GOOS=darwin GOARCH=arm64 go build ./...
	CGO_ENABLED=0 GOOS=windows go build ./...

bench: build ## Reproduce the figures of docs/performance.md
	@scripts/setup.sh bench
	@$(MAKE) --silent $(ORTOOLS)/installed
	$(GO) run ./internal/dev/bench -ortools $(ORTOOLS)/bin/python
	$(GO) test ./solvers ./internal/sumbreak -run '^$$' -bench 'Solve$$'

live: ## Run the live tests against a small local model (downloads several GB)
	@scripts/setup.sh
	scripts/live.sh

install: build ## Install the program and its shell completions under PREFIX
	install -d $(DESTDIR)$(PREFIX)/bin $(SHARE)/doc/agentsolve $(SHARE)/bash-completion/completions \
		$(SHARE)/zsh/site-functions $(SHARE)/fish/vendor_completions.d
	install bin/agentsolve $(DESTDIR)$(PREFIX)/bin/agentsolve
	install -m 644 LICENSE $(SHARE)/doc/agentsolve/copyright
	install -m 644 puzzle/words/NOTICE $(SHARE)/doc/agentsolve/NOTICE.words
	bin/agentsolve completion bash >$(SHARE)/bash-completion/completions/agentsolve
	bin/agentsolve completion zsh >$(SHARE)/zsh/site-functions/_agentsolve
	bin/agentsolve completion fish >$(SHARE)/fish/vendor_completions.d/agentsolve.fish
	@case ":$$PATH:" in *":$(PREFIX)/bin:"*) ;; *) echo "Add $(PREFIX)/bin to your PATH." ;; esac

uninstall: ## Remove what "make install" installed
	rm -rf $(DESTDIR)$(PREFIX)/bin/agentsolve $(SHARE)/doc/agentsolve $(SHARE)/bash-completion/completions/agentsolve \
		$(SHARE)/zsh/site-functions/_agentsolve $(SHARE)/fish/vendor_completions.d/agentsolve.fish

dist: ## Pack the portable build for six systems in dist/, and on Debian the full build as a package
	@scripts/setup.sh dist
	scripts/dist.sh $(VERSION) $(TARGETS)

clean: ## Remove bin/ and dist/
	rm -rf bin dist

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-10s %s\n", $$1, $$2 }' Makefile

$(LINTER):
	GOBIN=$(@D) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINTER_VERSION)

$(APIDIFF):
	GOBIN=$(@D) go install golang.org/x/exp/cmd/apidiff@$(APIDIFF_VERSION)

$(ORTOOLS)/installed:
	python3 -m venv $(ORTOOLS)
	$(ORTOOLS)/bin/pip install --quiet ortools==$(ORTOOLS_VERSION)
	touch $@

$(PYTOOLS)/mypy:
	python3 -m venv $(TOOLS)/python
	$(PYTOOLS)/pip install --quiet ruff==0.17.8 mypy==2.5.0 numpy==2.4.6

$(MCP_SDK)/ready:
	@scripts/setup.sh lint
	python3 -m venv $(@D)
	$(@D)/bin/pip install --quiet mcp==$(MCP_VERSION)
	touch $@

$(JSTOOLS)/.bin/tsc:
	npm install --silent --no-audit --no-fund --ignore-scripts --save-exact --prefix $(dir $(JSTOOLS)) $(JS_PACKAGES)
