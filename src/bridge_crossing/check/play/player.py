"""Chooses the answers of one game."""

from random import Random

from .contract import Stage
from .situation import Situation
from .talk.position import Position
from .talk.turn import Turn

_MOST_ATTEMPTS = 60  # All that a game can be asked to see takes fewer.


class Player:
    """Heads for the first wanted situation that is still open, and then crosses."""

    def __init__(self, wanted: list[Situation], guess: str, chance: Random) -> None:
        self._length = len(wanted[0].bridge)
        self._wanted = [one for one in wanted if len(one.bridge) == self._length]
        self._guess = guess
        self._chance = chance

    def __call__(self, last: Turn) -> str:
        self._wanted = [one for one in self._wanted if not one.is_reached_in(last)]
        here = last.after
        assert here
        if here.contradicted or here.overrun or here.attempts > _MOST_ATTEMPTS:
            return self._explore(here)
        if situation := next((one for one in self._wanted if one.is_open(here)), None):
            return situation.answer_at(here, self._safe_lane(here))
        return self._cross(here)

    def _safe_lane(self, here: Position) -> str:
        step = len(here.path)
        return here.bridge[step : step + 1] or self._guess[step : step + 1]

    def _cross(self, here: Position) -> str:
        if here.stage is Stage.LENGTH:
            return str(self._length)
        if here.stage is Stage.COMMAND:
            return "R"
        return self._safe_lane(here)

    def _explore(self, here: Position) -> str:
        """Random moves tell apart the faults that make a bridge seem to change."""
        if here.stage is Stage.MOVE:
            return self._chance.choice("UD")
        if here.attempts < _MOST_ATTEMPTS and not here.overrun:
            return "R"
        return "Q"
