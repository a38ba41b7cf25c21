"""What the checker must know of a language, and what building a project gives."""

import re
from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from pathlib import Path
from typing import NamedTuple

from tree_sitter import Node

from ...terminal.text import Text
from ..ids import RuleId
from ..process.program import Program
from ..project.layout import Layout, Project
from ..project.scratch_copy import ScratchCopy
from ..results import Obstacle, SourceFault
from ..text_files import text_in
from .grammar import NONE, Grammar, Name
from .parsing import parse, text_of, walk
from .signs import SENTENCE
from .template import Template
from .vocabulary import Vocabulary

STAND_INS = Path(__file__).parent / "stand_ins"
# Only this exercise has these sentences and classes. Every week has the same library.
_SIGN_OF_THE_EXERCISE = re.compile(
    rf"{SENTENCE.pattern}|Bridge(Game|Maker|(Random)?NumberGenerator)"
)

DELETE = Text("이 호출을 지우기", "nothing; delete this call")
NOT_IN_VERSION = Text(
    "{}: {}에는 없습니다. 이렇게 바꿔주세요: {}", "{} is not in {}. Write instead: {}"
)


class NewerFeature(NamedTuple):
    """Something that a learner may use, but that the project's declared version lacks.

    Its patterns are matched against a file's tokens, joined by spaces, in which each
    keyword stands in angle brackets: `<const> last = list . at ( - <number> )`. So no
    comment or string can match.
    """

    pattern: str
    name: str
    lacked_by: str  # This is a version, such as "Node 14".
    older: Text | str  # This is what to write instead.
    unless: str = ""  # If this matches anywhere, the project defines the name itself.
    inside: Set[str] = NONE  # If any are named, only these classes are searched.
    is_fatal: bool = False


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
    grammar: Grammar
    vocabulary: Vocabulary
    noted_rules: Set[RuleId] = NONE  # These design rules give only notes.
    absent_rules: Set[RuleId] = NONE  # These design rules do not apply.
    receivers: Set[str] = NONE  # A first parameter with such a name does not count.
    exception: str | None = None  # A bad answer must throw this type, or else any.

    # A command that prints one of these patterns, at any point, was started wrongly.
    signs_of_a_wrong_command: Mapping[str, Obstacle] = {}
    # A project that prints one of these as it starts has a runtime that is at fault.
    signs_of_a_broken_runtime: Mapping[str, Obstacle] = {}
    sign_of_ended_input = ""  # The runtime says this when a read finds no more input.

    # These are the language's own ways to end, read, draw and print.
    exits: Set[Name] = NONE
    exit_holders: Set[str] = NONE  # These give an object with an `exit` method.
    reads: Set[Name] = NONE
    streams: Set[Name] = NONE
    draws: Set[Name] = NONE
    random_types: Set[str] = NONE
    prints: Set[Name] = NONE

    @abstractmethod
    def build(self, copy: ScratchCopy) -> Build:
        """Make the project's copy ready to start, or raise Stopped."""

    def entries(self, project: Project[Layout]) -> list[Path]:
        return [Path(self.template.path.format(self.template.parts[0].name))]

    def shows_the_exercise(self, project: Project[Layout]) -> bool:
        """Look for a sign in the code, where a comment counts for nothing."""
        codes = (f"{text_in(project.root / name)}\n" for name in project.sources)
        return any(
            not node.child_count and _SIGN_OF_THE_EXERCISE.search(text_of(node))
            for code in filter(_SIGN_OF_THE_EXERCISE.search, codes)
            for node, _, _ in walk(parse(code.encode(), self.grammar.module))
        )

    def has_public_tests(self, project: Project[Layout]) -> bool:
        return True

    def instance_fields(self, declaration: Node) -> list[Node]:
        """Return the instance fields that a class declares."""
        return []

    def parts_with_parameters(self, declaration: Node) -> list[Node]:
        """Return the nodes among which a function's or a class's parameters stand."""
        return declaration.children

    def is_import(self, assignment: Node) -> bool:
        """Whether an assignment does the work of an import."""
        return False

    def imported_name(self, token: Node) -> str | None:
        """Return the name that a token stands for, if it is the path in an import."""
        return None

    def spellings(self, code: str) -> Iterator[str]:
        """Yield the forms of a file to try on a parser that refuses some valid code.

        Each form keeps every statement on its own line.
        """
        yield code
