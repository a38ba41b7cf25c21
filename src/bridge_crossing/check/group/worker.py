"""Checks one of many folders in a process of its own, which is owned as a game is.

That process runs `work`. It prints a dot each second as a sign of life, and leaves its
pickled report in a file.
"""

import faulthandler
import os
import pickle
import signal
import sys
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread
from time import sleep

from ...terminal.text import Text
from ..errors import obstacle_of
from ..process.clock import waking_time
from ..process.process import Process
from ..process.program import Program
from ..project.scratch_copy import scratch_folder, temporary_files_in
from ..results.records import Obstacle, Report
from ..text.excerpts import beginning, lines_of
from ..whole_check import ProgressListener, Settings, check_folder

_OWNER = "BRIDGE_CROSSING_WORKER"  # All that a worker starts inherits this variable.
_SECONDS_OF_SILENCE, _SECONDS_TO_TIDY_UP = 30, 3
# A worker gives signs of life for this many time-outs, and at least for these seconds.
_TIMEOUTS_TO_READ, _TIMEOUTS_TO_PLAY, _LEAST_SECONDS = 15, 200, 150
# The worker finds its modules where this process does, even by a relative PYTHONPATH.
# It leaves the current folder off the import path, since that will be the learner's.
_START = (
    "import sys; sys.path = list(filter(None, sys.path + sys.argv[1:]));"
    f" import {__name__} as worker; worker.work()"
)
_KILLED = Text(
    "이 폴더의 검사가 도중에 강제로 끝났습니다(종료 코드 {}). 이 폴더만 따로"
    " 검사해보세요.",
    "The check of this folder was ended midway, with status {}. Try this folder by"
    " itself.",
)
_STALLED = Text(
    "이 폴더의 검사가 응답하지 않아서 끝냈습니다. 이 폴더만 따로 검사해보세요.",
    "The check of this folder stopped responding, and was ended. Try this folder by"
    " itself.",
)


def check_in_a_worker(folder: str, settings: Settings, is_cancelled: Event) -> Report:
    """Return a folder's report, and leave nothing of its worker running."""
    with scratch_folder() as scratch:
        (scratch / "job").write_bytes(pickle.dumps((os.getcwd(), folder, settings)))
        variables = temporary_files_in(scratch) | {_OWNER: str(scratch)}
        command = [sys.executable, "-c", _START, *sys.path]
        worker = Process(Program(command, scratch, variables))
        try:
            _wait_for(worker, is_cancelled)
            exit_code = worker.exit_code
        finally:
            worker.close(_SECONDS_TO_TIDY_UP)
            if worker.exit_code:
                _end_what_is_left_by(scratch)
        if (scratch / "report").exists():
            report: Report = pickle.loads((scratch / "report").read_bytes())
            return report
    obstacle = Obstacle("stalled", _STALLED)
    if exit_code is not None:
        obstacle = Obstacle("interrupted", _KILLED.format(exit_code))
    errors = beginning(lines_of(b"".join(worker.error_outputs)))
    return Report(obstacles=[obstacle._replace(stderr=errors)])


def _wait_for(worker: Process, is_cancelled: Event) -> None:
    """Wait until a worker has ended or has fallen silent, or is no longer wanted."""
    heard_at = waking_time()
    while worker.exit_code is None and not is_cancelled.is_set():
        if worker.read(0.1):
            heard_at = waking_time()
        elif waking_time() - heard_at > _SECONDS_OF_SILENCE:
            return


def _end_what_is_left_by(scratch: Path) -> None:
    """Kill a dead worker's games. Each has a process group of its own."""
    import psutil

    for process in psutil.process_iter():
        # On macOS, environ() raises the last two for a process that it cannot read.
        with suppress(psutil.Error, OSError, SystemError):
            if process.environ().get(_OWNER) == str(scratch):
                process.kill()
                process.wait(1)


def _show_life(seconds: float) -> None:
    """Print dots for this long. Once they stop, every thread's stack is dumped."""
    for _ in range(round(seconds)):
        faulthandler.dump_traceback_later(_SECONDS_OF_SILENCE / 2)
        try:
            os.write(1, b".")
        except OSError:  # The checker that wanted the report is gone.
            signal.raise_signal(signal.SIGTERM)
        sleep(1)


def work() -> None:
    """Do the job that lies in the current folder, and leave its report there."""
    scratch = Path.cwd()
    users_folder, folder, settings = pickle.loads((scratch / "job").read_bytes())
    timeouts = _TIMEOUTS_TO_READ if settings.only == "source" else _TIMEOUTS_TO_PLAY
    seconds = max(timeouts * settings.timeout, _LEAST_SECONDS)
    Thread(target=_show_life, args=[seconds], daemon=True).start()
    os.chdir(users_folder)
    try:
        report = check_folder(folder, settings, ProgressListener())
    except Exception as error:
        report = Report(obstacles=[obstacle_of(error)])
    (scratch / "draft").write_bytes(pickle.dumps(report))
    (scratch / "draft").rename(scratch / "report")
