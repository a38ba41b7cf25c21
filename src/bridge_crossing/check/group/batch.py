"""Checks many folders side by side, each in a worker of its own."""

import os
from collections.abc import Generator
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from threading import Event

from ..discovery.search import NOT_A_FOLDER
from ..process.process import cores
from ..process.signals import SIGNAL_POLL, held_signals, stop_if_signalled
from ..results.records import Report
from ..whole_check import Settings
from .worker import check_in_a_worker

_MOST_AT_ONCE = 8  # A Kotlin build takes most of a gigabyte.


def check_folders(
    folders: list[str], settings: Settings
) -> Generator[tuple[int, Report], None, None]:
    """Yield each folder's index and report, as soon as its check has ended.

    Closing the iterator ends the checks that are still running.
    """
    # A script among folders, as `submissions/*` may list one, is never run.
    runs_files, is_cancelled = not any(map(os.path.isdir, folders)), Event()

    def check(folder: str) -> Report:
        if os.path.isfile(folder) and not runs_files:
            return Report(obstacles=[NOT_A_FOLDER])
        stop_if_signalled()
        return check_in_a_worker(
            folder, settings._replace(is_alone=False), is_cancelled
        )

    with held_signals():
        pool = ThreadPoolExecutor(min(cores(), _MOST_AT_ONCE))
        try:
            pending = {
                pool.submit(check, folder): index
                for index, folder in enumerate(folders)
            }
            while pending:
                for future in wait(pending, SIGNAL_POLL, FIRST_COMPLETED).done:
                    index, report = pending.pop(future), future.result()
                    if report.is_cut_off:
                        stop_if_signalled()  # Ctrl-C has ended this check too.
                    yield index, report._replace(folder=folders[index])
                stop_if_signalled()
        finally:
            is_cancelled.set()
            pool.shutdown(cancel_futures=True)
