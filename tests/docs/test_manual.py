"""Runs the fenced code of the README and docs/.

A `c` or `python` fence is a whole program, which must exit with 0. A `console` fence holds commands
after `$ `, each followed by what it prints, where a line `...` stands for any lines. The console
fences of a page share one folder, which starts empty.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def fences(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", page.read_text(), re.M | re.S)


def commands(fence):
    """Yields each command, with its continuation lines or here-document, and its output."""
    for step in re.split(r"^\$ ", fence, flags=re.M)[1:]:
        here_document = re.match(r"[^\n]*<<\s*'?(\w+)'?[^\n]*\n.*?^\1\n", step, re.M | re.S)
        command = here_document or re.match(r"(?:[^\n]*[\\|]\n)*[^\n]*\n", step)
        yield command.group(), step[command.end() :]


def as_pattern(output):
    lines = output.rstrip().splitlines()
    return "".join(r"(?:.*\n)*" if line == "..." else re.escape(line) + r" *\n" for line in lines)


def programs(language):
    return [
        pytest.param(code, id=f"{page.name}-{number}")
        for page in PAGES
        for number, code in enumerate(fences(page, language))
    ]


@pytest.mark.parametrize("code", programs("python"))
def test_script_runs(code, tmp_path):
    (tmp_path / "shown.py").write_text(code)
    paths = {"PYTHONPATH": f"{ROOT}/lib/bindings/python", "LD_LIBRARY_PATH": f"{BUILD}/lib"}
    command = [sys.executable, "-B", "shown.py"]
    subprocess.run(command, cwd=tmp_path, env=os.environ | paths, check=True)


@pytest.mark.parametrize("code", programs("c"))
def test_program_compiles_and_runs(code, tmp_path):
    (tmp_path / "shown.c").write_text(code)
    flags = ["-std=c11", "-Wall", "-Wextra", "-Werror", f"-I{ROOT}/include"]
    libraries = [f"-L{BUILD}/lib", f"-Wl,-rpath,{BUILD}/lib", "-lpuzzle"]
    subprocess.run(["cc", *flags, "shown.c", *libraries], cwd=tmp_path, check=True)
    subprocess.run(["./a.out"], cwd=tmp_path, check=True)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if fences(page, "console")], ids=lambda page: page.name
)
def test_commands_print_what_is_shown(page, tmp_path):
    environment = os.environ | {"PATH": f"{BUILD}/bin:{os.environ['PATH']}"}
    for fence in fences(page, "console"):
        for command, shown in commands(fence):
            printed = subprocess.run(
                ["bash", "-c", command],
                cwd=tmp_path,
                env=environment,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                check=False,
            ).stdout.rstrip()
            printed += "\n" if printed else ""
            assert re.fullmatch(as_pattern(shown), printed), f"$ {command}{printed}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\((?!https?:|#)([^)#\s]+)", page.read_text()):
        assert (page.parent / target).exists(), target
