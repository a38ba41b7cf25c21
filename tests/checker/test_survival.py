"""Any program gets a verdict, and leaves nothing running."""

import os
import signal
import sys
from contextlib import closing

import pytest
from checking import check_command, program
from running import PATIENCE, call, posix_only, run, start, wait_until

from bridge_crossing.check.process.process import Process
from bridge_crossing.check.process.program import Program


@pytest.mark.parametrize(
    ("name", "problem"),
    [
        ("DiesAtOnce", "ended-early"),
        ("DiesAfterGreeting", "ended-early"),
        ("SaysNothing", "silent"),
        ("HangsAfterGreeting", "silent"),
        ("Buffers", "buffered"),
        ("LosesHangul", "unreadable"),
        ("FloodsAtOnce", "flooded"),
    ],
)
@pytest.mark.slow
def test_no_first_question_means_it_could_not_check(name, problem):
    report = check_command(program("unruly", name))
    assert (report.verdict, report.error["id"]) == ("error", problem), report.error
    assert report.having("not_checked") == list(report.rules)


@pytest.mark.parametrize(
    ("name", "problem", "remedy"),
    [
        ("LacksTheJar", "missing-library", "class path"),
        ("LacksTheModule", "ended-early", "npm install"),
        ("OnlyExports", "ended-early", "nothing calls play()"),
        ("GetsNoInput", "no-input", "gradle run"),
        ("IsReadAsCp949", "unreadable", '"-Dstdout.encoding=UTF-8"'),
        ("CannotEncode", "unreadable", "PYTHONIOENCODING"),
    ],
)
@pytest.mark.slow
def test_trouble_that_is_not_the_learners(name, problem, remedy):
    report = check_command(program("unruly", name))
    assert (report.verdict, report.error["id"]) == ("error", problem)
    assert remedy in report.error["message"]


@pytest.mark.parametrize(
    ("env", "encoding"),
    [
        ({}, "utf-8"),
        ({"PYTHONIOENCODING": "cp949"}, "cp949"),
        ({"PYTHONUTF8": "0"}, "None"),
    ],
)
def test_python_gets_utf8_unless_the_user_has_chosen(env, encoding, monkeypatch):
    for name in ("PYTHONIOENCODING", "PYTHONUTF8"):
        monkeypatch.delenv(name, raising=False)
    for name, value in env.items():
        monkeypatch.setenv(name, value)
    code = "import os; print(os.environ.get('PYTHONIOENCODING'))"
    report = check_command([sys.executable, "-c", code], runner=call)
    assert report.error["actual"] == [encoding]


@posix_only
@pytest.mark.slow
def test_a_crash_is_seen_though_the_parent_ignores_sigchld():
    ignore = {"preexec_fn": lambda: signal.signal(signal.SIGCHLD, signal.SIG_IGN)}
    report = check_command(program("faulty", "CrashesAfterResult"), **ignore)
    assert report.having("failed") == ["exit"]


@pytest.mark.parametrize("command", ["no-such-program", "python game.py", ".", ""])
def test_a_command_that_cannot_start(command):
    report = check_command([command])
    assert (report.verdict, report.error["id"]) == ("error", "cannot-start")


@pytest.mark.parametrize(
    ("name", "rule"),
    [
        ("HangsAtEveryAnswer", "move-question"),
        ("ClosesItsInput", "move-question"),
        ("CrashesMidway", "move"),
        ("CrashesAfterUnendedQuestion", "move"),
        ("EndlessLine", "endless-output"),
        ("Trickles", "endless-output"),
    ],
)
@pytest.mark.slow
def test_trouble_midway_fails_one_rule(name, rule):
    report = check_command(program("unruly", name))
    assert report.having("failed") == [rule]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("DiesAtOnce", r"no module named \x1b[2Jbridge"),
        ("CrashesMidway", r"IndexError: \x1b[2J\x07 out of range"),
        ("EndlessLine", r"\x07\x07..."),
    ],
)
@pytest.mark.slow
def test_the_programs_text_is_escaped_and_cut_short(name, shown):
    out = run("check", "--", *program("unruly", name)).out
    assert shown in out
    assert out.replace("\n", "").isprintable()
    assert len(out) < 10_000


def test_a_flood_is_dropped_without_crashing_the_program():
    flood = Program([sys.executable, "-c", "print('x' * 4_000_000)"])
    with closing(Process(flood)) as process:
        wait_until(lambda: process.exit_code is not None)
        assert (process.exit_code, process.error_outputs) == (0, [b""])
        assert process.overflowed
        assert 1_000_000 < len(process.read(0)) < 1_200_000


def is_running(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


def survivors(record):
    pids = [int(pid) for pid in record.read_text().split()]
    assert len(pids) >= 3
    running = list(filter(is_running, pids))
    for pid in running:
        os.kill(pid, signal.SIGKILL)
    return running


@posix_only
@pytest.mark.parametrize(
    ("name", "verdict"),
    [("StartsChildren", "pass"), ("StartsChildrenAndHangs", "fail")],
)
@pytest.mark.slow
def test_children_are_ended(name, verdict, tmp_path):
    record = tmp_path / "pids"
    report = check_command(program("unruly", name, str(record)))
    assert survivors(record) == []
    assert report.verdict == verdict


@posix_only
@pytest.mark.parametrize(
    ("name", "status"), [("SIGINT", 130), ("SIGTERM", -15), ("SIGHUP", -1)]
)
def test_children_are_ended_after_a_signal(name, status, tmp_path):
    record, number = tmp_path / "pids", signal.Signals[name]
    command = program("unruly", "StartsChildrenAndHangs", str(record))
    heed = {"preexec_fn": lambda: signal.signal(number, signal.SIG_DFL)}
    with start("check", "--timeout", "600", "--", *command, **heed) as checker:
        wait_until(lambda: record.exists() and record.read_text().endswith("\n"))
        checker.send_signal(number)
        _, err = checker.communicate(timeout=PATIENCE)
    assert survivors(record) == []
    assert (checker.returncode, err) == (status, b"")
