"""One whole check: of a command, of a folder, or of both."""

from pathlib import Path
from typing import NamedTuple, Protocol

from ..terminal.text import Text
from .process.program import Program
from .process.signals import held_signals
from .project.folder import Project, find_project
from .results import Obstacle, Report, Stopped, unchecked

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


class Watcher(Protocol):
    """Is told how a check is getting on."""

    def found(self, project: Project) -> None: ...
    def building(self) -> None: ...
    def playing(self, done: int, total: int) -> None: ...


class Check:
    """Each half is imported when it is needed: it takes long beside a quick check."""

    def __init__(self, settings: Settings, watcher: Watcher) -> None:
        self._settings = settings
        self._watcher = watcher

    def of_command(self) -> Report:
        with held_signals():
            return self._play(Program(self._settings.command))

    def of_folder(self, folder: str) -> Report:
        try:
            return self._of_project(find_project(Path(folder)))._replace(folder=folder)
        except Stopped as stop:
            return Report(obstacles=[stop.obstacle], folder=folder)
        except OSError as error:
            obstacle = Obstacle("unreadable-folder", _UNREADABLE.format(error))
            return Report(obstacles=[obstacle], folder=folder)

    def _of_project(self, project: Project) -> Report:
        self._watcher.found(project)
        language = project.language.name.lower()
        report = Report(language=language, public_tests=project.public_tests)
        if self._settings.only != "source":
            report = report.joined(self._play_project(project))
        if self._settings.only != "play":
            report = report.joined(self._read(project))
        return report

    def _read(self, project: Project) -> Report:
        from .source.report import check_source

        return check_source(project, self._settings.strict)

    def _play_project(self, project: Project) -> Report:
        from .play.rules import applicable

        if self._settings.command:
            return self.of_command()
        try:
            return self._build_and_play(project)
        except Stopped as stop:
            return unchecked(applicable(self._settings.strict, True), stop.obstacle)

    def _build_and_play(self, project: Project) -> Report:
        from .project.build import built

        self._watcher.building()
        seconds = _TIMEOUTS_IN_A_BUILD * self._settings.timeout
        with held_signals(), built(project, seconds) as program:
            return self._play(program)

    def _play(self, program: Program) -> Report:
        from .play.launcher import Launcher
        from .play.report import check_play
        from .process.process import Process

        launcher = Launcher(program, self._settings.timeout, Process)
        return check_play(launcher, self._settings.strict, self._watcher.playing)
