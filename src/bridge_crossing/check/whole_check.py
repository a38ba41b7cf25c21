"""Runs one whole check of a folder or a command, from finding it to its report."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import NamedTuple

from ..terminal.screen import WriteFailed
from ..terminal.text import Text
from .acceptance import Acceptance, acceptance_rules
from .languages import LANGUAGES
from .languages.language import Build, Language
from .play import MOST_GAMES, check_play
from .play.judge.milestones import checked_against_source
from .play.rules import applicable
from .process.memory import MemoryLimit
from .process.program import Program
from .process.signals import held_signals
from .project.discovery import find_project, only_entry, refuse_if_unrelated
from .project.layout import Project
from .project.scratch_copy import ScratchCopy, scratch_folder
from .results import Obstacle, Report, Stopped, Verdict
from .source import SourceReader, with_source

_TIMEOUTS_IN_A_BUILD = 30  # Each step of a build gets this many times a reply's time.
_UNREADABLE = Text(
    "폴더나 파일을 읽고 복사하지 못했습니다. 권한과 디스크 공간을 확인해주세요. ({})",
    "A folder or a file could not be read or copied. Check its permissions, and the"
    " disk space. ({})",
)
_NOT_IN_THE_COPY = Text(
    "프로그램에 필요한 파일이나 폴더({})가 검사용 복사본에는 없습니다. 너무 크거나,"
    " 도구가 만들었거나, 프로젝트 밖에 있는 것은 복사하지 않습니다. 코드의 잘못은"
    " 아닙니다. 제자리에서 검사하려면 -- 뒤에 실행 명령을 적어주세요.",
    "The program needs {}, which the checker's copy lacks: it is too large, was made by"
    " a tool, or lies outside the project. This is no fault of the code. To check the"
    " program in place, give the command that starts it after --.",
)


class Settings(NamedTuple):
    """What the user has asked of a check."""

    command: list[str]  # If this is empty, the project is built and started.
    timeout: float
    strict: bool
    only: str | None  # This is "play" or "source", or None for both.
    most_games: int = MOST_GAMES
    is_alone: bool = True  # Whether the user has given only this one path.


class ProgressListener:
    """Receives a check's progress. Subclasses show it; this base class ignores it."""

    def found(self, project: Project[Language]) -> None: ...
    def building(self) -> None: ...
    def playing(self, done: int, total: int) -> None: ...


def check_command(settings: Settings, listener: ProgressListener) -> Report:
    with held_signals():
        program = Program(settings.command, memory_limit=MemoryLimit())
        return _play(program, settings, listener)


def _play(program: Program, settings: Settings, listener: ProgressListener) -> Report:
    return check_play(
        program,
        settings.timeout,
        settings.strict,
        settings.most_games,
        listener.playing,
    )


def check_folder(folder: str, settings: Settings, listener: ProgressListener) -> Report:
    """Check a folder. An error in one part leaves the other parts' results whole."""
    try:
        project = find_project(folder, LANGUAGES)
        if settings.only != "source" and not settings.command:
            refuse_if_unrelated(project, folder, settings.is_alone)
    except (Stopped, OSError) as error:
        return Report(obstacles=[_obstacle_of(error)], folder=folder)
    listener.found(project)
    reader, report = SourceReader(project, settings.timeout), Report()
    if settings.only != "source":
        if settings.command:
            report = check_command(settings, listener)
        else:
            report = _ProjectRun(project, reader, settings, listener).report(folder)
    if settings.only != "play":
        try:
            report = report.joined(reader.report(settings.strict))
        except (Stopped, OSError) as error:
            report = report.joined(Report.unchecked(reader.rules, _obstacle_of(error)))
    elif report.verdict is Verdict.ERROR and not report.obstacles:
        report = report._replace(obstacles=reader.obstacles())
    with suppress(Stopped, OSError):  # The report is whole without the source's help.
        report = report.with_each_evidence(
            lambda evidence: checked_against_source(evidence, project.code)
        )
        report = with_source(report, project)
    return report._replace(folder=folder, language=project.language.name.lower())


class _ProjectRun:
    """Builds a project in a scratch copy, plays it, and runs the exercise's tests."""

    def __init__(
        self,
        project: Project[Language],
        reader: SourceReader,
        settings: Settings,
        listener: ProgressListener,
    ) -> None:
        self._project, self._reader = project, reader
        self._settings, self._listener = settings, listener
        self._so_far = Report()  # An error leaves these results whole.

    def report(self, folder: str) -> Report:
        try:
            only_entry(self._project, folder)
            # Few programs write files, so the games first share a copy, side by side.
            if self._try(is_copy_shared=True):
                self._try(is_copy_shared=False)
        except (Stopped, OSError) as error:
            rules = acceptance_rules(self._project)
            if not self._so_far.results:
                rules = [*applicable(self._settings.strict, has_stand_in=True), *rules]
            return self._so_far.joined(Report.unchecked(rules, _obstacle_of(error)))
        return self._so_far

    def _try(self, is_copy_shared: bool) -> bool:
        """Build and play. Return whether the games may have changed each other."""
        project, settings = self._project, self._settings
        self._listener.building()
        with held_signals(), scratch_folder() as scratch, ThreadPoolExecutor() as pool:
            copy = ScratchCopy(
                project, scratch, _TIMEOUTS_IN_A_BUILD * settings.timeout
            )
            self._so_far = Report(tools=copy.tools)
            build = project.language.build(copy)
            started = project.language.entries(project)[0].as_posix()
            unplayed = self._so_far = self._so_far._replace(started=started)
            if is_copy_shared:
                state = copy.state()
                played = self._play_and_test(build, pool)
                if copy.state() != state:
                    return True
            else:
                build = build.in_restored_folder(copy.keep_as_it_is())
                played = self._play_and_test(build, pool=None)
            missed = copy.other_files.missed_by(played.program_output)
            if missed and played.verdict is not Verdict.PASS:
                self._so_far = unplayed
                raise Stopped(Obstacle("not-copied", _NOT_IN_THE_COPY.format(missed)))
            self._reader.ask_the_tool(build, copy)
            return False

    def _play_and_test(self, build: Build, pool: ThreadPoolExecutor | None) -> Report:
        """Add the results of play and of the tests. Return those of play alone."""
        acceptance, timeout = None, self._settings.timeout
        if build.tests:
            acceptance = Acceptance(self._project, build, self._reader, timeout)
            if pool:
                acceptance.start_tests(pool)
        played = _play(build.program, self._settings, self._listener)
        self._so_far = self._so_far.joined(played)
        if acceptance:
            self._so_far = acceptance.added_to(self._so_far)
        return played


def _obstacle_of(error: Stopped | OSError) -> Obstacle:
    if isinstance(error, Stopped):
        return error.obstacle
    if isinstance(error, WriteFailed):  # The checker's own screen is gone.
        raise error
    return Obstacle("unreadable-folder", _UNREADABLE.format(error))
