"""Which project a folder belongs to, told by its sources alone."""

import os
import re
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from ...terminal.text import Text
from ..results import Obstacle, Stopped
from .files import files_under, within_limits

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
_PYTHON_FILES = ("*.py", "*/*.py", "src/*/*.py")
_NOT_SOURCE = {
    "test",
    "tests",
    "__tests__",
    "__mocks__",
    "build",
    "dist",
    "__pycache__",
}
_ENVIRONMENT = {"venv", "site-packages"}
_TEST_FILE = re.compile(
    r"test_.*\.py|.*_test\.py|(conf)?tests?\.py|.*\.(test|spec)\..?js"
)


class Language(Enum):
    """The value is its name as people write it."""

    JAVA = "Java"
    KOTLIN = "Kotlin"
    JAVASCRIPT = "JavaScript"
    PYTHON = "Python"


_SUFFIXES = {
    Language.JAVA: (".java",),
    Language.KOTLIN: (".kt",),
    Language.JAVASCRIPT: (".js", ".cjs", ".mjs"),
    Language.PYTHON: (".py",),
}


class Project(NamedTuple):
    root: Path
    language: Language

    def sources(self) -> list[Path]:
        """Its own code, without its tests."""
        return within_limits(self._code(), self.root)

    @property
    def public_tests(self) -> str | None:
        if self.language is Language.JAVASCRIPT:
            return "npx jest"
        if self.language is Language.PYTHON:
            return None
        return os.path.join(".", "gradlew test")

    def _code(self) -> list[Path]:
        suffixes = _SUFFIXES[self.language]
        code = (path for path in self._files() if path.suffix in suffixes)
        return [path for path in code if not _TEST_FILE.fullmatch(path.name)]

    def _files(self) -> list[Path]:
        root = self.root
        if self.language is Language.PYTHON:
            return files_under(root, root, _holds_no_source)
        if self.language is Language.JAVASCRIPT:
            return files_under(root, root / "src", _holds_no_source)
        # Gradle compiles all of this, whatever its packages are called.
        return files_under(root, root / "src" / "main", lambda folder: False)


def find_project(folder: Path) -> Project:
    folder = Path(os.path.realpath(folder))
    os.listdir(folder)  # An unreadable folder must not pass for an empty one.
    project = _template_in(folder, "*.js") or _python_in(folder)
    if project := project or _template_above(folder):
        return project
    raise Stopped(_NO_PROJECT)


def _template_above(folder: Path) -> Project | None:
    """Look no further up than the top of a repository."""
    for inner, outer in zip([folder, *folder.parents], folder.parents, strict=False):
        if (inner / ".git").exists():
            return None
        if project := _template_in(outer, "App.js"):
            return project
    return None


def _template_in(root: Path, script: str) -> Project | None:
    on_the_jvm = [Project(root, Language.JAVA), Project(root, Language.KOTLIN)]
    counts = {project: len(project._code()) for project in on_the_jvm}
    if any(counts.values()):
        return max(on_the_jvm, key=counts.__getitem__)
    if any((root / "src").glob(script)):
        return Project(root, Language.JAVASCRIPT)
    return None


def _python_in(root: Path) -> Project | None:
    project = Project(root, Language.PYTHON)
    if any(any(root.glob(pattern)) for pattern in _PYTHON_FILES) and project._code():
        return project
    return None


def _holds_no_source(folder: Path) -> bool:
    is_environment = any(
        (folder / one).exists() for one in ("pyvenv.cfg", "conda-meta")
    )
    return is_environment or folder.name in _NOT_SOURCE | _ENVIRONMENT
