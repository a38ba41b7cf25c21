"""Which line says that the program is ready for the next answer."""

from collections import defaultdict
from collections.abc import Hashable
from enum import Enum, auto
from typing import NamedTuple

from ..contract import RESULT, Kind
from .lines import Line
from .position import OVER, Position
from .recognition import ends_in_a_fall
from .reply import Reply


class Sign(Enum):
    """How ready the program looks while the awaited line is missing or unfinished."""

    UNFINISHED_CUE = auto()
    LONE_ERROR = auto()
    UNEXPECTED_CUE = auto()
    NO_CUE = auto()


class Pause(NamedTuple):
    """A point at which the output stops. Equal pauses look alike from outside."""

    sign: Sign
    shape: Hashable


class Cue:
    """The line awaited after one answer.

    A question counts only after the map or the error that must come before it,
    so one that is repeated or late is never taken for a second cue.
    """

    def __init__(self, position: Position, answer: str) -> None:
        self._refused = position.refuses(answer)
        self._moving = position.is_move(answer)
        self._usual = position.after(answer).cue

    def find(self, lines: list[Line]) -> int | None:
        """Return how many of the lines make the reply, if the cue is among them."""
        seen: dict[Kind, list[str]] = defaultdict(list)
        for count, line in enumerate(lines, start=1):
            if line.kind is self._awaited(seen):
                return count
            seen[line.kind].append(line.raw)
        return None

    def pause(self, lines: list[Line]) -> Pause:
        reply = Reply(lines)
        if count := self.find(lines):
            return Pause(Sign.UNFINISHED_CUE, _wording(lines[count - 1 :]))
        if self._refused and reply.has_lone_error:
            return Pause(Sign.LONE_ERROR, _wording(reply.since([Kind.ERROR]).lines))
        if reply.question or reply.has_result or Kind.ERROR in reply.kinds:
            return Pause(Sign.UNEXPECTED_CUE, (self._usual, *self._outline(reply)))
        return Pause(Sign.NO_CUE, self._outline(reply))

    def _awaited(self, seen: dict[Kind, list[str]]) -> Kind | None:
        if self._refused and not seen[Kind.ERROR]:
            return None
        if self._moving and not seen[Kind.ROW]:
            return None
        if self._moving and ends_in_a_fall(seen[Kind.ROW]):
            return Kind.ASK_RETRY
        if self._usual is OVER and not any(seen[kind] for kind in RESULT):
            return None
        return self._usual

    def _outline(self, reply: Reply) -> tuple[Hashable, ...]:
        rows = min(reply.kinds.count(Kind.ROW), 4)
        return self._refused, self._moving, reply.question, frozenset(reply.kinds), rows


def _wording(lines: list[Line]) -> tuple[str, ...]:
    return tuple(line.text for line in lines if line.text)
