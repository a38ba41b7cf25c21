"""One answer and its reply, read as a step of the game."""

from enum import Enum, auto

from .. import contract
from ..contract import SENTENCES, Kind, Stage, draw
from .position import Position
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
    NO_MOVE = auto()  # Nothing shows that a good move was taken.
    RETRY = auto()
    QUIT = auto()
    BAD_ANSWER = auto()


_PLAIN_SCENES = {Stage.START: Scene.START, Stage.LENGTH: Scene.LENGTH}
_COMMAND_SCENES = {"R": Scene.RETRY, "Q": Scene.QUIT}
_LEAD_INS = {
    Scene.START: [SENTENCES[Kind.GREETING], ""],
    Scene.LENGTH: [""],
    Scene.RETRY: [],
    Scene.QUIT: [],
    Scene.BAD_ANSWER: [contract.ANY_ERROR],
}


class Turn:
    def __init__(self, before: Position, answer: str, reply: Reply) -> None:
        self.before, self.answer, self.reply = before, answer, reply
        self.is_move = before.is_move(answer)
        self.due = before.after(answer, self.is_move and self._fell())  # By the rules.
        if self.is_move and self.due.stage is not Stage.MOVE:
            self.due = self.due._replace(last_map=self.map)
        self.scene = self._scene()
        self.after = self._after()  # Where play goes on from, if it can.

    @property
    def has_moved(self) -> bool:
        return self.is_move and self.scene is not Scene.NO_MOVE

    @property
    def map(self) -> tuple[str, ...]:
        """The map of this move as the program drew it, rightly or not."""
        return tuple(self.reply.before_result().texts(Kind.ROW)[-2:])

    @property
    def asked_as_due(self) -> bool:
        """After an error, no question at all is as good as the same one."""
        question, reply = self.due.stage.value, self.reply
        if self.scene is Scene.BAD_ANSWER and Kind.ERROR in reply.kinds:
            asked = reply.since([Kind.ERROR]).question
            return asked in (None, question) and not reply.is_final
        return reply.question is question and reply.is_waiting

    @property
    def reads_without_asking(self) -> bool:
        reply = self.reply
        refused = Kind.ERROR in reply.kinds and Kind.ROW not in reply.kinds
        strayed = reply.question or reply.has_result or refused
        return reply.ending is Ending.READ and not strayed

    @property
    def accepted_bad_answer(self) -> bool:
        if self.scene is not Scene.BAD_ANSWER or Kind.ERROR in self.reply.kinds:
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
            return [*due.rows, "", *_sequel(due)]
        return [*_LEAD_INS[self.scene], *_sequel(due)]

    def _fell(self) -> bool:
        """Believe a well-drawn map first, then the next question, then a last X."""
        path, shown = self.before.path + self.answer, self.reply.before_result()
        if shown.shows(draw(path, fallen=True)):
            return True
        if len(path) == self.before.length and shown.shows(draw(path, fallen=False)):
            return False
        if self.reply.question:
            return self.reply.question is Kind.ASK_RETRY
        return ends_in_a_fall(self.reply.texts(Kind.ROW))

    def _scene(self) -> Scene:
        if self.due.just_refused:
            return Scene.BAD_ANSWER
        if not self.is_move:
            return _PLAIN_SCENES.get(self.before.stage) or _COMMAND_SCENES[self.answer]
        kinds = self.reply.kinds
        went_on = self.reply.question and Kind.ERROR not in kinds
        if Kind.ROW in kinds or self.reply.has_result or went_on:
            return self._scene_of_move()
        return Scene.NO_MOVE

    def _scene_of_move(self) -> Scene:
        if self.due.fallen:
            return Scene.FALL
        if self.due.stage is Stage.OVER:
            return self._scene_of_last_step()
        if self.reply.is_final:
            return Scene.EARLY_RESULT
        return Scene.STEP

    def _scene_of_last_step(self) -> Scene:
        asked = self.reply.since([Kind.ROW]).question
        if asked is Kind.ASK_MOVE and not self.reply.has_result:
            return Scene.OVERRUN
        return Scene.WIN

    def _after(self) -> Position | None:
        if not self.reply.is_waiting or self.scene is Scene.NO_MOVE:
            return None
        if self.scene is Scene.OVERRUN and len(self.due.path) < _LONGEST_FOLLOWED:
            return self.due._replace(stage=Stage.MOVE, overrun=self.due.overrun + 1)
        if self.due.stage is Stage.OVER or self.accepted_bad_answer:
            return None
        if self.asked_as_due or self.reads_without_asking:
            return self.due
        return None


Game = list[Turn]


def way_to(turn: Turn, games: list[Game]) -> Game:
    """This turn's game, up to and with it."""
    game = next(game for game in games if turn in game)
    return game[: game.index(turn) + 1]


def _sequel(due: Position) -> list[str]:
    if isinstance(due.stage.value, Kind):
        return [SENTENCES[due.stage.value]]
    outcome = contract.OUTCOME.format(due.outcome)
    attempts = contract.ATTEMPTS.format(due.attempts)
    return [SENTENCES[Kind.HEADING], *due.rows, "", outcome, attempts]
