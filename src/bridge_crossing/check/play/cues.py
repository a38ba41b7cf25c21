"""Talks to a command with no stand-in, by guessing its readiness from its words."""

import re
from collections.abc import Hashable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from ..process.process import Process
from .contract import ERROR_PREFIX, RESULT, LineKind, Position, Stage
from .dialogue import Deadlines, Dialogue
from .lines import Line
from .reply import Ending, Reply, ends_in_a_fall
from .turn import Turn

_SECONDS_FOR_THE_REST = 0.25  # A line end, a prompt or a repeated question may follow.
_SECONDS_FOR_A_SECOND_ERROR = 0.02
_NEVER_A_CUE = (LineKind.EMPTY, LineKind.OTHER, LineKind.ERROR)


class Readiness(Enum):
    """How ready for an answer a program looks, where its output stops."""

    ASKED = auto()  # The right question is out, but a line end or a prompt may follow.
    LONE_ERROR = auto()  # An error is out, and the question may not be repeated.
    ASTRAY = auto()  # Some question, error or result is out, but not the one due.
    NONE = auto()


class Pause(NamedTuple):
    """A point at which the output stops. Equal pauses look alike from outside."""

    readiness: Readiness
    shape: Hashable


class Habits:
    """What the games so far have shown about the timing of one program's output."""

    shows_prompts = False  # The program may print a prompt, such as "> ", as it reads.
    drops_early_answers = False  # The program loses an answer sent before its question.

    def __init__(self) -> None:
        # Nothing more came after these pauses, so they need not be waited out again.
        self.final_pauses: set[Pause] = set()


class PossiblePrompt(Exception):
    """Raised to restart a game, when a reply begins with what may be a late prompt."""


class Cue:
    """Finds the line which shows that the program is ready for the next answer.

    A question counts only after the map or the error that must come before it. So one
    that is repeated, or that comes late, is never taken for a second cue.
    """

    def __init__(self, position: Position, answer: str) -> None:
        self._stage, self._next_stage = position.stage, position.after(answer).stage
        self._is_bad, self._is_move = position.refuses(answer), position.is_move(answer)

    def find(self, lines: Sequence[Line]) -> int:
        """Return the number of lines through the cue, or 0 if it is not out yet."""
        kinds, rows = [], []
        for line in lines:
            kinds.append(line.kind)
            if line.kind is LineKind.ROW:
                rows.append(line.raw)
            elif line.kind not in _NEVER_A_CUE and self._is_complete(kinds, rows):
                return len(kinds)
        return 0

    def pause_after(self, lines: Sequence[Line]) -> Pause:
        reply, point = Reply(lines), (self._stage, self._is_bad)
        if count := self.find(lines):
            rest = lines[count - 1 :]
            prompt = "".join(line.raw for line in rest if not line.ended)
            kinds = tuple(line.kind for line in rest)
            # A prompt or a count may hold a number that changes from turn to turn.
            return Pause(Readiness.ASKED, (point, kinds, re.sub(r"\d+", "0", prompt)))
        if self._is_bad and reply.has_lone_error:
            error = (line.raw for line in reply.since(LineKind.ERROR).lines if line.raw)
            return Pause(Readiness.LONE_ERROR, tuple(error))
        outline = point, reply.question, frozenset(reply.kinds), min(len(reply.rows), 4)
        if reply.question or reply.has_result or reply.has_error:
            return Pause(Readiness.ASTRAY, (self._next_stage, outline))
        return Pause(Readiness.NONE, outline)

    def _is_complete(self, kinds: list[LineKind], rows: list[str]) -> bool:
        if self._stage is Stage.START:  # In Node, the greeting may come second.
            return LineKind.GREETING in kinds and LineKind.ASK_LENGTH in kinds
        if self._is_move and ends_in_a_fall(rows):
            return kinds[-1] is LineKind.ASK_RETRY
        if (self._is_bad and LineKind.ERROR not in kinds) or (
            self._is_move and not rows
        ):
            return False
        if self._next_stage is Stage.OVER:
            has_result = any(kind in kinds for kind in RESULT)
            return has_result and kinds[-1] is LineKind.ATTEMPTS
        return kinds[-1] is self._next_stage.question


class CuedDialogue(Dialogue):
    """A dialogue with a command, which gets each answer once its cue is out."""

    def __init__(self, process: Process, deadlines: Deadlines, habits: Habits) -> None:
        super().__init__(process, deadlines)
        self._habits, self._last_reply = habits, Reply()

    def _marked_ending(self) -> None:
        """Ignore the marks of a project that makes only some of its reads unseen."""

    def exchange(self, position: Position, answer: str) -> Turn:
        habits, reply = self._habits, self._reply_to(position, answer)
        # Node drops an answer that is sent between an error and a question that comes
        # late. That question is then the whole reply, and the answer must go in again.
        is_late = reply.ending is Ending.CUE and reply.kinds == [
            position.stage.question
        ]
        if is_late and position.just_refused and self._last_reply.has_lone_error:
            habits.drops_early_answers = True
            habits.final_pauses.clear()
            reply = reply.then(self._reply_to(position, answer))
        if reply.is_final and reply.ending is Ending.CUE:
            reply = self.hang_up(reply)
        self._last_reply, turn = reply, Turn(position, answer, reply)
        # Waiting for prompts takes time, so it starts only at a sign of one: a reply
        # whose first line is unexpected, as "> [ O ]" is.
        first = (
            reply.lines[0].raw
            if reply.lines and position.stage is not Stage.START
            else ""
        )
        is_expected = first in ("", *turn.expected) or first.startswith(ERROR_PREFIX)
        is_stuck = not reply.is_waiting and set(reply.kinds) <= {LineKind.OTHER}
        if not (is_expected or is_stuck or habits.shows_prompts):
            self._deadlines.hangs.clear()  # Neither this game nor its hang will count.
            habits.shows_prompts = True
            habits.final_pauses.clear()
            raise PossiblePrompt
        return turn

    def _reply_to(self, position: Position, answer: str) -> Reply:
        """Send an answer, and hear up to the cue. Later lines go to the next reply."""
        self._send(position, answer)
        cue, buffer = Cue(position, answer), self._buffer
        while self._habits.shows_prompts or not (count := cue.find(buffer.finished)):
            pause = cue.pause_after(buffer.everything())
            if not self._hear_more(self._seconds_at(pause)):
                return self._reply_up_to(pause)
        self._note_reply_time()
        return Reply(buffer.take(count))

    def _seconds_at(self, pause: Pause) -> float:
        """Return how much longer to wait at this pause for more output."""
        deadlines, is_error = self._deadlines, pause.readiness is Readiness.LONE_ERROR
        if pause.readiness is Readiness.NONE:
            return self._seconds_left_at(self._point(Reply()))
        seconds = _SECONDS_FOR_THE_REST
        if pause in self._habits.final_pauses:
            seconds = _SECONDS_FOR_A_SECOND_ERROR * is_error
        elif pause.readiness is Readiness.ASTRAY or (
            is_error and self._habits.drops_early_answers
        ):
            seconds = deadlines.brief(max(1, deadlines.timeout / 4)).timeout
        if pause.readiness is Readiness.ASTRAY:
            return min(seconds, self._seconds_left_at(self._point(Reply())))
        return min(seconds, deadlines.timeout - self._elapsed)

    def _reply_up_to(self, pause: Pause) -> Reply:
        """Return the reply of a program that has printed nothing after this pause."""
        is_running = self._process.exit_code is None
        is_ready = pause.readiness is Readiness.ASKED or (
            is_running and pause.readiness is not Readiness.NONE
        )
        if self._is_flooded() or self._process.passed_memory_limit or not is_ready:
            return self._broken_off(self._point(Reply()), Ending.SILENCE)
        self._note_reply_time()
        self._habits.final_pauses.add(pause)
        buffer = self._buffer
        if Reply(buffer.finished).has_result and Reply(buffer.everything()).is_final:
            # The result's last line may yet get its line end, just before the exit.
            return Reply(buffer.take(len(buffer.finished)))
        return Reply(buffer.take_everything())
