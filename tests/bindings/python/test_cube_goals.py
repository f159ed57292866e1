"""Goals with a colour, and free turns of U."""

import pickle

import pzl


def test_a_goal_takes_a_colour_and_free_turns():
    graph = pickle.loads(pickle.dumps(pzl.CubeGraph(goal="layer", colour="white", auf=True)))
    cube = pzl.Cube.from_moves("x2 R U")
    path = graph.solve(cube)
    assert (str(path), path.face) == ("[U'] R' // white layer on D", ("D", "white"))
    assert graph.distance(cube) == 1
    assert graph.solve_batch([cube]) == [path.moves] == [["U'", "R'"]]
    assert cube.solve().face is None
    assert pzl.Cube.notation_of(cube.stickers) == "stickers"
    assert pzl.Cube.notation_of("111122223333444455556666") == "symbols"
