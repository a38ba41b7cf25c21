"""Where a correct program would be after the answers so far."""

from typing import NamedTuple

from ..contract import GOOD_ANSWERS, OTHER_LANE, Stage, draw


class Position(NamedTuple):
    stage: Stage = Stage.START
    given: str = ""  # The bridge that the checker set, if it did.
    known: str = ""  # The safe lanes, as far as O and X have shown them.
    contradicted: bool = False  # Whether an O or an X has gone against `known`.
    answers: tuple[str, ...] = ()
    length: int = 0
    overrun: int = 0  # Steps that the program has added to that length.
    path: str = ""
    fallen: bool = False
    last_map: tuple[str, ...] = ()  # Of a fall or a win, as drawn, rightly or not.
    attempts: int = 1
    bad_answers: int = 0
    just_refused: bool = False

    @property
    def on_last_step(self) -> bool:
        return len(self.path) == self.length + self.overrun

    @property
    def rows(self) -> tuple[str, str]:
        return draw(self.path, self.fallen)

    @property
    def bridge(self) -> str:
        """The safe lanes, as far as they are known or given."""
        return self.known + self.given[len(self.known) :]

    @property
    def fall_lane(self) -> str:
        if self.fallen:
            return self.path[-1]
        return ""

    @property
    def safe_steps(self) -> int:
        return len(self.path) - len(self.fall_lane)

    @property
    def outcome(self) -> str:
        if self.fallen:
            return "실패"
        return "성공"

    def refuses(self, answer: str) -> bool:
        return self.stage is not Stage.START and answer not in GOOD_ANSWERS[self.stage]

    def is_move(self, answer: str) -> bool:
        return self.stage is Stage.MOVE and answer in OTHER_LANE

    def after(self, answer: str, fell: bool = False) -> "Position":
        if self.stage is Stage.START:
            return self._replace(stage=Stage.LENGTH)
        refused = self.refuses(answer)
        told = self._replace(answers=(*self.answers, answer), just_refused=refused)
        if refused:
            return told._replace(bad_answers=self.bad_answers + 1)
        return told._accept(answer, fell)

    def _accept(self, answer: str, fell: bool) -> "Position":
        if self.stage is Stage.LENGTH:
            return self._replace(stage=Stage.MOVE, length=int(answer))
        if self.stage is Stage.MOVE:
            return self._move(answer, fell)
        if answer == "Q":
            return self._replace(stage=Stage.OVER)
        again = self.attempts + 1
        return self._replace(stage=Stage.MOVE, path="", fallen=False, attempts=again)

    def _move(self, lane: str, fell: bool) -> "Position":
        path = self.path + lane
        if fell:
            taught = self._learn(OTHER_LANE[lane])
            return taught._replace(stage=Stage.COMMAND, path=path, fallen=True)
        if len(path) == self.length + self.overrun:
            return self._learn(lane)._replace(stage=Stage.OVER, path=path)
        return self._learn(lane)._replace(path=path)

    def _learn(self, safe: str) -> "Position":
        step = len(self.path)
        if self.known.startswith(safe, step):
            return self
        contradicted = self.contradicted or step < len(self.known)
        return self._replace(known=self.known[:step] + safe, contradicted=contradicted)
