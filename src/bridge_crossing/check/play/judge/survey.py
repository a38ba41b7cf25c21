"""Judges the rules that show only over many moves: what the bridges are like."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...results.ids import RuleId
from ..contract import Position
from ..turn import Game, Turn, TurnKind
from .compare import Observation, Symptom

BEYOND_LUCK = 30  # A fair coin falls the same way this often only once in a billion.
_REPLAYS_TO_TRUST = 20  # A new bridge repeats this many marks only once in a million.
_REPEATS_OF_A_FIXED_BRIDGE = 39


class Panel(NamedTuple):
    """A kind of panel that a program may treat alike, such as the last step's upper."""

    lane: str
    is_first: bool
    is_last: bool


def _panel_of(turn: Turn) -> Panel:
    return Panel(turn.answer, not turn.before.path, turn.due.on_last_step)


class Survey:
    """Collects moves, to see whether each bridge keeps one safe panel for each step."""

    _panel_changes = False  # In one game, some panel has given both O and X.
    _ends_too_soon = False  # A game with a contradiction has ended too early.
    _doubted_games = 0  # This many games had a move with no clear O or X.

    def __init__(self, games: Iterable[Game] = ()) -> None:
        self.luck = Luck()
        self._first_moves: list[Turn] = []
        self._replays: list[Turn] = []  # These are on a step that was already seen.
        self._contradictions: list[Turn] = []  # These go against an earlier O or X.
        for game in games:
            self.add(game)

    @property
    def defies_luck(self) -> bool:
        """Whether some bridges will never come, however many games are played."""
        rules = (RuleId.ONE_SAFE_PANEL, RuleId.RANDOM_BRIDGE)
        return self._doubted_games >= BEYOND_LUCK or any(
            observed.symptom and observed.turn.is_clean and observed.rule in rules
            for observed in self.observations()
        )

    @property
    def first_moves_end_alike(self) -> bool:
        """Whether every game's first move has given O, or every one X."""
        return len({turn.due.fallen for turn in self._first_moves}) == 1

    def add(self, game: Game) -> None:
        all_moves = [turn for turn in game.evidence if turn.has_moved]
        moves = [turn for turn in all_moves if not turn.due.is_doubted]
        self._doubted_games += moves != all_moves
        clean = [turn for turn in moves if turn.is_clean]
        self._first_moves += clean[:1]
        self._replays += [
            turn for turn in clean if len(turn.due.path) <= len(turn.before.seen_bridge)
        ]
        consistent = [turn for turn in moves if not turn.due.is_contradicted]
        self.luck.add(consistent)
        if consistent != moves:
            self._contradictions.append(moves[len(consistent)])
            outcomes = {
                (len(turn.due.path), turn.answer, turn.due.fallen) for turn in clean
            }
            self._panel_changes |= any(
                (step, lane, not fell) in outcomes for step, lane, fell in outcomes
            )
            last = game.evidence[-1]
            is_cut_short = last.kind in (TurnKind.EARLY_RESULT, TurnKind.NO_MOVE)
            self._ends_too_soon |= is_cut_short and last.is_clean

    def observations(self) -> Iterator[Observation]:
        tosses = Counter(
            turn.answer for turn in self._first_moves if not turn.due.set_bridge
        )
        if (
            self.first_moves_end_alike
            and min(tosses["U"], tosses["D"]) >= BEYOND_LUCK / 2
        ):
            yield Observation(
                RuleId.ONE_SAFE_PANEL, Symptom.WRONG, self._first_moves[0]
            )
        is_trusted = len(self._replays) >= _REPLAYS_TO_TRUST
        if is_trusted:
            for rule in (RuleId.SAME_BRIDGE, RuleId.ONE_SAFE_PANEL):
                yield Observation(rule, None, self._replays[-1])
        # Three mistakes make a move contradict an earlier one. A position that is never
        # reset also runs off the bridge's end. A new bridge makes one panel give both O
        # and X. What is left is a step whose two panels give the same result.
        for move in self._contradictions:
            if self._ends_too_soon:
                yield Observation(RuleId.RETRY_RESET, Symptom.DRIFT, move)
            elif self._panel_changes or is_trusted:
                rule = (
                    RuleId.SAME_BRIDGE if self._panel_changes else RuleId.ONE_SAFE_PANEL
                )
                yield Observation(rule, Symptom.WRONG, move)
        yield from self.luck.observations()


class Luck:
    """Collects moves, to see whether a program draws its bridges at random.

    Games in a row that may share a bridge make a streak, and count as one game: a
    program that is seeded by the clock repeats itself for a second. A bridge that was
    set is no toss of a coin, so it counts only in the program's favour.
    """

    repeats = 0  # This many steps were shown again by a later game of the streak.
    _streak = Position()  # This holds the streak's length, and its bridge so far.
    _neighbours = 0  # This many pairs of neighbouring steps have been seen.
    _has_both_lanes = _has_varied = _is_fixed = False

    def __init__(self) -> None:
        self._streaks_that_tried: Counter[Panel] = Counter()
        self._tried_in_streak: set[Panel] = set()
        self._first_try: dict[Panel, Turn] = {}
        self.fallen: set[Panel] = set()  # Each of these has given an X.

    def add(self, moves: list[Turn]) -> None:
        self.fallen |= {_panel_of(turn) for turn in moves if turn.due.fallen}
        if not (moves := [turn for turn in moves if turn.is_clean]):
            return
        end, tried = moves[-1].due, set()
        for turn in moves:
            if turn.due.seen_bridge != turn.before.seen_bridge:  # This step was new.
                tried.add(_panel_of(turn))
                self._first_try.setdefault(_panel_of(turn), turn)
        shorter, longer = sorted([self._streak.seen_bridge, end.seen_bridge], key=len)
        is_same_length = end.length == self._streak.length
        agrees = longer.startswith(shorter)
        self._has_both_lanes |= len(set(end.seen_bridge)) > 1
        self._has_varied |= is_same_length and not agrees
        if end.set_bridge:
            self._streak = end
            return
        if is_same_length and agrees:
            self.repeats += len(shorter)
            self._is_fixed |= self.repeats >= _REPEATS_OF_A_FIXED_BRIDGE
            self._streak = end._replace(seen_bridge=longer)
        else:
            self._streak, self.repeats, self._tried_in_streak = end, 0, set()
            self._neighbours += len(end.seen_bridge) - 1
        self._streaks_that_tried.update(tried - self._tried_in_streak)
        self._tried_in_streak |= tried

    def observations(self) -> Iterator[Observation]:
        for panel, move in self._first_try.items():
            if (
                self._streaks_that_tried[panel] >= BEYOND_LUCK
                and panel not in self.fallen
            ):
                yield Observation(RuleId.ONE_SAFE_PANEL, Symptom.MISSING, move)
            if not self._has_both_lanes and self._neighbours >= BEYOND_LUCK:
                yield Observation(RuleId.RANDOM_BRIDGE, Symptom.MISSING, move)
            if self._is_fixed:
                yield Observation(RuleId.RANDOM_BRIDGE, Symptom.FIXED, move)
            if self._has_both_lanes and self._has_varied:
                yield Observation(RuleId.RANDOM_BRIDGE, None, move)
