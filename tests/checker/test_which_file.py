"""A Python file that was not named alone runs only if it is plainly the game."""

import json
import os

import pytest
from checking import check, check_one_game
from folders import add_environment, project, read, source_file, tool, write
from modules import CONTROLLER, IMPORT, MODULES
from running import call, posix_only, run

GUARD = 'if __name__ == "__main__":\n    main()'
HARM = "open({mark!r}, 'w')"
NEIGHBOURS = {
    "BridgeGameTest.py": f"import game\nif __name__ == '__main__': game.main, {HARM}",
    "verify.py": "import game, unittest\nclass Win(unittest.TestCase):\n"
    "    def test_it(self): game.main()\n"
    f"if __name__ == '__main__': {HARM}, Win, unittest.main()",
    "simulate.py": "from game import BridgeGame\n"
    f"if __name__ == '__main__':\n    {HARM}, BridgeGame(3)",
    "reset.py": '"""다리 건너기 게임을 시작합니다. BridgeGame의 기록을 지웁니다."""\n'
    f"if __name__ == '__main__':\n    {HARM}, input('delete? (y/n)')",
    "clear.py": f"{HARM}, input('다리 건너기 게임의 기록을 지울까요?')",
    "readme.py": f"{HARM}.write('다리 건너기 게임을 시작합니다.'), print('done')",
    "network.py": f"def make_bridge(): input()\n{HARM}, make_bridge()",
}
REPLAY = f"import game\nif __name__ == '__main__':\n    {HARM}, game.main()"


def beside(folder, files):
    """Write scripts that leave a mark if they are run, and return that mark's path."""
    mark = folder.parent / "harmed"
    write(folder, {name: code.format(mark=str(mark)) for name, code in files.items()})
    return mark


@pytest.mark.parametrize("ending", [GUARD, "main()"], ids=["guard", "no guard"])
@pytest.mark.parametrize("name", NEIGHBOURS)
def test_the_game_is_run_and_its_neighbour_is_not(name, ending, tmp_path):
    folder = project(tmp_path, "python", (GUARD, ending))
    mark = beside(folder, {name: NEIGHBOURS[name]})
    report = check_one_game(folder, "play")
    assert (report.data["started"], report.having("failed")) == ("game.py", [])
    assert not mark.exists()


@pytest.mark.parametrize("name", NEIGHBOURS)
def test_nor_is_the_neighbour_of_a_game_that_nothing_starts_yet(name, tmp_path):
    folder = project(tmp_path, "python", (GUARD, ""))
    mark = beside(folder, {name: NEIGHBOURS[name]})
    assert check_one_game(folder, "play").data["started"] != name
    assert not mark.exists()


def test_of_two_files_that_start_the_game_neither_is_run(tmp_path):
    mark = beside(project(tmp_path, "python", name="kim"), {"replay.py": REPLAY})
    report = check("kim", cwd=tmp_path)
    assert (report.error["id"], mark.exists()) == ("needs-command", False)
    assert report.error["message"].endswith(
        "`bridge-crossing check kim/game.py`, `bridge-crossing check kim/replay.py`"
    )


@pytest.mark.parametrize(
    ("name", "code", "ending"),
    [
        ("main.py", "from game import main\nmain()", GUARD),
        (
            "bridge.py",
            "from game import (\n    main as go,\n)\ntry: go()\nfinally: 0",
            "",
        ),
        ("bridge.py", "import game\nstart = game.main\nstart()", ""),
    ],
)
def test_a_file_that_only_starts_the_game(name, code, ending, tmp_path):
    folder = write(project(tmp_path, "python", (GUARD, ending)), {name: code})
    report = check_one_game(folder, "play")
    assert (report.data["started"], report.having("failed")) == (name, [])


@pytest.mark.parametrize("path", ["", "main.py"])
def test_a_main_that_extends_the_import_path(path, tmp_path):
    project(tmp_path, "python", (GUARD, ""), name="parts")
    code = "import sys\nsys.path.append('parts')\nfrom game import main\nmain()"
    report = check_one_game(write(tmp_path, {"main.py": code}) / path)
    assert (report.data["started"], report.having("failed")) == ("main.py", [])


@pytest.mark.slow
def test_a_wildcard_runs_the_games_and_no_other_script(tmp_path):
    folder = project(tmp_path, "python")
    mark = beside(folder, NEIGHBOURS | {"cleanup.py": HARM})
    write(folder, {"lee.py": "print('다리 건너기 게임을 시작합니다.')"})
    done = run("check", "--json", "--only=play", "*", cwd=folder)
    reports = map(json.loads, done.out.splitlines())
    started = {report["folder"] for report in reports if report["started"]}
    assert (started, mark.exists()) == ({"game.py", "lee.py"}, False)


def test_a_wildcard_runs_neither_of_two_files_that_start_one_game(tmp_path):
    folder = project(tmp_path, "python")
    mark = beside(folder, {"replay.py": REPLAY})
    assert (run("check", "*", cwd=folder).status, mark.exists()) == (2, False)


@pytest.mark.parametrize(
    ("code", "files"),
    [
        ("open('data/a.json')", {"data/a.json": ""}),
        ("open('a.json')", {"kim/a.json": "", "a.json": ""}),
        ("import only_here", {}),
    ],
)
def test_a_named_file_finds_what_python_would(code, files, tmp_path, monkeypatch):
    project(tmp_path, "python", ("def main():", f"{code}\ndef main():"), name="kim")
    add_environment(write(tmp_path, files), {"only_here.py": ""})
    monkeypatch.chdir(tmp_path)
    assert "greeting" in check_one_game("kim/game.py", "play").having("passed")


def test_a_class_is_not_taken_for_its_module_on_a_disk_that_ignores_case(
    tmp_path, monkeypatch
):
    files = {
        "main.py": "from model import Bridge\nprint(Bridge.__name__)",
        "model/__init__.py": "from .bridge import Bridge",
        "model/bridge.py": "class Bridge: pass",
    }
    write(tmp_path, files)
    is_file = os.path.isfile
    monkeypatch.setattr(
        "os.path.isfile", lambda path: is_file(str(path).replace("Bridge.", "bridge."))
    )
    report = check_one_game(tmp_path / "main.py", "play")
    assert report.rules["greeting"]["actual"] == ["Bridge"]


@posix_only
def test_the_first_python_on_path_wins_whatever_its_name(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", tool(tmp_path, "python", "echo '3 12 \"first\"'"))
    report = check_one_game(project(tmp_path, "python"), "play")
    assert report.data["tools"] == [{"name": "Python 3.12", "path": "first"}]


START = IMPORT + "Controller().run()"
PLAYS_WHEN_MADE = CONTROLLER.replace("def run", "def __init__")


@pytest.mark.parametrize(
    ("files", "started"),
    [
        ({"game.py": IMPORT + "result = Controller().run()"}, "game.py"),
        ({"play.py": IMPORT + "result = Controller().run()"}, "play.py"),
        (
            {
                "game.py": IMPORT + "game = Controller()",
                "controller.py": PLAYS_WHEN_MADE,
            },
            "game.py",
        ),
        ({"main.py": START, "main_old.py": START}, "main.py"),
        ({"main.py": START, "old/main.py": START}, "main.py"),
        ({"main.py": START, "a.py": "name = input()"}, "main.py"),
        ({"play.py": START + '\n"""\ndef test_a(): pass\n""".strip()'}, "play.py"),
    ],
)
def test_a_game_in_modules_is_started_at_its_entry(files, started, tmp_path):
    report = check_one_game(write(tmp_path, MODULES | files))
    assert (report.data["started"], report.having("failed")) == (started, [])
    assert "greeting" in report.having("passed")


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("Controler().run()", "name 'Controler' is not defined"),
        ("", "The program ends before it prints"),
        ("Controller().run(", "game.py:2 has a syntax error"),
    ],
)
def test_a_main_that_fails_to_start_the_game_is_still_run(code, words, tmp_path):
    report = check_one_game(write(tmp_path, MODULES | {"game.py": IMPORT + code}))
    assert report.data["started"] == "game.py"
    assert words in report.data["next"]["message"]


@pytest.mark.parametrize(
    ("files", "lines"),
    [
        (MODULES | {"play.py": IMPORT + "Controler()"}, ["play.py"]),
        (
            MODULES | {"a.py": IMPORT + "import subprocess\nsubprocess.run([])"},
            ["controller.py"],
        ),
        (
            MODULES | {"game.py": "import controler"},
            ["game.py", "controller.py"],
        ),
        (MODULES | {"main.py": IMPORT, "old.py": START}, ["old.py", "main.py"]),
        (MODULES | {"main.py": START, "bridge.py": START}, ["bridge.py", "main.py"]),
        ({"test.py": "input('다리의 길이를 입력해주세요.')"}, ["test.py"]),
        ({"test.py": "input('다리의 길이를 입력해주세요.')", "a.py": "1"}, ["test.py"]),
        (
            dict.fromkeys(["kim/main.py", "lee/a.py"], "input('다리의 길이를 입력')"),
            ["kim/main.py", "lee/a.py"],
        ),
    ],
)
def test_in_doubt_the_report_gives_the_line_to_type(
    files, lines, tmp_path, monkeypatch
):
    monkeypatch.chdir(write(tmp_path, files))
    report = check(runner=call)
    assert report.data["started"] is None
    assert report.error["message"].endswith(
        ": " + ", ".join(f"`bridge-crossing check {line}`" for line in lines)
    )


def test_a_lone_script_with_a_missing_quote_is_still_run(tmp_path):
    write(tmp_path, {"bridge.py": 'print("다리 건너기 게임을 시작합니다.)'})
    assert check_one_game(tmp_path).error["id"] == "build-failed"


GRADER = f"""import subprocess
{HARM}
done = subprocess.run(["node", input("folder?")], input=b"3", stdout=-1)
print("다리 건너기 게임을 시작합니다." in done.stdout.decode())"""


@pytest.mark.parametrize("name", ["grade.py", "main.py", "game.py"])
def test_a_mentors_grader_is_never_run(name, tmp_path):
    for language in ("java", "javascript"):
        project(tmp_path / "class", language, name=language)
    mark = beside(tmp_path / "class", {name: GRADER})
    report = check(str(tmp_path / "class"), runner=call)
    assert report.error["message"].endswith(": `java`, `javascript`")
    assert not mark.exists()


LOTTO = {
    "App.js": 'require("@woowacourse/mission-utils"); // This was BridgeGame.',
    "Application.java": "/** 다리의 길이를 입력받는다. */ class Application {}",
    "Application.kt": "import camp.nextstep.edu.missionutils.Console",
}


def other_week(folder, name):
    library = '{"dependencies": {"@woowacourse/mission-utils": "1.0.6"}}'
    write(folder, dict.fromkeys(["package.json", "build.gradle"], library))
    return source_file(folder, name, LOTTO[name])


@pytest.mark.parametrize("name", LOTTO)
@pytest.mark.parametrize("options", [[], ["--only=source"]])
def test_another_exercise_is_not_checked(name, options, tmp_path):
    report = check(*options, str(other_week(tmp_path, name)), runner=call)
    assert (report.error["id"], report.rules) == ("no-project", {})


@pytest.mark.parametrize("language", ["java", "kotlin", "javascript", "python"])
@pytest.mark.parametrize("home", ["bridge", "week4/bridge"])
def test_of_the_courses_weeks_only_this_one_is_checked(language, home, tmp_path):
    other_week(tmp_path / "baseball", "App.js")
    other_week(tmp_path / "lotto", "Application.java")
    write(tmp_path, {"onboarding/main.py": "def f(a, b, c, d): input()"})
    project(tmp_path, language, name=home)
    report = read(tmp_path)
    assert (report.data["language"], report.verdict) == (language, "pass")
