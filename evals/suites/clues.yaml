# Pinpoint and Crossclimb, without and with the word-list tools. The puzzles are
# model-written, and are not published ones.
name: clues (model-written)
prompts: [direct, constraints]
cases:
  - file: pinpoint.jsonl
  - file: crossclimb.jsonl
