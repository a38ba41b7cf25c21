"""Which project a folder belongs to, told by its sources alone."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ...terminal.text import Text
from ..excerpts import listed
from ..languages import Fit, Language
from ..languages.java import Java
from ..languages.javascript import JavaScript
from ..languages.kotlin import Kotlin
from ..languages.python import Python
from ..results import Obstacle, Stopped
from .files import files_under, is_own_folder, real_path, visible_in

LANGUAGES = (Java(), Kotlin(), JavaScript(), Python())

_OUTPUT_FOLDERS = {"build", "out", "target", "coverage"}
_NEVER_A_PROJECT = {"test", "tests", "dist", *_OUTPUT_FOLDERS}
_MOST_FOLDERS = 500  # To look into, on each level below the one given.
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
        " Python 파일은 그 파일만 따로 적으면 검사할 수 있습니다.",
        "This is a file and not a folder, so it was not run. If it is an archive,"
        " unpack it first. To check a Python file, name it by itself.",
    ),
)


class Project(NamedTuple):
    root: Path
    language: Language
    files: list[Path]  # All in the language's folder, relative to the root.
    entry: Path | None = None  # The file to start, if the user has named it.

    @property
    def sources(self) -> list[Path]:
        is_source = self.language.is_source
        return [name for name in self.files if name == self.entry or is_source(name)]

    def files_beside(self) -> Iterator[Path]:
        """What else it may need, such as package.json, as far as that can be listed."""
        if self.language.folder or self.entry:
            with suppress(Stopped):
                skipped = {self.language.folder, *_OUTPUT_FOLDERS}
                yield from files_under(self.root, "", skipped)

    def holds(self, path: Path) -> bool:
        sources = (real_path(self.root / name) for name in self.sources)
        return any(source.is_relative_to(path) for source in sources)


def find_project(name: str) -> Project:
    path = real_path(Path(name))
    if path.is_file():
        return _project_of_file(path)
    os.listdir(path)  # An unreadable folder must not pass for an empty one.
    if project := _project_in(path, Fit.CERTAIN):
        return project
    above = _template_above(path)
    if above and above.holds(path):
        return above
    project = (
        _project_below(path, Fit.CERTAIN)
        or _project_in(path, Fit.POSSIBLE)
        # The current folder may be any part of a project, such as its docs.
        or (above if name == "." else None)
        or _project_below(path, Fit.POSSIBLE)
    )
    if project is None:
        raise Stopped(Obstacle("no-project", _NO_PROJECT))
    return project


def _project_of_file(file: Path) -> Project:
    for language in LANGUAGES:
        if script := language.script_at(file):
            root, files = script
            return Project(root, language, sorted(files), entry=files[0])
    if (above := _template_above(file)) and above.holds(file):
        return above
    raise Stopped(NOT_A_FOLDER)


def _project_in(
    root: Path, least: Fit, languages: Sequence[Language] = LANGUAGES
) -> Project | None:
    """A template comes first, and then the language with the most sources."""
    fitting = [one for one in languages if one.fit(root) >= least]
    if least is Fit.CERTAIN:
        fitting = [one for one in fitting if one.template] or fitting
    listings = {
        folder: sorted(files_under(root, folder, {"build", "dist"}), key=Path.as_posix)
        for folder in {one.folder for one in fitting}
    }
    projects = [Project(root, one, listings[one.folder]) for one in fitting]
    best = max(projects, key=lambda one: len(one.sources), default=None)
    return best if best and best.sources else None


def _template_above(path: Path) -> Project | None:
    templated = [language for language in LANGUAGES if language.template]
    for inner, outer in zip([path, *path.parents], path.parents, strict=False):
        if os.path.exists(inner / ".git"):  # The top of a repository.
            break
        if project := _project_in(outer, Fit.CERTAIN, templated):
            return project
    return None


def _project_below(top: Path, least: Fit) -> Project | None:
    """One or two folders down, as an archive unpacks."""
    level = [top]
    for _ in range(2):
        entries = (entry for folder in level for entry in visible_in(folder))
        own = (one for one in entries if one.name not in _NEVER_A_PROJECT)
        folders = (one for one in own if is_own_folder(one) and not one.is_symlink())
        level = list(islice(folders, _MOST_FOLDERS))
        found = [project for one in level if (project := _project_in(one, least))]
        if len(found) > 1:
            names = [one.root.relative_to(top).as_posix() for one in found]
            raise Stopped(Obstacle("no-project", _SEVERAL.format(listed(names))))
        if found:
            return found[0]
    return None
