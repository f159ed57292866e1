"""The design loop in Python, checked with pzl-pack."""

import json
import re
import signal
import subprocess
import sys

from programs import ROOT, WITH_BINDING, run


def start_loop(folder, *arguments):
    return subprocess.Popen(
        [sys.executable, "-B", ROOT / "examples" / "python" / "design_loop.py", folder, *arguments],
        stdout=subprocess.PIPE,
        text=True,
        env=WITH_BINDING,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def saved_level(folder):
    listed = run("pzl-pack", "list", folder / "puzzle.txt", "--apart", "--format=json").stdout
    (solution,) = map(json.loads, listed.splitlines())
    return solution["level"][0]


def test_it_raises_the_level_and_then_saves_supports(tmp_path):
    with start_loop(tmp_path, "--seeds=2", "--nodes=50000") as loop:
        printed = loop.stdout.read()
    assert loop.returncode == 0
    steps = [(int(a), -int(b)) for a, b in re.findall(r"level (\d+), overhangs (\d+)", printed)]
    assert steps == sorted(set(steps)) and steps[0][0] < steps[-2][0] == steps[-1][0]
    assert saved_level(tmp_path) == steps[-1][0]
    assert "<separation" in (tmp_path / "puzzle.xmpuzzle").read_text()
    assert f"Level {steps[-1][0]}." in (tmp_path / "solution.svg").read_text()
    assert "facet normal" in (tmp_path / "pieces.stl").read_text()


def test_ctrl_c_saves_the_best_so_far(tmp_path):
    with start_loop(tmp_path, f"--nodes={10**15}") as loop:
        first = int(re.match(r"level (\d+)", loop.stdout.readline())[1])
        loop.send_signal(signal.SIGINT)
        loop.stdout.read()
    assert loop.returncode == 0 and saved_level(tmp_path) >= first


def test_nothing_found_saves_nothing(tmp_path):
    with start_loop(tmp_path, "--nodes=1") as loop:
        assert loop.stdout.read() == ""
    assert loop.returncode == 3 and not list(tmp_path.iterdir())
