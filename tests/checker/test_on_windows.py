"""What a learner on Windows does. `.ci/windows` runs this file on Windows builds."""

import json
import locale
import os

import psutil
import pytest
from checking import program
from folders import built_with_its_tools, project, tool
from running import PATIENCE, call, posix_only, run, start, wait_until

FAULTS = {
    "python": ('"", 1', '"", 0'),
    "javascript": ("attempts = 1", "attempts = 0"),
    "java": ("attempts = 1", "attempts = 0"),
}
KOREAN = {"PYTHONUTF8": "0", "PYTHONIOENCODING": "cp949"}
if locale.getpreferredencoding(False) == "cp949":
    del KOREAN["PYTHONIOENCODING"]  # The system's own code page will do.


def check_in_korean(*arguments, **settings):
    return run("check", *arguments, env=KOREAN, encoding="cp949", **settings)


@pytest.mark.slow
@pytest.mark.parametrize("language", built_with_its_tools(*FAULTS))
def test_a_correct_and_a_faulty_project(language, tmp_path):
    good = project(tmp_path, language, name="과제 (1)")
    status, out, _ = check_in_korean(cwd=good)
    assert (status, "다음 할 일: 고칠 것이 없습니다." in out) == (0, True), out

    project(tmp_path, language, FAULTS[language], name="과제 (2)")
    path = os.path.join(".", "과제 (2)", "")
    status, out, _ = check_in_korean(path, "--out", "보고서", cwd=tmp_path)
    saved = (tmp_path / "보고서/과제 (2).txt").read_text(encoding="utf-8")
    assert (status, "\n실패: attempts\n" in out) == (1, True), out
    assert ("`attempts` 부분을" in saved, "바탕 화면" in saved) == (True, False)


@pytest.mark.slow
def test_a_killed_checker_leaves_no_child_on_windows(tmp_path):
    if os.name != "nt":
        pytest.skip("only a Windows job outlives a killed checker")
    record = tmp_path / "pids"
    command = program("unruly", "StartsChildrenAndHangs", str(record))
    with start("check", "--timeout", "600", "--", *command) as checker:
        wait_until(lambda: record.exists() and record.read_text().endswith("\n"))
        checker.kill()
        checker.communicate(timeout=PATIENCE)
    pids = [int(pid) for pid in record.read_text().split()]
    wait_until(lambda: not any(map(psutil.pid_exists, pids)))
    assert len(pids) == 3


@posix_only
@pytest.mark.parametrize("compiler", ["kotlinc", "gradlew"])
def test_no_argument_has_a_sign_at_which_a_batch_file_splits(
    compiler, tmp_path, monkeypatch
):
    tool(tmp_path / "bin", "javac", 'case "$*" in *-version) echo javac 17;; esac')
    folder = project(tmp_path, "kotlin")
    tool(
        tmp_path / "bin" if compiler == "kotlinc" else folder,
        compiler,
        'echo "$*"; exit 1',
    )
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.delenv("JAVA_HOME", raising=False)
    (arguments,) = json.loads(call("check", "--json", str(folder)).out)["error"][
        "stderr"
    ]
    assert arguments.endswith(("@../kotlinc-arguments", "copyClasses"))
    assert not set(arguments) & set(";=,")
