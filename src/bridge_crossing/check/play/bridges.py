"""Chooses the bridge of the next game, which is either set or left to luck."""

from random import Random
from time import sleep
from typing import NamedTuple

from .judge.survey import Survey
from .situations import Situation
from .turn import Game

# These count the steps at which games in a row have repeated one bridge.
_REPEATS_TO_VARY_THE_GUESS, _REPEATS_TO_WAIT = 3, 15


class BridgeChoice(NamedTuple):
    """The bridge that one game is given, or else the one that its player expects."""

    set_bridge: str  # The stand-in is to make this bridge, unless it is empty.
    guess: str  # The player expects this bridge, until an O or an X says otherwise.
    seed: str | int  # This decides all else that is left to chance in the game.


class GuessedBridges:
    """Chooses the games of a program whose bridges the checker cannot set.

    Each bridge is left to luck, so a situation is played again until a bridge comes on
    which it can happen.
    """

    is_replay_useless = False  # It becomes true once some bridges will never come.

    def __init__(self, chance: Random) -> None:
        self._chance, self._survey = chance, Survey()

    def next_for(self, situation: Situation) -> BridgeChoice:
        luck, guess = self._survey.luck, situation.bridge
        # A game that never gives an X also seems to repeat, but no wait can change it.
        if (
            luck.repeats >= _REPEATS_TO_WAIT
            and luck.fallen
            and not self.is_replay_useless
        ):
            sleep(1)  # A seed from the clock repeats its bridge for a second.
        if luck.repeats >= _REPEATS_TO_VARY_THE_GUESS:
            # With one steady guess, a game that never falls looks like a fixed bridge.
            guess = "".join(self._chance.choices("UD", k=len(guess)))
        return BridgeChoice("", guess, self._chance.getrandbits(64))

    def after(self, game: Game) -> "GuessedBridges":
        """Take in a game, and return what chooses the bridges from now on."""
        self._survey.add(game)
        self.is_replay_useless |= self._survey.defies_luck
        return self


class SetBridges:
    """Has the stand-in make each situation's own bridge, so one try is enough."""

    is_replay_useless = True

    def __init__(self) -> None:
        self._fallback = GuessedBridges(Random(0))  # Every check gives the same result.

    def next_for(self, situation: Situation) -> BridgeChoice:
        return BridgeChoice(situation.bridge, situation.bridge, situation.script)

    def after(self, game: Game) -> "SetBridges | GuessedBridges":
        """Fall back to guessing once the program ignores the bridge that was set."""
        fallback = self._fallback.after(game)
        for turn in game.evidence:
            if turn.is_clean and turn.follows_the_numbers is False:
                return fallback
        return self
