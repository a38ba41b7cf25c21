"""Plays game after game, until the plan has nothing left to see.

Games on bridges of different lengths do not affect each other, so when bridges can be
set, the long ones are played ahead, side by side. Each is taken in only when its turn
comes, and only if the plan still wants the same of it and it had no trouble. So the
results do not depend on the number of cores.
"""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from random import Random

from ..process.process import cores, result_of
from ..process.program import Program
from ..results import Stopped
from .bridges import BridgeChoice, GuessedBridges, SetBridges
from .dialogue import BRIEF_WAIT, Deadlines
from .judge.blame import intricacy
from .judge.compare import Observation
from .judge.judgement import judge
from .judge.survey import BEYOND_LUCK, Survey
from .launcher import Launcher, UnmarkedRead
from .plan import Plan, reached
from .situations import Situation, situations
from .trace import Trace
from .turn import Game, Turn, game_with

_MOST_REPLAYS = 14  # This many games may go on finding shorter evidence for one fault.
_MOST_AHEAD = 3  # More threads would finish before the short games, which go in turn.

Progress = Callable[[int, int], None]
"""Receives the number of situations that are done, and their total."""


class Examiner:
    """Chooses and plays the games of one check, and keeps their records."""

    def __init__(self, program: Program, timeout: float, most_games: int) -> None:
        self._most_games = most_games
        self.games: list[Game] = []
        self._launcher = Launcher(program)
        self._deadlines = Deadlines(timeout)
        self._bridges = (
            SetBridges() if program.has_stand_in else GuessedBridges(Random())
        )
        # Each game that is played ahead is found by its bridge and its situations.
        self._ahead: dict[object, Future[Game | None]] = {}
        self._may_play_ahead = most_games > 1 and not program.restore_folder

    def examine(self, progress: Progress) -> Plan:
        length = 3
        plan = self._follow(Plan(situations(length)), progress)
        if any(game.last.due.answers == ("3",) for game in self.games):
            length = 4  # A program that refuses 3 may still show all its other rules.
            plan = self._follow(Plan(situations(length)), progress)
        # An unfinished game that prints O at any move and then ends leaves only a few
        # games, in which O might have been right each time. So play on, beyond luck.
        for seed, lane in enumerate("UD" * (BEYOND_LUCK // 2)):
            if not (self._may_go_on() and Survey(self.games).first_moves_end_alike):
                break
            choice = BridgeChoice("", lane * length, seed)
            self.games.append(self._launcher.play([], choice, self._deadlines))
        return plan

    def shorten(self, fault: Observation, plan: Plan) -> Observation:
        """Look for a simpler game with the same fault.

        One game passes many situations, so a fault may first show after twenty answers.
        Each situation on the way there is played again by itself, the latest first.
        """
        on_the_way = reached(
            plan.situations, game_with(fault.turn, self.games).way_to(fault.turn)
        )
        shortcuts = dict.fromkeys(
            situation
            for situation, _ in reversed(on_the_way)
            if len(situation.end.answers) < len(fault.turn.due.answers)
        )
        for situation in list(shortcuts)[:_MOST_REPLAYS]:
            if self._may_go_on():
                self._play([situation])
            simplest = judge(self.games, plan.groups_seen).faults.get(fault.rule, fault)
            if intricacy(simplest) < intricacy(fault):
                return simplest
        return fault

    def trace(self, turn: Turn) -> Trace:
        return self._launcher.trace(game_with(turn, self.games), turn, self._deadlines)

    def _follow(self, plan: Plan, progress: Progress) -> Plan:
        pool = ThreadPoolExecutor(min(cores(), _MOST_AHEAD))
        total = len(plan.situations)
        try:
            while plan.wanted and self._may_go_on():
                progress(total - len(plan.wanted), total)
                game = self._play(_by_length(plan.wanted)[len(plan.wanted[0].bridge)])
                plan.tick_off(game, self._bridges.is_replay_useless)
                if len(self.games) == 1 and isinstance(self._bridges, SetBridges):
                    self._play_ahead(plan.wanted, pool)
        finally:
            self._ahead.clear()
            pool.shutdown(cancel_futures=True)
        return plan

    def _play_ahead(self, wanted: list[Situation], pool: ThreadPoolExecutor) -> None:
        """Start the games of every length but the shortest, with the longest first."""
        for _, same_length in sorted(_by_length(wanted).items())[:0:-1]:
            choice = self._bridges.next_for(same_length[0])
            game = pool.submit(self._play_early, same_length, choice)
            self._ahead[(choice, *same_length)] = game

    def _play_early(self, wanted: list[Situation], choice: BridgeChoice) -> Game | None:
        """Play with little patience. Return None if the game must wait for its turn."""
        if not self._may_play_ahead:
            return None
        deadlines = self._deadlines.brief(BRIEF_WAIT)
        deadlines.hangs = self._deadlines.hangs.copy()
        with suppress(Stopped, UnmarkedRead):
            game = self._launcher.play(wanted, choice, deadlines)
            if not (deadlines.timeouts or game.ran_out_of_memory):
                return game
        self._may_play_ahead = False  # The other long games would have trouble too.
        return None

    def _may_go_on(self) -> bool:
        return len(self.games) < self._most_games and not self._deadlines.are_used_up

    def _play(self, wanted: list[Situation]) -> Game:
        choice = self._bridges.next_for(wanted[0])
        ahead = self._ahead.pop((choice, *wanted), None)
        game = result_of(ahead) if ahead else None
        game = game or self._launcher.play(wanted, choice, self._deadlines)
        self.games.append(game)
        self._bridges = self._bridges.after(game)
        return game


def _by_length(wanted: list[Situation]) -> dict[int, list[Situation]]:
    groups: dict[int, list[Situation]] = {}
    for situation in wanted:
        groups.setdefault(len(situation.bridge), []).append(situation)
    return groups
