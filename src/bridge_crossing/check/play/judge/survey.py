"""The rules that show only over many moves: what the bridges are like."""

from collections import Counter
from collections.abc import Iterator

from .. import rules
from ..talk.position import Position
from ..talk.turn import Game, Scene, Turn
from . import causes
from .finding import Finding, Held, Observation, Symptom

_BEYOND_LUCK = 30  # Tosses. A fair coin gives such a run once in a billion.
_REPLAYS_TO_TRUST = 20  # A new bridge repeats that many marks once in a million.
_SUSPICIOUS = 15  # Steps in a row that are the same as in the game before.
_FIXED = 39

Panel = tuple[str, str]
"""A lane, and whether its step is the first, a middle or the last one."""


class Retries:
    """Whether a bridge stays as it is from one attempt to the next."""

    def __init__(self) -> None:
        self._replays: list[Turn] = []
        self._clashes: list[Turn] = []  # Moves that went against an earlier O or X.
        self._changes = False  # Whether one panel has both held and given way.
        self._drifts = False  # Whether a game with a clash has ended too soon.

    def add(self, game: Game) -> None:
        moves = [turn for turn in game if turn.has_moved]
        clean = [turn for turn in moves if not turn.due.bad_answers]
        self._replays += [t for t in clean if len(t.due.path) <= len(t.before.known)]
        if clash := next((turn for turn in moves if turn.due.contradicted), None):
            self._clashes.append(clash)
            self._changes |= _has_changing_panel(clean)
            self._drifts |= _ends_too_soon(game[-1])

    def judge(self) -> Iterator[Observation]:
        is_trusted = len(self._replays) >= _REPLAYS_TO_TRUST
        if is_trusted:
            yield Held(rules.SAME_BRIDGE, self._replays[-1])
            yield Held(rules.ONE_SAFE_PANEL, self._replays[-1])
        if is_trusted or self._changes or self._drifts:
            yield from map(self._explain, self._clashes)

    def _explain(self, clash: Turn) -> Finding:
        if self._drifts:
            return Finding(
                rules.RETRY_RESET, clash, Symptom.WRONG, causes.STEP_SURVIVES
            )
        if self._changes:
            return Finding(rules.SAME_BRIDGE, clash, Symptom.WRONG, causes.NEW_BRIDGE)
        return Finding(rules.ONE_SAFE_PANEL, clash, Symptom.WRONG, causes.BOTH_ALIKE)


def _has_changing_panel(moves: list[Turn]) -> bool:
    marks = {(len(turn.due.path), turn.answer, turn.due.fallen) for turn in moves}
    return any((step, lane, not fell) in marks for step, lane, fell in marks)


def _ends_too_soon(last: Turn) -> bool:
    too_soon = last.scene in (Scene.EARLY_RESULT, Scene.NO_MOVE)
    return too_soon and not last.due.bad_answers


class Luck:
    """Whether chance plays its part.

    Games in a row that may share a bridge make a streak, and count as one: a program
    that is seeded by the clock repeats itself for a second.
    """

    def __init__(self) -> None:
        self.repeats = 0  # Steps of this streak that an earlier game of it had shown.
        self._streak = Position()  # Its bridge, as far as it is known.
        self._varies = self._mixed = self._fixed = False
        self._neighbours = 0
        self._guesses: Counter[Panel] = Counter()  # Streaks that tried each panel.
        self._tried: set[Panel] = set()  # In this streak.
        self._moves: dict[Panel, Turn] = {}
        self._falls: set[Panel] = set()

    @property
    def looks_fixed(self) -> bool:
        return self.repeats >= _SUSPICIOUS

    def add(self, game: Game) -> None:
        moves = [turn for turn in game if turn.has_moved and not turn.due.contradicted]
        self._falls |= {_panel(turn) for turn in moves if turn.due.fallen}
        if moves := [turn for turn in moves if not turn.due.bad_answers]:
            self._compare(moves[-1].due)
            self._note_guesses([t for t in moves if t.due.known != t.before.known])

    def judge(self) -> Iterator[Observation]:
        for panel, turn in self._moves.items():
            if self._guesses[panel] >= _BEYOND_LUCK and panel not in self._falls:
                cause = causes.NEVER_FALLS.format(turn.answer, _BEYOND_LUCK)
                yield Finding(rules.ONE_SAFE_PANEL, turn, Symptom.MISSING, cause)
            yield from self._judge_variety(turn)

    def _judge_variety(self, turn: Turn) -> Iterator[Observation]:
        rule = rules.RANDOM_BRIDGE
        if not self._mixed and self._neighbours >= _BEYOND_LUCK:
            yield Finding(rule, turn, Symptom.MISSING, causes.SAME_EVERY_STEP)
        if self._fixed:
            yield Finding(rule, turn, Symptom.MISSING, causes.SAME_EVERY_GAME)
        if self._mixed and self._varies:
            yield Held(rule, turn)

    def _compare(self, end: Position) -> None:
        self._mixed |= len(set(end.known)) > 1
        shorter, longer = sorted([self._streak.known, end.known], key=len)
        comparable = end.length == self._streak.length
        if comparable and longer.startswith(shorter) and not end.given:
            self._extend_streak(shorter, longer)
            return
        self._varies |= comparable and not longer.startswith(shorter)
        self._begin_streak(end)

    def _begin_streak(self, end: Position) -> None:
        self._streak, self.repeats, self._tried = end, 0, set()
        if not end.given:
            self._neighbours += len(end.known) - 1

    def _extend_streak(self, repeated: str, known: str) -> None:
        self.repeats += len(repeated)
        self._fixed |= self.repeats >= _FIXED
        self._streak = self._streak._replace(known=known)

    def _note_guesses(self, guesses: list[Turn]) -> None:
        for turn in guesses:
            self._moves.setdefault(_panel(turn), turn)
        panels = {_panel(turn) for turn in guesses if not turn.due.given}
        self._guesses.update(panels - self._tried)
        self._tried |= panels


def _panel(turn: Turn) -> Panel:
    if turn.due.on_last_step:
        return turn.answer, "last"
    if turn.before.path:
        return turn.answer, "middle"
    return turn.answer, "first"
