"""Times the Queens model of `--engine ilp` in PuLP with CBC.

Reads puzzles as JSON Lines on standard input, and prints for each the
microseconds that building and solving its model took.
"""

import itertools
import json
import sys
import time

import pulp


def solve(grid: list[list[int]]) -> None:
    n = len(grid)
    cells = list(itertools.product(range(n), repeat=2))
    queen = {(r, c): pulp.LpVariable(f"q_{r}_{c}", cat="Binary") for r, c in cells}
    model = pulp.LpProblem("queens")
    for i in range(n):
        model += pulp.lpSum(queen[i, c] for c in range(n)) == 1
        model += pulp.lpSum(queen[r, i] for r in range(n)) == 1
        model += pulp.lpSum(queen[r, c] for r, c in cells if grid[r][c] == i + 1) == 1
    for r, c in cells:
        for corner in (r + 1, c - 1), (r + 1, c + 1):
            if corner in queen:
                model += queen[r, c] + queen[corner] <= 1
    if model.solve(pulp.COIN_CMD(msg=False)) != pulp.LpStatusOptimal:
        sys.exit("CBC found no solution")


def main() -> None:
    for line in sys.stdin:
        record = json.loads(line)
        start = time.perf_counter()
        solve(record.get("puzzle", record)["grid"])
        print((time.perf_counter() - start) * 1e6)


if __name__ == "__main__":
    main()
