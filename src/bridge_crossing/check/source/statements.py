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
    """The code on one line, such as `n += 1`, or the head `while (n < 3)`."""

    line: SourceLine
    outer: "Statement | None"  # The statement round this line starts there.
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
        if is_new:
            self.declared += (word,)
        is_set = role in _KEYS or following in _ASSIGNING or "++" in self.words
        if word.isidentifier() and (is_set or (is_new and "parameter" not in role)):
            self.assigned += (word,)
        if literal:
            self.words.append(f'"{literal}')
        elif not role.endswith(_DECLARING):
            is_called = following == "(" and word.isidentifier()
            self.words.append(f"{word}(" if is_called else word)


def statements_of(tree: SyntaxTree) -> list[Statement]:
    """Return the statement on each line that has more than brackets."""
    found: dict[int, Statement] = {}
    for token, following in pairwise([*tree.tokens, *tree.tokens[:1]]):
        number, scope = token.line, token.scope
        if scope.is_import or token.word in _PUNCTUATION:
            continue
        if number not in found:
            above = [start for start in scope.statements if start < number]
            outer = found.get(max(above, default=0))
            # A constant's value may stand on the line after its name.
            found[number] = Statement(
                SourceLine(tree.name, number),
                outer,
                Function(tree.name, (), ""),
                assigned=outer.assigned
                if outer and number not in scope.statements
                else (),
            )
        found[number].take(token, following.word, token.role in tree.grammar.variables)
    return list(found.values())
