# Both solvers on fresh boards of each grid game. It needs no model.
name: smoke
models: [native, ilp]
cases:
  - generate: {game: queens, count: 3, seed: 1}
  - generate: {game: tango, count: 3, seed: 1}
  - generate: {game: sudoku, count: 3, seed: 1}
  - generate: {game: zip, count: 3, seed: 1}
  - generate: {game: patches, count: 3, seed: 1}
  - generate: {game: wend, count: 3, seed: 1}
threshold: 1
