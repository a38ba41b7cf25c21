"""`bridge-crossing check`: runs what the options ask for, and shows it."""

import shlex
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import takewhile

from ..check.checking import check_command, check_folder
from ..check.excerpts import escaped
from ..check.folders import Project
from ..check.report import words
from ..check.report.data import JsonReport
from ..check.report.progress import ProgressLine
from ..check.report.table import row_of, show_table
from ..check.report.text import TextReport
from ..check.results import Obstacle, Report, Verdict
from ..terminal.console import Console
from ..terminal.endings import UsageError
from ..terminal.screen import Screen, WriteFailed
from ..terminal.text import Text
from .check_options import Request, read_request


def check(argv: list[str], console: Console) -> int:
    try:
        return _run(read_request(argv, console), console)
    except UsageError as error:
        if "--json" in takewhile("--".__ne__, argv):
            _show_as_json(error, console)
        raise


def _run(request: Request | None, console: Console) -> int:
    if request is None:
        return 0
    return _Session(request, console).run().value


def _show_as_json(error: UsageError, console: Console) -> None:
    from ..check.play.rules import applicable

    report = Report.unchecked(applicable(False, False), Obstacle("usage", error.cause))
    console.screen().show(JsonReport(report, console.language).line())


class _Session:
    """It is its own check's watcher."""

    def __init__(self, request: Request, console: Console) -> None:
        self._request = request
        self._screen = console.screen()
        self._progress = ProgressLine(self._screens_for_progress(console))

    def run(self) -> Verdict:
        if len(self._request.folders) > 1:
            return self._check_many()
        with closing(self._progress):
            report = self._check_one()
        self._show(report)
        return report.verdict

    def found(self, project: Project) -> None:
        self._announce(
            words.FOUND.format(project.language.name, escaped(str(project.root)))
        )
        if self._request.settings.only != "source":
            self._announce_command()
        self._announce("")

    def building(self) -> None:
        self._progress.show(words.BUILDING)

    def playing(self, done: int, total: int) -> None:
        self._progress.show(words.PLAYING.format(done, total))

    def _check_one(self) -> Report:
        if self._request.folders:
            return check_folder(self._request.folders[0], self._request.settings, self)
        self._announce_command()
        self._announce("")
        return check_command(self._request.settings, self)

    def _check_many(self) -> Verdict:
        with closing(self._progress):
            rows = list(map(row_of, self._lines_of_many()))
        if not self._request.json:
            show_table(rows, self._screen)
        return max((row.verdict for row in rows), key=list(Verdict).index)

    def _lines_of_many(self) -> Iterator[str]:
        from ..check.batch import Batch

        folders = self._request.folders
        batch = Batch(self._request.settings, self._screen.language)
        self._progress.show(words.CHECKING.format(0, len(folders)))
        with closing(batch.reports(folders)) as lines:
            for done, line in enumerate(lines, start=1):
                yield self._passed_on(line, words.CHECKING.format(done, len(folders)))

    def _passed_on(self, line: str, progress: Text) -> str:
        if self._request.json:
            self._progress.close()
            self._screen.show(line)
        self._progress.show(progress)
        return line

    def _show(self, report: Report) -> None:
        if self._request.json:
            self._screen.show(JsonReport(report, self._screen.language).line())
            return
        TextReport(report, self._screen).show()

    def _announce_command(self) -> None:
        if command := self._request.settings.command:
            self._announce(words.RUNS.format(escaped(shlex.join(command))))

    def _announce(self, line: Text | str) -> None:
        if not self._request.json:
            self._screen.show(line)

    def _screens_for_progress(self, console: Console) -> Iterator[Screen]:
        if not self._request.json:
            yield self._screen
        with suppress(WriteFailed):
            yield console.error_screen()
