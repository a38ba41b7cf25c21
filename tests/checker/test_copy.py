"""Each game starts in the folder as the learner left it."""

import pytest
from checking import check
from folders import files_in, marks_of, needs, project, write
from running import call, posix_only

MIB = 1024 * 1024
COUNTERS = {
    "python": (
        "def main():",
        "def main():\n    assert open('n.txt').read() == '0'\n"
        "    open('n.txt', 'w').write('1')",
    ),
    "javascript": (
        "  play() {",
        '  play() { const fs = require("fs");'
        ' if (!this.counted && fs.readFileSync("n.txt") != "0" && !process.env.'
        'BRIDGE_CROSSING_TESTS) throw new Error(); fs.writeFileSync("n.txt", "1");',
    ),
    "java": (
        "output.printGreeting();",
        'if (!new java.io.File("n.txt").delete() && System.getenv("BRIDGE_CROSSING_'
        'TESTS") == null) return; output.printGreeting();',
    ),
}


def starting_with(tmp_path, code):
    return project(tmp_path, "python", ("def main():", f"def main():\n    {code}"))


def play(folder):
    return check("--only=play", str(folder), runner=call)


@pytest.mark.parametrize(
    "language",
    [
        pytest.param(language, marks=marks_of(language, ["java", "javascript"]))
        for language in COUNTERS
    ],
)
def test_no_game_sees_what_another_wrote(language, tmp_path):
    folder = write(project(tmp_path, language, COUNTERS[language]), {"n.txt": "0"})
    assert play(folder).verdict == "pass"
    assert (folder / "n.txt").read_text() == "0"


@pytest.mark.slow
def test_the_copy_has_what_a_program_may_open(tmp_path):
    reads = "[open(name).close() for name in ('.env', '.config/a', 'big', 'z/z' + 'z')]"
    folder = starting_with(tmp_path, f"open('logs/game.log', 'a'), {reads}")
    pictures = {f"art/{number}.png": bytes(MIB) for number in range(33)}
    files = {".env": "", ".config/a": "", "big": bytes(2 * MIB), "z/zz": "small"}
    (write(folder, pictures | files) / "logs").mkdir()
    before = files_in(folder)
    assert (play(folder).verdict, files_in(folder)) == ("pass", before)


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("open('film' + '.mp4')", "film.mp4"),
        ("import os; assert os.path.exists('film.mp4')", "film.mp4"),
        ("open('../shared.txt')", "../shared.txt"),
        ("open(__file__[:-7] + 'node_modules/a.txt')", "node_modules"),
    ],
)
def test_what_stays_out_of_the_copy_is_named_and_fails_nothing(code, name, tmp_path):
    files = {"film.mp4": bytes(33 * MIB), "../shared.txt": "", "node_modules/a.txt": ""}
    report = play(write(starting_with(tmp_path, code), files))
    assert (report.verdict, report.error["id"]) == ("error", "not-copied")
    assert report.error["message"].startswith(f"The program needs {name}")


@needs("node")
@pytest.mark.slow
def test_a_file_that_no_game_misses_hides_no_other_failure(tmp_path):
    change = ("  play() {", '  play() { const unused = "film.mp4"; [1].at(0);')
    folder = project(tmp_path, "javascript", change)
    report = play(write(folder, {"film.mp4": bytes(33 * MIB)}))
    assert report.having("failed") == ["required-runtime", "public-tests"]


@posix_only
def test_a_link_to_a_folder_outside_is_not_written_through(tmp_path):
    folder = starting_with(tmp_path, "open('logs/game.log', 'a')")
    (tmp_path / "elsewhere").mkdir()
    (folder / "logs").symlink_to(tmp_path / "elsewhere")
    assert "The program needs logs," in play(folder).error["message"]
    assert files_in(tmp_path / "elsewhere") == []


def test_a_scratch_folder_inside_the_project_is_not_copied_into_itself(tmp_path):
    code = "import os; print([name for _, names, _ in os.walk('.') for name in names])"
    write(tmp_path, {"game.py": code, "temp/notes.txt": ""})
    env = dict.fromkeys(["TMPDIR", "TEMP", "TMP"], str(tmp_path / "temp"))
    report = check("game.py", cwd=tmp_path, env=env)
    assert report.rules["greeting"]["actual"] == ["['temp']"]


@pytest.mark.slow
def test_a_file_that_a_game_deletes_is_back_for_the_next(tmp_path):
    folder = write(
        starting_with(tmp_path, "import os; os.remove('once')"), {"once": ""}
    )
    assert play(folder).verdict == "pass"


def test_a_file_that_the_learner_lacks_too_is_their_failure(tmp_path):
    assert "greeting" in play(starting_with(tmp_path, "open('gone')")).having("failed")
