"""Runs one whole check of a folder or a command, from finding it to its report."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import NamedTuple

from .acceptance import Acceptance, acceptance_rules
from .diagnosis import Diagnoser
from .discovery.entry import (
    doubt_about_the_entry,
    lines_for_other_entries,
    only_entry,
    refuse_if_unrelated,
)
from .discovery.search import find_project
from .errors import obstacle_of
from .languages.build import Build
from .languages.project import Project
from .play import MOST_GAMES, check_play
from .play.played import Played
from .play.rules import applicable
from .process.program import USUAL_MEMORY_LIMIT, Program
from .process.signals import held_signals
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

    def found(self, project: Project) -> None: ...
    def building(self) -> None: ...
    def playing(self, done: int, total: int) -> None: ...


def check_command(settings: Settings, listener: ProgressListener) -> Report:
    return Diagnoser().report_on(_play_the_command(settings, listener))


def check_folder(folder: str, settings: Settings, listener: ProgressListener) -> Report:
    """Check a folder. An error in one part leaves the other parts' results whole."""
    try:
        project = find_project(folder, settings.timeout)
        if not settings.command:
            will_run = settings.only != "source"
            refuse_if_unrelated(project, folder, settings.is_alone, will_run)
    except (Stopped, OSError) as error:
        return Report(obstacles=[obstacle_of(error)], folder=folder, is_played=False)
    listener.found(project)
    return _FolderCheck(project, folder, settings, listener).run()


def _play_the_command(settings: Settings, listener: ProgressListener) -> Played:
    with held_signals():
        program = Program(settings.command, memory_limit=USUAL_MEMORY_LIMIT)
        return _play(program, settings, listener)


def _play(program: Program, settings: Settings, listener: ProgressListener) -> Played:
    return check_play(
        program,
        settings.timeout,
        settings.strict,
        settings.most_games,
        listener.playing,
    )


class _FolderCheck:
    """Adds the results of each part of a check to one report."""

    def __init__(
        self,
        project: Project,
        folder: str,
        settings: Settings,
        listener: ProgressListener,
    ) -> None:
        self._project, self._folder = project, folder
        self._settings, self._listener = settings, listener
        self._reader, self._diagnoser = SourceReader(project), Diagnoser(project)
        self._report = Report(
            folder=folder,
            language=project.language,
            is_played=settings.only != "source",
            is_read=settings.only != "play",
        )

    def run(self) -> Report:
        settings = self._settings
        if self._report.is_played and settings.command:
            played = _play_the_command(settings, self._listener)
            self._add(self._diagnoser.report_on(played))
        elif self._report.is_played:
            rules = applicable(settings.strict, has_stand_in=True)
            with self._or_unchecked([*rules, *acceptance_rules(self._project)]):
                self._build_and_run()
        if self._report.is_read:
            with self._or_unchecked(self._reader.rules):
                self._add(self._reader.report(settings.strict))
        return self._diagnoser.with_quotes(self._with_what_to_try(self._report))

    def _add(self, part: Report) -> None:
        self._report = self._report.joined(part)

    @contextmanager
    def _or_unchecked(self, rules: Sequence[RuleId]) -> Iterator[None]:
        """At an obstacle, leave unchecked each of these rules that has no result."""
        try:
            yield
        except (Stopped, OSError) as error:
            left = [rule for rule in rules if not self._report.has_rule(rule)]
            self._add(Report.unchecked(left, obstacle_of(error)))

    def _build_and_run(self) -> None:
        entry = only_entry(self._project, self._folder)
        self._listener.building()
        with held_signals(), scratch_folder() as scratch:
            seconds = _TIMEOUTS_IN_A_BUILD * self._settings.timeout
            copy = ScratchCopy(
                self._project.root, self._project.sources, scratch, seconds
            )
            self._report = self._report._replace(tools=copy.tools)
            build = self._project.build(copy)
            self._report = self._report._replace(started=entry.as_posix())
            self._play_and_test(build, copy)
            self._reader.ask_the_tool(build, copy)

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
            self._add(copy.other_files.excused(self._diagnoser.report_on(played)))
            if acceptance:
                self._report = acceptance.added_to(self._report, played)

    def _with_what_to_try(self, report: Report) -> Report:
        """Explain any rule that is still unchecked, and offer the other starts."""
        project, folder = self._project, self._folder
        if report.verdict is Verdict.ERROR and not report.obstacles:
            obstacles = self._reader.obstacles()
            if project.sources_in_doubt:
                obstacles.append(doubt_about_the_entry(project, folder))
            report = report._replace(obstacles=obstacles)
        passed = (result.id for result in report.having(Grade.PASSED))
        if not report.started or RuleId.GREETING in passed:
            return report
        return report._replace(other_starts=lines_for_other_entries(project, folder))
