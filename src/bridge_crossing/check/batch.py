"""Many folders side by side, each checked by a process of its own."""

import os
import pickle
import sys
from collections import deque
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor
from subprocess import DEVNULL, PIPE, Popen
from threading import Lock

from ..terminal.text import Text
from .excerpts import end, lines_of
from .process.process import cores, result_of
from .process.signals import held_signals, stop_if_signalled
from .project.finding import NOT_A_FOLDER
from .project.scratch_copy import scratch_folder, temporary_files_in
from .results import Obstacle, Report, Rule
from .whole_check import ProgressListener, Settings, check_folder

_MOST_AT_ONCE = 8  # A Kotlin build takes most of a gigabyte.
_DIED = Text(
    "이 폴더의 검사가 도중에 끝났습니다. 이 폴더만 따로 검사해보세요.",
    "The check of this folder ended midway. Try this folder by itself.",
)


class Batch:
    def __init__(self, folders: list[str], settings: Settings) -> None:
        self._folders, self._settings = folders, settings
        # Among folders, a script may be anything, so it is not run.
        self._runs_files = not any(map(os.path.isdir, folders))
        self._running: set[Popen[bytes]] = set()
        self._lock = Lock()
        self._is_stopped = False

    def reports(self) -> Generator[Report, None, None]:
        """Give each folder's report, in order. Closing the iterator ends the checks."""
        with held_signals(), scratch_folder() as scratch:
            pool = ThreadPoolExecutor(min(cores(), _MOST_AT_ONCE))
            try:
                pending = deque(
                    pool.submit(self._check, one, scratch) for one in self._folders
                )
                while pending:
                    report = result_of(pending.popleft())
                    stop_if_signalled()  # Ctrl-C also ends the checks under way.
                    yield report
            finally:
                with self._lock:
                    self._is_stopped = True
                    for child in self._running:
                        child.terminate()
                pool.shutdown(cancel_futures=True)

    def _check(self, folder: str, scratch: str) -> Report:
        if os.path.isfile(folder) and not self._runs_files:
            return Report(obstacles=[NOT_A_FOLDER], folder=folder)
        job = pickle.dumps((os.path.abspath(folder), self._settings)).hex()
        with self._lock:
            if self._is_stopped:
                return Report()
            child = Popen(
                [sys.executable, "-m", __name__, job],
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
        if child.returncode:
            obstacle = Obstacle("interrupted", _DIED, stderr=end(lines_of(errors)))
            return Report(obstacles=[obstacle], folder=folder)
        report: Report = pickle.loads(bytes.fromhex(output.split()[-1].decode()))
        return report._replace(folder=folder)


def _serve(job: str) -> None:
    """In the child. Of each rule, only its id and its sentence can travel."""
    folder, settings = pickle.loads(bytes.fromhex(job))
    report = check_folder(folder, settings, ProgressListener())
    results = [
        one._replace(rule=Rule(one.rule.id, one.rule.description))
        for one in report.results
    ]
    sys.stdout.write(f"\n{pickle.dumps(report._replace(results=results)).hex()}")


if __name__ == "__main__":
    _serve(sys.argv[1])
