"""A project's files, and how a language says where it keeps them."""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar

from ..facts.parsing import Syntax
from ..facts.records import FileFacts
from ..facts.store import FactStore
from ..text.files import text_in
from .files import check_limits

TEST_OR_OUTPUT_FOLDER = r"(^|/)(tests?|__tests__|__mocks__|build|dist)/"


class Fit(IntEnum):
    """How sure it is that a folder is a project in some language."""

    NONE = 0
    POSSIBLE = 1  # The folder has sources, but they may be stray scripts.
    CERTAIN = 2


class Layout(ABC):
    """The part of a language that recognises its projects by their files."""

    folder: str  # The sources are in this folder of the project.
    suffixes: tuple[str, ...]
    syntax: Syntax
    build_files: tuple[str, ...] = ()  # These name the project's libraries.
    has_template = True  # Whether the exercise hands out a project in this language.
    not_source: re.Pattern[str] | None = None  # This matches tests and build output.

    @abstractmethod
    def fit(self, root: Path, store: FactStore) -> Fit:
        """Judge a folder at a glance, without listing all that is below it."""

    @abstractmethod
    def entries(self, project: "Project[Any]") -> list[Path]:
        """Return the files that could start the project. Only a single one is run."""

    @abstractmethod
    def shows_the_exercise(self, project: "Project[Any]") -> bool:
        """Whether code that the user did not name alone is plainly this game."""

    def other_entries(self, project: "Project[Any]") -> list[Path]:
        """Return the files that could start the game, besides the one that is run."""
        return []

    def sources_of(self, project: "Project[Any]") -> list[Path]:
        return [
            name
            for name in project.files
            if name == project.named_file or self.is_source(name)
        ]

    def sources_in_doubt(self, project: "Project[Any]") -> set[Path]:
        """Return the sources that are part of the game only by some of its entries."""
        return set()

    def script_at(self, file: Path, store: FactStore) -> "Project[Any] | None":
        """Return the project that this one file starts, if a file can be a program."""
        return None

    def is_source(self, name: Path) -> bool:
        """Whether a file is the game's own code, rather than a test or build output."""
        is_excluded = self.not_source and self.not_source.search(name.as_posix())
        return name.suffix in self.suffixes and not is_excluded


AnyLanguage = TypeVar("AnyLanguage", bound=Layout, covariant=True)


@dataclass(frozen=True, eq=False)
class Project(Generic[AnyLanguage]):
    """A learner's project. The names of its files are relative to its root."""

    root: Path
    language: AnyLanguage
    store: FactStore
    files: list[Path]  # These are all the files in the language's source folder.
    named_file: Path | None = None  # The user has asked for this file by its name.

    @cached_property
    def sources(self) -> list[Path]:
        return self.language.sources_of(self)

    @cached_property
    def facts(self) -> list[FileFacts]:
        """The facts of each source. It raises Stopped if they are too large."""
        check_limits(self.root, self.sources)
        return list(map(self.facts_of, self.sources))

    def facts_of(self, name: Path) -> FileFacts:
        return self.store.facts_of(self.root, name, self.language.syntax)

    @cached_property
    def code(self) -> str:
        """All the sources as one text. It raises Stopped if they are too large."""
        check_limits(self.root, self.sources)
        return "\n".join(text_in(self.root / name) for name in self.sources)
