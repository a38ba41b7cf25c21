"""Plays game after game, until the plan has nothing left to see.

Games on bridges of different lengths do not affect each other, so when bridges can be
set, the long ones are played ahead, side by side. Each is taken in only when its turn
comes, and only if the plan still wants the same of it and it had no trouble. So the
results do not depend on the number of cores.

A hang or a crash may be the machine's doing, so each kind counts only if it happens
again.
"""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from random import Random
from typing import NamedTuple

from ..process.process import cores, result_of
from ..process.program import Program
from ..results.records import Obstacle, Stopped
from . import obstacles
from .bridges import BridgeChoice, GuessedBridges, SetBridges
from .contract import Stage
from .dialogue import BRIEF_WAIT, Deadlines
from .judge.blame import intricacy
from .judge.compare import Observation, compare
from .judge.judgement import judge
from .judge.survey import BEYOND_LUCK, Survey
from .launcher import Launcher
from .plan import Plan, reached
from .reply import Ending
from .situations import Situation, situations
from .trace import Trace
from .turn import Game, Turn, game_with

_MOST_REPLAYS = 14  # This many games may go on finding shorter evidence for one fault.
_MOST_AHEAD = 3  # More threads would finish before the short games, which go in turn.
_REPLAYS_BY_LUCK = 8  # On a bridge that cannot be set, one replay may miss a hang.

Progress = Callable[[int, int], None]
"""Receives the number of situations that are done, and their total."""


class UnmarkedRead(Exception):
    """Raised when a program reads its input in a way that its stand-in cannot see."""


class _Stoppage(NamedTuple):
    """What makes two hangs, or two crashes, the same kind."""

    stage: Stage
    is_at_bad_answer: bool
    is_crash: bool


class Examiner:
    """Chooses and plays the games of one check, and keeps their records."""

    def __init__(self, program: Program, timeout: float, most_games: int) -> None:
        self._most_games = most_games
        self.games: list[Game] = []
        self.obstacle: Obstacle | None = None  # This has cut the games short.
        self._stoppages: set[_Stoppage] = set()  # Each of these has been seen before.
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
            self._take_in(self._launcher.play([], choice, self._deadlines))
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
        with suppress(Stopped):
            game = self._launcher.play(wanted, choice, deadlines)
            if not (deadlines.timeouts or game.obstacle or game.ran_out_of_memory):
                return game
        self._may_play_ahead = False  # The other long games would have trouble too.
        return None

    def _may_go_on(self) -> bool:
        is_barred = self.obstacle or self._deadlines.are_used_up
        return len(self.games) < self._most_games and not is_barred

    def _play(self, wanted: list[Situation]) -> Game:
        choice = self._bridges.next_for(wanted[0])
        ahead = self._ahead.pop((choice, *wanted), None)
        game = result_of(ahead) if ahead else None
        known_hangs = len(self._deadlines.hangs)
        game = game or self._launcher.play(wanted, choice, self._deadlines)
        if self._is_a_one_off(game, wanted, choice):
            if len(self._deadlines.hangs) > known_hangs:
                self._deadlines.forget_the_last_hang()
            return self._play(wanted)
        self._take_in(game)
        self._bridges = self._bridges.after(game)
        return game

    def _is_a_one_off(
        self, game: Game, wanted: list[Situation], choice: BridgeChoice
    ) -> bool:
        """Whether a game ended in a new kind of hang or crash, that no replay shows."""
        stoppage = _stoppage_of(game)
        is_known = stoppage in self._stoppages or game.ran_out_of_memory
        if not stoppage or is_known or game.last.reply.ending is Ending.ABANDONED:
            return False
        self._stoppages.add(stoppage)
        if stoppage.is_crash and not choice.set_bridge:
            return False  # It may need a rare bridge, and no wait can have caused it.
        replays = (
            self._launcher.play(wanted, choice, self._deadlines.for_a_replay())
            for _ in range(1 if choice.set_bridge else _REPLAYS_BY_LUCK)
        )
        return stoppage not in map(_stoppage_of, replays)

    def _take_in(self, game: Game) -> None:
        """Keep a game. Raise Stopped if its obstacle leaves nothing to be trusted."""
        if game.reads_unseen:
            raise UnmarkedRead
        self.games.append(game)
        compare(game)  # This is cached, and is done now while other games are running.
        if game.obstacle:
            self.obstacle = obstacles.at_its_line(
                game.obstacle, lambda: self.trace(game.last)
            )
            if not (game.ran_out_of_memory and game.evidence):
                raise Stopped(self.obstacle)


def _stoppage_of(game: Game) -> _Stoppage | None:
    turn, is_crash = game.last, bool(game.last.reply.exit_code)
    if is_crash or turn.reply.timed_out:
        stage = Stage.OVER if turn.reply.has_result else turn.stage
        return _Stoppage(stage, turn.is_bad_answer, is_crash)
    return None


def _by_length(wanted: list[Situation]) -> dict[int, list[Situation]]:
    groups: dict[int, list[Situation]] = {}
    for situation in wanted:
        groups.setdefault(len(situation.bridge), []).append(situation)
    return groups
