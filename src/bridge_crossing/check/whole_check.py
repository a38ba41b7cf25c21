"""Runs one whole check of a folder or a command, from finding it to its report."""

from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from .acceptance import Acceptance, acceptance_rules
from .diagnosis import Diagnoser
from .errors import obstacle_of
from .languages import LANGUAGES
from .languages.language import Build, Language
from .play import MOST_GAMES, check_play
from .play.played import Played
from .play.rules import applicable
from .process.program import USUAL_MEMORY_LIMIT, Program
from .process.signals import held_signals
from .project.discovery import (
    doubt_about_the_entry,
    find_project,
    lines_for_other_entries,
    only_entry,
    refuse_if_unrelated,
)
from .project.layout import Project
from .project.scratch_copy import ScratchCopy, scratch_folder
from .results.ids import RuleId
from .results.records import Grade, Report, Stopped, Verdict
from .source import SourceReader

_TIMEOUTS_IN_A_BUILD = 30  # Each step of a build gets this many times a reply's time.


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
    return _play_the_command(settings, listener, Diagnoser())


def _play_the_command(
    settings: Settings, listener: ProgressListener, diagnoser: Diagnoser
) -> Report:
    with held_signals():
        program = Program(settings.command, memory_limit=USUAL_MEMORY_LIMIT)
        return diagnoser.report_on(_play(program, settings, listener))


def _play(program: Program, settings: Settings, listener: ProgressListener) -> Played:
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
        project = find_project(folder, LANGUAGES, settings.timeout)
        if not settings.command:
            will_run = settings.only != "source"
            refuse_if_unrelated(project, folder, settings.is_alone, will_run)
    except (Stopped, OSError) as error:
        return Report(obstacles=[obstacle_of(error)], folder=folder)
    listener.found(project)
    reader, diagnoser, report = SourceReader(project), Diagnoser(project), Report()
    if settings.only != "source":
        if settings.command:
            report = _play_the_command(settings, listener, diagnoser)
        else:
            report = _ProjectRun(project, reader, diagnoser, settings, listener).report(
                folder
            )
    if settings.only != "play":
        try:
            report = report.joined(reader.report(settings.strict))
        except (Stopped, OSError) as error:
            report = report.joined(Report.unchecked(reader.rules, obstacle_of(error)))
    report = _with_an_obstacle(report, reader, project, folder)
    report = _with_other_starts(report, project, folder)
    report = diagnoser.with_quotes(report)
    return report._replace(folder=folder, language=project.language.name.lower())


def _with_an_obstacle(
    report: Report, reader: SourceReader, project: Project[Language], folder: str
) -> Report:
    """Say why some rule was not checked, if nothing in the report does yet."""
    if report.verdict is not Verdict.ERROR or report.obstacles:
        return report
    obstacles = reader.obstacles()
    if project.language.sources_in_doubt(project):
        obstacles.append(doubt_about_the_entry(project, folder))
    return report._replace(obstacles=obstacles)


def _with_other_starts(
    report: Report, project: Project[Language], folder: str
) -> Report:
    """Offer the other files that could start the game, if this one never greets."""
    passed = {result.rule.id for result in report.having(Grade.PASSED)}
    if not report.started or RuleId.GREETING in passed:
        return report
    return report._replace(other_starts=lines_for_other_entries(project, folder))


class _ProjectRun:
    """Builds a project in a scratch copy, plays it, and runs the exercise's tests."""

    def __init__(
        self,
        project: Project[Language],
        reader: SourceReader,
        diagnoser: Diagnoser,
        settings: Settings,
        listener: ProgressListener,
    ) -> None:
        self._project, self._reader, self._diagnoser = project, reader, diagnoser
        self._settings, self._listener = settings, listener
        self._so_far = Report()  # An error leaves these results whole.

    def report(self, folder: str) -> Report:
        try:
            entry = only_entry(self._project, folder)
            self._listener.building()
            with held_signals(), scratch_folder() as scratch:
                seconds = _TIMEOUTS_IN_A_BUILD * self._settings.timeout
                copy = ScratchCopy(self._project, scratch, seconds)
                self._so_far = Report(tools=copy.tools)
                build = self._project.language.build(copy)
                self._so_far = self._so_far._replace(started=entry.as_posix())
                self._play_and_test(build, copy)
                self._reader.ask_the_tool(build, copy)
        except (Stopped, OSError) as error:
            rules = acceptance_rules(self._project)
            if not self._so_far.results:
                rules = [*applicable(self._settings.strict, has_stand_in=True), *rules]
            return self._so_far.joined(Report.unchecked(rules, obstacle_of(error)))
        return self._so_far

    def _play_and_test(self, build: Build, copy: ScratchCopy) -> None:
        """Add the results of play and of the tests.

        A program that can touch a file runs alone each time, in a restored copy.
        """
        if build.may_touch_files:
            build = build.in_restored_folder(copy.keep_as_it_is())
        acceptance, timeout = None, self._settings.timeout
        with ThreadPoolExecutor() as pool:
            if build.tests:
                acceptance = Acceptance(self._project, build, self._diagnoser, timeout)
                if not build.may_touch_files:
                    acceptance.start_tests(pool)
            played = _play(build.program, self._settings, self._listener)
            report = copy.other_files.excused(self._diagnoser.report_on(played))
            self._so_far = self._so_far.joined(report)
            if acceptance:
                self._so_far = acceptance.added_to(self._so_far, played)
