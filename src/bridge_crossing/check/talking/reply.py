"""What the program printed after one answer."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import pairwise

from ..contract import QUESTIONS, RESULT, Kind
from .lines import Line


class Ending(Enum):
    """Why the checker stopped listening."""

    CUE = auto()
    EXIT = auto()
    TIMEOUT = auto()
    FLOOD = auto()
    KNOWN_HANG = auto()  # It hung like this before, so the wait was cut short.


@dataclass(frozen=True)
class Reply:
    lines: list[Line]
    ending: Ending = Ending.CUE
    status: int | None = None
    error_output: str = ""
    input_closed: bool = False

    @cached_property
    def kinds(self) -> list[Kind]:
        """The kinds of the lines, in order, without the empty ones."""
        return [line.kind for line in self.lines if line.kind is not Kind.EMPTY]

    @cached_property
    def question(self) -> Kind | None:
        """The last question: any before it did not wait for an answer."""
        return next((kind for kind in reversed(self.kinds) if kind in QUESTIONS), None)

    @cached_property
    def has_result(self) -> bool:
        return any(kind in RESULT for kind in self.kinds)

    @property
    def is_final(self) -> bool:
        """Whether it gives a result and asks nothing after it."""
        return self.has_result and self.since(RESULT).question is None

    @property
    def has_lone_error(self) -> bool:
        """Whether it gives an error and asks nothing after it."""
        return Kind.ERROR in self.kinds and self.since([Kind.ERROR]).question is None

    def texts(self, kind: Kind) -> list[str]:
        return [line.text for line in self.lines if line.kind is kind]

    def shows(self, rows: list[str]) -> bool:
        upper, lower = rows
        return (upper, lower) in pairwise(self.texts(Kind.ROW))

    def until(self, kinds: Collection[Kind]) -> "Reply":
        """The part before the first line of these kinds."""
        return Reply(self.lines[: self._first(kinds)])

    def since(self, kinds: Collection[Kind]) -> "Reply":
        """The part from the first line of these kinds."""
        return Reply(self.lines[self._first(kinds) :])

    def _first(self, kinds: Collection[Kind]) -> int:
        places = (place for place, line in enumerate(self.lines) if line.kind in kinds)
        return next(places, len(self.lines))
