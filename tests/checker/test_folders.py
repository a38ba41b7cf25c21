"""Folders as people have them, one or many."""

import json
import os
import pkgutil
import sys

import pytest
from checking import check, check_one_game
from folders import built_with_its_tools, files_in, needs, project, read, tool, write
from running import call, posix_only, run

LANGUAGES = ["java", "kotlin", "javascript", "python"]
STRAY = {"count.py": "print(len(open(0).read()))", "src/chart.js": "draw();"}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["bridge-main", "download/bridge-main"])
def test_a_project_further_down_is_found(language, name, tmp_path):
    write(project(tmp_path, language, name=name), STRAY)
    write(tmp_path, {"unpack.py": "", f"__MACOSX/{name}/src/App.js": ""})
    report = read(tmp_path)
    assert (report.data["language"], report.verdict) == (language, "pass")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_stray_script_does_not_change_the_language(language, tmp_path):
    assert read(write(project(tmp_path, language), STRAY)).data["language"] == language


def test_several_projects_further_down_are_named(tmp_path):
    for name in ("kim", "lee"):
        project(tmp_path, "java", name=name)
    assert read(tmp_path).error["message"].endswith(": `kim`, `lee`")


def test_only_a_part_of_its_sources_takes_the_verdict_of_a_project_above(tmp_path):
    folder = write(project(tmp_path, "java"), {"submissions/kim/notes.txt": ""})
    assert read(folder / "submissions/kim").error["id"] == "no-project"
    for part in ("src", "src/main/java/bridge", "src/main/java/bridge/InputView.java"):
        assert read(folder / part).verdict == "pass"
    assert check("--only=source", cwd=folder / "submissions").verdict == "pass"


@posix_only
@pytest.mark.parametrize("link", ["src", "src/main/java"])
def test_sources_behind_a_link_inside_the_project(link, tmp_path):
    folder = project(tmp_path, "java")
    (folder / link).rename(folder / "code")
    (folder / link).symlink_to(folder / "code")
    assert read(folder).verdict == "pass"


@pytest.mark.parametrize("language", built_with_its_tools("javascript", "python"))
def test_what_lies_beside_the_sources_stops_nothing(language, tmp_path, monkeypatch):
    real = type(tmp_path).iterdir

    def iterdir(path):
        if path.name == "private":
            raise PermissionError(13, "Permission denied")
        return real(path)

    installed = {f"env/lib/{number}.py": "" for number in range(50)}
    others = {"env/pyvenv.cfg": "", "private/a": "", **installed}
    folder = write(project(tmp_path, language, ("다리 건너기", "숫자 야구")), others)
    monkeypatch.setattr("bridge_crossing.check.project.files._MOST_ENTRIES", 40)
    monkeypatch.setattr("pathlib.Path.iterdir", iterdir)
    assert check_one_game(folder).having("failed")[0] == "greeting"


def test_a_folder_with_no_project(tmp_path):
    write(tmp_path, {"src/unrelated.js": "", "inner/notes.txt": ""})
    report = check(str(tmp_path / "inner"), runner=call)
    assert (report.verdict, report.error["id"]) == ("error", "no-project")


def test_an_unreadable_folder(tmp_path, monkeypatch):
    def refuse(path):
        raise PermissionError(13, "Permission denied", str(path))

    folder = project(tmp_path, "java")
    monkeypatch.setattr("pathlib.Path.read_bytes", refuse)
    report = check(str(folder), runner=call)
    assert (report.verdict, report.error["id"]) == ("error", "unreadable-folder")


@pytest.fixture
def group(tmp_path):
    project(tmp_path, "java", name="007")
    project(tmp_path, "kotlin", ("fun retry", "fun again"), name="둘째 조")
    (tmp_path / "빈 폴더").mkdir()
    return tmp_path


def test_many_folders_make_a_table(group):
    done = run("check", "--only", "source", "*", cwd=group)
    assert done == (
        1,
        "폴더     언어    단계  판정       다음 규칙\n"
        "007      java    -     통과\n"
        "둘째 조  kotlin  -     실패       supplied-parts\n"
        "빈 폴더  -       -     검사 불가  (no-project)\n"
        "\n"
        "통과 1개, 실패 1개, 검사 불가 1개입니다."
        " 자세한 내용은 폴더를 하나씩 검사하면\n볼 수 있습니다.\n"
        "\n가장 많이 실패한 규칙:\n"
        "  1/3  supplied-parts: 제공된 클래스와 메서드의 이름과 위치를 지켜야"
        " 합니다.\n",
        "",
    )


@pytest.mark.parametrize(
    ("folders", "verdicts", "status"),
    [
        (["빈 폴더", "둘째 조", "007"], ["error", "fail", "pass"], 1),
        (["007", "빈 폴더"], ["pass", "error"], 2),
        (["007", "007"], ["pass", "pass"], 0),
    ],
)
def test_many_folders_as_json(group, folders, verdicts, status):
    write(group, {"json.py": "raise SystemExit('a learner file was imported')"})
    done = run("check", *folders, "--json", "--only=source", cwd=group)
    reports = [json.loads(line) for line in done.out.splitlines()]
    assert [report["folder"] for report in reports] == folders
    assert ([report["verdict"] for report in reports], done.status) == (
        verdicts,
        status,
    )


@posix_only
@pytest.mark.parametrize("script", ["000.sh", "000.py"])
def test_a_file_among_the_folders_gets_a_row_and_is_not_run(script, group):
    text = f"#!{sys.executable}\nopen({str(group / 'ran')!r}, 'w')\ninput('다리')"
    write(group, {script: text, "kim.zip": ""})
    (group / script).chmod(0o755)
    paths = sorted(str(path) for path in group.iterdir())
    done = run("check", "--json", "--lang=en", "--timeout=0.001", *paths)
    rows = {
        os.path.basename(report["folder"]): report
        for report in map(json.loads, done.out.splitlines())
    }
    assert list(rows) == [script, "007", "kim.zip", "둘째 조", "빈 폴더"]
    assert "so it was not run" in rows[script]["error"]["message"]
    assert not (group / "ran").exists()


@pytest.mark.slow
def test_each_report_is_saved_and_nothing_else_is_overwritten(group):
    project(group / "late", "java", ("void retry", "void again"), name="007")
    out = write(group / "week/reports", {"둘째 조.txt": "the leader's own notes"})
    options = ["--only=source", "--lang=en", "--out", str(out)]
    for _ in range(2):
        done = run("check", *options, "007", "late/007", "둘째 조", cwd=group)
    saved = {path.name: path.read_text(encoding="utf-8") for path in out.iterdir()}
    assert sorted(saved) == [
        "007.txt",
        "_table.txt",
        "late_007.txt",
        "둘째 조 (2).txt",
        "둘째 조.txt",
    ]
    assert saved["둘째 조.txt"] == "the leader's own notes"
    assert "\nEvery design rule passes.\n" in saved["007.txt"]
    assert "Failed: supplied-parts" in saved["late_007.txt"]
    assert "The report on 둘째 조 is 둘째 조 (2).txt." in done.out
    assert "The reports have the details" in done.out


@pytest.mark.parametrize("name", ["007", "_table"])
@pytest.mark.parametrize(
    "change",
    [
        lambda report: report + "잘했어요".encode(),
        lambda report: report + "잘했어요".encode("cp949"),
        lambda report: b"Well done.\n" + report,
        lambda report: report.replace(b"007", b"008"),
    ],
    ids=["below", "cp949", "above", "within"],
)
def test_a_file_that_someone_has_changed_is_kept(name, change, group):
    def check_into_reports():
        folders = [str(group / "007"), str(group / "a.zip")]
        call("check", "--only=source", f"--out={group}/reports", *folders)

    write(group, {"a.zip": ""})
    check_into_reports()
    file = group / f"reports/{name}.txt"
    file.write_bytes(changed := change(file.read_bytes()))
    check_into_reports()
    assert file.read_bytes() == changed
    assert (group / f"reports/{name} (2).txt").exists()


def test_the_table_is_saved_under_a_name_that_no_report_takes(group):
    project(group, "java", name="_table")
    folders = [str(group / name) for name in ("_table", "둘째 조")]
    done = call("check", "--only=source", "--lang=en", f"--out={group}/out", *folders)
    assert done.out.endswith("beside them, as _table.txt.\n")
    assert (group / "out/_table.txt").read_text("utf-8").splitlines()[2:5] == [
        "folder   language  done  verdict  next rule",
        "_table   java      -     pass",
        "둘째 조  kotlin    -     fail     supplied-parts",
    ]
    assert "rule passes" in (group / "out/_table (2).txt").read_text("utf-8")


def test_a_saved_report_holds_no_path_of_this_machine(tmp_path):
    folder = tmp_path / "leader's files" / "kim"
    code = f"import os\nprint({str(folder / 'a.txt')!r}, os.__file__)"
    code += "\nopen(os.getcwd() + '/b'), '다리의 길이를 입력'"
    write(folder, {"game.py": code})
    call("check", "--out", str(tmp_path / "out"), str(folder))
    text = (tmp_path / "out/kim.txt").read_text(encoding="utf-8").replace("\\", "/")
    assert ".../a.txt .../os.py" in text
    assert [word for word in ("leader", tmp_path.name, "python3") if word in text] == []


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
@pytest.mark.parametrize(
    "victim",
    ["killpg(os.getpgid($PPID)", "kill(($PPID)"],
    ids=["all", "one folder's check"],
)
@pytest.mark.slow
def test_an_interrupted_folder_keeps_its_earlier_report(name, victim, group):
    arguments = ["check", "007", "둘째 조", "--out", "reports"]
    run(*arguments, "--only=source", cwd=group)
    saved = {path: path.read_bytes() for path in group.glob("reports/[!_]*")}
    signalling = f"import os, signal; os.{victim}, signal.{name})"
    path = tool(
        group / "bin", "javac", f'"{sys.executable}" -c "{signalling}"; sleep 9'
    )
    env = {"PATH": path, "JAVA_HOME": ""}
    done = run(*arguments, cwd=group, env=env, start_new_session=True)
    assert (done.status != 0, len(saved)) == (True, 2)
    assert {path: path.read_bytes() for path in group.glob("reports/[!_]*")} == saved


def test_a_target_that_cannot_be_written_is_refused_first(group, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr("pathlib.Path.touch", refuse)
    status, out, err = call("check", "--lang=en", f"--out={group}", str(group / "007"))
    assert (status, out) == (2, "")
    assert "(Permission denied). Give --out another folder." in err


@posix_only
def test_a_name_too_long_for_its_report_is_shortened(group):
    project(group, "java", name="가" * 85)
    done = run("check", "--only=source", "--out=reports", "가" * 85, "007", cwd=group)
    names = [path.name for path in files_in(group / "reports")]
    assert (done.status, names) == (0, ["007.txt", "_table.txt", "가" * 83 + ".txt"])


def test_a_report_that_cannot_be_saved_does_not_end_the_rest(group, monkeypatch):
    def replace(draft, target):
        if target.name == "007.txt":
            raise OSError(28, "No space left on device")
        os.replace(draft, target)

    monkeypatch.setattr("pathlib.Path.replace", replace)
    folders = [str(group / "007"), str(project(group, "java", name="008"))]
    done = call("check", "--only=source", "--lang=en", f"--out={group}/out", *folders)
    saved = sorted(os.listdir(group / "out"))
    assert (done.status, saved) == (2, ["008.txt", "_table.txt"])
    assert done.err.endswith("007 was not saved. (No space left on device)\n")


@needs("node")
@pytest.mark.parametrize(
    ("step", "unchecked"),
    [("SourceReader.report", "depth"), ("Acceptance.added_to", "public-tests")],
)
@pytest.mark.slow
def test_an_error_after_the_games_loses_nothing(step, unchecked, tmp_path, monkeypatch):
    def fail(*_):
        raise OSError(5, "Input/output error")

    monkeypatch.setattr(f"bridge_crossing.check.whole_check.{step}", fail)
    folder = project(tmp_path, "javascript", ("attempts = 1", "attempts = 0"))
    report = check(str(folder), runner=call)
    assert report.having("failed")[0] == "attempts"
    assert unchecked in report.having("not_checked")
    assert "Input/output error" in report.error["message"]


@pytest.mark.slow
def test_a_second_run_passes_over_the_reports_and_the_notes_beside_them(tmp_path):
    for name in ("kim", "lee"):
        project(tmp_path, "python", name=name)
    for _ in range(2):
        done = run("check", "--only=source", "--out", "a", "*", cwd=tmp_path)
        write(tmp_path, {"a/notes.txt": "the leader's own notes"})
        assert (done.status, len(done.out.split("\n\n")[0].splitlines())) == (0, 3)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("out", "paths"), [(".", [".", "../007"]), ("../007", ["../007"]), ("new", ["."])]
)
def test_reports_may_be_saved_in_ones_own_project(out, paths, group):
    own = project(group, "java", name="own")
    assert run("check", "--only=source", "--out", out, *paths, cwd=own).status == 0
    assert len(list((own / out).glob("[!_]*.txt"))) == len(paths)


@pytest.mark.parametrize("step", ["diagnose.pointers_of", "quotes._numbers_round"])
def test_an_error_in_the_search_for_a_line_loses_no_report(step, tmp_path, monkeypatch):
    def fail(*_):
        monkeypatch.setattr(path, real)  # The report is then made without a search.
        raise IndexError

    path = f"bridge_crossing.check.diagnosis.{step}"
    real = pkgutil.resolve_name(path)
    monkeypatch.setattr(path, fail)
    folder = project(tmp_path, "python", ("다리 건너기", "숫자 야구"))
    with pytest.raises(IndexError):  # The other tests would show such an error.
        check_one_game(folder)
    monkeypatch.delenv("BRIDGE_CROSSING_UNDER_TEST")
    monkeypatch.setattr(path, fail)
    report = check_one_game(folder)
    assert "leaves out the greeting" in report.rules["greeting"]["cause"]
