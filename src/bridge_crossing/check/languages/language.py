"""What the checker must know of a language, and what building a project gives."""

import re
from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence, Set
from pathlib import Path
from typing import NamedTuple

from ...terminal.text import Text
from ..facts.records import Class, Literal, Name, Use
from ..process.program import Program
from ..project.layout import Layout, Project
from ..project.scratch_copy import ScratchCopy
from ..results.ids import RuleId
from ..results.records import Obstacle, SourceFault
from .features import NewerFeature
from .signs import SENTENCE
from .template import Template
from .vocabulary import Vocabulary

_OWN_CLASS = "Bridge(Game|Maker|(Random)?NumberGenerator)"

DELETE = Text("이 호출을 지우기", "nothing; delete this call")
NOT_IN_VERSION = Text(
    "{}: {}에는 없습니다. 이렇게 바꿔주세요: {}", "{} is not in {}. Write instead: {}"
)


class Build(NamedTuple):
    """A project that is ready to play, and what is known of it from building it."""

    program: Program
    tests: Program | None = None  # This does what the exercise's public tests do.
    test_order: Sequence[str] = ()  # The exercise's test runner goes in this order.
    test_seconds: int = 0  # The test runner's own time limits add up to this.
    test_compile_errors: Sequence[str] = ()
    runtime_faults: Sequence[SourceFault] = ()  # These break `required-runtime`.
    # These break that rule too, if the source has them.
    newer_features: Sequence[NewerFeature] = ()
    loaded_files: Sequence[Path] = ()  # The game's code is in these files.
    # With a file's name added, this command fails if that file has a syntax error. It
    # is empty where the build has compiled every file.
    syntax_check: Sequence[str] = ()
    # Whether the code has any means to touch a file. If not, games run side by side.
    may_touch_files: bool = True

    def in_restored_folder(self, restore: Callable[[], None]) -> "Build":
        """Return this build, with its folder restored before each game and test."""
        return self._replace(
            program=self.program._replace(restore_folder=restore),
            tests=self.tests and self.tests._replace(restore_folder=restore),
        )


class Language(Layout):
    """How to recognise, build, start and parse the projects of one language."""

    name: str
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
    sign_of_ended_input = ""  # The runtime says this when a read finds no more input.

    # These are the language's own ways to end, read, draw and print.
    exits: Set[Name] = frozenset()
    exit_holders: Set[str] = frozenset()  # These give an object with an `exit` method.
    reads: Set[Name] = frozenset()
    streams: Set[Name] = frozenset()
    draws: Set[Name] = frozenset()
    random_types: Set[str] = frozenset()
    prints: Set[Name] = frozenset()

    @abstractmethod
    def build(self, copy: ScratchCopy) -> Build:
        """Make the project's copy ready to start, or raise Stopped."""

    def entries(self, project: Project[Layout]) -> list[Path]:
        return [Path(self.template.path.format(self.template.parts[0].name))]

    def shows_the_exercise(self, project: Project[Layout]) -> bool:
        """Whether the code has a sentence or a class that only this exercise has."""
        return any(
            any(SENTENCE.search(literal.text) for literal in file.of(Literal))
            or any(re.search(_OWN_CLASS, declared.name) for declared in file.of(Class))
            or any(re.search(_OWN_CLASS, use.word) for use in file.of(Use))
            for file in map(project.facts_of, project.sources)
        )

    def template_of(self, project: Project[Layout]) -> Template:
        return self.template

    def vocabulary_of(
        self, project: Project[Layout], awaits: bool | None = None
    ) -> Vocabulary:
        """Return a project's words. `awaits` says how it read, if that was seen."""
        return self.vocabulary

    def has_public_tests(self, project: Project[Layout]) -> bool:
        return True
