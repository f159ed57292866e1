"""What all the programs share: options, output, the terminal and Ctrl-C."""

import json
import os
import pty
import re
import signal
import subprocess
import termios
import time
from pathlib import Path

import pytest
from programs import BIN, run

ENDLESS = ["pzl-latin", "count", "--order=12"]


def start_on_terminal(program, *arguments, **environment):
    ours, theirs = pty.openpty()
    process = subprocess.Popen(
        [BIN / program, *arguments],
        stdout=theirs,
        stderr=theirs,
        env={"TERM": "xterm"} | environment,
    )
    os.close(theirs)
    return process, ours


def read_terminal(terminal, until=None):
    shown = b""
    while until is None or until not in shown:
        try:
            shown += os.read(terminal, 4096)
        except OSError:  # the program has closed its end
            break
    return shown


def catches_ctrl_c(process):
    assert process.poll() is None
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(r"SigCgt:\s*(\w+)", status)[1], 16) >> (signal.SIGINT - 1) & 1


@pytest.mark.parametrize("program", ["pzl-latin", "pzl-pack", "pzl-snake", "pzl-cube"])
def test_help_and_version(program):
    assert "Exit status" in run(program, "--help").stdout
    assert "(libpuzzle) 1." in run(program, "--version").stdout
    assert "not a command" in run(program, "fly", status=2).stderr


@pytest.mark.parametrize(
    "option, words",
    [
        ("--threads=many", "whole number"),
        ("--threads=5000", "from 0 to 1024"),
        ("--shard=3/3", "from 0 to 2"),
        ("--shard=3", "I/N"),
        ("--limit=0", "from 1"),
        ("--timeout=0", "above 0"),
        ("--symmetry=symbols", "does not apply"),
        ("--format=svg", "text or json"),
        ("--wings", "unrecognized"),
    ],
)
def test_a_bad_option_names_its_cause(option, words):
    assert words in run("pzl-pack", "count", "soma", option, status=2).stderr


def test_a_time_limit_gives_no_count_and_no_bar_when_piped():
    done = run(*ENDLESS, "--timeout=0.7", status=3)
    assert done.stdout == ""
    assert done.stderr.startswith("pzl-latin: out of time; the result is partial")


def test_a_terminal_shows_a_bar_and_ctrl_c_stops():
    process, terminal = start_on_terminal(*ENDLESS)
    assert b"%" in read_terminal(terminal, until=b"left")
    process.send_signal(signal.SIGINT)
    assert b"interrupted; the result is partial" in read_terminal(terminal)
    assert process.wait() == 3


@pytest.mark.parametrize("environment, coloured", [({}, True), ({"NO_COLOR": "1"}, False)])
def test_colour_follows_the_terminal(environment, coloured):
    process, terminal = start_on_terminal("pzl-pack", "solve", "soma", **environment)
    assert (b"\033[" in read_terminal(terminal)) == coloured
    assert process.wait() == 0


def test_list_writes_one_json_object_a_line():
    lines = run("pzl-pack", "list", "soma", "--format=json").stdout.splitlines()
    assert len({json.dumps(json.loads(line)) for line in lines}) == 240


def test_a_small_estimate_is_exact():
    figures = json.loads(
        run("pzl-pack", "estimate", "soma", "--timeout=60", "--format=json").stdout
    )
    assert (figures["solutions"], figures["solutions_error"]) == (240, 0)


@pytest.mark.parametrize("command", ["count", "list"])
def test_a_full_disk_is_an_error(command):
    assert "No space" in run("pzl-pack", command, "soma", "--output=/dev/full", status=2).stderr


def test_a_closed_pipe_is_an_error():
    process = subprocess.Popen([BIN / "pzl-latin", "list", "--order=9"], stdout=subprocess.PIPE)
    process.stdout.close()
    assert process.wait() != 0


def test_an_analysis_hears_ctrl_c(tmp_path):
    puzzle = tmp_path / "large"
    puzzle.write_text("target 20x20x20\npolycubes 5 copies 0-100\n")
    process = subprocess.Popen([BIN / "pzl-pack", "analyze", puzzle], stderr=subprocess.PIPE)
    while not catches_ctrl_c(process):
        time.sleep(0.002)
    process.send_signal(signal.SIGINT)
    assert b"interrupted" in process.communicate()[1]
    assert process.returncode == 3


def test_the_story_of_the_36_cube_hears_ctrl_c():
    ours, theirs = pty.openpty()
    termios.tcflow(theirs, termios.TCOOFF)  # holds the program at its first line
    process = subprocess.Popen([BIN / "pzl-36cube"], stdout=theirs, stderr=subprocess.PIPE)
    while not catches_ctrl_c(process):
        time.sleep(0.002)
    process.send_signal(signal.SIGINT)
    termios.tcflow(theirs, termios.TCOON)
    os.close(theirs)
    assert b"As it is sold" not in read_terminal(ours)
    assert b"interrupted; the result is partial" in process.communicate()[1]
    assert process.returncode == 3


@pytest.mark.parametrize(
    "line",
    [
        "pzl-latin unique shidoku --shard=0/2",
        "pzl-latin best shidoku --shard=0/2",
        "pzl-latin transversals 36cube --action=solve --shard=0/2",
        "pzl-pack analyze soma --shard=0/2",
        "pzl-pack solve soma --format=stl --shard=0/2",
        "pzl-snake solve two --shard=0/2",
        "pzl-latin random 4 --boxes=2x2",
        "pzl-latin pair 3 --diagonals",
        "pzl-latin check shidoku --format=json",
        "pzl-latin count shidoku --boxes=none",
        "pzl-latin catalog --limit=2",
        "pzl-snake convert two --to=bits --format=svg",
        "pzl-cube states 1 --limit=2",
        "pzl-cube solve R --extra=2",
        "pzl-cube solve R --timeout=2",
        "pzl-pack count soma --shape=2x2x2",
        "pzl-pack solve soma --size=15",
        "pzl-36cube --seed=1",
    ],
)
def test_an_option_that_does_not_apply_is_refused(line):
    done = run(*line.split(), status=2)
    assert line.split()[-1].split("=")[0] in done.stderr
    assert done.stdout == ""


@pytest.mark.parametrize("line", ["pzl-cube depths", "pzl-latin pair 3", "pzl-pack catalog"])
def test_some_options_go_with_every_command(line):
    assert run(*line.split(), "--threads=1", "--kernel=portable", "--output=-").stdout


def test_help_shows_only_what_is_taken():
    assert "--shard" not in run("pzl-36cube", "--help").stdout
    assert "--shard" in run("pzl-pack", "count", "--help").stdout
    assert "--shard" not in run("pzl-pack", "solve", "--help").stdout


def test_the_extension_of_the_output_chooses_the_format(tmp_path):
    file = tmp_path / "soma.SVG"
    run("pzl-pack", "solve", "soma", "--output", file)
    assert "<svg" in file.read_text()
    run("pzl-pack", "solve", "soma", "--output", file, "--format=text")
    assert "<svg" not in file.read_text()


@pytest.mark.parametrize("program, name", [("pzl-pack", "soma"), ("pzl-snake", "two")])
def test_a_catalogue_name_says_that_it_hides_a_file(program, name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run(program, "count", name).stderr == ""
    (tmp_path / name).touch()
    assert f"write ./{name}" in run(program, "count", name).stderr


ENDLESS_TASKS = [
    "pzl-cube edges",
    "pzl-cube states 9",
    "pzl-cube scramble 1000000000",
    "pzl-cube solve -",
    "pzl-snake trace king-46",
]


@pytest.mark.parametrize("line", ENDLESS_TASKS)
@pytest.mark.parametrize("cause", ["interrupted", "out of time"])
def test_work_that_is_no_search_stops_after_a_whole_line(line, cause):
    program, *arguments = line.split()
    if cause == "out of time":
        arguments.append("--timeout=0.000001")
    pipe = subprocess.PIPE
    with subprocess.Popen([BIN / program, *arguments], stdin=pipe, stdout=pipe, stderr=pipe) as job:
        if cause == "interrupted":
            if "-" in arguments:
                os.write(job.stdin.fileno(), b"R\n")
            job.stdout.peek(1)
            job.send_signal(signal.SIGINT)
        assert job.stdout.read()[-1:] in (b"", b"\n")
        assert f"{cause}; the result is partial" in job.stderr.read().decode()
    assert job.returncode == 3


def test_unquoted_words_are_joined():
    assert run("pzl-cube", "solve", "R", "U", "F").stdout == "F' U' R'\n"
    assert run("pzl-snake", "count", *"31121211221112222").stdout == "1\n"
    assert "double quotes" in run("pzl-cube", "solve", "R U", "F", status=2).stderr
