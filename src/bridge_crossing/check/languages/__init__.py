"""What the checker must know of a language. Each has one module in this folder."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence, Set
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

from tree_sitter import Node

from ...terminal.text import Text
from ..process.program import Program
from ..project.scratch_copy import ScratchCopy
from ..results import Place

STAND_INS = Path(__file__).parent / "stand_ins"

DELETE = Text("이 호출을 지우기", "nothing; delete this call")
_LACKED = Text(
    "{}: {}에는 없습니다. 이렇게 바꿔주세요: {}", "{} is not in {}. Write instead: {}"
)


class Grammar(NamedTuple):
    """What its parser calls the things that the design rules count: node types."""

    module: str  # The package that holds the parser.
    functions: Set[str]
    classes: Set[str]
    controls: Set[str]
    branches: Set[str]  # `else` and its relatives.
    imports: Set[str]
    bodies: Set[str]  # What opens a function's body.
    parameter_lists: Set[str]
    supertypes: Set[str]
    lambdas: Set[str] = frozenset()  # Not everyone would call these functions.
    doubtful_controls: Set[str] = frozenset()  # Nor count these as a level.
    values: Set[str] = frozenset()  # Nor a one-line `if` that stands in one of these.
    not_branching: Set[str] = frozenset()  # An `else` in one of these is allowed.
    not_parameters: Set[str] = frozenset()
    ternaries: Set[str] = frozenset()
    assignments: Set[str] = frozenset()
    packages: Set[str] = frozenset()
    properties: Set[str] = frozenset()  # Of a plain object.
    mixins: Set[str] = frozenset()


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def disguised(name: str) -> str:
    """A name in a form that every parser takes, and none for a keyword."""
    return f"_respelt_{name.encode().hex()}"


def undisguised(text: str) -> str:
    return re.sub(
        "_respelt_((?:[0-9a-f]{2})+)",
        lambda m: bytes.fromhex(m[1]).decode(errors="replace"),
        text,
    )


class Name(NamedTuple):
    """`Console.readLine` is the qualifier `Console` and the member `readLine`."""

    qualifier: str
    member: str


def names(text: str) -> frozenset[Name]:
    return frozenset(Name(*word.rpartition(".")[::2]) for word in text.split())


class Part(NamedTuple):
    """A class that the exercise supplies."""

    name: str
    methods: tuple[str, ...] = ()
    stays: bool = False
    is_a_file: bool = False  # A file of its name holds it, with or without a class.


SHARED_PARTS = [
    Part("BridgeMaker", ("makeBridge",), stays=True),
    Part("BridgeRandomNumberGenerator", ("generate",), stays=True),
    Part("BridgeGame", ("move", "retry")),
    Part("InputView"),
    Part("OutputView", ("printMap", "printResult")),
]


class Template(NamedTuple):
    """The project that the exercise hands out."""

    parts: list[Part]  # The entry comes first.
    path: str  # Of a part's file.
    maker_parameters: int
    maker_fields: int


class NewerFeature(NamedTuple):
    """Something that the project's declared runtime or library lacks.

    The patterns are matched against tokens with a space between them, in which a
    keyword stands as `<class>`. So no comment or string can match.
    """

    pattern: str
    name: str
    lacked_by: str
    older: Text | str  # What to write instead.
    unless: str = ""  # If this is anywhere in the project, the name may be its own.
    inside: Set[str] = frozenset()  # The classes to look in, if not everywhere.
    is_fatal: bool = False


class Lapse(NamedTuple):
    """A place where the project goes beyond what it declares."""

    place: Place
    is_fatal: bool  # Then the exercise cannot even compile or load it.

    @staticmethod
    def at(file: str, line: int, novelty: NewerFeature) -> "Lapse":
        message = _LACKED.format(novelty.name, novelty.lacked_by, novelty.older)
        return Lapse(Place(file, line, message), novelty.is_fatal)


class Build(NamedTuple):
    """A project that is ready to play, and how the exercise would take it."""

    program: Program
    tests: Program | None = None  # Does what the exercise's public tests do.
    test_order: Sequence[str] = ()  # In which its test runner takes them.
    uncompiled: Sequence[str] = ()  # The errors, if the tests' calls do not compile.
    lapses: Sequence[Lapse] = ()  # Those that the build has shown.
    novelties: Sequence[NewerFeature] = ()  # Those that only the source can show.
    loaded: Sequence[Path] = ()  # The files to look for them in.


class Fit(IntEnum):
    """How sure it is that a folder is a project in some language."""

    NONE = 0
    POSSIBLE = 1  # It has sources, which may be stray.
    CERTAIN = 2


class Language(ABC):
    name: str

    # How it is recognised.
    folder: str  # Which holds the sources.
    suffixes: tuple[str, ...]
    not_source = re.compile(
        r"(^|/)(tests?|__tests__|__mocks__|build|dist)/"
        r"|(^|/)(test_[^/]*|[^/]*_test|(conf)?tests?)\.py$|\.(test|spec)\..?js$"
    )
    template: Template | None = None

    # How it is read.
    grammar: Grammar
    noted_rules: Set[str] = frozenset()  # The design rules that give only notes.
    absent_rules: Set[str] = frozenset()
    receivers: Set[str] = frozenset()  # A first parameter that does not count.
    # Its own ways to do what the library is for, or to end the program.
    exits: Set[Name] = frozenset()
    reads: Set[Name] = frozenset()
    streams: Set[Name] = frozenset()
    draws: Set[Name] = frozenset()
    random_types: Set[str] = frozenset()
    prints: Set[Name] = frozenset()
    exit_holders: Set[str] = frozenset()  # What gives an object with an `exit`.
    exception: str | None = None  # What a bad answer must throw. None is anything.

    @abstractmethod
    def fit(self, root: Path) -> Fit:
        """Told at a glance, without listing the whole folder."""

    def script_at(self, file: Path) -> tuple[Path, list[Path]] | None:
        """If a file can be a program: its root, and its files with itself first."""
        return None

    def is_source(self, name: Path) -> bool:
        """Its own code, and not its tests."""
        is_code = name.suffix in self.suffixes
        return is_code and not self.not_source.search(name.as_posix())

    @abstractmethod
    def build(self, workshop: ScratchCopy) -> Build:
        """Make the project's copy ready to start, or raise Stopped."""

    def has_public_tests(self, root: Path, sources: list[Path]) -> bool:
        return self.template is not None

    def instance_fields(self, declaration: Node) -> list[Node]:
        """Those that this class declares."""
        return []

    def spellings(self, code: bytes) -> Iterator[bytes]:
        """The forms to offer its parser, which refuses some valid code. Lines stay."""
        yield code
