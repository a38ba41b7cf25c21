"""The rules that show only across games: that luck plays its part."""

from collections.abc import Iterator

from ..talking.turn import Turn
from . import causes
from .finding import Finding
from .rules import Rule

_BEYOND_LUCK = 30  # Tosses. A fair coin gives such a run once in a billion.
_SUSPICIOUS = 3


class Survey:
    """Gathers what each game showed of its bridge."""

    def __init__(self) -> None:
        self._longest: dict[int, str] = {}  # The best-known bridge of each length.
        self._guesses: list[Turn] = []
        self._bridges: list[str] = []
        self._varies = False
        self._agreements = 0  # Steps that were the same as in an earlier game.

    @property
    def looks_fixed(self) -> bool:
        return not self._varies and self._agreements >= _SUSPICIOUS

    def add(self, game: list[Turn]) -> None:
        moves = [turn for turn in game if _is_evidence(turn)]
        self._guesses += [turn for turn in moves if turn.due.known != turn.before.known]
        if moves:
            self._compare(moves[-1].due.length, moves[-1].due.known)

    def judge_guesses(self) -> Iterator[Finding]:
        """The guesses are random, so no bridge, however it is made, suits them all."""
        last_steps = [turn for turn in self._guesses if turn.due.on_last_step]
        for guesses in (self._guesses, last_steps):
            if len(guesses) > _BEYOND_LUCK and not any(t.due.fallen for t in guesses):
                yield Finding(Rule.ONE_SAFE_PANEL, guesses[-1], causes.NEVER_FALLS)

    def judge_variety(self) -> Iterator[Finding]:
        mixed = any(len(set(bridge)) > 1 for bridge in self._bridges)
        neighbours = sum(len(bridge) - 1 for bridge in self._bridges)
        if mixed and self._varies:
            yield Finding(Rule.RANDOM_BRIDGE, self._guesses[-1])
        if not mixed and neighbours >= _BEYOND_LUCK:
            yield Finding(Rule.RANDOM_BRIDGE, self._guesses[-1], causes.SAME_EVERY_STEP)
        if not self._varies and self._agreements >= _BEYOND_LUCK:
            yield Finding(Rule.RANDOM_BRIDGE, self._guesses[-1], causes.SAME_EVERY_GAME)

    def _compare(self, length: int, bridge: str) -> None:
        earlier = self._longest.get(length, "")
        shorter, self._longest[length] = sorted([earlier, bridge], key=len)
        self._varies |= not self._longest[length].startswith(shorter)
        self._agreements += len(shorter)
        self._bridges.append(bridge)


def _is_evidence(turn: Turn) -> bool:
    trusted = not turn.due.contradicted and not turn.due.bad_answers
    return trusted and turn.has_moved
