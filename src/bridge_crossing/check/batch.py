"""Checks many folders side by side, each in a process of its own.

Run as a module, it is that process: it checks one folder, and prints the pickled
report.
"""

import os
import pickle
import sys
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor
from subprocess import DEVNULL, PIPE, Popen
from threading import Lock

from ..terminal.text import Text
from .excerpts import end, lines_of
from .process.process import cores, result_of
from .process.signals import held_signals, stop_if_signalled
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
) -> Generator[Report, None, None]:
    """Yield each folder's report, in order. Closing the iterator ends the checks."""
    # A script among folders, as `submissions/*` may list one, is never run.
    runs_files = not any(map(os.path.isdir, folders))
    children: set[Popen[bytes]] = set()
    lock, is_stopped = Lock(), False

    def check(folder: str) -> Report:
        if os.path.isfile(folder) and not runs_files:
            return Report(obstacles=[NOT_A_FOLDER])
        job = pickle.dumps((os.path.abspath(folder), settings)).hex()
        with lock:
            if is_stopped:
                return Report()
            child = Popen(
                [sys.executable, "-m", __name__, job],
                cwd=scratch,  # From there, Python can import no file of a learner's.
                env=os.environ | temporary_files_in(scratch),
                stdin=DEVNULL,
                stdout=PIPE,
                stderr=PIPE,
            )
            children.add(child)
        output, errors = child.communicate()
        children.remove(child)
        if child.returncode:
            return Report(
                obstacles=[Obstacle("interrupted", _DIED, stderr=end(lines_of(errors)))]
            )
        report: Report = pickle.loads(bytes.fromhex(output.split()[-1].decode()))
        return report

    with held_signals(), scratch_folder() as scratch:
        pool = ThreadPoolExecutor(min(cores(), _MOST_AT_ONCE))
        try:
            pending = [pool.submit(check, folder) for folder in folders]
            for folder in folders:
                report = result_of(pending.pop(0))
                stop_if_signalled()  # Ctrl-C has also ended the checks under way.
                yield report._replace(folder=folder)
        finally:
            with lock:  # No child may start after the others have been ended.
                is_stopped = True
                for child in children.copy():
                    child.terminate()
            pool.shutdown(cancel_futures=True)


if __name__ == "__main__":
    _folder, _settings = pickle.loads(bytes.fromhex(sys.argv[1]))
    _report = check_folder(_folder, _settings, ProgressListener())
    sys.stdout.write(f"\n{pickle.dumps(_report).hex()}")
