"""A project's files, and how a language says where it keeps them."""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar


class Fit(IntEnum):
    """How sure it is that a folder is a project in some language."""

    NONE = 0
    POSSIBLE = 1  # The folder has sources, but they may be stray scripts.
    CERTAIN = 2


class Layout(ABC):
    """The part of a language that recognises its projects by their files."""

    folder: str  # The sources are in this folder of the project.
    suffixes: tuple[str, ...]
    has_template = True  # Whether the exercise hands out a project in this language.
    not_source = re.compile(
        r"(^|/)(tests?|__tests__|__mocks__|build|dist)/"
        r"|(^|/)(test_[^/]*|[^/]*_test|(conf)?tests?)\.py$|\.(test|spec)\..?js$"
    )

    @abstractmethod
    def fit(self, root: Path) -> Fit:
        """Judge a folder at a glance, without listing all that is below it."""

    def script_at(self, file: Path) -> "Project[Any] | None":
        """Return the project that this one file starts, if a file can be a program."""
        return None

    def is_source(self, name: Path) -> bool:
        """Whether a file is the game's own code, rather than a test or build output."""
        is_code = name.suffix in self.suffixes
        return is_code and not self.not_source.search(name.as_posix())


AnyLanguage = TypeVar("AnyLanguage", bound=Layout, covariant=True)


@dataclass(frozen=True)
class Project(Generic[AnyLanguage]):
    """A learner's project. The names of its files are relative to its root."""

    root: Path
    language: AnyLanguage
    files: list[Path]  # These are all the files in the language's source folder.
    entry: Path | None = None  # This is the file to start, if the user has named one.

    @cached_property
    def sources(self) -> list[Path]:
        is_source = self.language.is_source
        return [name for name in self.files if name == self.entry or is_source(name)]
