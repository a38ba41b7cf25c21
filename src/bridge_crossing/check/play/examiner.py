"""Plays game after game, until the plan has nothing left to see.

Games on bridges of different lengths do not bear on each other, so those whose bridge
is known beforehand are played ahead, side by side. Each is taken in only when its turn
comes, and only if the plan still wants the same of it. So the findings do not depend
on the number of cores.
"""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from random import Random
from typing import NamedTuple

from ..process.process import cores, result_of
from ..process.program import Program
from .bridges import BridgeChoice, Bridges, GuessedBridges, SetBridges
from .dialogue import Deadlines
from .judge import judge
from .judge.blame import intricacy
from .judge.compare import Observation
from .judge.survey import BEYOND_LUCK, Survey
from .launcher import Launcher
from .plan import Plan, reached
from .situations import Situation, situations
from .turn import Game, TurnKind

_MOST_GAMES = 300  # The longest odds, 1 in 8, miss that often once in 10 ** 17.
_MOST_REPLAYS = 14  # For a shorter game that shows one failure.
_MOST_AHEAD = 3  # More would finish before the short games, which go one by one.

Progress = Callable[[int, int], None]
"""Is told how many things are done, and of how many."""


class _Ahead(NamedTuple):
    wanted: list[Situation]
    game: Future[Game]
    deadlines: Deadlines


class Examiner:
    def __init__(self, program: Program, timeout: float) -> None:
        self.games: list[Game] = []
        self.launcher = Launcher(program)
        self.deadlines = Deadlines(timeout)
        self._ahead: dict[BridgeChoice, _Ahead] = {}
        self._bridges: Bridges
        self._bridges = (
            SetBridges() if program.has_stand_in else GuessedBridges(Random())
        )

    def examine(self, progress: Progress) -> Plan:
        plan = self._follow(Plan(situations(3)), progress)
        if any(map(_refuses_three, self.games)):
            plan = self._follow(Plan(situations(4)), progress)
        self._try_both_first_moves(len(plan.situations[0].bridge))
        return plan

    def _try_both_first_moves(self, length: int) -> None:
        """Play on while every first move has ended alike, until luck cannot explain it.

        An unfinished game that prints O at any move and then ends leaves the plan with
        only a few games, in which O might have been right each time.
        """
        for seed, lane in enumerate("UD" * (BEYOND_LUCK // 2)):
            if Survey(self.games).first_moves_end_alike and self._may_go_on():
                deal = BridgeChoice("", lane * length, seed)
                self.games.append(self.launcher.play([], deal, self.deadlines))
            else:
                return

    def shorten(self, finding: Observation, plan: Plan) -> Observation:
        """Replay the situations on the way to it, the latest first, each by itself."""
        way = reached(plan.situations, finding.game.way_to(finding.turn))
        passed = dict.fromkeys(situation for situation, _ in reversed(way))
        count = len(finding.turn.due.answers)
        shortcuts = [one for one in passed if len(one.end.answers) < count]
        for situation in shortcuts[:_MOST_REPLAYS]:
            if self._may_go_on():
                self._play([situation])
            best = judge(self.games, plan.topics_seen).failed.get(finding.rule, finding)
            if intricacy(best) < intricacy(finding):
                return best
        return finding

    def _follow(self, plan: Plan, progress: Progress) -> Plan:
        pool = ThreadPoolExecutor(min(cores(), _MOST_AHEAD))
        total = len(plan.situations)
        try:
            while plan.wanted and self._may_go_on():
                progress(total - len(plan.wanted), total)
                game = self._play(_of_length(plan.wanted, len(plan.wanted[0].bridge)))
                plan.tick_off(game, self._bridges.is_retry_useless)
                # A program that hangs would cost each of them a whole time-out.
                if len(self.games) == 1 and not self.deadlines.wasted:
                    self._play_ahead(plan.wanted, pool)
        finally:
            self._ahead.clear()
            pool.shutdown(cancel_futures=True)
        return plan

    def _play_ahead(self, wanted: list[Situation], pool: ThreadPoolExecutor) -> None:
        lengths = sorted({len(one.bridge) for one in wanted})[1:]
        for length in reversed(lengths):  # The longest game must not be left to last.
            own = _of_length(wanted, length)
            if deal := self._bridges.foreseen_for(own[0]):
                deadlines = Deadlines(self.deadlines.timeout)
                game = pool.submit(self.launcher.play, own, deal, deadlines)
                self._ahead[deal] = _Ahead(own, game, deadlines)

    def _may_go_on(self) -> bool:
        return len(self.games) < _MOST_GAMES and not self.deadlines.exhausted

    def _play(self, wanted: list[Situation]) -> Game:
        deal = self._bridges.next_for(wanted[0])
        if (ahead := self._ahead.pop(deal, None)) and ahead.wanted == wanted:
            game = result_of(ahead.game)
            self.deadlines.add(ahead.deadlines)
        else:
            game = self.launcher.play(wanted, deal, self.deadlines)
        self.games.append(game)
        self._bridges = self._bridges.after(game)
        return game


def _of_length(wanted: list[Situation], length: int) -> list[Situation]:
    return [one for one in wanted if len(one.bridge) == length]


def _refuses_three(game: Game) -> bool:
    last = game.last
    return (
        last.kind is TurnKind.LENGTH and last.due.answers == ("3",) and not last.after
    )
