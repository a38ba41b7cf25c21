"""Many folders side by side, each checked by a process of its own."""

import json
import os
import sys
from collections.abc import Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack
from subprocess import DEVNULL, PIPE, Popen
from threading import Lock

from ..terminal.text import Text
from .checking import Settings
from .excerpts import end, lines_of
from .process.signals import SIGNAL_POLL, held_signals, stop_if_signalled
from .report.data import JsonReport
from .results import Obstacle, Report
from .workshop import scratch_folder, temporary_files_in

_MOST_AT_ONCE = 8  # A Kotlin build takes most of a gigabyte.
_DIED = Text(
    "이 폴더의 검사가 도중에 끝났습니다. 이 폴더만 따로 검사해보세요.",
    "This folder's check ended midway. Try it by itself.",
)


class Batch:
    def __init__(self, settings: Settings, language: str) -> None:
        self._command = [sys.executable, "-m", "bridge_crossing", "check", "--json"]
        self._command += [*_options(settings), "--lang", language]
        self._language = language
        self._running: set[Popen[bytes]] = set()
        self._lock = Lock()
        self._is_stopped = False

    def reports(self, folders: list[str]) -> Generator[str, None, None]:
        """Give each folder's JSON, in order. Closing the iterator ends the checks."""
        with ExitStack() as stack:
            stack.enter_context(held_signals())
            scratch = stack.enter_context(scratch_folder())
            pool = stack.enter_context(ThreadPoolExecutor(_at_once()))
            stack.callback(self._stop, pool)
            pending = [pool.submit(self._check, one, scratch) for one in folders]
            while pending:
                yield _result(pending.pop(0))

    def _check(self, folder: str, scratch: str) -> str:
        with self._lock:
            if self._is_stopped:
                return ""
            self._running.add(child := self._start(folder, scratch))
        output, errors = child.communicate()
        with self._lock:
            self._running.remove(child)
        return self._line(folder, output, errors)

    def _start(self, folder: str, scratch: str) -> Popen[bytes]:
        """In the scratch folder, so that Python imports no learner's file."""
        command = [*self._command, os.path.abspath(folder)]
        variables = os.environ | temporary_files_in(scratch)
        return Popen(
            command, cwd=scratch, env=variables, stdin=DEVNULL, stdout=PIPE, stderr=PIPE
        )

    def _line(self, folder: str, output: bytes, errors: bytes) -> str:
        try:
            return json.dumps(json.loads(output) | {"folder": folder})
        except ValueError:
            obstacle = Obstacle("interrupted", _DIED, stderr=end(lines_of(errors)))
            report = Report(obstacles=[obstacle], folder=folder)
            return JsonReport(report, self._language).line()

    def _stop(self, pool: ThreadPoolExecutor) -> None:
        pool.shutdown(wait=False, cancel_futures=True)
        with self._lock:
            self._is_stopped = True
            for child in self._running:
                child.terminate()


def _options(settings: Settings) -> Iterator[str]:
    yield f"--timeout={settings.timeout}"
    if settings.strict:
        yield "--strict"
    if settings.only:
        yield f"--only={settings.only}"


def _at_once() -> int:
    if hasattr(os, "sched_getaffinity"):
        return min(len(os.sched_getaffinity(0)), _MOST_AT_ONCE)
    return min(os.cpu_count() or 1, _MOST_AT_ONCE)


def _result(future: Future[str]) -> str:
    while not future.done():
        wait([future], SIGNAL_POLL)
        stop_if_signalled()
    return future.result()
