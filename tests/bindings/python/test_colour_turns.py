"""Turns of a piece that only move its colours."""

import pickle

import pzl


def test_distinct_turns_are_counted_shown_and_pickled():
    pack = pzl.Pack.from_text("target 3x1\npiece D\n[2]#\npiece o\n#")
    assert (pack.colour_turns, pack.count(), pack.solve().colours) == ("merged", 2, {})
    pack.colour_turns = "distinct"
    packings = list(pickle.loads(pickle.dumps(pack)).search())
    assert sorted(cell[0] for packing in packings for cell in packing.colours) == [0, 1, 1, 2]
    assert all(len(packing.placements) == 2 for packing in packings)
    assert pack.disassemble(packings[-1]).colours == packings[-1].colours
    assert pack.to_xmpuzzle(packings).count("<assembly>") == 4
