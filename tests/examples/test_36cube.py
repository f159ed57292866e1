"""The story of the 36 Cube and its hints."""

import re

import pytest
from programs import run

COLOURS = {"red", "orange", "yellow", "green", "blue", "purple"}


@pytest.fixture(scope="module")
def story():
    return run("pzl-36cube").stdout


def hint(number):
    return run("pzl-36cube", "--hint", number).stdout


def base_heights(text):
    return [line.split() for line in text.splitlines() if re.fullmatch(r"(  \d){6}", line)]


def test_the_story_has_the_known_figures(story):
    prose = " ".join(story.split())
    assert "has 24 such sets" in prose
    assert "finds 0 solutions" in prose
    assert "reaches 34 towers. In any order the most is 34, in 360 ways" in prose
    assert "60 of the 540 exchanges" in prose
    assert "96 solutions" in prose
    exchanges = re.findall(r"\(\d,\d\)-\(\d,\d\)", story)
    assert len(set(exchanges)) == 60
    assert "(1,2)-(3,2)" in exchanges


def test_the_story_ends_with_a_true_solution(story):
    ending = story.split("5. As it is sold")[1].splitlines()
    rows = [towers for line in ending if len(towers := re.findall(r"(\w+):(\d)", line)) == 6]
    assert len({tower for row in rows for tower in row}) == 36
    for line in [*rows, *zip(*rows, strict=True)]:
        assert {colour for colour, _ in line} == COLOURS
    usual = base_heights(story)
    odd = {(r, c): rows[r][c] for r in range(6) for c in range(6) if rows[r][c][1] != usual[r][c]}
    assert odd == {(1, 2): ("yellow", "5"), (3, 2): ("orange", "6")}


@pytest.mark.parametrize("number", range(1, 6))
def test_a_hint_spoils_nothing_further(number):
    secrets = {1: "assumptions", 2: "no solution", 3: "Two of the 36", 4: "yellow", 5: "(1,2)"}
    text = hint(number)
    assert secrets[number] in text
    assert not any(secret in text for later, secret in secrets.items() if later > number)
    assert not re.search(r"\w:\d", text)


def test_the_last_hint_shows_how_to_hold_the_base(story):
    assert base_heights(hint(5)) == base_heights(story)
    assert len(base_heights(story)) == 6


def test_the_help_spoils_nothing():
    assert not re.search("yellow|special|peg", run("pzl-36cube", "--help").stdout)


def test_the_command_may_be_named():
    assert run("pzl-36cube", "story", "--hint", 2).stdout == hint(2)


@pytest.mark.parametrize(
    "arguments", [["--hint", 0], ["--hint", 6], ["--hint", "x"], ["--format", "svg"], ["3"]]
)
def test_bad_arguments_print_no_story(arguments):
    done = run("pzl-36cube", *arguments, status=2)
    assert not done.stdout
    assert done.stderr
