"""A Python project needs no command."""

import os
import subprocess
import sys

import pytest
from checking import check
from folders import files_in, project, write
from running import ROOT, call

DRAW = '"DU"[randrange(0, 2)]'
GUARD = 'if __name__ == "__main__":\n    main()'


def play(path, **settings):
    return check("--only=play", str(path), **settings)


def started(tmp_path, files, *arguments):
    """What a project prints before it ends."""
    path = write(tmp_path / "bridge", files).joinpath(*arguments)
    return check(str(path), runner=call).error["actual"]


@pytest.mark.parametrize(
    "files",
    [
        {
            "main.py": "import views\nprint('here')",
            "views.py": "ask = input",
            "a.py": "",
        },
        {"a.py": "ask = input", "b.py": "ask = input\nif __name__: print('here')"},
        {
            "ask.py": "ask = input\nif __name__: pass",
            "b.py": "input, '다리', print('here')",
        },
        {
            "src/p/__init__.py": "",
            "src/p/__main__.py": "import p.a",
            "src/p/a.py": "print('here')",
        },
        {"p/__main__.py": "from . import a", "p/a.py": "print('here')"},
        {
            "__init__.py": "",
            "__main__.py": "from bridge import a",
            "a.py": "print('here')",
        },
        {
            "p/__init__.py": "",
            "p/main.py": "import a",
            "p/a.py": "input, print('here')",
        },
        {
            "a.py": "# coding: cp949\nprint({'다리': 'here'}['\\ub2e4\\ub9ac'])".encode(
                "cp949"
            )
        },
    ],
    ids=["importer", "guard", "words", "src", "relative", "root", "sibling", "cp949"],
)
def test_the_entry_is_found_and_started(files, tmp_path):
    assert started(tmp_path, files) == ["here"]


def test_an_ambiguous_entry_names_the_candidates(tmp_path):
    files = {"new.py": "input, print('new')", "old.py": "input, print('old')"}
    error = play(write(tmp_path, files), runner=call).error
    assert (error["id"], "game: new.py, old.py. " in error["message"]) == (
        "needs-command",
        True,
    )
    assert started(tmp_path, files, "old.py") == ["old"]


def test_a_file_is_checked_with_what_it_imports_alone(tmp_path):
    folder = project(
        tmp_path,
        "python",
        (GUARD, "main()"),
        ('input(f"{question}\\n")', "input(question)"),
    )
    write(folder, {"other.py": "def f(a, b, c, d): input()"})
    before = files_in(folder)
    report = check("game.py", cwd=folder)
    assert (report.verdict, report.notes) == ("pass", ["no-line-end"])
    assert files_in(folder) == before


@pytest.mark.parametrize(
    ("draw", "failed"),
    [
        ('"UD"[random.randint(0, 1)]', ["bridge-numbers"]),
        ('random.choice(["U", "D"])', []),
        ('secrets.choice("UD")', []),
        ('"UD"[random.random() < 0.5]', []),
        ('"UD"[random.random() > 0.5]', []),
    ],
)
@pytest.mark.slow
def test_only_0_and_1_are_judged_as_numbers(draw, failed, tmp_path):
    imports = ("from random import randrange", "import random, secrets")
    report = play(project(tmp_path, "python", (DRAW, draw), imports))
    assert (report.having("failed"), report.having("not_checked")[len(failed) :]) == (
        failed,
        [],
    )


def test_a_constant_seed_is_not_hidden(tmp_path, monkeypatch):
    monkeypatch.setattr("bridge_crossing.check.play.bridges.sleep", lambda _: None)
    seeded = ("def main():", "def main():\n    __import__('random').seed(4)")
    assert play(project(tmp_path, "python", seeded), runner=call).having("failed") == [
        "random-bridge"
    ]


@pytest.mark.parametrize(
    ("change", "problem", "words"),
    [
        (
            ("def print_map(game):", "def print_map(game)"),
            "build-failed",
            "views.py:27 has a syntax error",
        ),
        (
            ("        self.path += lane", "        import colours"),
            "missing-library",
            "game.py:12 imports",
        ),
    ],
)
def test_what_cannot_be_loaded_is_named(change, problem, words, tmp_path):
    report = play(project(tmp_path, "python", change))
    assert (report.verdict, report.error["id"]) == ("error", problem)
    assert report.error["message"].startswith(words)


def test_the_projects_own_environment_is_used(tmp_path):
    folder = write(tmp_path, {"a.py": "import only_here"})
    subprocess.run(
        [sys.executable, "-m", "venv", "--without-pip", folder / ".venv"], check=True
    )
    write(next(folder.rglob("site-packages")), {"only_here.py": "print('found')"})
    before = files_in(folder)
    report = play(folder)
    assert report.error["actual"] == ["found"]
    assert f"{os.sep}.venv{os.sep}" in report.data["tools"][0]["path"]
    assert files_in(folder) == before


def test_a_folder_with_a_command_is_played_by_that_command(tmp_path):
    report = check(
        ".", "--", sys.executable, "-B", "game.py", cwd=project(tmp_path, "python")
    )
    assert (report.verdict, "depth" in report.rules) == ("pass", True)
    assert "bridge-numbers" not in report.rules


def test_our_own_checkout_passes():
    assert check("--only=play", "--strict", str(ROOT)).verdict == "pass"
