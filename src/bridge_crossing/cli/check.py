"""`bridge-crossing check`: runs what the options ask for, and shows it."""

import atexit
import gc
from contextlib import closing, suppress
from itertools import takewhile
from shutil import get_terminal_size

from ..check.errors import obstacle_of
from ..check.languages.project import Project
from ..check.play.rules import applicable
from ..check.process.signals import held_signals
from ..check.project.files import real_path
from ..check.report.json_report import json_line
from ..check.report.layout import cut
from ..check.report.one_screen import OneScreen
from ..check.report.progress import ProgressLine
from ..check.report.table import Row, show_table
from ..check.report.text import TextReport
from ..check.results.records import Obstacle, Report, Verdict
from ..check.text.excerpts import as_typed, escaped, readable
from ..check.whole_check import ProgressListener, check_command, check_folder
from ..terminal.console import Console
from ..terminal.endings import UsageError
from ..terminal.screen import WriteFailed
from ..terminal.text import Text
from .check_options import Request, check_parser, read_request
from .check_paths import unglued
from .game_options import game_parser

_RUNS = Text(
    "다음 명령을 이 컴퓨터에서 여러 번 실행합니다: {}",
    "Running this command several times, with your own rights: {}",
)
_FOUND = Text("{} 프로젝트를 찾았습니다: {}", "Found a {} project: {}")
_BUILDING = Text("빌드하는 중...", "Building...")
_PLAYING = Text("게임을 해보는 중... {}/{}", "Playing... {}/{}")
_CHECKING = Text("폴더를 검사하는 중... {}/{}", "Checking folders... {}/{}")
_NOT_SAVED = Text(
    "{} 폴더의 보고서를 저장하지 못했습니다. ({})",
    "The report on {} was not saved. ({})",
)
_TABLE_SAVED = Text(
    "저장된 모든 보고서의 표는 보고서 옆의 {} 파일에 있습니다.",
    "The table of all the saved reports is beside them, as {}.",
)
_TABLE_NOT_SAVED = Text(
    "표를 저장하지 못했습니다. ({})", "The table was not saved. ({})"
)


def without_check(argv: list[str], console: Console) -> list[str] | None:
    """Return the other arguments, if `check` is the first word that is no option."""
    takes_value = game_parser(console).flags | check_parser(console).flags
    place = 0
    while place < len(argv) and argv[place].startswith("-"):
        place += 2 if takes_value.get(argv[place]) else 1
    if argv[place : place + 1] == ["check"]:
        return argv[:place] + argv[place + 1 :]
    return None


def check(argv: list[str], console: Console) -> int:
    argv = unglued(argv)
    as_json = "--json" in takewhile("--".__ne__, argv)
    try:
        request = read_request(argv, console)
        atexit.register(gc.freeze)  # Or Python searches all memory before it exits.
        return _Session(request, console).exit_status() if request else 0
    except UsageError as error:
        if as_json:
            _show_as_json(Obstacle("usage", error.cause), console)
        raise
    except Exception as error:
        obstacle = obstacle_of(error)
        if as_json:
            _show_as_json(obstacle, console)
        else:
            console.error_screen().show_error(obstacle.remedy)
        return Verdict.ERROR.value


def _show_as_json(obstacle: Obstacle, console: Console) -> None:
    report = Report.unchecked(applicable(False, False), obstacle)
    console.screen().show(json_line(report, console.language))


class _Session(ProgressListener):
    def __init__(self, request: Request, console: Console) -> None:
        self._request = request
        self._screen = console.screen()
        screens = [] if request.json else [self._screen]
        with suppress(WriteFailed):
            screens.append(console.error_screen())
        self._progress = ProgressLine(screens)
        self._console = console
        self._has_lost_a_report = False
        is_terminal = self._screen.is_terminal
        self._is_one_screen = is_terminal and not request.is_whole
        # Some terminals start a new row as soon as the last column is filled.
        self._columns = max(get_terminal_size().columns - 1, 30) if is_terminal else 79

    def exit_status(self) -> int:
        verdict = self._check()
        if verdict is Verdict.PASS and self._has_lost_a_report:
            return Verdict.ERROR.value
        return verdict.value

    def _check(self) -> Verdict:
        folders, settings = self._request.folders, self._request.settings
        if len(folders) > 1:
            return self._check_many()
        with closing(self._progress):
            if folders:
                report = check_folder(folders[0], settings, self)
            else:
                self._announce()
                report = check_command(settings, self)
        with held_signals():
            self._save(report)
            self._save_table()
        if self._request.json:
            self._screen.show(json_line(report, self._screen.language))
        elif self._is_one_screen:
            OneScreen(report, self._screen, self._columns).show()
        else:
            TextReport(report, self._screen, self._columns - 3).show()
        return report.verdict

    def found(self, project: Project) -> None:
        named = real_path(self._request.folders[0])
        if self._is_one_screen and project.root in (named, named.parent):
            self._announce()  # The screen's first line will say what was found.
            return
        root = readable(str(project.root))
        self._announce(_FOUND.format(project.language, root))

    def building(self) -> None:
        self._progress.show(_BUILDING)

    def playing(self, done: int, total: int) -> None:
        self._progress.show(_PLAYING.format(done, total))

    def _check_many(self) -> Verdict:
        """Check many folders. After Ctrl-C, still show those that have finished."""
        from ..check.group.batch import check_folders  # One folder need not load it.

        folders, as_json = self._request.folders, self._request.json
        reports = check_folders(folders, self._request.settings)
        rows: dict[int, Row] = {}
        # These lines of JSON wait for an earlier folder's.
        unshown: dict[int, str] = {}
        with held_signals():
            try:
                with closing(self._progress), closing(reports):
                    self._progress.show(_CHECKING.format(0, len(folders)))
                    for index, report in reports:
                        rows[index] = Row.of(report, self._save(report))
                        if as_json:
                            unshown[index] = json_line(report, self._screen.language)
                            self._show_in_order(unshown, len(rows) - len(unshown))
                        self._progress.show(_CHECKING.format(len(rows), len(folders)))
            finally:
                table_file = self._save_table()
                self._screen.show(*(unshown[index] for index in sorted(unshown)))
                if rows and not as_json:
                    table = [rows[index] for index in sorted(rows)]
                    show_table(
                        table, self._screen, self._columns, self._request.is_whole
                    )
        if table_file and not as_json:
            self._screen.show("", _TABLE_SAVED.format(table_file))
        return max((row.verdict for row in rows.values()), key=list(Verdict).index)

    def _show_in_order(self, lines: dict[int, str], next_index: int) -> None:
        self._progress.close()
        while next_index in lines:
            self._screen.show(lines.pop(next_index))
            next_index += 1

    def _save(self, report: Report) -> str:
        """Return the name of the saved file, or "" if the report was not saved."""
        handouts = self._request.handouts
        if not handouts or report.is_cut_off:
            return ""
        try:
            return handouts.save(report)
        except OSError as error:
            folder = readable(str(report.folder))
            self._tell_of_loss(_NOT_SAVED.format(folder, error.strerror))
            return ""

    def _save_table(self) -> str | None:
        """Return the name of the table's file, if one was saved."""
        handouts = self._request.handouts
        try:
            return handouts.save_table() if handouts else None
        except OSError as error:
            self._tell_of_loss(_TABLE_NOT_SAVED.format(error.strerror))
            return None

    def _tell_of_loss(self, message: Text) -> None:
        self._has_lost_a_report = True
        self._console.error_screen().show_error(message)

    def _announce(self, *lines: Text) -> None:
        settings = self._request.settings
        if self._request.json:
            return
        if settings.command and settings.only != "source":
            lines += (_RUNS.format(escaped(as_typed(settings.command))),)
        if self._is_one_screen:
            self._screen.show(
                *(cut(self._screen.say(line), self._columns) for line in lines)
            )
        else:
            self._screen.show(*lines, "")
