"""`--out` takes any ordinary folder, and keeps a group's reports and table in step."""

import os
import re
import shlex
import shutil

import pytest
from folders import files_in, project, write
from running import ROOT, call, posix_only

from bridge_crossing.check.group import batch
from bridge_crossing.check.whole_check import ProgressListener, check_folder

NOON = 1_772_366_400  # It is then the 1st of March 2026 in nearly every time zone.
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
    """Return the name and the verdict of each folder that the totals count."""
    table = (folder / "_table.txt").read_text("utf-8").split("\n\n")[1]
    return [(row.split()[0], row.split()[3]) for row in table.splitlines()[1:]]


def earlier_rows_in(folder):
    table = (folder / "_table.txt").read_text("utf-8")
    return re.findall(r"(?m)^\d{4}-\d\d-\d\d  (\S+) +\S+ +\S+ +(\S+)", table)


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
    assert rows_in(out) == [("lee/bridge", "fail")]
    assert earlier_rows_in(out) == [("bridge", "pass")]
    check("--out ../../reports ../../kim/bridge")
    assert reports_in(out) == ["bridge.txt", "lee_bridge.txt"]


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
    counted, earlier = rows_in(moved / "reports"), earlier_rows_in(moved / "reports")
    assert [name for name, _ in counted] == again.split()
    assert sorted(counted + earlier) == [("a", "pass"), ("b", "fail"), ("c", "pass")]


def test_the_table_has_the_newest_of_a_folders_reports(here):
    learners(here, "a b")
    check("--out reports *")
    for name in ("a", "b"):
        with (here / f"reports/{name}.txt").open("a") as report:
            report.write("Well done.")
    write(here, {"b/views.py": "def f(a, b, c, d): input()"})
    check("--out reports b")
    assert reports_in(here / "reports") == ["a.txt", "b (2).txt", "b.txt"]
    os.utime(here / "reports/b.txt", (NOON, NOON))
    check("--out reports a")
    assert earlier_rows_in(here / "reports") == [("b", "fail")]


@pytest.mark.parametrize("name", ["a", "_table"])
def test_a_file_that_is_made_during_the_check_is_left_alone(name, here, monkeypatch):
    check_folders = batch.check_folders

    def with_a_mentors_file(folders, settings):
        write(here / "reports", {f"{name}.txt": "These are my notes."})
        yield from check_folders(folders, settings)

    learners(here, "a b")
    monkeypatch.setattr(batch, "check_folders", with_a_mentors_file)
    assert check("--out reports a b").status == 0
    assert (here / f"reports/{name}.txt").read_text() == "These are my notes."
    saved = (here / f"reports/{name} (2).txt").read_text("utf-8")
    assert saved.startswith(f"bridge-crossing check: {name}\n")


def test_ctrl_c_leaves_the_table_of_what_was_saved(here, monkeypatch):
    check_folders = batch.check_folders

    def first_two(folders, settings):
        yield from check_folders(folders[:2], settings)
        raise KeyboardInterrupt

    learners(here, "a b c")
    monkeypatch.setattr(batch, "check_folders", first_two)
    assert check("--out reports *").status == 130
    assert rows_in(here / "reports") == [("a", "pass"), ("b", "pass")]


@pytest.mark.parametrize("words", ["--out reports *", "--out . *"])
def test_a_report_that_is_replaced_moves_aside_under_its_date(words, here):
    learners(here, "kim lee")
    out = here / words.split()[1]
    check(words)
    passing = (out / "kim.txt").read_bytes()
    shutil.copy(out / "kim.txt", out / "kim_week1.txt")
    (out / "lee.txt").rename(out / "lee_sent.txt")
    os.utime(out / "kim.txt", (NOON, NOON))
    write(here, {"kim/views.py": "def f(a, b, c, d): input()"})
    for _ in range(2):
        assert check(words).status == 1
    assert reports_in(out) == ["kim.txt", "kim_week1.txt", "lee.txt", "lee_sent.txt"]
    assert reports_in(out / "_earlier") == ["kim 2026-03-01.txt"]
    assert (out / "_earlier/kim 2026-03-01.txt").read_bytes() == passing
    assert rows_in(out) == [("kim", "fail"), ("lee", "pass")]
    assert earlier_rows_in(out) == []


@pytest.mark.parametrize(
    ("old", "new", "out", "group"),
    [("reports", "a/b", "a/b", "all"), ("all", "s", "reports", "s")],
)
def test_a_clone_keeps_its_report_after_a_move(old, new, out, group, here):
    learners(here, "all/kim/bridge all/lee/bridge all/park")
    check("--out reports all/kim/bridge all/park")
    os.renames(old, new)
    for folder in ("lee/bridge", "park", "kim/bridge"):
        check(f"--out {out} {group}/{folder}")
    assert reports_in(here / out) == ["bridge.txt", "lee_bridge.txt", "park.txt"]


@pytest.mark.parametrize(
    ("first", "second", "saved"),
    [
        ("a/b/kim", "c/kim", ["c_kim.txt", "kim.txt"]),
        ("late/kim", "kim", ["class_kim.txt", "kim.txt"]),
        ("a/Kim", "b/kim", ["Kim.txt", "b_kim.txt"]),
    ],
)
def test_a_name_that_another_folder_has_is_left_to_it(first, second, saved, here):
    learners(here, f"{first} {second}")
    for folder in (first, second, first, second):
        check(f"--out reports {folder}")
    assert reports_in(here / "reports") == saved


def test_two_files_never_differ_only_in_their_case(here):
    learners(here, "A/b a_b")
    learners(here, "c/b")
    check("--out reports A/b a_b c/b")
    assert reports_in(here / "reports") == ["A_b.txt", "a_b (2).txt", "c_b.txt"]


def test_a_project_is_not_taken_for_the_reports_that_were_copied_into_it(here):
    learners(here, "kim lee")
    check("--out ../reports *")
    shutil.copy(here / "../reports/kim.txt", here / "kim")
    status, _, err = check("--out kim lee")
    assert status == 2
    assert " --out reports kim lee\n" in err


@pytest.fixture
def first_format(here):
    """Return a folder with the reports and the table that 5.0.0 saved."""
    out = shutil.copytree(ROOT / "tests/support/saved/format-1", here / "reports")
    (out / "kim_bridge.txt").rename(out / "김_bridge.txt")
    for file in out.iterdir():
        os.utime(file, (NOON, NOON))
    return out


def test_the_first_format_opens_whole(first_format, here):
    learners(here, "lee/bridge")
    check("--out reports lee/bridge")
    table = (first_format / "_table.txt").read_text("utf-8")
    row = "김/bridge  javascript  [#-#####-]  fail 0점  bridge-numbers, public-tests"
    assert f"2026-03-01  {row}\n" in table
    # Only a file whose checksum holds is known to be unedited, and so is replaced.
    assert sorted(os.listdir(first_format / "_earlier")) == [
        "_table 2026-03-01.txt",
        "lee_bridge 2026-03-01.txt",
    ]


def test_the_checksum_covers_the_last_line_too(first_format, here):
    learners(here, "lee/bridge")
    file = first_format / "lee_bridge.txt"
    file.write_bytes(file.read_bytes().replace(b'"pass"', b'"fail"'))
    check("--out reports lee/bridge")
    assert "lee_bridge (2).txt" in reports_in(first_format)
