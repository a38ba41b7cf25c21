"""Where a correct program would be after the answers so far."""

from dataclasses import dataclass, replace

from ..contract import GOOD_ANSWERS, OTHER_LANE, Kind, draw

NOT_BEGUN = Kind.GREETING
OVER = Kind.ATTEMPTS


@dataclass(frozen=True)
class Position:
    cue: Kind = NOT_BEGUN  # The line that the program should have printed last.
    answers: tuple[str, ...] = ()
    length: int = 0
    overrun: int = 0  # Steps that the program has added to that length.
    known: str = ""  # The safe lanes, as far as O and X have shown them.
    contradicted: bool = False  # Whether an O or an X has gone against `known`.
    path: str = ""
    fallen: bool = False
    last_map: tuple[str, ...] = ()  # As the program drew it, rightly or not.
    attempts: int = 1
    bad_answers: int = 0
    just_refused: bool = False

    @property
    def on_last_step(self) -> bool:
        return len(self.path) == self.length + self.overrun

    @property
    def rows(self) -> list[str]:
        return draw(self.path, self.fallen)

    def refuses(self, answer: str) -> bool:
        return self.cue in GOOD_ANSWERS and answer not in GOOD_ANSWERS[self.cue]

    def is_move(self, answer: str) -> bool:
        return self.cue is Kind.ASK_MOVE and not self.refuses(answer)

    def after(self, answer: str, fell: bool = False) -> "Position":
        if self.cue is NOT_BEGUN:
            return Position(Kind.ASK_LENGTH)
        refused = self.refuses(answer)
        told = replace(self, answers=(*self.answers, answer), just_refused=refused)
        if refused:
            return replace(told, bad_answers=self.bad_answers + 1)
        return told._accept(answer, fell)

    def _accept(self, answer: str, fell: bool) -> "Position":
        if self.cue is Kind.ASK_LENGTH:
            return replace(self, cue=Kind.ASK_MOVE, length=int(answer))
        if self.cue is Kind.ASK_MOVE:
            return self._learn(answer, fell)._step(answer, fell)
        if answer == "Q":
            return replace(self, cue=OVER)
        again = self.attempts + 1
        return replace(self, cue=Kind.ASK_MOVE, path="", fallen=False, attempts=again)

    def _learn(self, lane: str, fell: bool) -> "Position":
        safe = {False: lane, True: OTHER_LANE[lane]}[fell]
        step = len(self.path)
        if self.known[step:].startswith(safe):
            return self
        contradicted = self.contradicted or step < len(self.known)
        return replace(self, known=self.known[:step] + safe, contradicted=contradicted)

    def _step(self, lane: str, fell: bool) -> "Position":
        moved = replace(self, path=self.path + lane, fallen=fell)
        if fell:
            return replace(moved, cue=Kind.ASK_RETRY)
        if moved.on_last_step:
            return replace(moved, cue=OVER)
        return moved
