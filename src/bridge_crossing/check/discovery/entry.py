"""Refuses to run a file on a guess, and gives the lines that name each candidate."""

import os
from pathlib import Path

from ...terminal.text import Text
from ..languages.project import Project
from ..project.files import check_limits, real_path
from ..results.records import Obstacle, Stopped
from ..text.excerpts import as_typed, listed
from ..text.files import text_in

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


def refuse_if_unrelated(
    project: Project, name: str, is_alone: bool, will_run: bool
) -> None:
    """Raise Stopped, unless the user named this file alone or it is plainly the game.

    `name` is a path that the user gave. Any script may lie below it, or be matched by
    the same `*`, such as one that deletes files. To read the source is harmless, and is
    refused only for another week of the course, which has the course's library.
    """
    build_files = (project.root / file for file in project.build_files)
    if not (will_run or "mission-utils" in "".join(map(text_in, build_files))):
        return
    check_limits(project.root, project.sources)
    if (project.named_file and is_alone) or project.shows_the_exercise:
        return
    found = [entry for entry in project.entries if entry in project.files]
    paths = _as_the_user_names(found or project.sources, project, name)
    lines = _lines_to_type(paths)
    # No file that could start the game is left out, though other sources may be.
    offer = ", ".join(lines) if found else listed(lines)
    remedy = _UNRELATED.format(listed(paths), offer)
    raise Stopped(Obstacle("no-project", remedy))


def only_entry(project: Project, name: str) -> Path:
    """Return the file that starts a project, or raise Stopped if several could."""
    first, *others = project.entries
    if others:
        raise Stopped(doubt_about_the_entry(project, name))
    return first


def doubt_about_the_entry(project: Project, name: str) -> Obstacle:
    entries = _as_the_user_names(project.entries, project, name)
    lines = ", ".join(_lines_to_type(entries))
    return Obstacle("needs-command", _WHICH_ENTRY.format(lines))


def lines_for_other_entries(project: Project, name: str) -> list[str]:
    """Return the line to type for each other file that could start the game."""
    return _lines_to_type(_as_the_user_names(project.other_entries, project, name))


def _as_the_user_names(files: list[Path], project: Project, name: str) -> list[str]:
    """Return the paths of a project's files, as seen from the user's own folder."""
    way_to_root = os.path.relpath(project.root, real_path(name))
    paths = (os.path.normpath(Path(name, way_to_root, file)) for file in files)
    return [Path(path).as_posix() for path in paths]


def _lines_to_type(paths: list[str]) -> list[str]:
    return [f"`{as_typed(['bridge-crossing', 'check', path])}`" for path in paths]
