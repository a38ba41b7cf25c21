"""The bridge of the next game: set through a stand-in library, or left to luck."""

from random import Random
from time import sleep
from typing import NamedTuple, Protocol

from .judge.survey import Survey
from .situations import Situation
from .turn import Game

_SUSPICIOUS = 15  # Steps in a row that are the same as in the game before.


class BridgeChoice(NamedTuple):
    given: str  # The bridge to set, if any.
    guess: str  # The one to expect.
    seed: str | int  # For all else that is left to chance in this game.


class Bridges(Protocol):
    @property
    def is_retry_useless(self) -> bool:
        """Whether a situation that one game missed would be missed by the next."""

    def next_for(self, situation: Situation) -> BridgeChoice: ...

    def foreseen_for(self, situation: Situation) -> BridgeChoice | None:
        """The same, if no game before it can change it."""

    def after(self, game: Game) -> "Bridges":
        """How to go on, with this game played."""


class SetBridges:
    is_retry_useless = True

    def __init__(self) -> None:
        self._fallback = GuessedBridges(Random(0))  # Each check of it is the same.

    def next_for(self, situation: Situation) -> BridgeChoice:
        return BridgeChoice(situation.bridge, situation.bridge, situation.script)

    foreseen_for = next_for

    def after(self, game: Game) -> Bridges:
        """A program that builds another bridge than the one set is left to luck."""
        fallback = self._fallback.after(game)
        clean = (turn for turn in game.heard if not turn.due.bad_answers)
        strays = any(turn.follows_the_numbers is False for turn in clean)
        return fallback if strays else self


class GuessedBridges:
    def __init__(self, chance: Random) -> None:
        self.is_retry_useless = False
        self._chance = chance
        self._survey = Survey()

    def next_for(self, situation: Situation) -> BridgeChoice:
        repeats = self._survey.luck.repeats
        if repeats >= _SUSPICIOUS and not self.is_retry_useless:
            sleep(1)  # Long enough for a seed from the clock to change.
        guess = situation.bridge
        if repeats >= 3:  # A steady guess could not tell a fixed bridge from no falls.
            guess = "".join(self._chance.choices("UD", k=len(guess)))
        return BridgeChoice("", guess, self._chance.getrandbits(64))

    def foreseen_for(self, situation: Situation) -> None:
        return None

    def after(self, game: Game) -> Bridges:
        self._survey.add(game)
        self.is_retry_useless |= self._survey.defies_luck
        return self
