"""A learner's project, and what each language must say about one."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Set
from enum import IntEnum
from functools import cached_property
from pathlib import Path

from ...terminal.text import Text
from ..facts.parsing import Syntax
from ..facts.records import Class, FileFacts, Literal, Name, Use
from ..facts.store import FactStore
from ..project.files import check_limits
from ..project.scratch_copy import ScratchCopy
from ..results.ids import RuleId
from ..results.records import Obstacle
from .build import Build
from .signs import SENTENCE
from .template import Part, Template
from .vocabulary import Vocabulary

_OWN_CLASS = "Bridge(Game|Maker|(Random)?NumberGenerator)"
TEST_OR_OUTPUT_FOLDER = r"(^|/)(tests?|__tests__|__mocks__|build|dist)/"


class Fit(IntEnum):
    """How sure it is that a folder is a project in some language."""

    NONE = 0
    POSSIBLE = 1  # The folder has sources, but they may be stray scripts.
    CERTAIN = 2


class Project(ABC):
    """A learner's project. The names of its files are relative to its root.

    Each language is a subclass, which knows how to recognise, build and start one.
    """

    language: str
    folder: str  # The sources are in this folder of the project.
    suffixes: tuple[str, ...]
    syntax: Syntax
    build_files: tuple[str, ...] = ()  # These name the project's libraries.
    has_template = True  # Whether the exercise hands out a project in this language.
    not_source = "(?!)"  # This pattern matches tests and build output.
    template: Template
    vocabulary: Vocabulary
    noted_rules: Set[RuleId] = frozenset()  # These design rules give only notes.
    absent_rules: Set[RuleId] = frozenset()  # These design rules do not apply.
    exception: str | None = None  # A bad answer must throw this type, or else any.

    # A command that prints one of these patterns, at any point, was started wrongly.
    signs_of_a_wrong_command: Mapping[str, Obstacle] = {}
    # A project that prints one of these as it starts has a runtime that is at fault.
    signs_of_a_broken_runtime: Mapping[str, Obstacle] = {}
    # A file that fails to load with one of these patterns gets this remedy. Its first
    # gap takes the line, and the others take the pattern's groups.
    remedies_for_loading: Mapping[str, Text] = {}
    # A syntax error with one of these patterns may start above its line, and gets this
    # remedy. Its gaps take the line and the error's message.
    slips_on_the_line_above: Mapping[str, Text] = {}
    sign_of_ended_input = ""  # The runtime says this when a read finds no more input.

    # These are the language's own ways to end, read, draw and print.
    exits: Set[Name] = frozenset()
    exit_holders: Set[str] = frozenset()  # These give an object with an `exit` method.
    reads: Set[Name] = frozenset()
    streams: Set[Name] = frozenset()
    draws: Set[Name] = frozenset()
    random_types: Set[str] = frozenset()
    prints: Set[Name] = frozenset()

    def __init__(
        self,
        root: Path,
        store: FactStore,
        files: list[Path],
        named_file: Path | None = None,
    ) -> None:
        self.root, self.store = root, store
        self.files = files  # These are all the files in the language's source folder.
        self.named_file = named_file  # The user has asked for this file by its name.

    @classmethod
    @abstractmethod
    def fit(cls, root: Path, store: FactStore) -> Fit:
        """Judge a folder at a glance, without listing all that is below it."""

    @classmethod
    def is_source(cls, name: Path) -> bool:
        """Whether a file is the game's own code, rather than a test or build output."""
        is_excluded = re.search(cls.not_source, name.as_posix())
        return name.suffix in cls.suffixes and not is_excluded

    @abstractmethod
    def build(self, copy: ScratchCopy) -> Build:
        """Make the project's copy ready to start, or raise Stopped."""

    @cached_property
    def sources(self) -> list[Path]:
        return [
            name
            for name in self.files
            if name == self.named_file or self.is_source(name)
        ]

    @cached_property
    def facts(self) -> list[FileFacts]:
        """The facts of each source. It raises Stopped if they are too large."""
        check_limits(self.root, self.sources)
        return list(map(self.facts_of, self.sources))

    def facts_of(self, name: Path | str) -> FileFacts:
        return self.store.facts_of(self.root, Path(name), self.syntax)

    @property
    def entries(self) -> list[Path]:
        """The files that could start the project. Only a single one is run."""
        return [Path(self.template.path.format(self.template.parts[0].name))]

    @property
    def other_entries(self) -> list[Path]:
        """The files that could start the game, besides the one that is run."""
        return []

    @property
    def sources_in_doubt(self) -> set[Path]:
        """The sources that are part of the game only by some of its entries."""
        return set()

    @property
    def shows_the_exercise(self) -> bool:
        """Whether the code has a sentence or a class that only this exercise has."""
        return any(
            any(SENTENCE.search(literal.text) for literal in file.of(Literal))
            or any(re.search(_OWN_CLASS, declared.name) for declared in file.of(Class))
            or any(re.search(_OWN_CLASS, use.word) for use in file.of(Use))
            for file in map(self.facts_of, self.sources)
        )

    @property
    def parts(self) -> list[Part]:
        """The classes that the exercise has supplied for this project."""
        return self.template.parts

    @property
    def has_public_tests(self) -> bool:
        return self.has_template

    def vocabulary_for(self, awaits: bool | None = None) -> Vocabulary:
        """Return the project's words. `awaits` says how it read, if that was seen."""
        return self.vocabulary
