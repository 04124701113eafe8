# The suites' default prompt on six grid games and the two clue games.
name: all-games
prompts: [constraints]
cases:
  - generate: {game: queens, count: 5, seed: 1}
  - generate: {game: tango, count: 5, seed: 1}
  - generate: {game: sudoku, count: 5, seed: 1}
  - generate: {game: zip, count: 5, seed: 1}
  - generate: {game: patches, count: 5, seed: 1}
  - generate: {game: wend, count: 5, seed: 1}
  - {file: pinpoint.jsonl, limit: 5}
  - {file: crossclimb.jsonl, limit: 5}
