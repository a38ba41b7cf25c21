"""What a program printed after one answer, and how that output came to an end."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import dropwhile, pairwise, takewhile

from ..process.protocol import Mark, last_mark
from .contract import QUESTIONS, RESULT, LineKind, Rows
from .lines import Line


class Ending(Enum):
    """Why the checker stopped listening to a reply."""

    CUE = auto()  # The program's words show that it is ready for an answer.
    READ = auto()  # The stand-in says that the program is reading.
    SILENCE = auto()  # A command has gone quiet, so it may be reading or be stuck.
    HANG = auto()  # The program is stuck, since its stand-in would have marked a read.
    EXIT = auto()
    LEFT_OPEN = auto()  # The program has no more to do, but its input keeps it alive.
    FLOOD = auto()  # The output does not stop.
    MEMORY = auto()  # The checker has ended the program at its memory limit.
    UNAWAITED = auto()  # The result is out, and an earlier game never ended after it.
    ABANDONED = auto()  # The reply looked like an earlier hang, and got a brief wait.


@dataclass(frozen=True)
class Reply:
    """The lines that a program printed after one answer, or at its start."""

    lines: Sequence[Line] = ()
    ending: Ending = Ending.CUE
    exit_code: int | None = None
    input_closed: bool = False  # The checker closed the input to let the program end.
    marks: Sequence[Mark] = ()

    @cached_property
    def kinds(self) -> list[LineKind]:
        """The kind of each line that is not empty."""
        return [line.kind for line in self.lines if line.kind is not LineKind.EMPTY]

    @cached_property
    def rows(self) -> list[str]:
        return self.texts(LineKind.ROW)

    @property
    def has_error(self) -> bool:
        return LineKind.ERROR in self.kinds

    @cached_property
    def has_result(self) -> bool:
        return any(kind in self.kinds for kind in RESULT)

    @cached_property
    def question(self) -> LineKind | None:
        """The last question, the only one that can be waiting for an answer."""
        return next((kind for kind in reversed(self.kinds) if kind in QUESTIONS), None)

    @property
    def is_waiting(self) -> bool:
        return self.ending in (Ending.CUE, Ending.READ) and not self.input_closed

    @property
    def timed_out(self) -> bool:
        return self.ending in (Ending.SILENCE, Ending.HANG, Ending.ABANDONED)

    @property
    def is_flood(self) -> bool:
        return self.ending is Ending.FLOOD

    @property
    def is_final(self) -> bool:
        """Whether the reply gives a result, and asks nothing after it."""
        return self.has_result and not self.since(*RESULT).question

    @property
    def has_lone_error(self) -> bool:
        """Whether the reply gives an error, and asks nothing after it."""
        return self.has_error and not self.since(LineKind.ERROR).question

    @cached_property
    def before_result(self) -> "Reply":
        return Reply(list(takewhile(lambda line: line.kind not in RESULT, self.lines)))

    @cached_property
    def result(self) -> "Reply":
        """The part from the result's heading on, without debugging lines above that."""
        return self.since(LineKind.HEADING) if LineKind.HEADING in self.kinds else self

    def since(self, *kinds: LineKind) -> "Reply":
        """Return the part that starts at the first line of one of these kinds."""
        return Reply(list(dropwhile(lambda line: line.kind not in kinds, self.lines)))

    def texts(self, *kinds: LineKind) -> list[str]:
        return [line.text for line in self.lines if line.kind in kinds]

    def marked(self, word: str) -> Mark | None:
        return last_mark(self.marks, word)

    def shows(self, rows: Rows) -> bool:
        """Whether the reply holds exactly this map, with one row after the other."""
        return rows in list(pairwise(self.rows))

    def then(self, rest: "Reply", input_closed: bool = False) -> "Reply":
        """Return this reply and its continuation as one."""
        lines = [*self.lines, *rest.lines]
        return Reply(lines, rest.ending, rest.exit_code, input_closed)


def ends_in_a_fall(rows: Sequence[str]) -> bool:
    """Whether the last cell of the last map holds an X, however the map is drawn."""
    return any("X" in row.rpartition("|")[2].upper() for row in rows[-2:])
