"""The rules that show only over many moves: what the bridges are like."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .. import rules
from ..contract import Position
from ..turn import Game, Turn, TurnKind
from .compare import Observation, Symptom

BEYOND_LUCK = 30  # Tosses. A fair coin gives such a run once in a billion.
_REPLAYS_TO_TRUST = 20  # A new bridge repeats that many marks once in a million.
_FIXED = 39  # Steps in a row that are the same as in the game before.


class Panel(NamedTuple):
    lane: str
    is_first: bool
    is_last: bool

    @staticmethod
    def of(turn: Turn) -> "Panel":
        return Panel(turn.answer, not turn.before.path, turn.due.on_last_step)


class Survey:
    """Whether a bridge stays as it is from one attempt to the next, and its luck."""

    def __init__(self, games: Iterable[Game] = ()) -> None:
        self.luck = Luck()
        self._replays: list[tuple[Turn, Game]] = []
        self._clashes: list[tuple[Turn, Game]] = []  # Against an earlier O or X.
        self._changes = False  # Whether one panel has both held and given way.
        self._drifts = False  # Whether a game with a clash has ended too soon.
        self._first_moves: list[tuple[Turn, Game]] = []
        self._doubted = 0  # Games with a move that could not be read.
        for game in games:
            self.add(game)

    @property
    def defies_luck(self) -> bool:
        """Whether some bridges will never come, however many games are played."""
        return self._doubted >= BEYOND_LUCK or any(
            rule in (rules.ONE_SAFE_PANEL, rules.RANDOM_BRIDGE)
            for rule, symptom, turn, _ in self.findings()
            if symptom and not turn.due.bad_answers
        )

    @property
    def first_moves_end_alike(self) -> bool:
        """Whether every game's first move has given O, or every one X."""
        return len({turn.due.fallen for turn, _ in self._first_moves}) == 1

    def add(self, game: Game) -> None:
        moves = [t for t in game.heard if t.has_moved and not t.due.doubted]
        self._doubted += any(t.has_moved and t.due.doubted for t in game.heard)
        clean = [turn for turn in moves if not turn.due.bad_answers]
        self._first_moves += [(turn, game) for turn in clean[:1]]
        replays = (one for one in clean if len(one.due.path) <= len(one.before.known))
        self._replays += [(turn, game) for turn in replays]
        if clash := next((turn for turn in moves if turn.due.contradicted), None):
            self._clashes.append((clash, game))
            fallen = {(len(t.due.path), t.answer) for t in clean if t.due.fallen}
            safe = {(len(t.due.path), t.answer) for t in clean if not t.due.fallen}
            self._changes |= bool(fallen & safe)
            last = game.heard[-1]
            too_soon = last.kind in (TurnKind.EARLY_RESULT, TurnKind.NO_MOVE)
            self._drifts |= too_soon and not last.due.bad_answers
        self.luck.add([turn for turn in moves if not turn.due.contradicted], game)

    def findings(self) -> Iterator[Observation]:
        tosses = Counter(t.answer for t, _ in self._first_moves if not t.due.given)
        is_tried_enough = min(tosses["U"], tosses["D"]) >= BEYOND_LUCK / 2
        if self.first_moves_end_alike and is_tried_enough:
            yield Observation(
                rules.ONE_SAFE_PANEL, Symptom.WRONG, *self._first_moves[0]
            )
        is_trusted = len(self._replays) >= _REPLAYS_TO_TRUST
        if is_trusted:
            yield Observation(rules.SAME_BRIDGE, None, *self._replays[-1])
            yield Observation(rules.ONE_SAFE_PANEL, None, *self._replays[-1])
        for clash in self._clashes:
            if self._drifts:
                yield Observation(rules.RETRY_RESET, Symptom.DRIFT, *clash)
            elif self._changes:
                yield Observation(rules.SAME_BRIDGE, Symptom.WRONG, *clash)
            elif is_trusted:
                yield Observation(rules.ONE_SAFE_PANEL, Symptom.WRONG, *clash)
        yield from self.luck.findings()


class Luck:
    """Whether chance plays its part.

    Games in a row that may share a bridge make a streak, and count as one: a program
    that is seeded by the clock repeats itself for a second. A bridge that was set is
    no toss of a coin, so it counts only in the program's favour.
    """

    def __init__(self) -> None:
        self.repeats = 0  # Steps of this streak that an earlier game of it had shown.
        self._streak = Position()  # Its bridge, as far as it is known.
        self._varies = self._mixed = self._fixed = False
        self._neighbours = 0
        self._guesses: Counter[Panel] = Counter()  # Streaks that tried each panel.
        self._tried: set[Panel] = set()  # In this streak.
        self._moves: dict[Panel, tuple[Turn, Game]] = {}
        self._falls: set[Panel] = set()

    def add(self, moves: list[Turn], game: Game) -> None:
        self._falls |= {Panel.of(turn) for turn in moves if turn.due.fallen}
        if not (moves := [turn for turn in moves if not turn.due.bad_answers]):
            return
        end = moves[-1].due
        guesses = [turn for turn in moves if turn.due.known != turn.before.known]
        for turn in guesses:
            self._moves.setdefault(Panel.of(turn), (turn, game))
        shorter, longer = sorted([self._streak.known, end.known], key=len)
        is_comparable = end.length == self._streak.length
        self._mixed |= len(set(end.known)) > 1
        self._varies |= is_comparable and not longer.startswith(shorter)
        if end.given:
            self._streak = end
            return
        if is_comparable and longer.startswith(shorter):
            self.repeats += len(shorter)
            self._fixed |= self.repeats >= _FIXED
            self._streak = self._streak._replace(known=longer)
        else:
            self._streak, self.repeats, self._tried = end, 0, set()
            self._neighbours += len(end.known) - 1
        panels = set(map(Panel.of, guesses))
        self._guesses.update(panels - self._tried)
        self._tried |= panels

    def findings(self) -> Iterator[Observation]:
        for panel, move in self._moves.items():
            if self._guesses[panel] >= BEYOND_LUCK and panel not in self._falls:
                yield Observation(rules.ONE_SAFE_PANEL, Symptom.MISSING, *move)
            if not self._mixed and self._neighbours >= BEYOND_LUCK:
                yield Observation(rules.RANDOM_BRIDGE, Symptom.MISSING, *move)
            if self._fixed:
                yield Observation(rules.RANDOM_BRIDGE, Symptom.FIXED, *move)
            if self._mixed and self._varies:
                yield Observation(rules.RANDOM_BRIDGE, None, *move)
