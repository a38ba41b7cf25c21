"""A Python project needs no command."""

import os
import re
import sys

import pytest
from checking import check
from folders import add_environment, files_in, project, write
from running import ROOT, call

DRAW = '"DU"[randrange(0, 2)]'
GUARD = 'if __name__ == "__main__":\n    main()'


def play(path, **settings):
    return check("--only=play", str(path), **settings)


def started(tmp_path, files, *arguments):
    """What a project prints before it ends."""
    folder = write(tmp_path / "bridge", files)
    for file in files_in(folder):
        sign = b"\nclass BridgeGame: pass\nclass BridgeMaker: pass"
        file.write_bytes(file.read_bytes() + sign)
    path = folder.joinpath(*arguments)
    return check(str(path), runner=call).rules["greeting"]["actual"]


@pytest.mark.parametrize(
    "files",
    [
        {
            "main.py": "import views\nprint('here')",
            "views.py": "ask = input",
            "a.py": "",
        },
        {
            "a.py": "ask = input",
            "b.py": "if __name__: '다리의 길이를 입력', print('here')",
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
            "__init__.py": "",
            "main.py": "from .types import word\nimport enum\ninput, print(word)",
            "types.py": "word = 'here'",
        },
        {
            "a.py": "# coding: cp949\nprint({'다리': 'here'}['\\ub2e4\\ub9ac'])".encode(
                "cp949"
            )
        },
    ],
    ids=[
        "importer",
        "guard",
        "src",
        "relative",
        "root",
        "sibling",
        "types",
        "cp949",
    ],
)
def test_the_entry_is_found_and_started(files, tmp_path):
    assert started(tmp_path, files) == ["here"]


def test_an_ambiguous_entry_names_the_candidates(tmp_path):
    files = {
        f"{age}.py": f"'다리의 길이를 입력', print('{age}')" for age in ("new", "odd")
    }
    error = play(write(tmp_path, files), runner=call).error
    assert error["id"] == "needs-command"
    assert re.findall(r"check [^`]*/(\w+\.py)", error["message"]) == list(files)
    assert started(tmp_path, files, "odd.py") == ["odd"]


@pytest.mark.slow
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


def with_imports(tmp_path, *changes):
    imports = "import io, os, random, secrets, sys, time\nfrom random import randrange"
    return project(
        tmp_path, "python", ("from random import randrange", imports), *changes
    )


def first_in_main(code):
    return "def main():", f"def main():\n    {code}"


def after_the_length(code):
    return "size):\n", f"size):\n        {code}\n"


@pytest.mark.parametrize(
    "change",
    [
        (DRAW, 'random.choice(seq="DU")'),
        (DRAW, 'random.choices("DU", cum_weights=[1, 2])[0]'),
        (DRAW, 'random.choice(["U", "D"])'),
        (DRAW, 'secrets.choice("UD")'),
        (DRAW, '"UD"[secrets.randbelow(2)]'),
        (DRAW, '"UD"[random.random() < 0.5]'),
        (DRAW, '"UD"[random.random() > 0.5]'),
        after_the_length("random.uniform(0, 0.01)"),
        after_the_length("random.randint(0, 1)"),
        first_in_main("random.seed(time.time_ns())"),
        first_in_main('sys.stdin = io.TextIOWrapper(sys.stdin.buffer, "utf-8")'),
        first_in_main("sys.stdout = io.TextIOWrapper(sys.stdout.detach())"),
        # Waiting for these pauses would use up the time-out of every move.
        ("lane):\n", "lane):\n        time.sleep(9), time.sleep(9)\n"),
        ("lane):\n", "lane):\n        print('debugging\\n' * 300)\n"),
    ],
    ids=lambda change: change[1].strip(),
)
@pytest.mark.slow
def test_a_correct_game_passes_however_it_draws_reads_and_pauses(change, tmp_path):
    report = play(with_imports(tmp_path, change))
    assert report.having("passed") == list(report.rules)
    assert "bridge-numbers" in report.rules


@pytest.mark.parametrize(
    "code",
    [
        'sys.stdin = open(0, encoding="utf-8")',
        "sys.stdin = os.fdopen(os.dup(0))",
    ],
)
@pytest.mark.slow
def test_a_game_whose_reads_cannot_be_seen_is_played_as_a_command(code, tmp_path):
    folder = with_imports(tmp_path, first_in_main(code))
    report = play(folder)
    assert (report.verdict, "bridge-numbers" in report.rules) == ("pass", False)


@pytest.mark.parametrize(
    ("change", "rule"),
    [
        ((DRAW, '"UD"[random.randint(a=0, b=1)]'), "bridge-numbers"),
        ((DRAW, 'random.choices("UD", weights=[1, 0])[0]'), "random-bridge"),
        (first_in_main("random.seed(1234567890)"), "random-bridge"),
        (first_in_main("random.seed(4)"), "random-bridge"),
        (first_in_main("random.seed(b'bridge')"), "random-bridge"),
    ],
)
@pytest.mark.slow
def test_a_wrong_way_to_draw_fails(change, rule, tmp_path, monkeypatch):
    monkeypatch.setattr("bridge_crossing.check.play.bridges.sleep", lambda _: None)
    assert play(with_imports(tmp_path, change), runner=call).having("failed") == [rule]


OWN_DRAW = "import os\ndef randrange(*_): return os.urandom(1)[0] % 2"


@pytest.mark.parametrize(
    ("changes", "files"),
    [
        ([], {"random.py": OWN_DRAW}),
        (
            [("from random import", "from types import")],
            {"types.py": OWN_DRAW},
        ),
    ],
    ids=["random", "types"],
)
@pytest.mark.slow
def test_a_file_may_have_a_standard_modules_name(changes, files, tmp_path):
    folder = write(project(tmp_path, "python", *changes), files)
    assert play(folder).verdict == "pass"


@pytest.mark.parametrize(
    "changes",
    [
        [],
        [("from random import randrange", "import random"), ("[rand", "[random.rand")],
    ],
    ids=["on import", "on use"],
)
@pytest.mark.slow
def test_a_file_that_hides_a_module_that_the_game_needs(changes, tmp_path):
    folder = write(project(tmp_path, "python", *changes), {"random.py": "a = 1"})
    report = play(folder)
    message = report.data["next"]["message"]
    assert report.verdict == "fail"
    assert "random.py hides Python's own module" in message
    assert "rename this file" in message


@pytest.mark.parametrize("encoding", ["cp949", "utf-16"])
@pytest.mark.parametrize("name", ["game.py", "views.py"])
@pytest.mark.slow
def test_a_file_in_an_encoding_that_python_refuses(name, encoding, tmp_path):
    file = project(tmp_path, "python") / name
    file.write_bytes(file.read_bytes().decode().encode(encoding))
    report = play(file.parent)
    assert report.verdict == "fail"
    assert "save it as UTF-8" in report.data["next"]["message"]


@pytest.mark.slow
def test_a_crash_inside_random_shows_only_the_learners_lines(tmp_path):
    report = play(project(tmp_path, "python", ("randrange(0, 2)", "randrange(0)")))
    stderr = report.rules["valid-length"]["stderr"]
    files = {line.split('"')[1] for line in stderr if line.startswith("  File ")}
    assert (files, stderr[-1][:23]) == ({"game.py"}, "ValueError: empty range")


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


@pytest.mark.parametrize(
    ("draw", "failed"), [(DRAW, []), ('"UD"[randrange(0, 2)]', ["bridge-numbers"])]
)
@pytest.mark.slow
def test_an_installed_package_may_load_random_before_the_game(draw, failed, tmp_path):
    folder = project(tmp_path, "python", (DRAW, draw))
    add_environment(folder, {"early.pth": "import random"})
    report = play(folder)
    assert (report.having("failed"), report.having("not_checked")) == (failed, [])


def test_asking_a_python_for_its_version_runs_no_file_of_the_learners(tmp_path):
    witness = tmp_path / "it ran"
    files = {"json.py": f"open({str(witness)!r}, 'w')"}
    report = play(write(project(tmp_path, "python"), files))
    assert (report.verdict, witness.exists()) == ("pass", False)


def test_the_projects_own_environment_is_used(tmp_path):
    folder = write(
        tmp_path, {"game.py": "import only_here\nlen('다리의 길이를 입력'), input"}
    )
    add_environment(folder, {"only_here.py": "print('found')"})
    before = files_in(folder)
    report = play(folder)
    assert report.rules["greeting"]["actual"] == ["found"]
    assert f"{os.sep}.venv{os.sep}" in report.data["tools"][0]["path"]
    assert files_in(folder) == before


@pytest.mark.slow
def test_a_folder_with_a_command_is_played_by_that_command(tmp_path):
    report = check(
        ".", "--", sys.executable, "-B", "game.py", cwd=project(tmp_path, "python")
    )
    assert (report.verdict, "depth" in report.rules) == ("pass", True)
    assert "bridge-numbers" not in report.rules


@pytest.mark.slow
def test_our_own_checkout_passes():
    assert check("--only=play", "--strict", str(ROOT)).verdict == "pass"
