"""Keeps what each statement of a file says, for the search for a line to quote."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from ..languages.grammar import words
from ..results import SourceLine
from .syntax_tree import TOP_LEVEL, SyntaxTree, Token

_PUNCTUATION = words("( ) { } . , ; : ' \" ` <string_start> <string_end>")
_ASSIGNING = words("= += -= ++ --")
_DECLARING = ("definition.name", "declaration.name")
_KEYS = words("pair.key enum_constant.name enum_entry")


class Function(NamedTuple):
    """A function with its callbacks, or else the code outside any function."""

    file: str
    classes: tuple[str, ...]  # These are round it.
    name: str  # This is empty outside any function.


@dataclass(eq=False, slots=True)
class Statement:
    """A simple statement, or the head of a compound one, such as `while (a < 3)`."""

    line: SourceLine
    outer: "Statement | None"  # This is the test, loop or declaration round it.
    function: Function
    # `n = f("a", 1)` has the words `n`, `=`, `f(`, `"a` and `"1`. A keyword is `<if>`.
    words: list[str] = field(default_factory=list)
    assigned: tuple[str, ...] = ()
    declared: tuple[str, ...] = ()  # These are new variables or parameters.

    @property
    def literals(self) -> list[str]:
        return [word for word in self.words if word.startswith('"')]

    @property
    def adds(self) -> bool:
        """Whether it adds a number to a variable, as `n++` and `n = n + 1` do."""
        *_, name, sign, last = "", "", "", *self.words
        is_a_sum = sign == "+=" or (sign == "+" and name in self.assigned)
        return "++" in self.words or (is_a_sum and last.upper() == last)

    def take(self, token: Token, following: str, is_new: bool) -> None:
        word, _, scope, role, literal = token
        if scope.function is not TOP_LEVEL:  # `const f = () => {` starts outside `f`.
            self.function = Function(scope.file, scope.classes, str(scope.function))
        if word in _PUNCTUATION:
            return
        if is_new:
            self.declared += (word,)
        if (
            (is_new and "parameter" not in role)
            or role in _KEYS
            or following in _ASSIGNING
        ):
            self.assigned += (word,)
        if literal:
            self.words.append(f'"{literal}')
        elif not role.endswith(_DECLARING):
            is_called = following == "(" and word.isidentifier()
            self.words.append(f"{word}(" if is_called else word)


def statements_of(tree: SyntaxTree) -> dict[int, Statement]:
    """Return the statement that each line of code belongs to, by the line's number."""
    by_start: dict[int, Statement] = {}
    by_line: dict[int, Statement] = {}
    top_level = Function(tree.name, (), "")
    for token, following in pairwise([*tree.tokens, *tree.tokens[:1]]):
        if token.scope.is_import or not token.scope.statements:
            continue
        start, *outer_starts = token.scope.statements
        if start not in by_start:
            outer = by_start.get(max(outer_starts, default=0))
            by_start[start] = Statement(SourceLine(tree.name, start), outer, top_level)
        by_start[start].take(
            token, following.word, token.role in tree.grammar.variables
        )
        by_line.setdefault(token.line, by_start[start])
    return by_line
