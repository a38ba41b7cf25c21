"""Any program gets a verdict, and leaves nothing running."""

import os
import signal
import time

import pytest
from checking import HANG, Report, program
from support import PATIENCE, posix_only, run, start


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
def test_no_first_question_means_it_could_not_check(name, problem):
    report = Report(program("unruly", name), timeout=HANG)
    assert (report.verdict, report.status, report.err) == ("error", 2, "")
    assert report.data["error"]["id"] == problem
    assert len(report.having("not_checked")) == 30


@pytest.mark.parametrize("command", ["no-such-program", "python game.py", ".", ""])
def test_a_command_that_cannot_start(command):
    report = Report([command])
    assert (report.status, report.data["error"]["id"]) == (2, "cannot-start")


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
def test_trouble_midway_fails_one_rule(name, rule):
    report = Report(program("unruly", name), timeout=HANG)
    assert (report.having("failed"), report.status, report.err) == ([rule], 1, "")


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("DiesAtOnce", r"no module named \x1b[2Jbridge"),
        ("CrashesMidway", r"IndexError: \x1b[2J\x07 out of range"),
        ("EndlessLine", r"\x07\x07..."),
    ],
)
def test_the_programs_text_is_escaped_and_cut_short(name, shown):
    out = run("check", "--", *program("unruly", name)).out
    assert shown in out
    assert out.replace("\n", "").isprintable()
    assert len(out) < 10_000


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
def test_children_are_ended(name, verdict, tmp_path):
    record = tmp_path / "pids"
    report = Report(program("unruly", name, str(record)), timeout=HANG)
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
        deadline = time.monotonic() + PATIENCE
        while not (record.exists() and record.read_text().endswith("\n")):
            assert time.monotonic() < deadline
            time.sleep(0.05)
        checker.send_signal(number)
        _, err = checker.communicate(timeout=PATIENCE)
    assert survivors(record) == []
    assert (checker.returncode, err) == (status, b"")
