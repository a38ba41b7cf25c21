"""Finds the project that a folder or a file belongs to, by its sources alone."""

import os
from contextlib import suppress
from pathlib import Path

from ...terminal.text import Text
from ..facts.store import FactStore
from ..languages import LANGUAGES
from ..languages.project import Fit, Project
from ..languages.python.language import PythonProject
from ..project.files import (
    OUTPUT_FOLDERS,
    check_limits,
    files_under,
    is_own_folder,
    real_path,
    visible_in,
)
from ..results.records import Obstacle, Stopped
from ..text.excerpts import listed

_NEVER_A_PROJECT = {"test", "tests", "dist", *OUTPUT_FOLDERS}
_WITH_TEMPLATES = [language for language in LANGUAGES if language.has_template]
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


def find_project(name: str, timeout: float = 0) -> Project:
    """Return the project that a path holds or belongs to, or raise Stopped.

    The search looks in the named folder, then in those above it, and then below.
    """
    path, store = real_path(name), FactStore(timeout)
    if path.is_file():
        return _project_of_file(path, store)
    os.listdir(path)  # An unreadable folder must not pass for an empty one.
    if project := _project_in(path, store, Fit.CERTAIN):
        return project
    above = _template_above(path, store)
    if above and _has_sources_at(path, above):
        return above  # The user has named a part of its sources, such as src/main.
    project = (
        _project_below(path, store, Fit.CERTAIN)
        or _project_in(path, store, Fit.POSSIBLE)
        # The current folder may be any part of a project, such as its docs.
        or (above if name == "." else None)
        or _project_below(path, store, Fit.POSSIBLE)
    )
    if not project:
        raise Stopped(Obstacle("no-project", _NO_PROJECT))
    return project


def holds_a_project(folder: Path) -> bool:
    """Whether a check of this folder would find a project, or several."""
    try:
        find_project(str(folder))
    except Stopped as stop:
        return stop.obstacle.remedy is not _NO_PROJECT and folder.is_dir()
    except OSError:
        return False
    return True


def _project_of_file(file: Path, store: FactStore) -> Project:
    if file.suffix in PythonProject.suffixes:  # One Python file may be a whole game.
        return PythonProject.started_by(file, store)
    above = _template_above(file, store)
    if not (above and _has_sources_at(file, above)):
        raise Stopped(NOT_A_FOLDER)
    return type(above)(above.root, store, above.files, file.relative_to(above.root))


def _project_in(root: Path, store: FactStore, least: Fit) -> Project | None:
    """Return the project whose top folder is `root`, if it fits at least this well.

    Of the languages that fit for certain, one with the exercise's template wins.
    After that, the language with the most source files wins.
    """
    if least is Fit.POSSIBLE:
        return _largest_in(root, store, least, LANGUAGES)
    return _largest_in(root, store, least, _WITH_TEMPLATES) or _largest_in(
        root, store, least, [PythonProject]
    )


def _largest_in(
    root: Path, store: FactStore, least: Fit, languages: list[type[Project]]
) -> Project | None:
    projects = []
    for language in languages:
        if language.fit(root, store) >= least:
            files = files_under(root, language.folder, {"build", "dist"})
            projects.append(language(root, store, sorted(files, key=Path.as_posix)))
    with_sources = (project for project in projects if project.sources)
    return max(with_sources, key=lambda project: len(project.sources), default=None)


def _template_above(path: Path, store: FactStore) -> Project | None:
    """Return the nearest template's project above a path, in its git repository."""
    while path != path.parent and not os.path.exists(path / ".git"):
        path = path.parent
        if project := _largest_in(path, store, Fit.CERTAIN, _WITH_TEMPLATES):
            return project
    return None


def _project_below(top: Path, store: FactStore, least: Fit) -> Project | None:
    """Return the one project one or two folders down, as a zip unpacks it.

    The game counts before any other project, such as the course's other weeks.
    """
    found: list[Project] = []
    level = [top]
    for _ in range(2):
        level = [
            entry
            for folder in level
            for entry in visible_in(folder)
            if entry.name not in _NEVER_A_PROJECT
            if is_own_folder(entry) and not entry.is_symlink()
        ][:_MOST_FOLDERS]
        projects = list(
            filter(None, (_project_in(root, store, least) for root in level))
        )
        if games := list(filter(_is_the_game, projects)):
            found = games
            break
        found = found or projects
    if len(found) > 1:
        names = [f"`{project.root.relative_to(top).as_posix()}`" for project in found]
        raise Stopped(Obstacle("no-project", _SEVERAL.format(listed(names))))
    return found[0] if found else None


def _has_sources_at(path: Path, project: Project) -> bool:
    sources = (real_path(project.root / name) for name in project.sources)
    return any(source.is_relative_to(path) for source in sources)


def _is_the_game(project: Project) -> bool:
    with suppress(Stopped, OSError):  # A project that is too large is not the game.
        check_limits(project.root, project.sources)
        return project.shows_the_exercise
    return False
