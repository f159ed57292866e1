"""Shards under the schedulers that the manual names."""

import os
import signal
import subprocess
import sys
import time

import pytest
from programs import BIN, ROOT, run

SHARDS = 16


def sum_shards(*files):
    script = ROOT / "examples" / "shards" / "sum_shards.py"
    return subprocess.run([sys.executable, script, *files], capture_output=True, text=True)


def count_shard(file, puzzle, shard):
    run("pzl-pack", "count", puzzle, "--shard", shard, "--format=json", "--output", file)
    return file


@pytest.mark.parametrize("symmetry, total", [("none", 11520), ("rotation", 480), ("full", 240)])
def test_shards_sum_to_the_whole(symmetry, total):
    shards = [f"--shard={index}/5" for index in range(5)]
    parts = [run("pzl-pack", "count", "soma", "--symmetry", symmetry, shard) for shard in shards]
    assert sum(int(part.stdout) for part in parts) == total


def test_a_killed_count_goes_on_under_gnu_parallel(tmp_path):
    # The first run holds its later jobs back, so that the kill is sure to find work undone.
    job = (
        "while [ {} -ge 5 -a ! -e go ]; do sleep 0.05; done; "
        f"{BIN}/pzl-pack count pent6x10 --threads 1 --shard {{}}/{SHARDS} --format json "
        "--output {}.json"
    )
    command = ["parallel", "-j2", "--joblog=log", "--resume-failed", job, ":::"]
    command += map(str, range(SHARDS))
    first = subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL)
    while len(list(tmp_path.glob("*.json"))) < 5 and first.poll() is None:
        time.sleep(0.02)
    os.kill(first.pid, signal.SIGTERM)
    first.wait()
    unfinished = sum_shards(*tmp_path.glob("*.json"))
    assert (unfinished.stdout, unfinished.returncode) == ("", 2)
    assert "missing" in unfinished.stderr

    (tmp_path / "go").touch()
    subprocess.run(command, cwd=tmp_path, check=True)
    assert sum_shards(*tmp_path.glob("*.json")).stdout == "2339\n"


def test_a_shard_cut_short_leaves_nothing_to_sum(tmp_path):
    arguments = ["count", "tetris", "--shard=0/2", "--limit=3"]
    assert run("pzl-pack", *arguments, status=3).stdout == ""
    run("pzl-pack", *arguments, "--output", tmp_path / "0.json", status=3)
    assert not list(tmp_path.iterdir())


def test_shards_of_different_splits_are_not_summed(tmp_path):
    soma = count_shard(tmp_path / "a", "soma", "0/2")
    assert (
        "fingerprints" in sum_shards(soma, count_shard(tmp_path / "b", "steinhaus", "1/2")).stderr
    )
    assert "twice" in sum_shards(soma, soma).stderr


@pytest.mark.skipif(not (BIN / "pzl-mpi").exists(), reason="MPI was not found")
@pytest.mark.parametrize(
    "arguments, output, status",
    [
        (["pack", "soma"], "240\n", 0),
        (["latin", "36cube"], "96\n", 0),
        (["snake", "cubra-red"], "10\n", 0),
        (["pack", "soma", "--limit=1"], "", 3),
    ],
)
def test_mpi_ranks_share_a_count(arguments, output, status):
    command = ["mpiexec", "-n", "3", BIN / "pzl-mpi", *arguments]
    done = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    assert (done.stdout, done.returncode) == (output, status), done.stderr


@pytest.mark.skipif(not (BIN / "pzl-mpi").exists(), reason="MPI was not found")
def test_one_mpi_rank_writes_the_output(tmp_path):
    command = ["mpiexec", "-n", "3", BIN / "pzl-mpi", "pack", "soma", "--output", tmp_path / "sum"]
    subprocess.run(command, stdin=subprocess.DEVNULL, check=True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["240\n"]
