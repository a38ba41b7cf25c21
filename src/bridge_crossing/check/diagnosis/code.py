"""Holds a project's facts line by line, and says which others each line depends on.

It goes by names and not by types, so it only helps to choose a line to show.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from ..facts.following import reachable
from ..facts.records import (
    TOP_LEVEL,
    AnyFact,
    Assignment,
    Call,
    Control,
    Fact,
    FileFacts,
    Import,
    Keyword,
    Literal,
    Package,
    Use,
    Variable,
)
from ..results.records import SourceLine


class Body(NamedTuple):
    """A function with its callbacks, or else a file's code outside any function."""

    file: str
    classes: tuple[str, ...] = ()  # These are round the function.
    name: str = ""

    @property
    def title(self) -> str:
        """The name by which it is called. A constructor goes by its class's."""
        is_a_constructor = self.name in ("constructor", "__init__") and self.classes
        return self.classes[-1] if is_a_constructor else self.name


@dataclass(eq=False, slots=True)
class Statement:
    """The code on one line, such as `n += 1`, or the head `while (n < 3)`."""

    line: SourceLine
    body: Body
    facts: list[Fact] = field(default_factory=list)

    def of(self, kind: type[AnyFact]) -> list[AnyFact]:
        return [fact for fact in self.facts if isinstance(fact, kind)]

    @property
    def place(self) -> str:
        """The names of the file, the classes and the function, to match a pattern."""
        return " ".join([self.body.file, *self.body.classes, self.body.name])

    @property
    def words(self) -> list[str]:
        """The names on this line, as they are written."""
        return [fact.word for fact in self.facts if isinstance(fact, Use | Variable)]

    @property
    def texts(self) -> list[str]:
        """The strings and numbers on this line."""
        return [literal.text for literal in self.of(Literal)]

    @property
    def keywords(self) -> set[str]:
        return {keyword.word for keyword in self.of(Keyword)}

    @property
    def assigned(self) -> set[str]:
        """The names that get a value here. A constant's may span several lines."""
        constant = self.facts[0].scope.constant
        assignments = self.of(Assignment) or filter(None, [constant])
        return {target for assignment in assignments for target in assignment.targets}

    @property
    def adds(self) -> bool:
        return any(assignment.adds for assignment in self.of(Assignment))

    @property
    def controls(self) -> Iterator[Control]:
        """The controls that start on this line or hold it, the innermost first."""
        control = (self.of(Control) or self.facts[:1])[-1].scope.control
        while control:
            yield control
            control = control.outer


def words_in(statements: Iterable[Statement]) -> Iterator[str]:
    return (word for statement in statements for word in statement.words)


def variables_in(statements: Iterable[Statement]) -> set[str]:
    return {fact.word for statement in statements for fact in statement.of(Variable)}


class Code:
    """The statements of a project's sources."""

    def __init__(self, files: Iterable[FileFacts] = ()) -> None:
        self.files = {file.name: file for file in files if not file.error_line}
        self.statements = [
            statement
            for file in self.files.values()
            for statement in _statements_of(file)
        ]
        self.at = {statement.line: statement for statement in self.statements}
        self.bodies: dict[Body, list[Statement]] = defaultdict(list)
        for statement in self.statements:
            self.bodies[statement.body].append(statement)
        # Each name has the functions that bear it, and the statements that assign it.
        self._named: dict[str, list[Statement]] = defaultdict(list)
        self._values: dict[str, list[str]] = defaultdict(list)
        changing: set[str] = set()
        for body, statements in self.bodies.items():
            own = variables_in(statements if body.name else ())
            self._named[body.name] += statements
            changing |= own
            for statement in statements:
                for name in statement.assigned:
                    self._values[name] += statement.texts
                    self._named[name] += [] if name in own else [statement]
                if body.name or statement.adds:
                    changing |= statement.assigned
        for name in changing:
            self._values.pop(name, None)

    def named(self, name: str) -> list[Statement]:
        return self._named.get(name, [])

    def values_of(self, name: str) -> list[str]:
        """Return the strings and numbers of a constant, which is never set again."""
        return self._values.get(name, [])

    def is_a_constant(self, statement: Statement) -> bool:
        return any(map(self.values_of, statement.assigned))

    def is_in_a_helper(self, line: SourceLine) -> bool:
        """Whether a line's function is just one call, with no Korean text."""
        body = self.bodies[self.at[line].body] if line in self.at else []
        if sum(len(statement.of(Call)) for statement in body) != 1:
            return False
        texts = [text for statement in body for text in statement.texts]
        texts += chain(*map(self.values_of, words_in(body)))
        return "".join(texts).isascii() and line.number < body[0].line.number + 3

    def upstream_of(self, starts: Iterable[Statement]) -> Iterator[Statement]:
        """Yield these statements, and then all that call or use them, in order."""
        queue, followed = list(starts), set()
        for statement in queue:
            yield statement
            if (key := (statement.body, *statement.assigned)) not in followed:
                followed.add(key)
                queue += self.users_of(statement)

    def users_of(self, statement: Statement) -> list[Statement]:
        """Return the statements that name a statement's function, or its constant."""
        body = statement.body
        names = {body.title} if body.name else statement.assigned
        if not body.name and statement.of(Call):  # A field gets its value in `new`.
            names |= set(statement.facts[0].scope.class_names)
        return [
            self.at[use.source_line]
            for name in sorted(names)
            for use in self._uses[name]
            if self._may_mean(use, statement)
        ]

    def _may_mean(self, use: Use, statement: Statement) -> bool:
        """Whether a use of the right word may be of this function or constant."""
        file, _, function = statement.body
        if function:  # On the JVM, a function's bare name is a variable's or a type's.
            return isinstance(use, Call) or not file.endswith((".java", ".kt"))
        scope = statement.facts[-1].scope
        table = scope.constant and scope.constant.scope.constant
        owners = [self.files[file].stem, *scope.class_names]
        is_bare = not use.is_a_member or use.name.qualifier == "this"
        is_mine = use.name.qualifier in [*owners, *(table.targets if table else ())]
        is_unique = len(self.named(use.word)) < 2 and (is_bare or use.word.isupper())
        return is_mine or is_unique or (is_bare and use.scope.file == file)

    @cached_property
    def _uses(self) -> dict[str, list[Use]]:
        uses = defaultdict(list)
        for statement in self.statements:
            for use in statement.of(Use):
                uses[use.word].append(use)
        return uses

    def leading_to(self, starts: list[Statement]) -> list[Statement]:
        """Return these statements, and then all that their names lead to, in order."""
        names = reachable(words_in(starts), lambda name: words_in(self.named(name)))
        return list(chain(starts, *map(self.named, names)))


def _statements_of(file: FileFacts) -> list[Statement]:
    """Return a statement for each line that has a fact, apart from the imports."""
    headers = {
        fact.line for fact in file.of(Import) if fact.variables or not fact.is_a_call
    }
    headers.update(package.line for package in file.of(Package))
    found: dict[int, Statement] = {}
    for fact in file.facts:
        scope = fact.scope
        is_a_header = fact.line in headers and scope.function is TOP_LEVEL
        # `const { UP } = LANES` only brings a constant near, as an import does.
        if is_a_header or (isinstance(fact, Variable) and fact.is_taken_out):
            continue
        if fact.line not in found:
            found[fact.line] = Statement(fact.source_line, Body(file.name))
        statement = found[fact.line]
        statement.facts.append(fact)
        if scope.function is not TOP_LEVEL:  # `const f = () => {` starts outside `f`.
            statement.body = Body(file.name, scope.class_names, str(scope.function))
    return list(found.values())
