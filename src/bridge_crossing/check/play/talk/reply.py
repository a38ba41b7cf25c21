"""What the program printed after one answer."""

from collections.abc import Collection
from enum import Enum, auto
from itertools import pairwise

from ..contract import QUESTIONS, RESULT, Kind
from .lines import Line


class Ending(Enum):
    """Why the checker stopped listening."""

    CUE = auto()  # By what it printed, the program is ready for an answer.
    READ = auto()  # A stand-in library says that it is.
    EXIT = auto()
    LEFT_OPEN = auto()  # It has no more to do, but its open input keeps it alive.
    TIMEOUT = auto()
    FLOOD = auto()


class Reply:
    input_closed = False
    error_output = b""

    def __init__(
        self, lines: list[Line], ending: Ending = Ending.CUE, code: int | None = None
    ) -> None:
        self.lines = lines
        self.ending = ending
        self.exit_code = code
        self.kinds = [line.kind for line in lines if line.kind is not Kind.EMPTY]
        self.has_result = Kind.HEADING in self.kinds or Kind.OUTCOME in self.kinds

    @property
    def question(self) -> Kind | None:
        """The last question: any before it did not wait for an answer."""
        for kind in reversed(self.kinds):
            if kind in QUESTIONS:
                return kind
        return None

    @property
    def is_waiting(self) -> bool:
        return self.ending in (Ending.CUE, Ending.READ) and not self.input_closed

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

    def shows(self, rows: tuple[str, str]) -> bool:
        return rows in pairwise(self.texts(Kind.ROW))

    def before_result(self) -> "Reply":
        if not self.has_result:
            return self
        return Reply(self.lines[: self._first(RESULT)])

    def since(self, kinds: Collection[Kind]) -> "Reply":
        """The part from the first line of these kinds."""
        return Reply(self.lines[self._first(kinds) :])

    def then(self, rest: "Reply") -> "Reply":
        return Reply(self.lines + rest.lines, rest.ending, rest.exit_code)

    def _first(self, kinds: Collection[Kind]) -> int:
        places = (place for place, line in enumerate(self.lines) if line.kind in kinds)
        return next(places, len(self.lines))
