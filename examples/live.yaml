# Six boards of the published sizes, for a small model on two cores. See docs/local-model.md.
#
#   scripts/live.sh bin/agentsolve eval examples/live.yaml --out live --concurrency 1 --temperature 0 --max-tokens 700
name: live
prompts: [cp]
cases:
  - generate: {game: queens, size: 8, count: 2, seed: 1}
  - generate: {game: sudoku, size: 6, count: 2, seed: 1}
  - generate: {game: tango, size: 6, count: 2, seed: 1}
timeout: 10m
