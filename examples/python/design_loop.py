#!/usr/bin/python3
"""Designs an interlocking cube of a high level that needs few supports, and saves it in a folder.

Ctrl-C saves the best so far. Exit status: 0 saved, 3 nothing was found.
"""

import argparse
import itertools
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import pzl

Cell = tuple[int, int, int]
TARGET = [cell for cell in pzl.box(4, 4, 4) if cell != (2, 1, 1)]  # the hole gives room to move
PIECES, LEAST_CELLS = 4, 8


def high_levels(seeds: int, nodes: int) -> Iterator[pzl.Pack]:
    """Cuts the target with each seed, and then starts again from the best cut."""
    best: pzl.Design | None = None
    for seed in range(seeds + 1):
        start = best if seed == seeds else None
        pack = start.puzzle if start else pzl.Pack(TARGET)
        search = pack.designs(PIECES, start=start, seed=seed, min_piece_cells=LEAST_CELLS)
        with suppress(pzl.IncompleteError):  # the limit is the usual end
            for design in search.configure(max_nodes=nodes):
                if not best or design.level > best.level:
                    best = design
                    yield design.puzzle


def only_solution(puzzle: pzl.Pack) -> pzl.Packing | None:
    solutions = list(puzzle.search(apart=True, symmetry="full", limit=2))
    return solutions[0] if len(solutions) == 1 else None


def level(solution: pzl.Packing | None) -> int:
    return solution.disassembly.level if solution and solution.disassembly else 0


def overhangs(puzzle: pzl.Pack) -> int:
    return sum(puzzle.overhangs(piece.name) for piece in puzzle.pieces)


def is_connected(cells: set[Cell]) -> bool:
    reached = [min(cells)]
    for x, y, z in reached:
        near = {(i, j, k) for i, j, k in cells if abs(i - x) + abs(j - y) + abs(k - z) == 1}
        reached += near.difference(reached)
    return len(reached) == len(cells)


def variants(solution: pzl.Packing) -> Iterator[pzl.Pack]:
    """The puzzles in which one piece has handed one cell to another."""
    pieces = {placement.name: set(placement.cells) for placement in solution.placements}
    for giver, taker in itertools.permutations(pieces, 2):
        for cell in sorted(pieces[giver]):
            changed = {giver: pieces[giver] - {cell}, taker: pieces[taker] | {cell}}
            if len(changed[giver]) >= LEAST_CELLS and all(map(is_connected, changed.values())):
                yield pzl.Pack(TARGET, pieces | changed)


def fewer_supports(puzzle: pzl.Pack) -> Iterator[pzl.Pack]:
    """A criterion of our own: any change that saves a support, and keeps one solution as hard."""
    solution = only_solution(puzzle)
    for variant in variants(solution) if solution else ():
        saves = overhangs(variant) < overhangs(puzzle)
        if saves and level(only_solution(variant)) >= level(solution):
            yield variant
            yield from fewer_supports(variant)
            return


def ever_better(seeds: int, nodes: int) -> Iterator[pzl.Pack]:
    puzzle = None
    for puzzle in high_levels(seeds, nodes):
        yield puzzle
    if puzzle:
        yield from fewer_supports(puzzle)


def save(puzzle: pzl.Pack, solution: pzl.Packing, folder: Path) -> None:
    files = {
        "puzzle.txt": puzzle.to_text(),
        "puzzle.xmpuzzle": puzzle.to_xmpuzzle([solution]),
        "solution.svg": solution.to_text("svg"),
        "pieces.stl": puzzle.to_stl(size=15, best_face=True),
    }
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seeds", type=int, default=4, help="how many to try")
    parser.add_argument("--nodes", type=int, default=1_000_000, help="the limit for each")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)

    best = None
    with suppress(KeyboardInterrupt):
        for best in ever_better(arguments.seeds, arguments.nodes):
            print(f"level {level(only_solution(best))}, overhangs {overhangs(best)}", flush=True)
    if not best or not (solution := only_solution(best)):
        print("No design was found.", file=sys.stderr)
        return 3
    save(best, solution, arguments.folder)
    print(f"Assemblies: {best.count(symmetry='full')}. This one comes apart:\n{solution}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
