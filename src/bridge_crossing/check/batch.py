"""Many folders side by side, each checked by a process of its own."""

import json
import os
import sys
from collections import deque
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor
from subprocess import DEVNULL, PIPE, Popen
from threading import Lock

from ..terminal.text import Text
from .checking import Settings
from .excerpts import end, lines_of
from .folders import NOT_A_FOLDER
from .process.process import cores, result_of
from .process.signals import held_signals
from .report.data import json_line
from .results import Obstacle, Report
from .workshop import scratch_folder, temporary_files_in

_MOST_AT_ONCE = 8  # A Kotlin build takes most of a gigabyte.
_DIED = Text(
    "이 폴더의 검사가 도중에 끝났습니다. 이 폴더만 따로 검사해보세요.",
    "This folder's check ended midway. Try it by itself.",
)


class Batch:
    def __init__(self, folders: list[str], settings: Settings, language: str) -> None:
        self._folders = folders
        # Among folders, a script may be anything, so it is not run.
        self._runs_files = not any(map(os.path.isdir, folders))
        self._command = [sys.executable, "-m", "bridge_crossing", "check", "--json"]
        self._command += [f"--timeout={settings.timeout}", f"--lang={language}"]
        self._command += ["--strict"] if settings.strict else []
        self._command += [f"--only={settings.only}"] if settings.only else []
        self._language = language
        self._running: set[Popen[bytes]] = set()
        self._lock = Lock()
        self._is_stopped = False

    def reports(self) -> Generator[str, None, None]:
        """Give each folder's JSON, in order. Closing the iterator ends the checks."""
        with held_signals(), scratch_folder() as scratch:
            pool = ThreadPoolExecutor(min(cores(), _MOST_AT_ONCE))
            try:
                pending = deque(
                    pool.submit(self._check, one, scratch) for one in self._folders
                )
                while pending:
                    yield result_of(pending.popleft())
            finally:
                with self._lock:
                    self._is_stopped = True
                    for child in self._running:
                        child.terminate()
                pool.shutdown(cancel_futures=True)

    def _check(self, folder: str, scratch: str) -> str:
        if os.path.isfile(folder) and not self._runs_files:
            return json_line(
                Report(obstacles=[NOT_A_FOLDER], folder=folder), self._language
            )
        with self._lock:
            if self._is_stopped:
                return ""
            child = Popen(
                [*self._command, os.path.abspath(folder)],
                cwd=scratch,  # So that Python imports no learner's file.
                env=os.environ | temporary_files_in(scratch),
                stdin=DEVNULL,
                stdout=PIPE,
                stderr=PIPE,
            )
            self._running.add(child)
        output, errors = child.communicate()
        with self._lock:
            self._running.remove(child)
        try:
            return json.dumps(json.loads(output) | {"folder": folder})
        except ValueError:
            obstacle = Obstacle("interrupted", _DIED, stderr=end(lines_of(errors)))
            return json_line(
                Report(obstacles=[obstacle], folder=folder), self._language
            )
