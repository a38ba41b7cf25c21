"""Each game starts in the folder as the learner left it."""

import os
import shutil
import subprocess

import pytest
from checking import check, check_one_game
from folders import files_in, marks_of, needs, project, write
from running import COMMAND, call, posix_only

from bridge_crossing.check.project.snapshot import Snapshot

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
        ("open('.' + 'netrc')", ".netrc"),
        ("open('../shared.txt')", "../shared.txt"),
        ("open(__file__[:-7] + 'node_modules/a.txt')", "node_modules"),
    ],
)
def test_what_stays_out_of_the_copy_is_named_and_fails_nothing(code, name, tmp_path):
    files = {"film.mp4": bytes(33 * MIB), "../shared.txt": "", "node_modules/a.txt": ""}
    files[".netrc"] = "password"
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


@posix_only
def test_a_link_to_a_folder_inside_is_copied_as_a_folder(tmp_path):
    folder = starting_with(tmp_path, "open('logs/game.log', 'a').write('x')")
    write(folder, {"data/game.log": ""})
    (folder / "logs").symlink_to(folder / "data")
    assert "greeting" in check_one_game(folder, "play").having("passed")
    assert (folder / "data/game.log").read_text() == ""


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


@pytest.mark.parametrize("room", [64 * MIB, 0], ids=["copied", "too large"])
@pytest.mark.parametrize("is_used", [False, True], ids=["unused", "used"])
def test_a_named_file_excuses_only_a_game_that_missed_it(
    is_used, room, tmp_path, monkeypatch
):
    monkeypatch.setattr(
        "bridge_crossing.check.project.other_files._ROOM_FOR_NAMED", room
    )
    use = "import os; assert os.path.exists('bgm.wav')" if is_used else "a = 'bgm.wav'"
    changes = ("def main():", f"def main():\n    {use}"), ('"", 1', '"", 0')
    folder = write(project(tmp_path, "python", *changes), {"bgm.wav": bytes(40 * MIB)})
    report = check_one_game(folder, "play")
    is_missed = is_used and not room
    assert report.having("failed") == ([] if is_missed else ["attempts"])
    assert (report.error or {}).get("id") == ("not-copied" if is_missed else None)


def test_a_hidden_file_is_copied_only_if_the_code_names_it(tmp_path):
    code = "import os; print(sorted(os.listdir()), '.scores'[:0], 'load_dotenv'[:0])"
    hidden = dict.fromkeys([".netrc", ".scores", ".env", ".ssh/key"], "")
    report = check_one_game(write(tmp_path, {"a.py": code} | hidden) / "a.py", "play")
    assert report.rules["greeting"]["actual"] == ["['.env', '.scores', 'a.py']  "]


@pytest.mark.parametrize(
    ("language", "name"),
    [
        pytest.param(language, f"{language}/bridge/{name}", marks=marks_of(language))
        for language, name in [("java", "._A.java"), ("kotlin", "._A.kt")]
    ],
)
@pytest.mark.slow
def test_the_compiler_gets_no_file_that_macos_left(language, name, tmp_path):
    junk = {f"src/main/{name}": b"\0\5\26\7Mac OS X"}
    report = check_one_game(write(project(tmp_path, language), junk), "play")
    assert "greeting" in report.having("passed")


def without_roots_override():
    """Return the words before a command that make it heed permissions, as users do."""
    if os.name != "posix" or os.geteuid():
        return []
    if not shutil.which("setpriv"):
        pytest.skip("root needs setpriv to give up its override")
    return ["setpriv", "--bounding-set=-dac_override,-dac_read_search,-fowner"]


@pytest.mark.slow
def test_what_a_game_made_read_only_is_gone_for_the_next(tmp_path):
    outside = write(tmp_path, {"outside.txt": "mine"}) / "outside.txt"
    code = f"""import os
    assert os.listdir('saves') == ['a'] and open('saves/a').read() == 'first'
    os.remove('saves/a'), open('saves/b', 'w').close(), os.chmod('saves/b', 0o400)
    if os.name == 'posix':
        os.symlink({str(outside)!r}, 'saves/a'), os.mkdir('saves/c', 0)
        os.chmod('saves', 0o500)"""
    folder = write(starting_with(tmp_path, code), {"saves/a": "first"})
    (scratch := tmp_path / "scratch").mkdir()
    done = subprocess.run(
        [*without_roots_override(), COMMAND, "check", "--only=play", folder],
        env=os.environ | dict.fromkeys(["TMPDIR", "TEMP", "TMP"], str(scratch)),
        capture_output=True,
    )
    assert (done.returncode, outside.read_text()) == (0, "mine"), done.stdout
    assert list(scratch.iterdir()) == []


def test_a_restore_rewrites_only_what_has_changed(tmp_path):
    folder = write(tmp_path, {"same": "1", "log": "2", "a/gone": "3", "swapped": "4"})
    snapshot = Snapshot(folder, {folder / "same": folder / "cannot be copied"})
    (folder / "swapped").unlink()
    shutil.rmtree(folder / "a")
    write(folder, {"log": "22", "a": "", "swapped/b": "", "new": ""})
    snapshot.restore()
    assert [file.read_text() for file in files_in(folder)] == ["3", "2", "1", "4"]


def test_a_rewrite_is_undone_on_a_disk_with_two_second_times(tmp_path):
    def write_at_one_tick(text):
        (tmp_path / "count").write_text(text)
        os.utime(tmp_path / "count", (1_800_000_000, 1_800_000_000))

    write_at_one_tick("1")
    snapshot = Snapshot(tmp_path, {})
    for _ in range(2):
        write_at_one_tick("2")
        snapshot.restore()
        assert (tmp_path / "count").read_text() == "1"


def test_a_restore_that_fails_blames_nobody(tmp_path, monkeypatch):
    def refuse(path):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr("bridge_crossing.check.project.snapshot.remove", refuse)
    report = play(starting_with(tmp_path, "open('log', 'x').close()"))
    assert (report.verdict, report.error["id"]) == ("error", "unreadable-folder")
