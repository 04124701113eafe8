version: "2"

run:
  build-tags: [live]
  allow-serial-runners: true

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocognit
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
    - wastedassign
  exclusions:
    presets: [std-error-handling]
  settings:
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
    # The import table of docs/architecture.md. Every layer may use the plumbing
    # under internal/, and tests may import anything.
    depguard:
      rules:
        root:
          list-mode: lax
          files: ["${base-path}/*.go", "!$test"]
          deny:
            - {pkg: agentsolve/play, desc: the solving layer knows no screen}
            - {pkg: agentsolve/cmd, desc: the solving layer knows no front end}
            - {pkg: os$, desc: the solving layer knows no file or terminal}
        words:
          list-mode: lax
          files: ["${base-path}/puzzle/words/**", "!$test"]
          allow: [agentsolve/puzzle/words, agentsolve/internal]
          deny: [{pkg: agentsolve/, desc: not in this layer's imports}]
        puzzle:
          list-mode: lax
          files: ["${base-path}/puzzle/*.go", "${base-path}/puzzle/internal/**", "!$test"]
          allow: [agentsolve/puzzle/words, agentsolve/puzzle/internal, agentsolve/internal]
          deny: [{pkg: agentsolve/, desc: not in this layer's imports}]
        solvers:
          list-mode: lax
          files: ["${base-path}/solvers/**", "!$test"]
          allow: [agentsolve/puzzle, agentsolve/solvers, agentsolve/internal]
          deny: [{pkg: agentsolve/, desc: not in this layer's imports}]
        vision:
          list-mode: lax
          files: ["${base-path}/vision/**", "!$test"]
          allow: [agentsolve/puzzle$, agentsolve/vision, agentsolve/internal]
          deny: [{pkg: agentsolve/, desc: not in this layer's imports}]
        render:
          list-mode: lax
          files: ["${base-path}/internal/render/**", "!$test"]
          allow: [agentsolve/puzzle$, agentsolve/internal]
          deny: [{pkg: agentsolve/, desc: not in this layer's imports}]
        parse:
          list-mode: lax
          files: ["${base-path}/parse/**", "!$test"]
          allow: [agentsolve/internal]
          deny: [{pkg: agentsolve/, desc: not in this layer's imports}]
        prompts:
          list-mode: lax
          files: ["${base-path}/prompts/**", "!$test"]
          allow: [agentsolve/puzzle$, agentsolve/solvers/cp, agentsolve/internal]
          deny: [{pkg: agentsolve/, desc: not in this layer's imports}]
        tools:
          list-mode: lax
          files: ["${base-path}/tools/**", "!$test"]
          allow: [agentsolve/puzzle, agentsolve/parse, agentsolve/solvers, agentsolve/tools, agentsolve/internal]
          deny: [{pkg: agentsolve/, desc: not in this layer's imports}]
        agent:
          list-mode: lax
          files: ["${base-path}/agent/**", "!$test"]
          allow: [agentsolve/puzzle$, agentsolve/solvers, agentsolve/parse, agentsolve/prompts, agentsolve/tools, agentsolve/agent, agentsolve/internal]
          deny: [{pkg: agentsolve/, desc: not in this layer's imports}]
        games:
          list-mode: lax
          files: ["${base-path}/games/**", "!$test"]
          allow: [agentsolve/puzzle$, agentsolve/solvers, agentsolve/tools, agentsolve/agent$, agentsolve/games, agentsolve/internal]
          deny: [{pkg: agentsolve/, desc: not in this layer's imports}]
        evals:
          list-mode: lax
          files: ["${base-path}/evals/**", "!$test"]
          allow: [agentsolve/puzzle$, agentsolve/solvers, agentsolve/parse, agentsolve/prompts, agentsolve/tools, agentsolve/agent, agentsolve/games, agentsolve/evals, agentsolve/internal]
          deny: [{pkg: agentsolve/, desc: not in this layer's imports}]
        play:
          list-mode: lax
          files: ["${base-path}/play/**", "!$test"]
          allow: [agentsolve/puzzle$, agentsolve/vision, agentsolve/play, agentsolve/internal]
          deny: [{pkg: agentsolve/, desc: not in this layer's imports}]
        gocv:
          list-mode: lax
          files: [$all, "!${base-path}/vision/internal/cv/**", "!$test"]
          deny: [{pkg: gocv.io/x/gocv, desc: only vision/internal/cv imports it}]
        yaegi:
          list-mode: lax
          files: [$all, "!${base-path}/tools/sandbox/**", "!$test"]
          deny: [{pkg: github.com/traefik/yaegi, desc: only tools/sandbox imports it}]
        go-openai:
          list-mode: lax
          files: [$all, "!${base-path}/agent/llm/**", "!$test"]
          deny: [{pkg: github.com/sashabaranov/go-openai, desc: only agent/llm imports it}]
        mcp:
          list-mode: lax
          files: ["${base-path}/cmd/internal/mcp/**", "!$test"]
          deny: [{pkg: agentsolve/play, desc: the MCP server never touches the screen or the mouse}]
        robotgo:
          list-mode: lax
          files: [$all, "!${base-path}/play/**", "!$test"]
          deny: [{pkg: github.com/go-vgo/robotgo, desc: only play imports it}]
