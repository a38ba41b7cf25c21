"""One whole check: of a command, of a folder, or of both."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from ..terminal.screen import WriteFailed
from ..terminal.text import Text
from .acceptance.check import rules_for, with_acceptance
from .play import check_play
from .play.rules import applicable
from .process.program import Program
from .process.signals import held_signals
from .project.files import check_limits
from .project.finding import Project, find_project
from .project.scratch_copy import ScratchCopy, scratch_folder
from .results import Obstacle, Report, Stopped
from .source import check_source, design_rules_of

_TIMEOUTS_IN_A_BUILD = 30
_UNREADABLE = Text(
    "폴더나 파일을 읽고 복사하지 못했습니다. 권한과 디스크 공간을 확인해주세요. ({})",
    "A folder or a file could not be read or copied. Check its permissions, and the"
    " disk space. ({})",
)


class Settings(NamedTuple):
    command: list[str]  # If there is none, the project is built.
    timeout: float
    strict: bool
    only: str | None  # "play" or "source"


class ProgressListener:
    """Is told how a check is getting on. This one does not care."""

    def found(self, project: Project) -> None: ...
    def building(self) -> None: ...
    def playing(self, done: int, total: int) -> None: ...


def check_command(settings: Settings, watcher: ProgressListener) -> Report:
    program = Program(settings.command)
    with held_signals():
        return check_play(program, settings.timeout, settings.strict, watcher.playing)


def check_folder(folder: str, settings: Settings, watcher: ProgressListener) -> Report:
    try:
        project = find_project(folder)
    except (Stopped, OSError) as error:
        return Report(obstacles=[_obstacle_of(error)], folder=folder)
    watcher.found(project)
    report = Report(folder=folder, language=project.language.name.lower())
    accepted_files: Sequence[Path] = []
    if settings.command and settings.only != "source":
        report = report.joined(check_command(settings, watcher))
    elif settings.only != "source":
        played, accepted_files = _build_and_play(project, settings, watcher)
        report = report.joined(played)
    if settings.only == "play":
        return report
    try:
        read = check_source(project, settings.strict, settings.timeout, accepted_files)
    except (Stopped, OSError) as error:
        read = Report.unchecked(design_rules_of(project), _obstacle_of(error))
    return report.joined(read)


def _build_and_play(
    project: Project, settings: Settings, watcher: ProgressListener
) -> tuple[Report, Sequence[Path]]:
    """Return the report, and the files that the language's own tool has accepted."""
    watcher.building()
    timeout, strict = settings.timeout, settings.strict
    report, tools = Report(), []
    accepted_files: Sequence[Path] = []
    try:
        with held_signals(), scratch_folder() as scratch:
            seconds = _TIMEOUTS_IN_A_BUILD * timeout
            workshop = ScratchCopy(
                project.root, project.sources, project.entry, scratch, seconds
            )
            tools = workshop.tools
            check_limits(project.root, project.sources)
            workshop.fill(chain(project.files, project.files_beside()))
            build = project.language.build(workshop)
            report = check_play(build.program, timeout, strict, watcher.playing)
            accepted_files = [] if report.obstacles else build.loaded
            report = with_acceptance(report, project, build, timeout)
    except (Stopped, OSError) as error:
        unplayed = [] if report.results else applicable(strict, True)
        rules = [*unplayed, *rules_for(project)]
        report = report.joined(Report.unchecked(rules, _obstacle_of(error)))
    return report._replace(tools=tools), accepted_files


def _obstacle_of(error: Stopped | OSError) -> Obstacle:
    if isinstance(error, Stopped):
        return error.obstacle
    if isinstance(error, WriteFailed):  # The checker's own screen is gone.
        raise error
    return Obstacle("unreadable-folder", _UNREADABLE.format(error))
