"""Talking to a program that nothing marks: its readiness is guessed from its words."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from ..process.process import Process
from .contract import ERROR_PREFIX, RESULT, LineKind, Position, Stage
from .dialogue import Deadlines, Dialogue
from .lines import Line
from .turn import Ending, Reply, Turn, ends_in_a_fall

_GRACE = 0.25  # Seconds for a line end, a prompt, or the question after an error.
_MOMENT = 0.02  # Seconds for a second error line.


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


@dataclass
class Patience:
    """What one game teaches the next. Each kind of pause is waited out once."""

    waits_for_prompts: bool = False
    drops_early_answers: bool = False
    led_to_nothing: set[Pause] = field(default_factory=set)


class PossiblePrompt(Exception):
    """A reply starts with text that may have been there before the answer."""


class Cue:
    """The line which says that the program is ready for the next answer.

    A question counts only after the map or the error that must come before it, so one
    that is repeated or late is never taken for a second cue.
    """

    def __init__(self, position: Position, answer: str) -> None:
        self._refused = position.refuses(answer)
        self._moving = position.is_move(answer)
        self._starting = position.stage is Stage.START
        self._usual = position.after(answer).stage
        self._context = (position.stage, self._refused)

    def find(self, lines: Sequence[Line]) -> int | None:
        """Return how many of the lines make the reply, if the cue is among them."""
        kinds, rows = [], []
        for count, line in enumerate(lines, start=1):
            kinds.append(line.kind)
            if line.kind is LineKind.ROW:
                rows.append(line.raw)
            if self._is_complete(kinds, rows):
                return count
        return None

    def pause(self, lines: Sequence[Line]) -> Pause:
        reply = Reply(lines)
        if count := self.find(lines):
            rest = lines[count - 1 :]
            prompt = "".join(line.raw for line in rest if not line.ended)
            kinds = tuple(line.kind for line in rest)
            # A prompt or a count may hold a number that changes.
            shape = self._context, kinds, re.sub(r"\d+", "0", prompt)
            return Pause(Readiness.ASKED, shape)
        if self._refused and reply.has_lone_error:
            error = (
                line.raw for line in reply.since([LineKind.ERROR]).lines if line.raw
            )
            return Pause(Readiness.LONE_ERROR, tuple(error))
        rows = min(reply.kinds.count(LineKind.ROW), 4)
        outline = self._context, reply.question, frozenset(reply.kinds), rows
        if reply.question or reply.has_result or LineKind.ERROR in reply.kinds:
            return Pause(Readiness.ASTRAY, (self._usual, outline))
        return Pause(Readiness.NONE, outline)

    def _is_complete(self, kinds: list[LineKind], rows: list[str]) -> bool:
        if kinds[-1] in (LineKind.EMPTY, LineKind.OTHER, LineKind.ROW, LineKind.ERROR):
            return False
        if self._starting:  # In Node, a question asked on loading comes out first.
            return LineKind.GREETING in kinds and LineKind.ASK_LENGTH in kinds
        if (self._refused and LineKind.ERROR not in kinds) or (
            self._moving and not rows
        ):
            return False
        if self._moving and ends_in_a_fall(rows):
            return kinds[-1] is LineKind.ASK_RETRY
        if self._usual is Stage.OVER:
            return kinds[-1] is LineKind.ATTEMPTS and any(
                one in kinds for one in RESULT
            )
        return kinds[-1] is self._usual.value


class CuedDialogue(Dialogue):
    def __init__(
        self, process: Process, deadlines: Deadlines, patience: Patience
    ) -> None:
        super().__init__(process, deadlines)
        self._patience = patience
        self._last = Reply()

    def exchange(self, position: Position, answer: str) -> Turn:
        patience = self._patience
        reply = self._reply_to(position, answer)
        # Node drops an answer sent between an error and a question that comes late.
        is_late = reply.ending is Ending.CUE and reply.kinds == [position.stage.value]
        if is_late and position.just_refused and self._last.has_lone_error:
            patience.drops_early_answers = True
            patience.led_to_nothing.clear()
            reply = reply.then(self._reply_to(position, answer))
        if reply.is_final and reply.ending is Ending.CUE:
            reply = self.hang_up(reply)
        self._last = reply
        turn = Turn(position, answer, reply)
        # Waiting for prompts takes time, so it starts only at a sign of one.
        if not patience.waits_for_prompts and _may_start_with_a_prompt(turn):
            patience.waits_for_prompts = True
            patience.led_to_nothing.clear()
            raise PossiblePrompt
        return turn

    def _reply_to(self, position: Position, answer: str) -> Reply:
        """What follows the cue waits for the next reply, so timing does not matter."""
        self._send(position, answer)
        cue, buffer = Cue(position, answer), self._buffer
        while self._patience.waits_for_prompts or not (
            count := cue.find(buffer.finished)
        ):
            pause = cue.pause(buffer.everything())
            if not self._hears_more(self._seconds_at(pause)):
                return self._stopped_at(pause)
        self._note_reply()
        return Reply(buffer.take(count))

    def _seconds_at(self, pause: Pause) -> float:
        deadlines, is_error = self._deadlines, pause.readiness is Readiness.LONE_ERROR
        if pause.readiness is Readiness.NONE:
            return deadlines.seconds_for(pause) - self._elapsed
        if pause in self._patience.led_to_nothing:
            seconds = _MOMENT if is_error else 0
        elif pause.readiness is Readiness.ASTRAY or (
            is_error and self._patience.drops_early_answers
        ):
            seconds = max(1, deadlines.timeout / 4) + 4 * deadlines.slowest
        else:
            seconds = _GRACE
        return min(seconds, deadlines.timeout - self._elapsed)

    def _stopped_at(self, pause: Pause) -> Reply:
        has_ended = self._process.exit_code is not None
        is_ready = pause.readiness is not Readiness.NONE and not has_ended
        if self._is_flooded() or not (is_ready or pause.readiness is Readiness.ASKED):
            return self._broken_off(pause, Ending.SILENCE)
        self._note_reply()
        self._patience.led_to_nothing.add(pause)
        buffer = self._buffer
        if Reply(buffer.finished).has_result and Reply(buffer.everything()).is_final:
            # The last line may yet get its end, before the exit.
            return Reply(buffer.take(len(buffer.finished)))
        return Reply(buffer.take_everything())


def _may_start_with_a_prompt(turn: Turn) -> bool:
    if turn.before.stage is Stage.START or not turn.reply.lines:
        return False
    first = turn.reply.lines[0].raw
    return (
        bool(first)
        and not first.startswith(ERROR_PREFIX)
        and first not in turn.expected
    )
