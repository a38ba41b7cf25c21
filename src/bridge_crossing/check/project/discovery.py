"""Finds the project that a folder or a file belongs to, by its sources alone."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Generic

from ...terminal.text import Text
from ..facts.store import FactStore
from ..results.records import Obstacle, Stopped
from ..text.excerpts import as_typed, listed
from ..text.files import text_in
from .files import check_limits, files_under, is_own_folder, real_path, visible_in
from .layout import AnyLanguage, Fit, Layout, Project

OUTPUT_FOLDERS = {"build", "out", "target", "coverage"}

_NEVER_A_PROJECT = {"test", "tests", "dist", *OUTPUT_FOLDERS}
_MOST_FOLDERS = 500  # No more are looked into, on each level below the one given.
_NO_PROJECT = Text(
    "이 폴더에서 프로젝트를 찾지 못했습니다. src/main/java, src/main/kotlin,"
    " src/App.js 또는 .py 파일이 있는 폴더에서 실행해주세요. 폴더 밖을 가리키는 링크는"
    " 따라가지 않습니다. 다른 언어라면 bridge-crossing check -- 뒤에 실행 명령을"
    " 적어주세요.",
    "This folder holds no project. Run the check where src/main/java,"
    " src/main/kotlin, src/App.js or your .py files are. A link that leaves the folder"
    " is not followed. For another language, give the command that starts your program"
    " after bridge-crossing check --.",
)
_SEVERAL = Text(
    "이 폴더에는 프로젝트가 여러 개 있습니다. 검사할 폴더를 적어주세요. *로 한꺼번에"
    " 적을 수도 있습니다: {}",
    "This folder holds several projects. Name the one to check, or all of them with a"
    " *: {}",
)
_UNRELATED = Text(
    "찾은 코드({})가 이 과제의 게임인지 확실하지 않아서 실행하지 않았습니다. 이 과제가"
    " 맞다면 그 파일만 따로 적어주세요: {}",
    "The code that was found ({}) is not plainly this exercise's game, so it was not"
    " run. If it is your game, name that file alone: {}",
)
_WHICH_ENTRY = Text(
    "게임을 시작하는 파일이 어느 것인지 알 수 없어서 아무것도 실행하지 않았습니다. 다음"
    " 중 검사할 것을 입력해주세요: {}",
    "More than one file could be the game, so none was run. Type the line for yours:"
    " {}",
)
NOT_A_FOLDER = Obstacle(
    "no-project",
    Text(
        "폴더가 아니라 파일이어서 실행하지 않았습니다. 압축 파일이라면 먼저 풀어주세요."
        " Python 파일은 그 파일만 따로 적고, 실행 파일은 이렇게 -- 뒤에 적어주세요:"
        " `bridge-crossing check -- ./game`",
        "This is a file and not a folder, so it was not run. If it is an archive,"
        " unpack it first. To check a Python file, name it by itself. To run a program,"
        " put it after --, as in `bridge-crossing check -- ./game`.",
    ),
)


def find_project(
    name: str, languages: Sequence[AnyLanguage], timeout: float = 0
) -> Project[AnyLanguage]:
    """Return the project that a path holds or belongs to, or raise Stopped."""
    return _Search(languages, FactStore(timeout)).project_at(name)


def holds_a_project(folder: Path, languages: Sequence[Layout]) -> bool:
    """Whether a check of this folder would find a project, or several."""
    try:
        find_project(str(folder), languages)
    except Stopped as stop:
        return stop.obstacle.remedy is not _NO_PROJECT and folder.is_dir()
    except OSError:
        return False
    return True


def refuse_if_unrelated(
    project: Project[Layout], name: str, is_alone: bool, will_run: bool
) -> None:
    """Raise Stopped, unless the user named this file alone or it is plainly the game.

    `name` is a path that the user gave. Any script may lie below it, or be matched by
    the same `*`, such as one that deletes files. To read the source is harmless, and is
    refused only for another week of the course, which has the course's library.
    """
    build_files = (project.root / file for file in project.language.build_files)
    if not (will_run or "mission-utils" in "".join(map(text_in, build_files))):
        return
    check_limits(project.root, project.sources)
    is_chosen = project.named_file and is_alone
    if is_chosen or project.language.shows_the_exercise(project):
        return
    entries = project.language.entries(project)
    found = [entry for entry in entries if entry in project.files]
    paths = _as_the_user_names(found or project.sources, project, name)
    lines = _lines_to_type(paths)
    # No file that could start the game is left out, though other sources may be.
    offer = ", ".join(lines) if found else listed(lines)
    remedy = _UNRELATED.format(listed(paths), offer)
    raise Stopped(Obstacle("no-project", remedy))


def only_entry(project: Project[Layout], name: str) -> Path:
    """Return the file that starts a project, or raise Stopped if several could."""
    first, *others = project.language.entries(project)
    if others:
        raise Stopped(doubt_about_the_entry(project, name))
    return first


def doubt_about_the_entry(project: Project[Layout], name: str) -> Obstacle:
    entries = _as_the_user_names(project.language.entries(project), project, name)
    lines = ", ".join(_lines_to_type(entries))
    return Obstacle("needs-command", _WHICH_ENTRY.format(lines))


def lines_for_other_entries(project: Project[Layout], name: str) -> list[str]:
    """Return the line to type for each other file that could start the game."""
    others = project.language.other_entries(project)
    return _lines_to_type(_as_the_user_names(others, project, name))


def _as_the_user_names(
    files: list[Path], project: Project[Layout], name: str
) -> list[str]:
    """Return the paths of a project's files, as seen from the user's own folder."""
    way_to_root = os.path.relpath(project.root, real_path(name))
    paths = (os.path.normpath(Path(name, way_to_root, file)) for file in files)
    return [Path(path).as_posix() for path in paths]


def _lines_to_type(paths: list[str]) -> list[str]:
    return [f"`{as_typed(['bridge-crossing', 'check', path])}`" for path in paths]


class _Search(Generic[AnyLanguage]):
    """A search for a project in any of these languages."""

    def __init__(self, languages: Sequence[AnyLanguage], store: FactStore) -> None:
        self._languages, self._store = languages, store

    def project_at(self, name: str) -> Project[AnyLanguage]:
        """Look in the named folder, then in those above it, and then in those below."""
        path = real_path(name)
        if path.is_file():
            return self._project_of_file(path)
        os.listdir(path)  # An unreadable folder must not pass for an empty one.
        if project := self._project_in(path, Fit.CERTAIN):
            return project
        above = self._template_above(path)
        if above and _has_sources_at(path, above):
            return above  # The user has named a part of its sources, such as src/main.
        project = (
            self._project_below(path, Fit.CERTAIN)
            or self._project_in(path, Fit.POSSIBLE)
            # The current folder may be any part of a project, such as its docs.
            or (above if name == "." else None)
            or self._project_below(path, Fit.POSSIBLE)
        )
        if not project:
            raise Stopped(Obstacle("no-project", _NO_PROJECT))
        return project

    def _project_of_file(self, file: Path) -> Project[AnyLanguage]:
        for language in self._languages:
            if project := language.script_at(file, self._store):
                return project
        above = self._template_above(file)
        if above and _has_sources_at(file, above):
            return replace(above, named_file=file.relative_to(above.root))
        raise Stopped(NOT_A_FOLDER)

    def _project_in(self, root: Path, least: Fit) -> Project[AnyLanguage] | None:
        """Return the project whose top folder is `root`, if it fits at least this well.

        Of the languages that fit for certain, one with the exercise's template wins.
        After that, the language with the most source files wins.
        """
        fitting = [
            language
            for language in self._languages
            if language.fit(root, self._store) >= least
        ]
        fitting.sort(key=lambda language: not language.has_template)
        projects: list[Project[AnyLanguage]] = []
        for language in fitting:
            if projects and least is Fit.CERTAIN and not language.has_template:
                break
            files = files_under(root, language.folder, {"build", "dist"})
            project = Project(
                root, language, self._store, sorted(files, key=Path.as_posix)
            )
            if project.sources:
                projects.append(project)
        return max(projects, key=lambda project: len(project.sources), default=None)

    def _template_above(self, path: Path) -> Project[AnyLanguage] | None:
        """Return the nearest template's project above a path, in its git repository."""
        with_templates = [
            language for language in self._languages if language.has_template
        ]
        search = _Search(with_templates, self._store)
        while path != path.parent and not os.path.exists(path / ".git"):
            path = path.parent
            if project := search._project_in(path, Fit.CERTAIN):
                return project
        return None

    def _project_below(self, top: Path, least: Fit) -> Project[AnyLanguage] | None:
        """Return the one project one or two folders down, as a zip unpacks it.

        The game counts before any other project, such as the course's other weeks.
        """
        found: list[Project[AnyLanguage]] = []
        level = [top]
        for _ in range(2):
            level = [
                entry
                for folder in level
                for entry in visible_in(folder)
                if entry.name not in _NEVER_A_PROJECT
                and is_own_folder(entry)
                and not entry.is_symlink()
            ][:_MOST_FOLDERS]
            projects = list(
                filter(None, (self._project_in(root, least) for root in level))
            )
            games = list(filter(_is_the_game, projects))
            found = games or found or projects
            if games:
                break
        if len(found) > 1:
            names = [
                f"`{project.root.relative_to(top).as_posix()}`" for project in found
            ]
            raise Stopped(Obstacle("no-project", _SEVERAL.format(listed(names))))
        return found[0] if found else None


def _has_sources_at(path: Path, project: Project[Layout]) -> bool:
    sources = (real_path(project.root / name) for name in project.sources)
    return any(source.is_relative_to(path) for source in sources)


def _is_the_game(project: Project[Layout]) -> bool:
    with suppress(Stopped, OSError):  # A project that is too large is not the game.
        check_limits(project.root, project.sources)
        return project.language.shows_the_exercise(project)
    return False
