"""One answer and its reply, read as a step of the game."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property

from .. import contract
from ..contract import RESULT, SENTENCES, Kind, draw
from .position import NOT_BEGUN, OVER, Position
from .recognition import ends_in_a_fall
from .reply import Ending, Reply

_LONGEST_FOLLOWED = 25  # Steps of a bridge that is longer than was asked.


class Scene(Enum):
    START = auto()
    LENGTH = auto()
    STEP = auto()
    FALL = auto()
    WIN = auto()
    EARLY_RESULT = auto()  # A safe step before the last ended the game.
    OVERRUN = auto()  # A safe last step did not.
    RETRY = auto()
    QUIT = auto()
    BAD_ANSWER = auto()


_PLAIN_SCENES = {NOT_BEGUN: Scene.START, Kind.ASK_LENGTH: Scene.LENGTH}
_COMMAND_SCENES = {"R": Scene.RETRY, "Q": Scene.QUIT}


@dataclass(frozen=True)
class Turn:
    before: Position
    answer: str
    reply: Reply

    @cached_property
    def is_move(self) -> bool:
        return self.before.is_move(self.answer)

    @property
    def has_moved(self) -> bool:
        """Whether the reply shows that a move was made."""
        reply = self.reply
        went_on = reply.question is not None and Kind.ERROR not in reply.kinds
        return self.is_move and (Kind.ROW in reply.kinds or reply.has_result or went_on)

    @cached_property
    def due(self) -> Position:
        """Where the rules put the game now."""
        if not self.is_move:
            return self.before.after(self.answer)
        drawn = tuple(self.reply.until(RESULT).texts(Kind.ROW)[-2:])
        return replace(self.before.after(self.answer, self._fell()), last_map=drawn)

    @cached_property
    def scene(self) -> Scene:
        if self.due.just_refused:
            return Scene.BAD_ANSWER
        if self.is_move:
            return self._scene_of_move()
        return _PLAIN_SCENES.get(self.before.cue) or _COMMAND_SCENES[self.answer]

    @cached_property
    def after(self) -> Position | None:
        """Where play goes on from, if it can."""
        if not self._is_waiting() or (self.is_move and not self.has_moved):
            return None
        if self.scene is Scene.OVERRUN and len(self.due.path) < _LONGEST_FOLLOWED:
            return replace(self.due, cue=Kind.ASK_MOVE, overrun=self.due.overrun + 1)
        if self.asked_as_due and not self.accepted_bad_answer:
            return self.due
        return None

    @property
    def asked_as_due(self) -> bool:
        """After an error, no question at all is as good as the same one."""
        errors = self.reply.since([Kind.ERROR])
        if self.scene is Scene.BAD_ANSWER and errors.kinds:
            return errors.question in (None, self.due.cue) and not self.reply.is_final
        return self.reply.question is self.due.cue and self.reply.status is None

    @property
    def accepted_bad_answer(self) -> bool:
        if self.scene is not Scene.BAD_ANSWER or Kind.ERROR in self.reply.kinds:
            return False
        rows = self.reply.texts(Kind.ROW)
        new_map = self.due.cue is Kind.ASK_MOVE and rows not in ([], self.due.rows)
        moved_on = self.reply.question not in (None, self.due.cue)
        return new_map or moved_on or self.reply.has_result

    @cached_property
    def expected(self) -> list[str]:
        """The exact lines that the rules ask for, on the bridge as it was known."""
        safe = self.before.known[len(self.before.path) :][:1]
        if self.is_move and safe:
            return self._lines(self.before.after(self.answer, self.answer != safe))
        return self._lines(self.due)

    def _lines(self, due: Position) -> list[str]:
        if due.cue is OVER:
            return [*self._lead_in(due), *_result(due)]
        return [*self._lead_in(due), SENTENCES[due.cue]]

    def _is_waiting(self) -> bool:
        return self.reply.ending is Ending.CUE and not self.reply.input_closed

    def _lead_in(self, due: Position) -> list[str]:
        if self.is_move:
            return [*due.rows, ""]
        return {
            Scene.START: [SENTENCES[Kind.GREETING], ""],
            Scene.LENGTH: [""],
            Scene.BAD_ANSWER: [contract.ANY_ERROR],
        }.get(self.scene, [])

    def _fell(self) -> bool:
        """Believe a well-drawn map first, then the next question, then a last X."""
        path, shown = self.before.path + self.answer, self.reply.until(RESULT)
        if shown.shows(draw(path, fallen=True)):
            return True
        if shown.shows(draw(path, fallen=False)) and self._is_last_step():
            return False
        if self.reply.question:
            return self.reply.question is Kind.ASK_RETRY
        return ends_in_a_fall(self.reply.texts(Kind.ROW))

    def _is_last_step(self) -> bool:
        return self.before.after(self.answer).on_last_step

    def _scene_of_move(self) -> Scene:
        if self.due.fallen:
            return Scene.FALL
        if self.due.cue is not OVER:
            return {True: Scene.EARLY_RESULT, False: Scene.STEP}[self.reply.is_final]
        asked = self.reply.since([Kind.ROW]).question
        if asked is Kind.ASK_MOVE and not self.reply.has_result:
            return Scene.OVERRUN
        return Scene.WIN


def _result(position: Position) -> list[str]:
    outcome = contract.OUTCOME.format(contract.OUTCOME_IF_FALLEN[position.fallen])
    attempts = contract.ATTEMPTS.format(position.attempts)
    return [SENTENCES[Kind.HEADING], *position.rows, "", outcome, attempts]
