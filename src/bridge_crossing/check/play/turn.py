"""The record of a game: each answer and its reply, read as a step of the game."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import pairwise

from ..process.program import Mark, last_mark
from .contract import (
    ANY_ERROR,
    QUESTIONS,
    RESULT,
    SENTENCES,
    LineKind,
    Position,
    Stage,
    draw,
)
from .lines import Line

_LONGEST_FOLLOWED = 25  # Steps of a bridge that is longer than was asked.


class Ending(Enum):
    """Why the checker stopped listening."""

    CUE = auto()  # By what it printed, the program is ready for an answer.
    READ = auto()  # A stand-in library says that it is.
    SILENCE = auto()  # It may be reading, or it may be stuck.
    HANG = auto()  # It is stuck: a stand-in would have marked a read.
    EXIT = auto()
    LEFT_OPEN = auto()  # It has no more to do, but its open input keeps it alive.
    FLOOD = auto()


TIMEOUTS = (Ending.SILENCE, Ending.HANG)


@dataclass(frozen=True)
class Reply:
    """What the program printed after one answer."""

    lines: Sequence[Line] = ()
    ending: Ending = Ending.CUE
    exit_code: int | None = None
    input_closed: bool = False
    marks: Sequence[Mark] = ()

    @cached_property
    def kinds(self) -> list[LineKind]:
        return [line.kind for line in self.lines if line.kind is not LineKind.EMPTY]

    @cached_property
    def has_result(self) -> bool:
        return LineKind.HEADING in self.kinds or LineKind.OUTCOME in self.kinds

    @cached_property
    def question(self) -> LineKind | None:
        """The last question: any before it did not wait for an answer."""
        return next((kind for kind in reversed(self.kinds) if kind in QUESTIONS), None)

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
        return (
            LineKind.ERROR in self.kinds
            and self.since([LineKind.ERROR]).question is None
        )

    def texts(self, kind: LineKind) -> list[str]:
        return [line.text for line in self.lines if line.kind is kind]

    def marked(self, word: str) -> Mark | None:
        """The last mark with this word."""
        return last_mark(self.marks, word)

    def shows(self, rows: tuple[str, str]) -> bool:
        return rows in pairwise(self.texts(LineKind.ROW))

    def before_result(self) -> "Reply":
        return Reply(self.lines[: self._first(RESULT)]) if self.has_result else self

    def since(self, kinds: Collection[LineKind]) -> "Reply":
        """The part from the first line of these kinds."""
        return Reply(self.lines[self._first(kinds) :])

    def then(self, rest: "Reply", input_closed: bool = False) -> "Reply":
        lines = [*self.lines, *rest.lines]
        return Reply(lines, rest.ending, rest.exit_code, input_closed)

    def _first(self, kinds: Collection[LineKind]) -> int:
        places = (place for place, line in enumerate(self.lines) if line.kind in kinds)
        return next(places, len(self.lines))


class TurnKind(Enum):
    START = auto()
    LENGTH = auto()
    STEP = auto()
    FALL = auto()
    WIN = auto()
    EARLY_RESULT = auto()  # A safe step before the last ended the game.
    OVERRUN = auto()  # A safe last step did not.
    NO_MOVE = auto()  # Nothing shows that a good move was taken.
    RETRY = auto()
    QUIT = auto()
    BAD_ANSWER = auto()


_LEAD_INS = {
    TurnKind.START: [SENTENCES[LineKind.GREETING], ""],
    TurnKind.LENGTH: [""],
    TurnKind.BAD_ANSWER: [ANY_ERROR],
}


@dataclass(frozen=True, eq=False)
class Turn:
    """All else is derived from these three."""

    before: Position
    answer: str
    reply: Reply

    @cached_property
    def due(self) -> Position:
        """Where the rules put the game, given whether the program says that it fell."""
        due = self.before.after(self.answer, self.is_move and self._fell())
        if self.is_move and not self._is_legible(due):
            due = due._replace(doubted=True)
        if self.is_move and due.stage is not Stage.MOVE:
            return due._replace(last_map=self.map)
        return due

    @cached_property
    def kind(self) -> TurnKind:
        if self.due.just_refused:
            return TurnKind.BAD_ANSWER
        if self.before.stage is Stage.START:
            return TurnKind.START
        if self.before.stage is Stage.LENGTH:
            return TurnKind.LENGTH
        if self.before.stage is Stage.COMMAND:
            return TurnKind.RETRY if self.answer == "R" else TurnKind.QUIT
        return self._scene_of_move()

    @cached_property
    def after(self) -> Position | None:
        """Where play goes on from, if it can."""
        if not self.reply.is_waiting or self.kind is TurnKind.NO_MOVE:
            return None
        if self.kind is TurnKind.OVERRUN and len(self.due.path) < _LONGEST_FOLLOWED:
            return self.due._replace(stage=Stage.MOVE, overrun=self.due.overrun + 1)
        if self.due.stage is Stage.OVER or self.accepted_bad_answer:
            return None
        return self.due if self.asked_as_due or self.reads_without_asking else None

    @cached_property
    def is_move(self) -> bool:
        return self.before.is_move(self.answer)

    @cached_property
    def has_moved(self) -> bool:
        return self.is_move and self.kind is not TurnKind.NO_MOVE

    @property
    def follows_the_numbers(self) -> bool | None:
        """Whether the bridge is the one that was set. None if this cannot show it."""
        due = self.due
        is_telling = due.attempts == 1 and not (due.overrun or due.doubted)
        if self.has_moved and due.given and is_telling:
            return due.given.startswith(due.known)
        return None

    @property
    def map(self) -> tuple[str, ...]:
        """The map of this move as the program drew it, rightly or not."""
        return tuple(self.reply.before_result().texts(LineKind.ROW)[-2:])

    @property
    def asked_as_due(self) -> bool:
        """After an error, no question at all is as good as the same one."""
        question, reply = self.due.stage.value, self.reply
        if self.kind is TurnKind.BAD_ANSWER and LineKind.ERROR in reply.kinds:
            asked = reply.since([LineKind.ERROR]).question
            return asked in (None, question) and not reply.is_final
        return reply.question is question and reply.is_waiting

    @property
    def reads_without_asking(self) -> bool:
        reply = self.reply
        refused = LineKind.ERROR in reply.kinds and LineKind.ROW not in reply.kinds
        strayed = reply.question or reply.has_result or refused
        return reply.ending is Ending.READ and not strayed

    @property
    def accepted_bad_answer(self) -> bool:
        if self.kind is not TurnKind.BAD_ANSWER or LineKind.ERROR in self.reply.kinds:
            return False
        has_map = self.due.stage is Stage.MOVE and len(self.map) == 2
        new_map = has_map and self.map != self.due.rows
        moved_on = self.reply.question not in (None, self.due.stage.value)
        return new_map or moved_on or self.reply.has_result

    @property
    def expected(self) -> list[str]:
        """The exact lines that the rules ask for, on the bridge as it was known."""
        safe = self.before.known[len(self.before.path) :][:1]
        if self.is_move and safe and self.due.contradicted:
            return self.lines_for(self.before.after(self.answer, self.answer != safe))
        return self.lines_for(self.due)

    def lines_for(self, due: Position) -> list[str]:
        if self.is_move:
            return [*due.rows, "", *due.lines]
        return [*_LEAD_INS.get(self.kind, []), *due.lines]

    def _fell(self) -> bool:
        """Believe a map that can be read, then the next question, then a last X."""
        path, shown = self.before.path + self.answer, self.reply.before_result()
        if shown.shows(draw(path, fallen=True)):
            return True
        if len(path) == self.before.length and shown.shows(draw(path, fallen=False)):
            return False
        marks = "".join(self.map).upper()
        is_one_fall = (marks.count("O"), marks.count("X")) == (len(path) - 1, 1)
        if is_one_fall and self.before.attempts == 1:  # No X is stale.
            return True
        if self.reply.question:
            return self.reply.question is LineKind.ASK_RETRY
        return ends_in_a_fall(self.reply.texts(LineKind.ROW))

    def _is_legible(self, due: Position) -> bool:
        """Whether the reply shows this fate, and nothing in it says otherwise."""
        if self.reply.before_result().shows(due.rows):
            return True
        has_x = "X" in "".join(self.map).upper()
        if due.fallen:
            return has_x or self.reply.question is LineKind.ASK_RETRY
        has_won = any(
            one.endswith("성공") for one in self.reply.texts(LineKind.OUTCOME)
        )
        return not has_x and (bool(self.map) or has_won)

    def _scene_of_move(self) -> TurnKind:
        reply = self.reply
        went_on = reply.question and LineKind.ERROR not in reply.kinds
        if not (LineKind.ROW in reply.kinds or reply.has_result or went_on):
            return TurnKind.NO_MOVE
        if self.due.fallen:
            return TurnKind.FALL
        if self.due.stage is not Stage.OVER:
            return TurnKind.EARLY_RESULT if reply.is_final else TurnKind.STEP
        asks_on = reply.since([LineKind.ROW]).question is LineKind.ASK_MOVE
        return TurnKind.OVERRUN if asks_on and not reply.has_result else TurnKind.WIN


@dataclass(frozen=True, eq=False)
class Game:
    turns: Sequence[Turn]
    numbers: str  # What the program was given to draw.
    error_output: bytes

    @property
    def last(self) -> Turn:
        return self.turns[-1]

    @cached_property
    def heard(self) -> Sequence[Turn]:
        """The turns before any flood.

        A flood of errors and questions passes for replies, until a good answer.
        """
        reply = self.last.reply
        if reply.ending is not Ending.FLOOD or reply.input_closed:
            return self.turns
        flood = {line.text for line in reply.lines}
        heard = list(self.turns[:-1])
        while len(heard) > 1 and heard[-1].due.just_refused:
            if any(line.text not in flood for line in heard[-1].reply.lines):
                break
            heard.pop()
        return heard

    def way_to(self, turn: Turn) -> Sequence[Turn]:
        return self.turns[: self.turns.index(turn) + 1]

    def error_output_at(self, turn: Turn) -> bytes:
        """It has no place in the game. It bears on the end, or on a mute refusal."""
        is_mute = turn.due.just_refused and LineKind.ERROR not in turn.reply.kinds
        return self.error_output if turn is self.last or is_mute else b""


def ends_in_a_fall(rows: Sequence[str]) -> bool:
    """Whether the last cell of the last map holds an X, however it is drawn."""
    last_cells = (row.rpartition("|")[2] for row in rows[-2:])
    return "X" in "".join(last_cells).upper()
