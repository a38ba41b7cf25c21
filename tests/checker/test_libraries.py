"""A project gets the library that it declares, and zero only on certain evidence."""

import json

import pytest
from checking import check_one_game
from folders import needs, project, read, write
from screens import flat, shown

from bridge_crossing.check.languages.javascript.library import (
    lowest_allowed,
    published_from,
)

NAME = "@woowacourse/mission-utils"
NAMED = f'import {{ Console }} from "{NAME}";'
DATE_TIMES = (
    "package bridge;\n\npublic class App",
    "package bridge;\nimport camp.nextstep.edu.missionutils.DateTimes;\n"
    "public class App",
)


def played(folder, manifest=None):
    if manifest is not None:
        write(folder, {"package.json": json.dumps(manifest)})
    report = check_one_game(folder, "play")
    return report.data["zero_score"], flat(shown(report.found))


@pytest.mark.parametrize(
    ("version_range", "version"),
    [
        ("^1.0.6", (1, 0, 6)),
        (">=1.0.6", (1, 0, 6)),
        (">= 1.0.7 <3", (1, 0, 7)),
        (">1.0.7", (2, 1, 1)),
        (">1", (2, 1, 1)),
        ("<3 >=2.2", (2, 2, 0)),
        ("< 2", (1, 0, 6)),
        ("1.x", (1, 0, 6)),
        ("1.0.7 - 2.2.0", (1, 0, 7)),
        ("^2.2.0 || ~1.0.7", (1, 0, 7)),
        ("9", (2, 2, 0)),
    ],
)
def test_a_range_stands_for_its_lowest_version(version_range, version):
    assert published_from(lowest_allowed(version_range)).version == version


@pytest.mark.parametrize("version_range", ["*", "latest", "", "github:a/b#2", "None"])
def test_a_range_with_no_number_decides_nothing(version_range):
    assert lowest_allowed(version_range) is None


@needs("node")
@pytest.mark.parametrize(
    ("version", "line", "words"),
    [
        (
            "2.2.0",
            f'import Utils from "{NAME}"; const {{ Console }} = Utils;',
            f'Write instead: `import * as Utils from "{NAME}";`',
        ),
        ("2.1.1", f'import Console from "{NAME}";', f"Write instead: `{NAMED}`"),
        ("2.1.1", f'import {{ Console, DateTimes }} from "{NAME}";', "imports DateT"),
        ("1.0.6", NAMED, f'`import Utils from "{NAME}"; const {{ Console }} = Utils;`'),
    ],
)
def test_an_import_that_the_version_refuses_has_its_line(
    version, line, words, tmp_path
):
    folder = project(tmp_path, "modules", (NAMED, line))
    (folder / "src/BridgeRandomNumberGenerator.js").write_text("export default {};")
    manifest = {"type": "module", "dependencies": {NAME: version}}
    is_zero, screen = played(folder, manifest)
    assert is_zero
    assert words in screen
    assert "View.js:1 " in screen


@needs("node")
@pytest.mark.parametrize(("version", "is_zero"), [("2.2.0", False), ("2.1.1", True)])
def test_only_the_newest_version_has_date_times(version, is_zero, tmp_path):
    line = f'import {{ Console, DateTimes }} from "{NAME}"; DateTimes.now();'
    folder = project(tmp_path, "modules", (NAMED, line))
    manifest = {"type": "module", "dependencies": {NAME: version}}
    assert played(folder, manifest)[0] == is_zero


@needs("node")
@pytest.mark.parametrize(
    "practice", ["export const a = 1;", "Console.readLineAsync('a');"]
)
def test_a_file_that_nothing_loads_decides_no_dialect(practice, tmp_path):
    folder = write(project(tmp_path, "javascript"), {"src/practice.js": practice})
    assert played(folder, {})[0] is False


@needs("node")
@pytest.mark.parametrize(
    ("declared", "lock", "is_zero"),
    [
        ({"jest": "29"}, "", False),
        ({"jest": "29"}, '{"node_modules/@jest/globals": {}}', False),
        ({"jest": "29"}, '{"node_modules/jest": {}}', True),
        ({NAME: "1.0.6"}, "", True),
    ],
)
def test_a_package_that_may_come_costs_no_points(declared, lock, is_zero, tmp_path):
    change = ("class App", 'require("@jest/globals");\nclass App')
    folder = write(project(tmp_path, "javascript", change), {"package-lock.json": lock})
    assert played(folder, {"devDependencies": declared})[0] == is_zero


@needs("node")
@pytest.mark.parametrize(("node", "places"), [(">=21", 1), (">=22", 0), ("22||20", 1)])
def test_node_22_needs_no_type_for_a_module(node, places, tmp_path):
    manifest = json.dumps({"engines": {"node": node}})
    folder = write(project(tmp_path, "modules"), {"package.json": manifest})
    report = check_one_game(folder, "play")
    assert len(report.rules["required-runtime"].get("places", [])) == places


@pytest.mark.slow
@needs("javac")
@pytest.mark.parametrize(
    ("library", "jdk", "changes", "places"),
    [
        ("1.2.0", "JavaLanguageVersion.of(17)", [], ["build.gradle:3"]),
        ("1.2.0", "JavaLanguageVersion.of(21)", [DATE_TIMES], []),
        pytest.param("1.2.0", "", [], [], marks=pytest.mark.slow),
        pytest.param(
            "1.1.0",
            "JavaLanguageVersion.of(17)",
            [DATE_TIMES],
            ["src/main/java/bridge/Application.java:2"],
            marks=pytest.mark.slow,
        ),
    ],
)
def test_javas_library_has_what_its_tag_has(library, jdk, changes, places, tmp_path):
    build_file = {"build.gradle": f"// a\n'mission-utils:{library}'\n{jdk}"}
    report = check_one_game(write(project(tmp_path, "java", *changes), build_file))
    runtime = report.rules["required-runtime"]
    assert runtime["status"] == ("failed" if places else "passed")
    assert not places or report.places("required-runtime") == places


PRACTICE = (
    'print("다리 건너기 게임을 시작합니다.", input("다리의 길이를 입력해주세요."))'
)


def test_a_python_file_in_doubt_fails_nothing(tmp_path):
    report = read(write(project(tmp_path, "python"), {"practice.py": PRACTICE}))
    assert report.having("not_checked") == ["input-in-input-view"]
    assert (report.verdict, report.error["id"]) == ("error", "needs-command")


def test_a_file_that_every_possible_game_imports_is_not_in_doubt(tmp_path):
    folder = project(
        tmp_path, "python", ("def print_map(game", "def print_map(game, a, b, c")
    )
    write(folder, {"second.py": (folder / "game.py").read_text("utf-8")})
    assert read(folder).having("failed") == ["parameters"]


@pytest.mark.parametrize(
    ("code", "is_run"),
    [
        ('os.system("cls" if os.name == "nt" else "clear")', True),
        ('os.system(\n"cls || clear"\n)', True),
        ('os.system("")', True),
        (
            'C = "cls" if sys.platform.startswith("win") else "clear"\nos.system(C)',
            True,
        ),
        ('os.system("clear")\nos.system("python game.py")', False),
        ('os.system(\nf"python {sys.argv[0]}"\n)', False),
        ("def run(command): os.system(command)", False),
        ("os.system(sys.argv[1])", False),
        ("from os import system as run\nrun('ls')", False),
    ],
)
def test_a_script_that_starts_programs_is_only_offered(code, is_run, tmp_path):
    write(tmp_path, {"mine.py": f"import os, sys\n{code}\n{PRACTICE}"})
    assert check_one_game(tmp_path).data["started"] == ("mine.py" if is_run else None)


def test_where_is_there_when_nothing_is_quoted(tmp_path):
    folder = project(
        tmp_path, "python", ("def retry(self", "def retry(self, a, b, c, d")
    )
    assert read(folder).rules["parameters"]["where"] == ""
