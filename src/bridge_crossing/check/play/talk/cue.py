"""The cue: the line which says that the program is ready for the next answer."""

import re
from collections.abc import Hashable
from enum import Enum, auto
from typing import NamedTuple

from ..contract import RESULT, Kind, Stage
from .lines import Line
from .position import Position
from .recognition import ends_in_a_fall
from .reply import Reply


class Readiness(Enum):
    """How ready the program looks where its output stops."""

    ASKED = auto()  # A line end or a prompt may yet follow.
    LONE_ERROR = auto()
    ASTRAY = auto()  # It printed a question, an error or a result, but not the cue.
    NONE = auto()


class Pause(NamedTuple):
    """A point at which the output stops. Equal pauses look alike from outside."""

    readiness: Readiness
    shape: Hashable


class Cue:
    """A question counts only after the map or the error that must come before it.

    So one that is repeated or late is never taken for a second cue.
    """

    def __init__(self, position: Position, answer: str) -> None:
        self._refused = position.refuses(answer)
        self._moving = position.is_move(answer)
        self._starting = position.stage is Stage.START
        self._usual = position.after(answer).stage
        self.context = (position.stage, self._refused)

    def find(self, lines: list[Line]) -> int | None:
        """Return how many of the lines make the reply, if the cue is among them."""
        kinds, rows = [], []
        for count, line in enumerate(lines, start=1):
            kinds.append(line.kind)
            if line.kind is Kind.ROW:
                rows.append(line.raw)
            if self._is_complete(kinds, rows):
                return count
        return None

    def pause(self, lines: list[Line]) -> Pause:
        reply = Reply(lines)
        if count := self.find(lines):
            return Pause(Readiness.ASKED, (self.context, _layout(lines[count - 1 :])))
        if self._refused and reply.has_lone_error:
            return Pause(Readiness.LONE_ERROR, _wording(reply.since([Kind.ERROR])))
        if reply.question or reply.has_result or Kind.ERROR in reply.kinds:
            return Pause(Readiness.ASTRAY, (self._usual, self._outline(reply)))
        return Pause(Readiness.NONE, self._outline(reply))

    def _is_complete(self, kinds: list[Kind], rows: list[str]) -> bool:
        if kinds[-1] in (Kind.EMPTY, Kind.OTHER, Kind.ROW, Kind.ERROR):
            return False
        if self._starting:  # In Node, a question asked on loading comes out first.
            return Kind.GREETING in kinds and Kind.ASK_LENGTH in kinds
        if (self._refused and Kind.ERROR not in kinds) or (self._moving and not rows):
            return False
        return self._is_awaited(kinds, self._moving and ends_in_a_fall(rows))

    def _is_awaited(self, kinds: list[Kind], fell: bool) -> bool:
        if fell:
            return kinds[-1] is Kind.ASK_RETRY
        if self._usual is Stage.OVER:
            return kinds[-1] is Kind.ATTEMPTS and any(one in kinds for one in RESULT)
        return kinds[-1] is self._usual.value

    def _outline(self, reply: Reply) -> Hashable:
        rows = min(reply.kinds.count(Kind.ROW), 4)
        return self.context, reply.question, frozenset(reply.kinds), rows


def _layout(lines: list[Line]) -> Hashable:
    """A prompt or a count may hold a number that changes."""
    unfinished = "".join(line.raw for line in lines if not line.ended)
    return tuple(line.kind for line in lines), re.sub(r"\d+", "0", unfinished)


def _wording(reply: Reply) -> Hashable:
    return tuple(line.raw for line in reply.lines if line.raw)
