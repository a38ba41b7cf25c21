"""The frozen record of a game, in which each answer and its reply make a turn."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import pairwise

from ..results.records import Obstacle
from .contract import (
    ANY_ERROR,
    ERROR_PREFIX,
    SENTENCES,
    LineKind,
    Position,
    Rows,
    Stage,
    map_rows,
)
from .reply import Ending, Reply, ends_in_a_fall

_LONGEST_FOLLOWED = 25  # A bridge that is too long is followed for this many steps.
SIGN_OF_NO_MEMORY = "(?i)out ?of ?memory|MemoryError"


class TurnKind(Enum):
    """What happened in a turn."""

    START = auto()
    LENGTH = auto()
    STEP = auto()  # A move was safe, and the bridge goes on.
    FALL = auto()
    WIN = auto()
    EARLY_RESULT = auto()  # A safe step before the last one ended the game.
    OVERRUN = auto()  # A safe last step was followed by another move question.
    NO_MOVE = auto()  # Nothing in the reply shows that a good move was taken.
    RETRY = auto()
    QUIT = auto()
    BAD_ANSWER = auto()


# In these turns, a correct game prints these lines before its question.
_LEAD_INS = {
    TurnKind.START: [SENTENCES[LineKind.GREETING], ""],
    TurnKind.LENGTH: [""],
    TurnKind.BAD_ANSWER: [ANY_ERROR],
}


@dataclass(frozen=True, eq=False)
class Turn:
    """One answer, with the position before it and the program's reply to it."""

    before: Position
    answer: str
    reply: Reply

    @cached_property
    def due(self) -> Position:
        """Where a correct game would now be, going by the program's own O or X."""
        if not self.is_move:
            return self.before.after(self.answer)
        due = self.before.after(self.answer, self._fell())
        if not self._shows_clearly(due):
            due = due._replace(is_doubted=True)
        return due if due.stage is Stage.MOVE else due._replace(last_map=self.map)

    @cached_property
    def kind(self) -> TurnKind:
        if self.is_bad_answer:
            return TurnKind.BAD_ANSWER
        if self.is_move:
            return self._kind_of_move()
        if self.stage is Stage.COMMAND:
            return TurnKind.RETRY if self.answer == "R" else TurnKind.QUIT
        return TurnKind.LENGTH if self.answer else TurnKind.START

    @cached_property
    def next_position(self) -> Position | None:
        """Where play goes on from, or None if this turn is the game's last."""
        due = self.due
        if not self.reply.is_waiting or self.kind is TurnKind.NO_MOVE:
            return None
        if self.kind is TurnKind.OVERRUN and len(due.path) < _LONGEST_FOLLOWED:
            return due._replace(stage=Stage.MOVE, overrun=due.overrun + 1)
        if due.stage is Stage.OVER or self.accepted_bad_answer:
            return None
        # A read with no word after a bad answer may be for this question or the next.
        is_unclear = self.is_bad_answer and not self.reply.kinds
        goes_on = self.asked_as_due or (self.reads_without_asking and not is_unclear)
        return due if goes_on else None

    @property
    def stage(self) -> Stage:
        """The stage at which this turn's answer was given."""
        return self.before.stage

    @property
    def is_bad_answer(self) -> bool:
        return self.due.just_refused

    @property
    def is_clean(self) -> bool:
        """Whether every answer of the game so far has been a good one."""
        return not self.due.bad_answers

    @property
    def is_recovery(self) -> bool:
        """Whether this is a good answer straight after a bad one."""
        return self.before.just_refused and not self.is_bad_answer

    @property
    def is_ending(self) -> bool:
        """Whether this answer should bring the result."""
        return self.kind in (TurnKind.WIN, TurnKind.QUIT)

    @cached_property
    def is_move(self) -> bool:
        return self.before.is_move(self.answer)

    @cached_property
    def has_moved(self) -> bool:
        """Whether the answer is a move, and the program has taken it as one."""
        return self.is_move and self.kind is not TurnKind.NO_MOVE

    @cached_property
    def follows_the_numbers(self) -> bool | None:
        """Whether the bridge is the one that was set, or None if that is unclear."""
        due = self.due
        is_telling = due.attempts == 1 and not (due.overrun or due.is_doubted)
        if self.has_moved and due.set_bridge and is_telling:
            return due.set_bridge.startswith(due.seen_bridge)
        return None

    @cached_property
    def map(self) -> Rows:
        """The map of this move as the program drew it, rightly or not."""
        return tuple(self.reply.before_result.rows[-2:])

    @property
    def asked_as_due(self) -> bool:
        """Whether the right question came. After an error it need not be repeated."""
        question, reply = self.due.stage.question, self.reply
        if self.is_bad_answer and reply.has_error:
            asked = reply.since(LineKind.ERROR).question
            return asked in (None, question) and not reply.is_final
        return reply.question is question and reply.is_waiting

    @property
    def reads_without_asking(self) -> bool:
        reply = self.reply
        has_spoken = (
            reply.question or reply.has_result or (reply.has_error and not reply.rows)
        )
        return reply.ending is Ending.READ and not has_spoken

    @property
    def accepted_bad_answer(self) -> bool:
        """Whether a bad answer brought no error, but a new map, question or result."""
        if not self.is_bad_answer or self.reply.has_error:
            return False
        has_map = self.stage is Stage.MOVE and len(self.map) == 2
        has_new_map = has_map and self.map != self.due.rows
        has_next_question = self.reply.question not in (None, self.stage.question)
        return has_new_map or has_next_question or self.reply.has_result

    @property
    def was_taken_at_its_stage(self) -> bool:
        """Whether the reply shows that the program was at the question that was due."""
        if self.stage is Stage.MOVE:
            return bool(self.map)
        if self.is_bad_answer:
            return self.accepted_bad_answer
        return bool(self.next_position or self.reply.has_result)

    @cached_property
    def expected(self) -> list[str]:
        """The exact lines that are due, on the bridge as seen before this turn."""
        safe_lane = self.before.seen_bridge[len(self.before.path) :][:1]
        if self.is_move and safe_lane and self.due.is_contradicted:
            return self.lines_if(fell=self.answer != safe_lane)
        if self.is_move:
            return self.lines_if(self.due.fallen)
        return [*_LEAD_INS.get(self.kind, []), *self.due.lines]

    @property
    def text_astray(self) -> str:
        """The first printed line that is not due, or "". Debugging lines go last."""
        due = self.expected
        lines = [
            line for line in self.reply.lines if line.text and line.text not in due
        ]
        lines.sort(key=lambda line: line.kind is LineKind.OTHER)
        return lines[0].text if lines else ""

    def lines_if(self, fell: bool) -> list[str]:
        """Return the lines that are due after this move, if it falls or if it holds."""
        due = self.before.after(self.answer, fell)
        return [*due.rows, "", *due.lines]

    def _fell(self) -> bool:
        """Believe a map that can be read, then the next question, and then a last X."""
        path, shown = self.before.path + self.answer, self.reply.before_result
        if self._says_success and path == self.before.set_bridge == self.before.bridge:
            return False  # The game is won, and says so, whatever its map shows.
        if shown.shows(map_rows(path, fallen=True)):
            return True
        is_last_step = len(path) == self.before.length
        if is_last_step and shown.shows(map_rows(path, fallen=False)):
            return False
        marks = "".join(self.map).upper()
        is_one_fall = marks.count("O") == len(path) - 1 and marks.count("X") == 1
        if is_one_fall and self.before.attempts == 1:  # Later, an old X may be left.
            return True
        if self.reply.question:
            return self.reply.question is LineKind.ASK_RETRY
        is_won = is_last_step and self._says_success and not is_one_fall
        return ends_in_a_fall(self.reply.rows) and not is_won

    @property
    def _says_success(self) -> bool:
        return any(text.endswith("성공") for text in self.reply.texts(LineKind.OUTCOME))

    def _shows_clearly(self, due: Position) -> bool:
        """Whether the reply shows this fall or safe step, and nothing against it."""
        if self.reply.before_result.shows(due.rows):
            return True
        has_x = "X" in "".join(self.map).upper()
        if due.fallen:
            return has_x or self.reply.question is LineKind.ASK_RETRY
        return not has_x and (bool(self.map) or self._says_success)

    def _kind_of_move(self) -> TurnKind:
        reply = self.reply
        went_on = reply.question and not reply.has_error
        if not (reply.rows or reply.has_result or went_on):
            return TurnKind.NO_MOVE
        if self.due.fallen:
            return TurnKind.FALL
        if self.due.stage is not Stage.OVER:
            return TurnKind.EARLY_RESULT if reply.is_final else TurnKind.STEP
        asks_on = reply.since(LineKind.ROW).question is LineKind.ASK_MOVE
        return TurnKind.OVERRUN if asks_on and not reply.has_result else TurnKind.WIN


@dataclass(frozen=True, eq=False)
class Game:
    """All the turns of one run of the program."""

    turns: Sequence[Turn]
    numbers: str  # These are the 0s and 1s that the stand-in was given to hand out.
    error_outputs: Sequence[bytes]  # Each of the last turns has one of these.
    obstacle: Obstacle | None = None  # This ended the game, and no rule is to blame.
    reads_unseen: bool = False  # The program took an answer with no mark of a read.

    @property
    def last(self) -> Turn:
        return self.turns[-1]

    @property
    def error_output(self) -> bytes:
        return b"".join(self.error_outputs)

    @property
    def ran_out_of_memory(self) -> bool:
        reply, errors = self.last.reply, self.error_output_at(self.last)
        has_said_so = reply.exit_code and re.search(SIGN_OF_NO_MEMORY.encode(), errors)
        return bool(has_said_so) or reply.ending is Ending.MEMORY

    @cached_property
    def evidence(self) -> Sequence[Turn]:
        """The turns that can be judged."""
        return [
            turn
            for turn in self._turns_in_the_dialogue
            if turn.reply.ending is not Ending.ABANDONED
            and not (self.obstacle and turn is self.last)
        ]

    @cached_property
    def _turns_in_the_dialogue(self) -> Sequence[Turn]:
        """All the turns, or those up to a read that the checker may have misunderstood.

        After a read with no question, the checker gives the answer that is due. If the
        program never takes such an answer as it was meant, it was reading another one,
        such as the retry answer for a second time. Nothing after that can be judged.
        """
        turns = self.turns_before_flood
        understood = {
            turn.stage
            for earlier, turn in pairwise(turns)
            if earlier.reads_without_asking and turn.was_taken_at_its_stage
        }
        for count, turn in enumerate(turns, start=1):
            is_unasked = turn.reads_without_asking and not turn.is_bad_answer
            if is_unasked and turn.due.stage not in understood:
                return turns[:count]
        return turns

    @property
    def has_left_the_dialogue(self) -> bool:
        return len(self._turns_in_the_dialogue) < len(self.turns_before_flood)

    @cached_property
    def turns_before_flood(self) -> Sequence[Turn]:
        """All the turns, or those before the output began to flood.

        A loop that prints an error and the question for ever looks like a right reply
        to each bad answer, so the flood may have begun several turns before it showed.
        """
        *turns, last = self.turns
        if not last.reply.is_flood or last.reply.input_closed:
            return self.turns
        flood = {line.text for line in last.reply.lines}
        while (
            turns
            and turns[-1].is_bad_answer
            and all(line.text in flood for line in turns[-1].reply.lines)
        ):
            turns.pop()
        return turns

    def way_to(self, turn: Turn) -> Sequence[Turn]:
        """Return the turns from the start, up to and including this one."""
        return self.turns[: self.turns.index(turn) + 1]

    def error_output_at(self, turn: Turn) -> bytes:
        """Return what the program wrote to standard error in this turn."""
        from_the_end = len(self.turns) - self.turns.index(turn)
        is_kept = from_the_end <= len(self.error_outputs)
        return self.error_outputs[-from_the_end] if is_kept else b""

    def has_refused(self, turn: Turn) -> bool:
        """Whether the program complained of this turn's answer, and did not move on."""
        reply, own_question = turn.reply, turn.stage.question
        is_on_stderr = ERROR_PREFIX.encode() in self.error_output_at(turn)
        if reply.question:
            return reply.question is own_question
        return reply.has_error or is_on_stderr or bool(turn.next_position)


def game_with(turn: Turn, games: Sequence[Game]) -> Game:
    return next(game for game in games if turn in game.turns)
