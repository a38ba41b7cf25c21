"""To rewrite a correct project, and keep its meaning, changes nothing in its check."""

import re

import pytest
from folders import files_in, project, write
from hypothesis import given, settings
from hypothesis import strategies as st
from modules import CONTROLLER, MODEL, VIEWS

from bridge_crossing.check.discovery.entry import (
    only_entry,
    refuse_if_unrelated,
)
from bridge_crossing.check.discovery.search import find_project
from bridge_crossing.check.source import SourceReader

# Each of these variables is in a function of its own, so all may share one name.
VARIABLES = ["direction", "size", "shown", "ended", "state", "played", "wanted"]
NAMES = ["answer", "direction", "game", "view", "result", "main", "run", "stdin"]
STARTS = [
    "Controller().run()",
    "{0} = Controller().run()",
    "{0} = Controller()\n{0}.run()",
    "def start():\n    Controller().run()\n\n\nstart()",
    "def start():\n    return Controller().run()\n\n\n{0} = start()",
    'if __name__ == "__main__":\n    {0} = Controller().run()',
    "try:\n    Controller().run()\nexcept KeyboardInterrupt:\n    pass",
    "OutputView().greet()\n{0} = InputView().read_bridge_size()\nBridgeGame({0})",
    "{0} = InputView()\nBridgeGame({0}.read_bridge_size())",
]
CLUTTER = [
    "",
    "# 다리 건너기 게임을 시작합니다. InputView().read_moving(), input()\n",
    '"""\nimport subprocess\ndef test_win():\n    input()\n"""\n',
    'NOTE = """\nclass A(TestCase):\n    def test_a(self): run(input="3")\n"""\n',
    "USAGE = 'python game.py # else'.upper()\n",
]
STRAYS = {
    "practice.py": "name = input()\ndef f(a, b, c, d): pass",
    "empty.py": "",
    "notes.py": "# BridgeGame, BridgeMaker: 다리의 길이를 입력해주세요.",
    "check_it.py": "import {entry}\ndef test_start(): pass",
    "tests/test_game.py": "import {entry}\ndef test_start(a, b, c, d): input()",
    "grade.py": "import subprocess\nprint('다리의 길이를 입력' in"
    " subprocess.run(['python', '{entry}.py'], input='3').stdout)",
    "tidy.py": "import os\nos.remove('다리 건너기 게임을 시작합니다.')",
}


def outcome(folder):
    """Return the file that a check would start, and the design rules that fail."""
    found = find_project(str(folder))
    refuse_if_unrelated(found, str(folder), True, True)
    report = SourceReader(found).report(strict=False)
    return only_entry(found, str(folder)).name, [*report.failed, *report.obstacles]


def renamed(code, new_names):
    return re.sub(r"\w+", lambda word: new_names.get(word[0], word[0]), code)


@st.composite
def python_games(draw):
    """Return a game's files, and the one that starts it."""
    entry = draw(st.sampled_from(["game", "main", "bridge", "다리"]))
    parts = {
        "InputView, OutputView": VIEWS,
        "BridgeGame": MODEL,
        "Controller": re.sub("from .*\n", "", CONTROLLER),
    }
    stems = draw(st.permutations(["views", "model", "app", "a"]))
    new_names = {name: draw(st.sampled_from(NAMES)) for name in VARIABLES}
    modules = draw(st.integers(0, len(parts)))  # The other parts stay in the entry.
    files, imports, rest = {}, "", ""
    for index, (classes, code) in enumerate(parts.items()):
        code = draw(st.sampled_from(CLUTTER)) + renamed(code, new_names)
        if index < modules:
            files[f"{stems[index]}.py"] = imports + code
            imports += f"from {stems[index]} import {classes}\n"
        else:
            rest += code
    start = draw(st.sampled_from(STARTS)).format(draw(st.sampled_from(NAMES)))
    files[f"{entry}.py"] = f"{imports}{rest}{draw(st.sampled_from(CLUTTER))}{start}\n"
    for name in draw(st.sets(st.sampled_from(sorted(STRAYS)))):
        files[name] = STRAYS[name].format(entry=entry)
    return files, f"{entry}.py"


@pytest.mark.slow
@settings(max_examples=150)
@given(python_games())
def test_a_python_game_however_it_is_laid_out(tmp_path_factory, game):
    files, entry = game
    assert outcome(write(tmp_path_factory.mktemp("game"), files)) == (entry, [])


# Each language has its entry, a view under another name, and the variables to rename.
OTHERS = {
    "javascript": (
        "App.js",
        'const {} = require("./OutputView");',
        ["lanes", "lane", "answer", "command", "text"],
    ),
    "kotlin": ("Application.kt", "val {} = InputView()", ["lane", "size", "answer"]),
    "java": ("Application.java", "// {}", ["lanes", "lane", "answer", "again"]),
}
TRAPS = ["view", "out", "process", "console", "exit", "readln", "random", "stdin"]


@pytest.mark.parametrize("language", OTHERS)
@settings(max_examples=20)
@given(st.permutations(TRAPS), st.integers(0, 2))
def test_variables_of_any_name_in_any_language(tmp_path_factory, language, names, pick):
    entry, alias, variables = OTHERS[language]
    folder = project(tmp_path_factory.mktemp("game"), language)
    for file in files_in(folder / "src"):
        code = renamed(
            file.read_text("utf-8"), dict(zip(variables, names, strict=False))
        )
        comment = "/* else { System.exit(0); process.exit(); new OutputView(); } */"
        aliased = alias.format(names[pick]) * ("class BridgeGame" in code)
        write(folder, {file: f"{code}\n{comment}\n{aliased}\n"})
    assert outcome(folder) == (entry, [])
