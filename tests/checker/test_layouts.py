"""Which Python file a bare check would run, or offer, in folders as people make them.

Few tests here play a game: the choice is made before anything is started.
"""

import re
import shlex

import pytest
from checking import check_one_game
from folders import write
from hypothesis import given, settings
from hypothesis import strategies as st
from modules import CONTROLLER, MODEL, VIEWS
from screens import flat, shown

from bridge_crossing.check.discovery.entry import (
    lines_for_other_entries,
    only_entry,
    refuse_if_unrelated,
)
from bridge_crossing.check.discovery.search import find_project
from bridge_crossing.check.results.records import Stopped

MAIN = "\n\ndef main():\n    Controller().run()\n"
GUARD = '\nif __name__ == "__main__":\n    main()\n'
PLAY = re.sub("from .*\n", "", CONTROLLER) + MAIN
UNSTARTED = MODEL + VIEWS + PLAY
GAME = UNSTARTED + GUARD
WRITES = "open('output.txt', 'a').write('x')\n"
SELF_TEST = "def test_moves():\n    assert BridgeGame(3)\n"
UNIT_TEST = (
    "import unittest\nimport bridge\nclass Test(unittest.TestCase):\n"
    "    def test_it(self): bridge.main()\nunittest.main()"
)
GREETING = "다리 건너기 게임을 시작합니다."


def modules(folder="", prefix=""):
    """Return the game in three modules, whose imports start with this prefix."""
    controller = CONTROLLER.replace("from ", f"from {prefix}") + MAIN
    files = {"model.py": MODEL, "views.py": VIEWS, "controller.py": controller}
    return {folder + name: code for name, code in files.items()}


def package(folder="bridge/", prefix="."):
    return modules(folder, prefix) | {f"{folder}__init__.py": ""}


def start(module="controller"):
    return f"from {module} import main{GUARD}"


def declared(target):
    return {"pyproject.toml": f'[project.scripts]\nbridge = "{target}"'}


def beside_the_game(name, code):
    return {"bridge.py": GAME, name: code}, "bridge.py"


def alone(code, name="bridge.py"):
    return {name: code}, name


def started_by(name, code, files=None):
    return (files or modules()) | {name: code}, name


RUN = {
    "one file": alone(GAME),
    "a Korean name": alone(GAME, "다리 건너기.py"),
    "no guard": alone(UNSTARTED + "main()", "Untitled-1.py"),
    "a byte-order mark and CRLF": alone("\ufeff" + GAME.replace("\n", "\r\n")),
    "a result that is kept": alone(UNSTARTED + "result = main()"),
    "an exit status": alone(
        f"import sys\n{UNSTARTED}try:\n    sys.exit(main())\nfinally:\n    pass"
    ),
    "argparse": alone(
        f"import argparse\n{UNSTARTED}def cli():\n    argparse.ArgumentParser()\n"
        "    main()\ncli()"
    ),
    "a log": alone(f"import logging\nlogging.basicConfig(filename='a')\n{GAME}"),
    "a saved score": alone(f"import json\n{UNSTARTED}main()\n{WRITES}"),
    "os": alone(f"import os\n{GAME}"),
    "a keyword called input": alone(
        f"{UNSTARTED}def go(input): main()\ngo(input=InputView())", "main.py"
    ),
    "a constant called PIPE": alone(f"PIPE = ' | '\n{GAME}PIPE.join([])", "main.py"),
    "a test of its own": alone(GAME + SELF_TEST),
    "readline as input": alone(f"import sys, os\ninput = sys.stdin.readline\n{GAME}"),
    "builtins.input": alone(
        "import builtins\n" + GAME.replace("input(", "builtins.input(")
    ),
    "sentences in a data file": alone(
        "import json\nTEXTS = json.load(open('texts.json'))\n"
        + re.sub('"(다리|이동할).*?"', "TEXTS['a']", GAME),
        "main.py",
    ),
    "modules": started_by("main.py", start()),
    "a module's member": started_by("start.py", "import controller\ncontroller.main()"),
    "a star": started_by("main.py", "from controller import *\nmain()"),
    "a callable object": started_by(
        "app.py",
        "import controller\nclass App:\n    def __call__(self): controller.main()\n"
        "App()()",
    ),
    "views that are passed in": started_by(
        "main.py",
        "from controller import *\nController().run(input=InputView(), stdin=None)",
    ),
    "an object called console": started_by(
        "play.py", "import controller\nconsole = make()\nconsole.run()"
    ),
    "an app with a test": started_by("app.py", SELF_TEST + start()),
    "a module with a self-test": started_by(
        "start.py",
        start(),
        modules() | {"views.py": VIEWS + "if __name__: InputView().read_moving()"},
    ),
    "a model called game.py": started_by(
        "play.py",
        f"from game import *\nfrom views import *\n{PLAY}{GUARD}",
        {"game.py": MODEL, "views.py": VIEWS},
    ),
    "a web app on the model": started_by(
        "cli.py",
        start(),
        modules() | {"app.py": "import json, model\nprint(model.BridgeGame(3))"},
    ),
    "a longer import path": started_by(
        "main.py", f"import os, sys\nsys.path.append('lib')\n{start()}", modules("lib/")
    ),
    "a package": started_by("bridge/__main__.py", start(".controller"), package()),
    "a package and a main": started_by(
        "main.py",
        start("bridge.controller"),
        package() | {"bridge/__main__.py": start(".controller")},
    ),
    "a package's export": started_by(
        "run.py",
        "import bridge\nbridge.main()",
        package() | {"bridge/__init__.py": "from .controller import main"},
    ),
    "a package beside setup.py": started_by(
        "bridge/cli.py",
        start(".controller"),
        package()
        | {"setup.py": "import setuptools\nsetuptools.setup(a='다리 건너기')"},
    ),
    "a package in src": started_by(
        "src/bridge/__main__.py",
        start("bridge.controller"),
        package("src/bridge/", "bridge.") | {"tests/test_it.py": UNIT_TEST},
    ),
    "src as a package": started_by(
        "main.py", start("src.controller"), modules("src/", "src.")
    ),
    "Java's folders": started_by(
        "src/main/python/bridge/Application.py",
        start(),
        modules("src/main/python/bridge/"),
    ),
    "a declared script": (
        package("src/bridge/") | declared("bridge.controller:main"),
        "src/bridge/controller.py",
    ),
    "uv init --package": (
        {"src/bridge/__init__.py": UNSTARTED} | declared("bridge:main"),
        "src/bridge/__init__.py",
    ),
    "backups": started_by("main.py", GAME, {"main_old.py": GAME, "old/main.py": GAME}),
    "an editor's main.py": beside_the_game("main.py", f"def main(): print(1){GUARD}"),
    "a main.py that only imports": beside_the_game("main.py", "import bridge"),
    "an empty game.py": beside_the_game("game.py", ""),
    "a test": beside_the_game("test_bridge.py", UNIT_TEST),
    "a checkpoint": beside_the_game(".ipynb_checkpoints/bridge.py", GAME),
    "some practice": beside_the_game("practice.py", "print(input())"),
    "a run.py that packages": beside_the_game("run.py", f"import bridge\n{WRITES}"),
    "a run.py that writes statistics": beside_the_game(
        "run.py", f"import csv\nfrom bridge import BridgeGame\nBridgeGame(5)\n{WRITES}"
    ),
    "an unstarted game and a simulation": (
        {"bridge.py": UNSTARTED, "simulate.py": f"import bridge\n{WRITES}"},
        "bridge.py",
    ),
    "an unstarted game and its test": (
        {"bridge.py": UNSTARTED, "check.py": UNIT_TEST.replace("bridge.main", "print")},
        "bridge.py",
    ),
    "an empty game and a tool": ({"game.py": "", "tool.py": WRITES}, "game.py"),
}
OFFERED = {
    "a game called test.py": ({"test.py": GAME}, ["test.py"]),
    "two versions": ({"a.py": GAME, "game.py": GAME}, ["a.py", "game.py"]),
    "seven versions": (
        {f"{number}.py": GAME for number in range(7)},
        ["0.py", "1.py", "2.py", "3.py", "4.py", "5.py", "6.py"],
    ),
    "subprocess": ({"main.py": f"import subprocess\n{GAME}"}, ["main.py"]),
    "an app that imports pytest": (
        modules() | {"app.py": f"import pytest\n{start()}"},
        ["app.py"],
    ),
    "importlib": (
        modules() | {"main.py": "import importlib\nimportlib.import_module('c').go()"},
        ["main.py"],
    ),
    "a run.py that replays and writes": (
        {"bridge.py": GAME, "run.py": f"import bridge\nbridge.main()\n{WRITES}"},
        ["bridge.py", "run.py"],
    ),
    "a demonstration": (
        {
            "bridge.py": UNSTARTED,
            "demo.py": "from unittest.mock import patch\nimport bridge\nbridge.main()",
        },
        ["demo.py"],
    ),
}
STRANGERS = {
    "a question": "input('name')",
    "lotto": "class InputView:\n    def read(self): input('구입금액')\n"
    "class OutputView:\n    def show(self): print('당첨 통계')\n"
    "InputView().read(), OutputView().show()",
    "a maze": "def print_map(): 0\nprint_map(), input('이동할 칸을 입력하세요')",
    "a scaffold": f"input('이름'), print(\"print('{GREETING}')\")",
    "a docstring": f'"""{GREETING} 다리의 길이를 입력"""\ninput("삭제?")',
    "a grader": f"import subprocess\nprint('{GREETING}' in subprocess.run(input()))",
    "a grader with pipes": f"import os\nos.popen(input()), print('{GREETING}', "
    "'다리의 길이를 입력해주세요.')",
    "a README's writer": f"{WRITES}print('{GREETING}')",
}


def choice_in(folder):
    """Return the file that a bare check runs, if any, and those that it can offer."""
    try:
        found = find_project(str(folder))
        refuse_if_unrelated(found, str(folder), True, True)
        entry = (found.root / only_entry(found, str(folder))).relative_to(folder)
        started, text = entry.as_posix(), lines_for_other_entries(found, str(folder))
    except Stopped as stop:
        started, text = None, [stop.obstacle.remedy.en]
    lines = re.findall("`bridge-crossing check (.*?)`", " ".join(text))
    paths = (shlex.split(line)[0] for line in lines)
    return started, [path.removeprefix(f"{folder.as_posix()}/") for path in paths]


@pytest.mark.parametrize("name", RUN)
def test_the_game_is_run(name, tmp_path):
    files, entry = RUN[name]
    assert choice_in(write(tmp_path, files))[0] == entry


@pytest.mark.parametrize("name", OFFERED)
def test_the_game_is_offered(name, tmp_path):
    files, entries = OFFERED[name]
    assert choice_in(write(tmp_path, files)) == (None, entries)


@pytest.mark.parametrize("file", ["main.py", "tool.py"])
@pytest.mark.parametrize("name", STRANGERS)
def test_a_stranger_is_never_run(name, file, tmp_path):
    assert choice_in(write(tmp_path, {file: STRANGERS[name]}))[0] is None


@pytest.mark.parametrize("name", ["a declared script", "uv init --package"])
@pytest.mark.parametrize("is_named", [False, True])
def test_a_declared_script_is_started_by_its_function(name, is_named, tmp_path):
    files, entry = RUN[name]
    report = check_one_game(write(tmp_path, files) / (entry * is_named), "play")
    assert (report.having("failed"), report.having("passed")[0]) == ([], "greeting")


@pytest.mark.parametrize("manifest", ["[", "project = 1", "[project.scripts]\na = 1"])
def test_a_broken_pyproject_changes_nothing(manifest, tmp_path):
    files = {"bridge.py": GAME, "pyproject.toml": manifest}
    assert choice_in(write(tmp_path, files)) == ("bridge.py", [])


# Each of these files truly starts the game of `modules()`, and its neighbours do not.
STARTS = [
    start(),
    "import controller\ncontroller.main()",
    f"import os\n{start()}",
    f"import subprocess\n{start()}",
    f"import unittest\n{SELF_TEST}{start()}",
    f"{WRITES}{start()}",
    "import importlib\nimportlib.import_module('controller').main()",
    "import controller\ngetattr(controller, 'main')()",
    GAME,
]
NEIGHBOURS = [
    "",
    "print('Hello')",
    "import controller",
    "import model\nprint(model.BridgeGame(3))",
    f"import csv, controller\n{WRITES}",
    UNSTARTED,
    *STRANGERS.values(),
]
NAMES = ["main.py", "game.py", "run.py", "app.py", "a.py", "다리.py", "main_old.py"]


@st.composite
def folders(draw):
    """Return a folder's files, and the names of those that start the game."""
    names = draw(st.permutations(NAMES))
    count = draw(st.integers(1, 3))
    starters = {name: draw(st.sampled_from(STARTS)) for name in names[:count]}
    others = names[count : count + draw(st.integers(0, 4))]
    neighbours = {name: draw(st.sampled_from(NEIGHBOURS)) for name in others}
    return modules() | starters | neighbours, set(starters)


@pytest.mark.slow
@given(folders())
def test_no_file_that_starts_the_game_is_left_off_the_list(tmp_path_factory, folder):
    files, starters = folder
    started, offered = choice_in(write(tmp_path_factory.mktemp("game"), files))
    assert starters <= {started, *offered}
    assert started in starters or WRITES not in files.get(started, "")


@pytest.mark.slow
@settings(max_examples=12)
@given(folders())
def test_the_screen_gives_a_line_that_works(tmp_path_factory, folder):
    root = write(tmp_path_factory.mktemp("game"), folder[0])
    report = check_one_game(root, "play")
    screen = flat(shown(report.found, columns=2_000))
    lines = re.findall("`bridge-crossing check (.*?)`", screen)
    reports = (check_one_game(shlex.split(line)[0], "play") for line in lines)
    assert "greeting" in report.having("passed") or any(
        "greeting" in other.having("passed") for other in reports
    )


def test_a_file_that_fails_at_the_greeting_comes_with_the_others(tmp_path, monkeypatch):
    files = {"main.py": GAME.replace(GREETING, "Hello"), "main_old.py": GAME}
    monkeypatch.chdir(write(tmp_path, files))
    report = check_one_game(".", "play")
    offer = (
        "The check ran main.py. If another file starts your game, type its line:"
        " `bridge-crossing check main_old.py`"
    )
    assert offer in flat(shown(report.found))
    assert offer in report.data["next"]["message"]
    assert offer not in flat(shown(check_one_game("main.py", "play").found))


@pytest.mark.parametrize("prefix", [".", "app."])
def test_a_named_file_in_a_package_with_no_init(prefix, tmp_path, monkeypatch):
    files = modules("app/", prefix) | {"app/main.py": start(f"{prefix}controller")}
    monkeypatch.chdir(write(tmp_path, files))
    assert "greeting" in check_one_game("app/main.py", "play").having("passed")
