"""Checks many folders side by side, each in a process of its own.

Run as a module, it is that process: it checks one folder, and prints the pickled
report.
"""

import os
import pickle
import sys
from collections.abc import Generator
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from subprocess import DEVNULL, PIPE, Popen
from threading import Lock

from ..terminal.text import Text
from .excerpts import end, lines_of
from .process.process import cores
from .process.signals import SIGNAL_POLL, held_signals, stop_if_signalled
from .project.discovery import NOT_A_FOLDER
from .project.scratch_copy import scratch_folder, temporary_files_in
from .results import Obstacle, Report
from .whole_check import ProgressListener, Settings, check_folder

_MOST_AT_ONCE = 8  # A Kotlin build takes most of a gigabyte.
_DIED = Text(
    "이 폴더의 검사가 도중에 끝났습니다. 이 폴더만 따로 검사해보세요.",
    "The check of this folder ended midway. Try this folder by itself.",
)


def check_folders(
    folders: list[str], settings: Settings
) -> Generator[tuple[int, Report], None, None]:
    """Yield each folder's index and report, as soon as its check has ended.

    Closing the iterator ends the checks that are still running.
    """
    with held_signals(), scratch_folder() as scratch:
        # A script among folders, as `submissions/*` may list one, is never run.
        runs_files = not any(map(os.path.isdir, folders))
        children = _Children(settings._replace(is_alone=False), scratch, runs_files)
        pool = ThreadPoolExecutor(min(cores(), _MOST_AT_ONCE))
        try:
            pending = {
                pool.submit(children.check, folder): index
                for index, folder in enumerate(folders)
            }
            while pending:
                for future in wait(pending, SIGNAL_POLL, FIRST_COMPLETED).done:
                    index, report = pending.pop(future), future.result()
                    if report.has_obstacle("interrupted"):
                        stop_if_signalled()  # Ctrl-C has ended this check too.
                    yield index, report._replace(folder=folders[index])
                stop_if_signalled()
        finally:
            children.end_all()
            pool.shutdown(cancel_futures=True)


class _Children:
    """The processes that check one folder each."""

    def __init__(self, settings: Settings, scratch: str, runs_files: bool) -> None:
        self._settings, self._scratch, self._runs_files = settings, scratch, runs_files
        self._running: set[Popen[bytes]] = set()
        self._lock, self._are_ended = Lock(), False

    def check(self, folder: str) -> Report:
        if os.path.isfile(folder) and not self._runs_files:
            return Report(obstacles=[NOT_A_FOLDER])
        job = pickle.dumps((os.path.abspath(folder), self._settings)).hex()
        with self._lock:
            if self._are_ended:
                return Report()
            child = Popen(
                [sys.executable, "-m", __name__, job],
                cwd=self._scratch,  # From there, Python can import no learner's file.
                env=os.environ | temporary_files_in(self._scratch),
                stdin=DEVNULL,
                stdout=PIPE,
                stderr=PIPE,
            )
            self._running.add(child)
        output, errors = child.communicate()
        self._running.remove(child)
        if child.returncode:
            died = Obstacle("interrupted", _DIED, stderr=end(lines_of(errors)))
            return Report(obstacles=[died])
        report: Report = pickle.loads(bytes.fromhex(output.split()[-1].decode()))
        return report

    def end_all(self) -> None:
        with self._lock:  # No child may start after the others have been ended.
            self._are_ended = True
            for child in self._running.copy():
                child.terminate()


if __name__ == "__main__":
    _folder, _settings = pickle.loads(bytes.fromhex(sys.argv[1]))
    _report = check_folder(_folder, _settings, ProgressListener())
    sys.stdout.write(f"\n{pickle.dumps(_report).hex()}")
