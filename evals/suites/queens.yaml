# The three built-in prompts on Queens boards of growing size.
name: queens
prompts: [direct, code, constraints]
cases:
  - generate: {game: queens, size: [5, 7, 9], count: 5, seed: 1}
repeat: 2
