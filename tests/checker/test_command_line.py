"""Words before `--` are paths, and a command always follows it."""

import json
import os

import pytest
from checking import check
from folders import project, write
from running import COMMAND, call, run


@pytest.mark.parametrize(
    ("language", "file"), [("python", "game.py"), ("javascript", "src/App.js")]
)
def test_a_source_file_is_never_run_as_a_command(language, file, tmp_path):
    folder = project(tmp_path, language)
    (folder / file).chmod(0o755)
    path = os.path.join(".", *file.split("/"))
    report = check("--only=source", path, cwd=folder, env={"PATHEXT": ".EXE;.JS;.PY"})
    assert (report.verdict, report.data["language"]) == ("pass", language)


def test_a_program_with_no_dashes_is_not_run(tmp_path):
    write(tmp_path, {"game": "#!/bin/sh\ntouch ran"})
    (tmp_path / "game").chmod(0o755)
    error = check("./game", cwd=tmp_path).error
    assert (error["id"], "check -- ./game" in error["message"]) == ("no-project", True)
    assert os.listdir(tmp_path) == ["game"]


@pytest.mark.parametrize("words", ["python game.py", "python -u game.py --json"])
def test_a_command_with_no_dashes_is_refused_with_the_line_to_type(words, tmp_path):
    write(tmp_path, {"game.py": "open('ran', 'w')"})
    status, _, err = run("check", "--strict", *words.split(), cwd=tmp_path)
    assert (status, os.listdir(tmp_path)) == (2, ["game.py"])
    assert err.endswith(f"\nbridge-crossing check --strict -- {words}\n")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "folders"),
    [
        (["--only=source", "--json", './내 과제"'], ["./내 과제"]),
        (['./내 과제" --only source --json'], ["./내 과제"]),
        (
            ['./내 과제" --json ./네', '과제" --only=source'],
            ["./내 과제", "./네 과제"],
        ),
    ],
)
def test_a_folder_as_powershell_hands_it_over(words, folders, tmp_path):
    for name in ("내 과제", "네 과제"):
        project(tmp_path, "python", name=name)
    status, out, _ = run("check", *words, cwd=tmp_path)
    assert [json.loads(line)["folder"] for line in out.splitlines()] == folders
    assert status == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--"], "Give the command that starts your program"),
        ([".", "--"], "Give the command that starts your program"),
        (["--strct", "--", "x"], "Unknown argument: '--strct'"),
        ([".", "--strct"], "Unknown argument: '--strct'"),
        ([".", "--strict", "nowhere"], "There is no such folder or file: 'nowhere'"),
        ([".", ".", "--", "x"], "one folder only"),
        (["--out", "reports", "--", "x"], "--out is for folders"),
        (["--out", __file__, "."], "--out takes the folder"),
        (["--only", "all"], "--only takes one of: play, source."),
        (["--only", "source", "--", "x"], "runs no command"),
        *(
            (["--timeout", bad, "--", "x"], "--timeout takes seconds")
            for bad in ["0", "-1", "a", "nan", "inf", "1e9"]
        ),
    ],
)
def test_a_usage_error(arguments, cause):
    status, out, err = call("check", "--lang", "en", *arguments)
    assert (status, out) == (2, "")
    assert err.startswith("usage: bridge-crossing check ")
    assert cause in err

    status, out, _ = call("check", "--lang", "en", "--json", *arguments)
    report = json.loads(out)
    assert (status, report["verdict"], report["error"]["id"]) == (2, "error", "usage")
    assert cause in report["error"]["message"]


@pytest.mark.parametrize(
    "start", [["check"], ["--timeout", "5", "--strict", "--lang", "ko", "check"]]
)
def test_the_programs_own_options_are_left_to_it(start):
    command = [COMMAND, "--lang", "en", "--", "--json", "check"]
    out = run(*start, "--", *command).out
    assert out.splitlines()[0].endswith(" --lang en -- --json check")


def test_help():
    assert "For English, add --lang en." in call("check", "--help").out
    status, out, _ = call("check", "--help", "--lang", "en")
    assert (status, "with your own rights" in out) == (0, True)
