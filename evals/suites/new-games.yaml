# The example boards of the bundled games. A model gets each game's rules, and nothing of its solver.
prompts: [cp]
cases:
  - {game: akari, limit: 5}
  - {game: heyawake, limit: 5}
  - {game: hitori, limit: 5}
  - {game: kakuro, limit: 5}
  - {game: kenken, limit: 5}
  - {game: masyu, limit: 5}
  - {game: nonogram, limit: 5}
  - {game: nurikabe, limit: 5}
  - {game: slitherlink, limit: 5}
  - {game: starbattle, limit: 5}
