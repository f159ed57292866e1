"""Long work that is no search: an analysis, and building a cube graph."""

import itertools
import signal

import pytest

import pzl

SOMA = pzl.Pack.from_catalog("soma")
BAR = [(0, 0, 0), (1, 0, 0), (2, 0, 0)]
WORK = [
    lambda cancelled: pzl.CubeGraph(moves="U R", cancelled=cancelled).depths,
    lambda cancelled: str(pzl.Analysis(SOMA, [BAR], cancelled=cancelled)),
]


def cancelling_at(call):
    calls = itertools.count()
    return lambda: next(calls) == call


@pytest.mark.parametrize("work", WORK)
def test_work_ends_at_whichever_call_cancels_it(work):
    calls = itertools.count()
    assert work(lambda: next(calls) < 0) == work(None)
    count = next(calls)
    assert count > 1
    for call in range(count):
        with pytest.raises(pzl.IncompleteError, match="cancelled"):
            work(cancelling_at(call))


@pytest.mark.parametrize("work", WORK)
def test_an_exception_or_ctrl_c_ends_it_too(work):
    with pytest.raises(ZeroDivisionError):
        work(lambda: 1 / 0)
    with pytest.raises(KeyboardInterrupt):
        work(lambda: signal.raise_signal(signal.SIGINT))


def test_the_problem_cannot_change_under_its_analysis():
    pack = pzl.Pack.from_catalog("soma")
    with pytest.raises(pzl.StateError):
        pzl.Analysis(pack, cancelled=lambda: pack.add_piece(BAR))
