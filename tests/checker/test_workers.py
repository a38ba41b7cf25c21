"""A worker that is killed or stopped takes its games with it, and its row says so."""

import os
import signal
import subprocess
import sys
import unicodedata
import venv
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event
from types import SimpleNamespace

import psutil
import pytest
from folders import project, write
from running import PATIENCE, posix_only, run, start, wait_until

from bridge_crossing.check.group.worker import check_in_a_worker
from bridge_crossing.check.whole_check import Settings


def stuck_game(folder):
    """Write a game that never ends, and return the file in which it leaves its id."""
    record = folder.with_suffix(".pid")
    code = f"""import os
print("다리 건너기 게임을 시작합니다.")
with open({str(record)!r}, "w") as record: print(os.getpid(), file=record)
__import__("time").sleep(600)"""
    write(folder, {"game.py": code})
    return record


def process_in(record):
    wait_until(lambda: record.exists() and record.read_text().endswith("\n"))
    return psutil.Process(int(record.read_text()))


@contextmanager
def two_stuck_folders(tmp_path):
    records = [stuck_game(tmp_path / name) for name in ("kim", "lee")]
    with start(
        "check", "--lang=en", "--timeout=600", "kim", "lee", cwd=tmp_path
    ) as checker:
        try:
            yield checker, records
        finally:
            checker.terminate()


@posix_only
def test_the_game_of_a_killed_worker_ends_with_it(tmp_path):
    with two_stuck_folders(tmp_path) as (checker, records):
        for game in map(process_in, records):
            game.parent().kill()
            wait_until(lambda game=game: not game.is_running())
        out = " ".join(checker.communicate(timeout=PATIENCE)[0].decode().split())
    assert (checker.returncode, out.count("unchecked (interrupted)")) == (2, 2)
    assert "kim: The check of this folder was ended midway, with status -9." in out


@posix_only
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", -15)])
@pytest.mark.slow
def test_a_signal_ends_a_check_whose_worker_is_stopped(name, status, tmp_path):
    with two_stuck_folders(tmp_path) as (checker, records):
        game = process_in(records[0])
        worker = game.parent()
        worker.suspend()
        checker.send_signal(signal.Signals[name])
        checker.communicate(timeout=PATIENCE)
    assert (checker.returncode, worker.is_running(), game.is_running()) == (
        status,
        False,
        False,
    )


@posix_only
@pytest.mark.slow
def test_a_stopped_worker_is_given_up(tmp_path, monkeypatch):
    record, settings = stuck_game(tmp_path / "kim"), Settings([], 600, False, None)
    with ThreadPoolExecutor() as pool:
        future = pool.submit(
            check_in_a_worker, str(tmp_path / "kim"), settings, Event()
        )
        game = process_in(record)
        game.parent().suspend()
        monkeypatch.setattr("bridge_crossing.check.group.worker._SECONDS_OF_SILENCE", 1)
        (obstacle,) = future.result(PATIENCE).obstacles
    assert (obstacle.id, game.is_running()) == ("stalled", False)


@pytest.mark.slow
def test_a_late_worker_dumps_its_stacks(tmp_path, monkeypatch):
    hang = """import sys, threading, time
import bridge_crossing.check.whole_check as check
def deadlock(*_): threading.Event().wait()
check.check_folder, time.sleep = deadlock, lambda seconds: None"""
    monkeypatch.setenv("PYTHONPATH", str(write(tmp_path, {"sitecustomize.py": hang})))
    monkeypatch.setattr("bridge_crossing.check.group.worker._SECONDS_OF_SILENCE", 20)
    report = check_in_a_worker("kim", Settings([], 10, False, "source"), Event())
    (obstacle,) = report.obstacles
    assert (obstacle.id, "in deadlock" in "".join(obstacle.stderr)) == ("stalled", True)


@pytest.mark.slow
def test_a_decomposed_name_is_shown_composed(tmp_path):
    name = unicodedata.normalize(
        "NFD", "a" * 30 + "둘째 조의 아주 긴 이름 " * 2 + "홍길동"
    )
    for folder in (name, "lee"):
        project(tmp_path, "java", name=folder)
    korean = {
        "env": {"PYTHONIOENCODING": "cp949"},
        "encoding": "cp949",
        "cwd": tmp_path,
    }
    table = run("check", "--only=source", name, "lee", **korean).out
    assert table.splitlines()[1].startswith("...")
    assert " 긴 이름 둘째 조의 아주 긴 이름 홍길동  java" in table
    assert "이름 홍길동\n" in run("check", "--only=source", name, **korean).out


def test_but_a_path_to_type_keeps_its_spelling(tmp_path):
    name = unicodedata.normalize("NFD", "홍길동")
    write(tmp_path, {f"{name}/tidy.py": "print()"})
    out = run("check", "--lang=en", name, cwd=tmp_path).out
    assert ("(홍길동/tidy.py)" in out, f"{name}/tidy.py" in out) == (True, True)


@pytest.mark.parametrize("error", [SystemError, OSError])
def test_a_process_that_macos_cannot_read_ends_no_group(error, monkeypatch):
    def environ():
        raise error

    monkeypatch.setattr(
        "psutil.process_iter", lambda: [SimpleNamespace(environ=environ)]
    )
    monkeypatch.setattr(
        "bridge_crossing.check.group.worker._START", "raise SystemExit(9)"
    )
    report = check_in_a_worker("kim", Settings([], 10, False, None), Event())
    assert [obstacle.id for obstacle in report.obstacles] == ["interrupted"]


@pytest.mark.slow
@posix_only
def test_a_checker_that_is_found_by_a_relative_pythonpath(tmp_path):
    group = tmp_path / "study/group"
    for name in ("kim", "lee"):
        project(group, "python", name=name)
    venv.create(tmp_path / "bare", symlinks=True)
    (group / "packages").mkdir()
    for number, folder in enumerate(sys.path):
        (group / f"packages/{number}").symlink_to(folder)
    folders = [f"packages/{number}" for number in range(len(sys.path))]
    done = subprocess.run(
        [tmp_path / "bare/bin/python", "-m", "bridge_crossing", "check"]
        + ["--only=source", "kim", "lee"],
        cwd=group,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(folders)},
        capture_output=True,
        timeout=PATIENCE,
    )
    assert done.returncode == 0, done.stdout
