"""Which project a folder belongs to, told by its sources alone."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..terminal.text import Text
from .files import files_under
from .languages import Language
from .languages.java import Java
from .languages.javascript import JavaScript
from .languages.kotlin import Kotlin
from .languages.python import Python
from .results import Obstacle, Stopped

LANGUAGES = (Java(), Kotlin(), JavaScript(), Python())

_OUTPUT_FOLDERS = {"build", "out", "target", "coverage"}
_NO_PROJECT = Obstacle(
    "no-project",
    Text(
        "이 폴더에서 프로젝트를 찾지 못했습니다. src/main/java, src/main/kotlin,"
        " src/App.js 또는 .py 파일이 있는 폴더에서 실행해주세요. 다른 언어라면"
        " bridge-crossing check -- 뒤에 실행 명령을 적어주세요.",
        "This folder holds no project. Run the check where src/main/java,"
        " src/main/kotlin, src/App.js or your .py files are. For another language,"
        " give the command that starts your program after bridge-crossing check --.",
    ),
)


class Project(NamedTuple):
    root: Path
    language: Language
    files: list[Path]  # All in the language's folder, relative to the root.

    @property
    def sources(self) -> list[Path]:
        return list(filter(self.language.is_source, self.files))

    def files_beside(self) -> Iterator[Path]:
        """What else a build may need, such as package.json."""
        if folder := self.language.folder:
            yield from files_under(self.root, "", {folder, *_OUTPUT_FOLDERS})


def find_project(folder: Path) -> Project:
    folder = Path(os.path.realpath(folder))
    os.listdir(folder)  # An unreadable folder must not pass for an empty one.
    if project := _project_in(folder):
        return project
    for inner, outer in zip([folder, *folder.parents], folder.parents, strict=False):
        if (inner / ".git").exists():  # Look no further than the top of a repository.
            break
        if project := _project_in(outer, is_above=True):
            return project
    raise Stopped(_NO_PROJECT)


def _project_in(root: Path, is_above: bool = False) -> Project | None:
    """Of the languages that share a folder, the one with the most sources has it."""
    for folder in dict.fromkeys(language.folder for language in LANGUAGES):
        rivals = [one for one in LANGUAGES if one.folder == folder]
        signs = (sign for one in rivals for sign in one.signs[is_above])
        if any(any(root.glob(sign)) for sign in signs):
            files = files_under(root, folder, {"build", "dist"})
            listed = sorted(files, key=Path.as_posix)
            projects = (Project(root, language, listed) for language in rivals)
            if (best := max(projects, key=lambda one: len(one.sources))).sources:
                return best
    return None
