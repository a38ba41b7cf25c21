"""Holds a project's statements, and says which others each of them depends on.

It goes by names and not by types, so it only helps to choose a line to show.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain

from ..results import SourceLine
from ..source.codebase import Outline
from ..source.statements import Function, Statement


class Code:
    """The statements of a project's sources."""

    def __init__(self, outlines: Iterable[Outline] = ()) -> None:
        self.statements = [one for outline in outlines for one in outline.statements]
        self.at = {statement.line: statement for statement in self.statements}
        self.bodies: dict[Function, list[Statement]] = defaultdict(list)
        for statement in self.statements:
            self.bodies[statement.function].append(statement)
        # Each name has the functions that bear it, and the statements that assign it.
        self._named: dict[str, list[Statement]] = defaultdict(list)
        self._values: dict[str, list[str]] = defaultdict(list)
        changing: set[str] = set()
        for function, body in self.bodies.items():
            own = {name for one in body if function.name for name in one.declared}
            self._named[function.name] += body
            for statement in body:
                for name in statement.assigned:
                    self._values[name] += statement.literals
                    self._named[name] += [] if name in own else [statement]
                if function.name or statement.adds:
                    changing.update(statement.assigned, statement.declared)
        for name in changing:
            self._values.pop(name, None)

    def named(self, name: str) -> list[Statement]:
        return self._named.get(name.rstrip("("), [])

    def values_of(self, name: str) -> list[str]:
        """Return the strings and numbers of a constant, which is never set again."""
        return self._values.get(name, [])

    def is_a_constant(self, statement: Statement) -> bool:
        return any(map(self.values_of, statement.assigned))

    def is_in_a_helper(self, line: SourceLine) -> bool:
        """Whether a line's function is just one call, with no Korean text."""
        body = self.bodies[self.at[line].function] if line in self.at else []
        words = [word for statement in body for word in statement.words]
        calls = [word for word in words if word.endswith("(")]
        text = "".join(chain(words, *map(self.values_of, words)))
        return (
            len(calls) == 1 and text.isascii() and line.number < body[0].line.number + 3
        )

    def leading_to(self, starts: Iterable[Statement]) -> Iterator[Statement]:
        """Yield these statements, and then all that their names lead to, in order."""
        queue, followed = list(starts), set()
        for statement in queue:
            yield statement
            for word in statement.words:
                if word not in followed:
                    followed.add(word)
                    queue += self.named(word)
