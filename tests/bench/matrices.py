"""The workloads as plain exact-cover matrices, for the dancing-links baseline."""

import itertools
from collections.abc import Iterator
from xml.etree import ElementTree

Cell = tuple[int, ...]
Square = list[list[int]]
Row = tuple[int, list[object]]  # a weight, and the names of its columns


def matrix_text(rows: list[Row]) -> str:
    """Numbers the columns in the order in which they first appear."""
    numbers: dict[object, int] = {}
    lines = []
    for weight, names in rows:
        columns = [numbers.setdefault(name, len(numbers)) for name in names]
        lines.append(" ".join(map(str, [weight, len(columns), *columns])))
    ones = sum(len(names) for _, names in rows)
    return "\n".join([f"{len(numbers)} {len(rows)} {ones}", *lines, ""])


def rotations(cells: list[Cell]) -> Iterator[list[Cell]]:
    """The 24 turned copies, each moved to the origin, with the cells in the same order."""
    for axes in itertools.permutations(range(3)):
        handedness = 1 if axes in [(0, 1, 2), (1, 2, 0), (2, 0, 1)] else -1
        for first, second in itertools.product((1, -1), repeat=2):
            signs = (first, second, first * second * handedness)
            turned = [[signs[i] * cell[axes[i]] for i in range(3)] for cell in cells]
            low = [min(cell[i] for cell in turned) for i in range(3)]
            yield [tuple(cell[i] - low[i] for i in range(3)) for cell in turned]


def placements(piece: list[Cell], target: list[Cell]) -> list[frozenset[Cell]]:
    shifted = {
        frozenset((x + dx, y + dy, z + dz) for x, y, z in turned)
        for turned in rotations(piece)
        for dx, dy, dz in target
    }
    return sorted((cells for cells in shifted if cells <= set(target)), key=sorted)


def one_of_each_orbit(spots: list[frozenset[Cell]], box: list[Cell]) -> dict[frozenset[Cell], int]:
    """Maps one placement of each orbit under the box's rotations to the size of that orbit."""
    turns = [dict(zip(box, to, strict=True)) for to in rotations(box) if set(to) == set(box)]
    orbits = [{frozenset(turn[cell] for cell in spot) for turn in turns} for spot in spots]
    return {min(orbit, key=sorted): len(orbit) for orbit in orbits}


def voxel_cells(voxel: ElementTree.Element) -> list[Cell]:
    width, depth = int(voxel.attrib["x"]), int(voxel.attrib["y"])
    filled = [i for i, mark in enumerate(voxel.text or "") if mark == "#"]
    return [(i % width, i // width % depth, i // width // depth) for i in filled]


def packing(xmpuzzle: str) -> str:
    """Counts with no symmetry, for a box and pieces that are all different or all alike.

    As anyone would by hand, it holds the piece with the fewest orbits to one placement of each.
    """
    root = ElementTree.fromstring(xmpuzzle)
    shapes = [voxel_cells(voxel) for voxel in root.iter("voxel")]
    box = shapes[int(next(root.iter("result")).attrib["id"])]
    pieces = [placements(shapes[int(use.attrib["id"])], box) for use in root.iter("shape")]
    if len(pieces) == 1:
        return matrix_text([(1, [*sorted(spot)]) for spot in pieces[0]])
    choices = [dict.fromkeys(spots, 1) for spots in pieces]
    reduced = [one_of_each_orbit(spots, box) for spots in pieces]
    held = min(range(len(pieces)), key=lambda piece: len(reduced[piece]))
    choices[held] = reduced[held]
    return matrix_text(
        [
            (weight, [piece, *sorted(spot)])
            for piece, spots in enumerate(choices)
            for spot, weight in spots.items()
        ]
    )


def transversals(square: Square) -> str:
    cells = itertools.product(range(len(square)), repeat=2)
    return matrix_text([(1, [("r", r), ("c", c), ("s", square[r][c])]) for r, c in cells])


def mates(square: Square) -> str:
    order = len(square)
    partial: list[list[int]] = [[]]
    for row in square:
        partial = [
            [*columns, column]
            for columns in partial
            for column in range(order)
            if all(column != c and row[column] != square[r][c] for r, c in enumerate(columns))
        ]
    return matrix_text([(1, [*enumerate(columns)]) for columns in partial])


def completions(square: Square) -> str:
    """A hole is -1."""
    triples = itertools.product(range(len(square)), repeat=3)
    allowed = [(r, c, s) for r, c, s in triples if square[r][c] in (-1, s)]
    return matrix_text([(1, [("rc", r, c), ("rs", r, s), ("cs", c, s)]) for r, c, s in allowed])
