"""The facts that are kept of a source file, each with its line and its scope.

A syntax tree takes a hundred times its file's size, so these are all that is kept.
"""

from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from pathlib import PurePosixPath
from typing import Any, NamedTuple, TypeVar

from ...terminal.text import Text
from ..results.records import SourceLine

TOP_LEVEL = Text("(함수 밖)", "(outside any function)")
ANONYMOUS = Text("(이름 없는 함수)", "(anonymous function)")
# No code can spell these two qualifiers.
OWN = "<own>"  # The name is a variable or a function of the file's own.
RESULT = "<result>"  # The name is a member of some expression's value, as in `f().a`.


class Name(NamedTuple):
    """What a name stands for: `Console.readLine` has the qualifier `Console`."""

    qualifier: str
    member: str


def words(text: str) -> set[str]:
    return set(text.split())


def names(text: str) -> set[Name]:
    """Turn text such as "System.exit readln" into names."""
    parts = (word.rpartition(".") for word in text.split())
    return {Name(qualifier, member) for qualifier, _, member in parts}


class Scope(NamedTuple):
    """All that stands round a fact. A function, class or control is in its own."""

    file: str
    function: Text | str = TOP_LEVEL  # A callback goes by the function round it.
    definition: "Definition | None" = None  # This is the innermost that has a name.
    classes: tuple["Class", ...] = ()  # The outermost class comes first.
    control: "Control | None" = None  # This may lie outside the function.
    # Outside any function, this is the assignment whose value holds the fact.
    constant: "Assignment | None" = None

    @property
    def class_names(self) -> tuple[str, ...]:
        return tuple(outer.name for outer in self.classes)


@dataclass(slots=True, eq=False)
class Fact:
    line: int
    scope: Scope = field(repr=False)

    @property
    def source_line(self) -> SourceLine:
        return SourceLine(self.scope.file, self.line)


@dataclass(slots=True, eq=False)
class Package(Fact):
    """The `package` line of a Java or Kotlin file."""

    name: str


@dataclass(slots=True, eq=False)
class Import(Fact):
    """An `import`, or a call of `require`. Its line is that of its module."""

    module: str = ""  # It is as written, or empty if the program works it out.
    is_a_call: bool = False
    members: tuple[str, ...] = ()  # These are taken out of the module. One may be `*`.
    variables: tuple[str, ...] = ()  # The file has these names for what it takes.


@dataclass(slots=True, eq=False)
class Definition(Fact):
    """A function or a class. Its line is that of its name."""

    name: str  # It is empty if neither the code nor a variable gives it one.
    parameters: int = 0


@dataclass(slots=True, eq=False)
class Function(Definition):
    is_a_lambda: bool = False  # Not everyone calls this a function.
    last_line: int = 0
    lines_inside: int = 0  # These are the body's lines, without its opening and end.


@dataclass(slots=True, eq=False)
class Class(Definition):
    """A class, or a JavaScript object."""

    is_an_enum: bool = False
    supertypes: tuple[str, ...] = ()
    field_lines: list[int] = field(default_factory=list)  # Static fields have none.


class ControlKind(Enum):
    FOR = "for"
    WHILE = "while"
    CHOICE = "choice"  # This is an `if`, a `switch`, a `when` or a `match`.
    TRY = "try"
    OTHER = "other"


@dataclass(slots=True, eq=False)
class Control(Fact):
    """A statement that nests its body one level deeper. An `else if` is none."""

    kind: ControlKind
    outer: "Control | None"
    depth: int  # Each function counts from 1.
    doubtful_depth: int  # This also counts the levels that not everyone would.

    @property
    def is_a_loop(self) -> bool:
        return self.kind in (ControlKind.FOR, ControlKind.WHILE)


@dataclass(slots=True, eq=False)
class Branch(Fact):
    """An `else`, or one of its relatives."""

    keyword: str
    is_in_a_loop: bool  # A `return` here would end a loop.


@dataclass(slots=True, eq=False)
class Ternary(Fact):
    """A conditional expression."""


@dataclass(slots=True, eq=False)
class Command(Fact):
    """The arguments of a call that hands a command to the shell, as `os.system`."""

    last_line: int


@dataclass(slots=True, eq=False)
class Keyword(Fact):
    """An operator or a keyword that the language's query asks for."""

    word: str


@dataclass(slots=True, eq=False)
class Literal(Fact):
    """A number, or the text of a string or a pattern, between any escapes."""

    text: str


@dataclass(slots=True, eq=False)
class Variable(Fact):
    """The place that declares a variable or a parameter."""

    word: str
    holds_text: bool  # Its declared type is Java's `String`.
    is_taken_out: bool  # It only names an object's member, as in `const { a } = b`.


@dataclass(slots=True, eq=False)
class Assignment(Fact):
    """The giving of a value to variables, fields or an object's key."""

    adds: bool  # It adds a number, as `n++` and `n = n + 1` do.
    is_a_key: bool
    targets: tuple[str, ...] = ()


@dataclass(slots=True, eq=False)
class Use(Fact):
    """A place where the code uses a name.

    After `const { readLine: ask } = Console`, the word `ask` has the name
    `Console.readLine`, except in a function that has an `ask` of its own.
    """

    word: str
    name: Name
    is_a_member: bool  # It follows a dot.


@dataclass(slots=True, eq=False)
class Call(Use):
    """A call, a reference such as `A::b`, or a loop such as `for a in sys.stdin`."""

    is_awaited: bool = False
    is_returned: bool = False


@dataclass(slots=True, eq=False)
class Catch(Use):
    """The type in the head of a `catch`."""


AnyFact = TypeVar("AnyFact", bound=Fact)


@dataclass(eq=False)
class FileFacts:
    """One file's facts, in the order of its code. No comment or docstring has any."""

    name: str
    facts: list[Fact] = field(default_factory=list)
    # The parser goes on past a syntax error, so a half-written file has facts too.
    error_line: int | None = None
    ran_out_of_time: bool = False
    too_deep_line: int | None = None  # A file that nests beyond the limit has no facts.
    _of_kind: dict[type, list[Any]] = field(default_factory=dict, repr=False)

    @cached_property
    def stem(self) -> str:
        return PurePosixPath(self.name).stem

    def of(self, kind: type[AnyFact]) -> list[AnyFact]:
        if kind not in self._of_kind:
            self._of_kind[kind] = [
                fact for fact in self.facts if isinstance(fact, kind)
            ]
        return self._of_kind[kind]

    def has_keyword(self, word: str) -> bool:
        return any(keyword.word == word for keyword in self.of(Keyword))

    def classes_named(self, name: str) -> list[Class]:
        return [declared for declared in self.of(Class) if declared.name == name]
