# The first release ran this suite against a scripted model, and wrote the plan.json
# and results.jsonl beside it. They stand for users' folders, so never write them again.
name: first-release
models:
  - {name: scripted, base_url: "http://127.0.0.1:45559/v1", price: {input: 2, output: 8}}
  - native
prompts: [direct, terse.tmpl]
cases:
  - generate: {game: queens, size: 4, count: 7}
  - file: clues.jsonl
max_steps: 2
