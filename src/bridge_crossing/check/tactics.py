"""How the checker plays one game."""

import random
from dataclasses import dataclass

from .contract import OTHER_LANE, Kind
from .talking.position import Position

# A crossing needs at most 20. The rest tell the faults of a changing bridge apart.
MANY = 60


@dataclass(frozen=True)
class Tactic:
    """Plays with good answers: what it knows, and otherwise a guess."""

    length: int
    retries: int = MANY
    stumbles: bool = False  # Falls on purpose, on a panel that is known to give way.
    quits_on_last_step: bool = False

    def __call__(self, position: Position) -> str:
        if position.cue is Kind.ASK_LENGTH:
            return str(self.length)
        if position.cue is Kind.ASK_MOVE:
            return self._move(position)
        return {True: "R", False: "Q"}[self._wants_retry(position)]

    def _move(self, position: Position) -> str:
        step, known = len(position.path), position.known
        if step >= len(known):
            return random.choice("UD")
        if self.stumbles and step == (len(known) - 1, 0)[position.attempts % 2]:
            return OTHER_LANE[known[step]]
        return known[step]

    def _wants_retry(self, position: Position) -> bool:
        if position.contradicted and not position.bad_answers:
            return position.attempts <= MANY
        if self.quits_on_last_step and position.on_last_step:
            return False
        return position.attempts <= self.retries


@dataclass(frozen=True)
class Probe:
    """Plays a tactic, but first meets one question with these bad answers."""

    tactic: Tactic
    question: Kind
    answers: tuple[str, ...]
    pesters: bool = False  # After them, puts a bad answer before each good one.
    stops: bool = False  # After them, leaves the game.

    def __call__(self, position: Position) -> str | None:
        left = self.answers[position.bad_answers :]
        if left and position.cue is self.question:
            return left[0]
        if not left and self.stops:
            return None
        if not left and self.pesters:
            return self._pester(position)
        return self.tactic(position)

    def _pester(self, position: Position) -> str:
        """Midway there is more to lose, so all the answers get a second turn there."""
        count, given = len(self.answers), position.bad_answers
        if position.cue is self.question and position.path and given < 2 * count + 2:
            return self.answers[given % count]
        if not position.just_refused:
            return "a"
        return self.tactic(position)
