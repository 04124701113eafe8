# The three prompts on small Queens boards, sized for a small model on two cores:
#
#   scripts/live.sh bin/agentsolve eval examples/live.yaml --out live \
#       --concurrency 1 --temperature 0 --max-tokens 450
name: queens-live
prompts: [direct, code, constraints]
cases:
  - generate: {game: queens, size: 4, count: 3, seed: 1}
max_steps: 2
timeout: 10m
