"""Runs one whole check of a folder or a command, from finding it to its report."""

from typing import NamedTuple

from ..terminal.screen import WriteFailed
from ..terminal.text import Text
from .acceptance import acceptance_rules, with_acceptance
from .languages import LANGUAGES
from .languages.language import Language
from .play import check_play
from .play.rules import applicable
from .process.program import Program
from .process.signals import held_signals
from .project.discovery import find_project, refuse_if_unrelated
from .project.layout import Project
from .project.scratch_copy import ScratchCopy, scratch_folder
from .results import Obstacle, Report, Stopped
from .source import SourceReader

_TIMEOUTS_IN_A_BUILD = 30  # Each step of a build gets this many times a reply's time.
_UNREADABLE = Text(
    "폴더나 파일을 읽고 복사하지 못했습니다. 권한과 디스크 공간을 확인해주세요. ({})",
    "A folder or a file could not be read or copied. Check its permissions, and the"
    " disk space. ({})",
)


class Settings(NamedTuple):
    """What the user has asked of a check."""

    command: list[str]  # If this is empty, the project is built and started.
    timeout: float
    strict: bool
    only: str | None  # This is "play" or "source", or None for both.


class ProgressListener:
    """Receives a check's progress. Subclasses show it; this base class ignores it."""

    def found(self, project: Project[Language]) -> None: ...
    def building(self) -> None: ...
    def playing(self, done: int, total: int) -> None: ...


def check_command(settings: Settings, listener: ProgressListener) -> Report:
    with held_signals():
        return check_play(
            Program(settings.command),
            settings.timeout,
            settings.strict,
            listener.playing,
        )


def check_folder(folder: str, settings: Settings, listener: ProgressListener) -> Report:
    """Check a folder. An error in one part leaves the other parts' results whole."""
    try:
        project = find_project(folder, LANGUAGES)
        if settings.only != "source" and not settings.command:
            refuse_if_unrelated(project, folder)
    except (Stopped, OSError) as error:
        return Report(obstacles=[_obstacle_of(error)], folder=folder)
    listener.found(project)
    reader, report = SourceReader(project, settings.timeout), Report()
    if settings.only != "source":
        if settings.command:
            report = check_command(settings, listener)
        else:
            report = _build_and_play(project, reader, settings, listener)
    if settings.only != "play":
        try:
            report = report.joined(reader.report(settings.strict))
        except (Stopped, OSError) as error:
            report = report.joined(Report.unchecked(reader.rules, _obstacle_of(error)))
    return report._replace(folder=folder, language=project.language.name.lower())


def _build_and_play(
    project: Project[Language],
    reader: SourceReader,
    settings: Settings,
    listener: ProgressListener,
) -> Report:
    listener.building()
    _, timeout, strict, _ = settings
    report, tools, started = Report(), [], None
    try:
        with held_signals(), scratch_folder() as scratch:
            copy = ScratchCopy(project, scratch, _TIMEOUTS_IN_A_BUILD * timeout)
            tools = copy.tools
            build = project.language.build(copy)
            started = project.language.entries(project)[0].as_posix()
            report = check_play(build.program, timeout, strict, listener.playing)
            if not report.obstacles:
                reader.files_that_ran += build.loaded_files
            report = with_acceptance(report, project, build, reader, timeout)
    except (Stopped, OSError) as error:
        unplayed = [] if report.results else applicable(strict, has_stand_in=True)
        rules = [*unplayed, *acceptance_rules(project)]
        report = report.joined(Report.unchecked(rules, _obstacle_of(error)))
    return report._replace(tools=tools, started=started)


def _obstacle_of(error: Stopped | OSError) -> Obstacle:
    if isinstance(error, Stopped):
        return error.obstacle
    if isinstance(error, WriteFailed):  # The checker's own screen is gone.
        raise error
    return Obstacle("unreadable-folder", _UNREADABLE.format(error))
