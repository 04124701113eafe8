"""Solves one board with OR-tools CP-SAT, to be timed beside `solve --game`.

    bench_cpsat.py GAME < BOARD

Prints the answer as JSON. Unlike agentsolve, it neither looks for a second
answer nor checks the first.
"""

import itertools
import json
import sys
from collections.abc import Callable, Iterator
from typing import Any

from ortools.sat.python import cp_model

Cell = tuple[int, int]
Rows = list[list[str]]
Unknowns = dict[Cell, Any]
SIDES = (-1, 0), (0, 1), (1, 0), (0, -1)


def read_board(text: str) -> dict[str, Rows]:
    """Returns the sections by label. The grid's label is empty."""
    sections: dict[str, Rows] = {"": []}
    label = ""
    for line in filter(None, map(str.strip, text.splitlines())):
        if line.endswith(":"):
            label = line[:-1]
            sections[label] = []
        else:
            sections[label].append(line.split())
    return sections


def unknowns(model: Any, grid: Rows, most: int) -> Unknowns:
    return {(r, c): model.new_int_var(0, most, "") for r, row in enumerate(grid) for c in range(len(row))}


def open_ray(grid: Rows, cell: Cell, step: Cell) -> Iterator[Cell]:
    r, c = cell[0] + step[0], cell[1] + step[1]
    while 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] == ".":
        yield r, c
        r, c = r + step[0], c + step[1]


def akari(model: Any, board: dict[str, Rows]) -> Unknowns:
    grid = board[""]
    lamp = unknowns(model, grid, 1)
    for (r, c), here in lamp.items():
        if grid[r][c] == ".":
            rays = [[lamp[cell] for cell in open_ray(grid, (r, c), step)] for step in SIDES]
            model.add_bool_or(here, *itertools.chain(*rays))
            model.add_at_most_one(here, *rays[1])
            model.add_at_most_one(here, *rays[2])
            continue
        model.add(here == 0)
        if grid[r][c] != "#":
            model.add(sum(lamp.get((r + down, c + across), 0) for down, across in SIDES) == int(grid[r][c]))
    return lamp


def kakuro(model: Any, board: dict[str, Rows]) -> Unknowns:
    grid = board[""]
    digit = unknowns(model, grid, 9)
    for (r, c), here in digit.items():
        model.add(here >= 1 if grid[r][c] == "." else here == 0)
        if "/" in grid[r][c]:
            for total, step in zip(grid[r][c].split("/"), ((1, 0), (0, 1))):
                if run := [digit[cell] for cell in open_ray(grid, (r, c), step)]:
                    model.add_all_different(run)
                    model.add(sum(run) == int(total))
    return digit


def nonogram(model: Any, board: dict[str, Rows]) -> Unknowns:
    shaded = unknowns(model, board[""], 1)
    for axis, label in enumerate(("rows", "columns")):
        for i, lengths in enumerate(board[label]):
            pattern = "0".join("1" * int(length) for length in lengths)
            moves = [(state, int(digit), state + 1) for state, digit in enumerate(pattern)]
            gaps = {0, len(pattern)} | {state + 1 for state, digit in enumerate(pattern) if digit == "0"}
            line = [here for cell, here in shaded.items() if cell[axis] == i]
            model.add_automaton(line, 0, [len(pattern)], moves + [(state, 0, state) for state in gaps])
    return shaded


def starbattle(model: Any, board: dict[str, Rows]) -> Unknowns:
    grid = board[""]
    stars = int(board["stars"][0][0]) if "stars" in board else 2 if len(grid) >= 8 else 1
    star = unknowns(model, grid, 1)
    for i in range(len(grid)):
        model.add(sum(here for (r, _), here in star.items() if r == i) == stars)
        model.add(sum(here for (_, c), here in star.items() if c == i) == stars)
        model.add(sum(here for (r, c), here in star.items() if int(grid[r][c]) == i + 1) == stars)
    for r, c in itertools.product(range(len(grid) - 1), repeat=2):
        model.add_at_most_one(star[r, c], star[r + 1, c], star[r, c + 1], star[r + 1, c + 1])
    return star


GAMES: dict[str, Callable[[Any, dict[str, Rows]], Unknowns]] = {
    game.__name__: game for game in (akari, kakuro, nonogram, starbattle)
}


def main() -> None:
    board, model, solver = read_board(sys.stdin.read()), cp_model.CpModel(), cp_model.CpSolver()
    answer = GAMES[sys.argv[1]](model, board)
    if solver.solve(model) != cp_model.OPTIMAL:
        sys.exit("CP-SAT found no solution")
    print(json.dumps([[solver.value(answer[r, c]) for c in range(len(row))] for r, row in enumerate(board[""])]))


if __name__ == "__main__":
    main()
