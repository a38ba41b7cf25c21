"""`--out` takes any ordinary folder, and keeps a group's reports and table in step."""

import re
import shlex

import pytest
from folders import files_in, project, write
from running import call, posix_only

from bridge_crossing.check import batch
from bridge_crossing.check.whole_check import ProgressListener, check_folder

FAULT = ("def retry(self)", "def retry(self, a, b, c, d)")


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    """Work in an empty folder, and check each of a group in this process."""
    monkeypatch.chdir(write(tmp_path / "class", {".keep": ""}))
    monkeypatch.setattr(batch, "cores", lambda: 1)
    monkeypatch.setattr(
        batch,
        "check_in_a_worker",
        lambda folder, settings, _: check_folder(folder, settings, ProgressListener()),
    )
    return tmp_path / "class"


def check(words):
    return call("check", "--only=source", "--lang=en", *words.split())


def learners(here, names):
    for name in names.split():
        project(here, "python", name=name)


def reports_in(folder):
    return sorted(file.name for file in folder.glob("[!_]*.txt"))


def rows_in(folder):
    table = (folder / "_table.txt").read_text("utf-8").split("\n\n")[1]
    return [(row.split()[0], row.split()[3]) for row in table.splitlines()[1:]]


@pytest.mark.parametrize(
    ("words", "out", "files"),
    [
        ("--out reports 김철수 이영희", "reports", {}),
        ("--out reports *", "reports", {"reports/desktop.ini": ""}),
        ("--out reports reports 김철수 이영희", "reports", {"reports/.DS_Store": ""}),
        ("김* 이* --out reports/week4", "reports/week4", {}),
        ("* --out reports/week4", "reports/week4", {}),
        ("김* 이* --out ../notes/a", "../notes/a", {"../notes/a/plan.md": ""}),
    ],
)
def test_an_ordinary_command_is_accepted(words, out, files, here):
    learners(here, "김철수 이영희")
    (write(here, files) / out).mkdir(parents=True, exist_ok=True)
    for _ in range(2):
        assert check(words).status == 0
        assert reports_in(here / out) == ["김철수.txt", "이영희.txt"]


@pytest.mark.parametrize("file", ["a.zip", "game.py", "a/b/src/App.js", ".git/HEAD"])
@pytest.mark.parametrize(
    "words",
    [
        "--out kim/ kim-2/ lee/",
        "--out kim-2 kim lee",
        "--out=kim lee",
        "kim lee --out kim",
        "--out ../class/kim ../class/lee",
    ],
)
def test_a_learners_folder_is_refused(words, file, here):
    write(here, {f"{name}/{file}": "" for name in ("kim", "kim-2", "lee")})
    before = files_in(here)
    status, _, err = check(words)
    assert (status, files_in(here)) == (2, before)
    assert "so it may be someone's work" in err


@posix_only
@pytest.mark.parametrize(
    ("words", "saved"),
    [
        ("--out kim/a lee/a", ["kim_a.txt", "lee_a.txt"]),
        ("kim/a lee/a --out kim/a", ["kim_a.txt", "lee_a.txt"]),
        ("kim --out reports", ["kim.txt"]),
    ],
)
def test_the_refusal_gives_a_command_that_works(words, saved, here):
    learners(write(here, {"reports/notes.md": ""}), "kim/a lee/a")
    (line,) = re.findall("(?m)^bridge-crossing (check .*)", check(words).err)
    assert call(*shlex.split(line)).status == 0
    assert reports_in(here / "reports-2") == saved


def test_clones_of_one_name_are_told_apart(here):
    learners(here, "all/kim/bridge all/lee/bridge all/park")
    check("--out reports all/*/bridge all/park")
    out = here / "reports"
    assert reports_in(out) == ["kim_bridge.txt", "lee_bridge.txt", "park.txt"]
    assert [name for name, _ in rows_in(out)] == ["kim/bridge", "lee/bridge", "park"]
    text = (out / "lee_bridge.txt").read_text("utf-8")
    assert text.startswith("bridge-crossing check: lee/bridge\n")
    assert "to see if this file is edited." in text.splitlines()[-2]


def test_a_report_is_replaced_only_by_one_on_the_same_folder(here, monkeypatch):
    learners(here, "kim/bridge")
    project(here, "python", FAULT, name="lee/bridge")
    out = here / "reports"
    check("--out reports kim/bridge")
    kims = (out / "bridge.txt").read_bytes()
    monkeypatch.chdir(here / "lee/bridge")
    for _ in range(2):
        check("--out ../../reports")
    assert (out / "bridge.txt").read_bytes() == kims
    assert rows_in(out) == [("bridge", "pass"), ("lee/bridge", "fail")]
    check("--out ../../reports ../../kim/bridge")
    assert reports_in(out) == ["kim_bridge.txt", "lee_bridge.txt"]


@pytest.mark.parametrize("again", ["b", "a b"])
def test_the_table_agrees_with_the_reports_beside_it(again, here, monkeypatch):
    learners(here, "a b c d")
    check("--out reports *")
    monkeypatch.chdir(here.parent)
    moved = here.rename(here.with_name("moved"))
    monkeypatch.chdir(moved)
    write(moved, {"b/views.py": "def f(a, b, c, d): input()", "b/main.py": ""})
    (moved / "reports/d.txt").unlink()
    check(f"--out reports {again}")
    assert rows_in(moved / "reports") == [("a", "pass"), ("b", "fail"), ("c", "pass")]


def test_the_table_has_the_newest_of_a_folders_reports(here):
    learners(here, "a b")
    check("--out reports *")
    for name in ("a", "b"):
        with (here / f"reports/{name}.txt").open("a") as report:
            report.write("Well done.")
    write(here, {"b/views.py": "def f(a, b, c, d): input()"})
    check("--out reports b")
    assert reports_in(here / "reports") == ["a.txt", "b (2).txt", "b.txt"]
    assert rows_in(here / "reports") == [("a", "pass"), ("b", "fail")]


def test_ctrl_c_leaves_the_table_of_what_was_saved(here, monkeypatch):
    def first_two(folders, settings):
        yield from batch.check_folders(folders[:2], settings)
        raise KeyboardInterrupt

    learners(here, "a b c")
    monkeypatch.setattr("bridge_crossing.cli.check.check_folders", first_two)
    assert check("--out reports *").status == 130
    assert rows_in(here / "reports") == [("a", "pass"), ("b", "pass")]


SAVED = (
    "bridge-crossing check: 김/a\n\nformat-1 00000000 "
    '{"folder": "\\uae40/a", "language": "java", "verdict": "fail", "milestones": [1,'
    ' 2], "unchecked": 3, "scores_zero": true, "obstacle": null, "failed": ["move"],'
    ' "folder_id": "0123456789ab", "revision": 1}\n'
)


def test_a_report_in_the_first_format_keeps_its_row(here):
    learners(write(here, {"reports/김_a.txt": SAVED}), "b")
    check("--out reports b")
    table = (here / "reports/_table.txt").read_text("utf-8")
    assert "김/a    java      [##------]  fail 0점  move ?3\n" in table
