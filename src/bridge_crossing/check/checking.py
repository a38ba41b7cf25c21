"""One whole check: of a command, of a folder, or of both."""

from itertools import chain
from typing import NamedTuple

from ..terminal.text import Text
from .acceptance import check_acceptance, rules_for
from .files import check_limits
from .folders import Project, find_project
from .play import check_play
from .play.rules import applicable
from .process.program import Program
from .process.signals import held_signals
from .public_tests import head_start
from .results import Obstacle, Report, Stopped
from .source import check_source
from .workshop import Workshop, scratch_folder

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


class Watcher:
    """Is told how a check is getting on. This one does not care."""

    def found(self, project: Project) -> None: ...
    def building(self) -> None: ...
    def playing(self, done: int, total: int) -> None: ...


def check_command(settings: Settings, watcher: Watcher) -> Report:
    program = Program(settings.command)
    with held_signals():
        return check_play(program, settings.timeout, settings.strict, watcher.playing)


def check_folder(folder: str, settings: Settings, watcher: Watcher) -> Report:
    try:
        project = find_project(folder)
        watcher.found(project)
        report = Report(folder=folder, language=project.language.name.lower())
        if settings.command and settings.only != "source":
            report = report.joined(check_command(settings, watcher))
        elif settings.only != "source":
            report = report.joined(_build_and_play(project, settings, watcher))
        if settings.only != "play":
            report = report.joined(
                check_source(project, settings.strict, settings.timeout)
            )
        return report
    except Stopped as stop:
        return Report(obstacles=[stop.obstacle], folder=folder)
    except OSError as error:
        obstacle = Obstacle("unreadable-folder", _UNREADABLE.format(error))
        return Report(obstacles=[obstacle], folder=folder)


def _build_and_play(project: Project, settings: Settings, watcher: Watcher) -> Report:
    watcher.building()
    timeout, strict = settings.timeout, settings.strict
    seconds = _TIMEOUTS_IN_A_BUILD * timeout
    with held_signals(), scratch_folder() as scratch:
        sources = project.sources
        workshop = Workshop(project.root, sources, project.entry, scratch, seconds)
        try:
            check_limits(project.root, sources)
            workshop.fill(chain(project.files, project.files_beside()))
            build = project.language.build(workshop)
        except Stopped as stop:
            rules = [*applicable(strict, True), *rules_for(project)]
            report = Report.unchecked(rules, stop.obstacle)
        else:
            with head_start(build) as tests:
                played = check_play(build.program, timeout, strict, watcher.playing)
                accepted = check_acceptance(project, build, tests, played, timeout)
            report = played.joined(accepted)
        return report._replace(tools=workshop.tools)
