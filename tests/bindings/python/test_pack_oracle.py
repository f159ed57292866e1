"""Packing against a brute force that shares nothing with the library but the manual's definitions.

Each seed gives a small puzzle, mostly cut from its own target so that it has solutions. A solution
is a set of (piece, cells), which makes copies alike. PZL_ORACLE_SEEDS=FIRST:END runs other seeds.
"""

import itertools
import math
import os
import random
from dataclasses import dataclass, field

import pytest

import pzl

MOST_STEPS, MOST_SOLUTIONS = 20000, 600  # larger puzzles are passed over

# An isometry gives each axis of the image as (axis of the original, sign).
ISOMETRIES = [
    tuple(zip(axes, signs, strict=True))
    for axes in itertools.permutations(range(3))
    for signs in itertools.product((1, -1), repeat=3)
]
IDENTITY, MIRROR = ((0, 1), (1, 1), (2, 1)), ((0, -1), (1, 1), (2, 1))


def reflects(isometry):
    swaps = sum(a > b for (a, _), (b, _) in itertools.combinations(isometry, 2))
    return (-1) ** swaps * math.prod(sign for _, sign in isometry) < 0


ROTATIONS = [isometry for isometry in ISOMETRIES if not reflects(isometry)]
TURNS = {
    "rotate": ROTATIONS,
    "mirror": ISOMETRIES,
    "plane": [isometry for isometry in ROTATIONS if isometry[2] == (2, 1)],
    "fixed": [IDENTITY],
}
SYMMETRIES = {"none": [IDENTITY], "rotation": ROTATIONS, "full": ISOMETRIES}


def moved(cells, isometry):
    """Where each cell goes, with the image pushed into the corner at the origin."""
    axes = [[sign * cell[axis] for cell in cells] for axis, sign in isometry]
    axes = [[at - low for at in axis] for axis, low in zip(axes, map(min, axes), strict=True)]
    return dict(zip(cells, zip(*axes, strict=True), strict=True))


def turned(shape, isometry):
    """A shape maps cells to colours."""
    return {image: shape[cell] for cell, image in moved(shape, isometry).items()}


def forms(shape, isometries):
    return {tuple(sorted(turned(shape, isometry).items())) for isometry in isometries}


@dataclass
class Piece:
    shape: dict
    freedom: str
    least: int = 1
    most: int = 1


@dataclass
class Puzzle:
    target: dict
    optional: set
    pieces: list = field(default_factory=list)
    max_holes: int | None = None
    fits: dict = field(default_factory=dict)
    placed: set = field(default_factory=set)


def placements(puzzle, piece):
    def fits(colour, cell):
        ground = puzzle.target[cell]
        return not colour or not ground or puzzle.fits.get((colour, ground), colour == ground)

    found = set()
    for form in forms(piece.shape, TURNS[piece.freedom]):
        (a, b, c), _ = form[0]
        for i, j, k in puzzle.target:
            cells = []
            for (x, y, z), colour in form:
                cell = (x - a + i, y - b + j, z - c + k)
                if cell not in puzzle.target or not fits(colour, cell):
                    break
                cells.append(cell)
            else:
                found.add(frozenset(cells))
    return found


def brute_force(puzzle):
    """All solutions, by covering or skipping the first open cell; None if that takes too long."""
    bits = {cell: 1 << i for i, cell in enumerate(sorted(puzzle.target))}
    spare = sum(bits[cell] for cell in puzzle.optional)
    starting_at = {bit: [] for bit in bits.values()}
    for number, piece in enumerate(puzzle.pieces):
        for cells in sorted(placements(puzzle, piece), key=sorted):
            mask = sum(bits[cell] for cell in cells)
            starting_at[mask & -mask].append((number, cells, mask))

    free = sum(bits.values()) - sum(bits[cell] for _, cells in puzzle.placed for cell in cells)
    holes = len(bits) if puzzle.max_holes is None else puzzle.max_holes
    stack, solutions = [(free, holes, list(puzzle.placed))], set()
    for _ in range(MOST_STEPS):
        if not stack or len(solutions) > MOST_SOLUTIONS:
            break
        free, holes, chosen = stack.pop()
        used = [number for number, _ in chosen]
        if not free:
            if all(used.count(i) >= piece.least for i, piece in enumerate(puzzle.pieces)):
                solutions.add(frozenset(chosen))
            continue
        first = free & -free
        if first & spare and holes:
            stack.append((free ^ first, holes - 1, chosen))
        for number, cells, mask in starting_at[first]:
            if mask & free == mask and used.count(number) < puzzle.pieces[number].most:
                stack.append((free ^ mask, holes, [*chosen, (number, cells)]))
    return None if stack else solutions


def partners(pieces):
    """What a reflection turns each piece into. A flat piece is chiral only if it is one-sided."""
    own, mirrored = [], []
    for piece in pieces:
        turns = TURNS["rotate" if piece.freedom == "fixed" else piece.freedom]
        own.append((piece.freedom, forms(piece.shape, turns)))
        mirrored.append((piece.freedom, forms(turned(piece.shape, MIRROR), turns)))
    chiral = [i for i, piece in enumerate(pieces) if piece.most and own[i] != mirrored[i]]
    partner = list(range(len(pieces)))
    for any_copies in (False, True):
        for i, j in itertools.combinations(chiral, 2):
            alike = (pieces[i].least, pieces[i].most) == (pieces[j].least, pieces[j].most)
            single = partner[i] == i and partner[j] == j
            if single and own[i] == mirrored[j] and (alike or any_copies):
                partner[i], partner[j] = j, i
    return partner


def classes(puzzle, solutions, symmetry):
    """Maps each solution to the one that stands for its class."""

    def image(solution, cell_map, piece_map):
        return frozenset((piece_map[i], frozenset(map(cell_map.get, at))) for i, at in solution)

    partner, group = partners(puzzle.pieces), []
    for isometry in SYMMETRIES[symmetry]:
        cell_map = moved(puzzle.target, isometry)
        piece_map = partner if reflects(isometry) else range(len(partner))
        if (
            {cell_map[cell]: colour for cell, colour in puzzle.target.items()} == puzzle.target
            and {cell_map[cell] for cell in puzzle.optional} == puzzle.optional
            and image(puzzle.placed, cell_map, piece_map) == puzzle.placed
        ):
            group.append((cell_map, piece_map))
    leaders = {}
    for solution in solutions:
        if solution not in leaders:
            for twin in {image(solution, *member) for member in group} & solutions:
                leaders[twin] = solution
    return leaders


def orbits(cells, isometries):
    """The cells of a box, grouped by the symmetries that these isometries generate."""
    maps = [moved(cells, isometry) for isometry in isometries]
    maps = [each for each in maps if set(each.values()) == set(cells)]
    found = set()
    for cell in cells:
        orbit = {cell}
        while more := {each[at] for each in maps for at in orbit} - orbit:
            orbit |= more
        found.add(tuple(sorted(orbit)))
    return sorted(found)


def random_target(rng, most_cells):
    sizes = [s for s in itertools.product(range(1, 6), repeat=3) if 4 <= math.prod(s) <= most_cells]
    size = rng.choice(rng.choice([sizes, [s for s in sizes if s[2] == 1], [(2, 2, 2), (3, 3, 1)]]))
    cells = list(itertools.product(*map(range, size)))
    gaps, spare, colours = (
        rng.choice([0, 0, 0.2]),
        rng.choice([0, 0, 0.3, 1]),
        rng.choice([0, 0, 3]),
    )
    target, optional = {}, set()
    for orbit in orbits(cells, rng.sample(ISOMETRIES, rng.choice([2, 8, 48]))):
        if not target or rng.random() >= gaps:
            target |= dict.fromkeys(orbit, rng.randint(0, colours))
            optional |= set(orbit) if rng.random() < spare else set()
    home = moved(target, IDENTITY)
    return Puzzle(turned(target, IDENTITY), {home[cell] for cell in optional})


def cut(rng, cells):
    """Parts that cover the cells; a few are not connected, and many mirror an earlier one."""
    free, size = sorted(cells), rng.randint(2, 5)
    while free:
        part = [rng.choice(free)]
        for _ in range(rng.choice([size, size, rng.randint(1, 5)]) - 1):
            rest = [cell for cell in free if cell not in part]
            near = [cell for cell in rest if any(math.dist(cell, at) == 1 for at in part)]
            if choices := near if rng.random() < 0.93 else rest:
                part.append(rng.choice(choices))
        cell_map = moved(cells, rng.choice(ISOMETRIES))
        for each in (part, [cell_map[cell] for cell in part]):
            if set(each) <= set(free):
                free = [cell for cell in free if cell not in each]
                yield each


def random_puzzle(rng, most_cells):
    puzzle = random_target(rng, most_cells)
    pieces = puzzle.pieces
    freedoms = rng.choice([["rotate"], ["rotate"], [rng.choice(list(TURNS))], list(TURNS)])
    painted, merged = rng.choice([0, 0, 0.5, 1]), rng.choice([0, 0.7, 1])
    for part in cut(rng, puzzle.target):
        shape = {cell: puzzle.target[cell] * (rng.random() < painted) for cell in part}
        same = [p for p in pieces if forms(shape, [IDENTITY]) <= forms(p.shape, TURNS[p.freedom])]
        if same and rng.random() < merged:
            same[0].least += 1
            same[0].most += 1
        elif not (puzzle.optional >= set(part) and pieces and rng.random() < 0.5):
            freedom = rng.choice(freedoms)
            pieces.append(Piece(turned(shape, rng.choice(TURNS[freedom])), freedom))
    for _ in range(rng.choice([0, 0, 1, 2])):
        model = rng.choice(pieces)
        model.least = rng.randint(0, model.least)
        shape = turned(model.shape, rng.choice([IDENTITY, MIRROR, MIRROR, *ISOMETRIES[:2]]))
        copies = rng.choice([(model.least, model.most), (0, rng.randint(0, 2))])
        pieces.append(Piece(shape, model.freedom, *copies))
    if rng.random() < 0.3:
        for piece in rng.sample(pieces, rng.randint(1, len(pieces))):
            piece.least = rng.randint(0, piece.least)
            piece.most += rng.choice([0, 1, 20])
    rng.shuffle(pieces)
    if rng.random() < 0.5:
        puzzle.max_holes = rng.randint(0, 4)
    for _ in range(rng.choice([0, 0, 3])):
        puzzle.fits[rng.randint(1, 3), rng.randint(1, 3)] = rng.random() < 0.8
    return puzzle


def handed_puzzle(rng, most_cells):
    """Both hands of a chiral piece, which cutting seldom gives, and perhaps some bars."""
    screw = dict.fromkeys([(0, 0, 0), (1, 0, 0), (1, 1, 0), (1, 1, 1)], 0)
    ell = dict.fromkeys([(0, 0, 0), (1, 0, 0), (2, 0, 0), (2, 1, 0)], 0)
    shape, freedom, sizes = rng.choice(
        [
            (screw, "rotate", [(2, 2, 2), (2, 3, 2), (4, 2, 2)]),
            (screw, rng.choice(["plane", "fixed"]), [(2, 2, 2), (2, 3, 2)]),
            (ell, "plane", [(4, 2, 1), (3, 4, 1), (4, 4, 1), (3, 2, 2)]),
        ]
    )
    size = rng.choice([size for size in sizes if math.prod(size) <= most_cells])
    target = dict.fromkeys(itertools.product(*map(range, size)), 0)
    puzzle = Puzzle(target, set(rng.choice([(), (), target])), max_holes=rng.choice([2, 4]))
    ranges = [(0, 1), (0, 2), (0, 4), (1, 1), (1, 2)]
    usual = rng.choice(ranges)
    for hand in [IDENTITY, MIRROR, IDENTITY, MIRROR][: rng.choice([2, 2, 3, 4])]:
        copies = rng.choice([usual, rng.choice(ranges)])
        puzzle.pieces.append(Piece(turned(shape, hand), freedom, *copies))
    if rng.random() < 0.7:
        puzzle.pieces.append(Piece({(0, 0, 0): 0, (1, 0, 0): 0}, "rotate", 0, rng.choice([2, 8])))
    rng.shuffle(puzzle.pieces)
    return puzzle


def scale_up(puzzle, scale):
    def grown(shape):
        block = list(itertools.product(range(scale), repeat=3))
        return {
            (scale * x + i, scale * y + j, scale * z + k): colour
            for (x, y, z), colour in shape.items()
            for i, j, k in block
        }

    puzzle.target = grown(puzzle.target)
    puzzle.optional = set(grown(dict.fromkeys(puzzle.optional)))
    for piece in puzzle.pieces:
        piece.shape = grown(piece.shape)
    if puzzle.max_holes:
        puzzle.max_holes *= scale**3


def build(puzzle, rng):
    """The library's problem, with its cells shuffled and far from the origin; and that shift."""
    shift = [rng.choice([0, -3, 254, -70000]) for _ in range(3)]

    def shifted(cells):
        return [tuple(map(sum, zip(cell, shift, strict=True))) for cell in cells]

    def scattered(shape):
        cells = rng.sample(sorted(shape), len(shape))
        return shifted(cells), [shape[cell] for cell in cells]

    cells, colours = scattered(puzzle.target)
    pack = pzl.Pack(cells, optional=shifted(puzzle.optional), colours=colours)
    for piece in puzzle.pieces:
        cells, colours = scattered(piece.shape)
        copies = (piece.least, piece.most)
        pack.add_piece(cells, colours=colours, copies=copies, freedom=piece.freedom)
    pack.max_holes = puzzle.max_holes
    for pair, fits in puzzle.fits.items():
        pack.set_colour_fit(*pair, fits)
    return pack, dict(zip(puzzle.target, shifted(puzzle.target), strict=True))


def compare(puzzle, solutions, pack, shift, rng):
    back = {there: here for here, there in shift.items()}

    def listed(**options):
        return [
            frozenset((p.piece, frozenset(map(back.get, p.cells))) for p in packing.placements)
            for packing in pack.search(**options)
        ]

    assert not solutions or pack.diagnose() is None
    for symmetry in SYMMETRIES:
        leaders = classes(puzzle, solutions, symmetry)
        expected = set(leaders.values())
        for shards, threads in [(1, 1), (rng.choice([1, 2, 5]), rng.choice([1, 3]))]:
            parts = [
                {"symmetry": symmetry, "shard": (i, shards), "threads": threads}
                for i in range(shards)
            ]
            assert sum(pack.count(**part) for part in parts) == len(expected), parts
            found = [leaders.get(solution) for part in parts for solution in listed(**part)]
            assert len(found) == len(expected), parts
            assert set(found) == expected, parts
        limit = rng.randint(1, len(expected) + 1)
        assert pack.count(symmetry=symmetry, limit=limit) == min(limit, len(expected))
        assert pack.count(symmetry=symmetry, goal="unique") == min(2, len(expected))


def check(seed, scale):
    """Returns how many solutions were compared."""
    rng = random.Random(f"{seed} {scale}")
    make = handed_puzzle if seed % 4 == 3 else random_puzzle
    puzzle = make(rng, {1: 18, 2: 12, 3: 8}[scale])
    scale_up(puzzle, scale)
    solutions = brute_force(puzzle)
    if solutions is None:
        return 0
    pack, shift = build(puzzle, rng)
    compare(puzzle, solutions, pack, shift, rng)
    if solutions and rng.random() < 0.5:
        whole = rng.choice(sorted(sorted((i, sorted(at)) for i, at in s) for s in solutions))
        chosen = rng.sample(whole, rng.randint(0, len(whole)))
        for number, cells in chosen:
            pack.add_placed(number, [shift[cell] for cell in cells])
        rng.shuffle(chosen)
        for _ in range(rng.randint(0, len(chosen))):
            pack.remove_placed(shift[rng.choice(chosen.pop()[1])])
        puzzle.placed = {(number, frozenset(cells)) for number, cells in chosen}
        compare(puzzle, {s for s in solutions if s >= puzzle.placed}, pack, shift, rng)
    return len(solutions)


@pytest.mark.parametrize(("scale", "seeds"), [(1, "0:80"), (2, "0:20"), (3, "0:6")])
def test_packings_match_the_oracle(scale, seeds):
    seeds = range(*map(int, os.environ.get("PZL_ORACLE_SEEDS", seeds).split(":")))
    solved = 0
    for seed in seeds:
        print("seed", seed)
        solved += check(seed, scale) > 0
    assert solved > len(seeds) / 3
