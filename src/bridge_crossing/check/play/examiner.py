"""Plays game after game, until the plan has nothing left to see."""

from collections.abc import Callable
from time import sleep

from . import rules
from .judge.blame import intricacy
from .judge.finding import Finding
from .judge.judge import Judge
from .launcher import Launcher
from .plan import Plan, reached
from .rules import PlayRule
from .situation import Situation
from .situations import Table
from .talk.turn import Game, Scene, way_to

_MOST_GAMES = 300  # The longest odds, 1 in 8, miss that often once in 10 ** 17.
_MOST_REPLAYS = 14  # For a shorter game that shows one failure.
_NO_LUCK_WILL_DO = {rules.ONE_SAFE_PANEL, rules.RANDOM_BRIDGE}

Progress = Callable[[int, int], None]
"""Is told how many things are done, and of how many."""


class Examiner:
    def __init__(self, launcher: Launcher, progress: Progress) -> None:
        self._launcher = launcher
        self._progress = progress
        self._is_hopeless = False
        self.judge = Judge()
        self.plan = Plan(Table(3).situations())

    def examine(self) -> None:
        self._follow_plan()
        if any(map(_refuses_shortest, self.judge.games)):
            self.plan = Plan(Table(4).situations())
            self._follow_plan()

    def shortened(self, failures: dict[PlayRule, Finding]) -> dict[PlayRule, Finding]:
        """More games find shorter evidence. They change no rule's grade."""
        return {rule: self._shorten(finding) for rule, finding in failures.items()}

    def _follow_plan(self) -> None:
        plan = self.plan
        while plan.wanted and self._may_go_on():
            self._progress(
                len(plan.situations) - len(plan.wanted), len(plan.situations)
            )
            first = plan.wanted[0]
            plan.tick_off(self._play(plan.wanted), first)
            if self._is_hopeless:
                plan.drop(first)

    def _may_go_on(self) -> bool:
        exhausted = self._launcher.patience.exhausted
        return len(self.judge.games) < _MOST_GAMES and not exhausted

    def _play(self, wanted: list[Situation]) -> Game:
        if self.judge.luck.looks_fixed and not self._is_hopeless:
            sleep(1)  # Long enough for a seed from the clock to change.
        game = self._launcher.play(wanted, self._guess(wanted[0]))
        self.judge.hear(game)
        broken = self.judge.broken_rules()
        self._is_hopeless |= bool(broken & _NO_LUCK_WILL_DO)
        self._launcher.sets_bridges &= rules.BRIDGE_NUMBERS not in broken
        return game

    def _guess(self, situation: Situation) -> str:
        """A guess that never changed could not tell a fixed bridge from no falls."""
        if self.judge.luck.repeats >= 3 and not self._launcher.sets_bridges:
            return "".join(self._launcher.chance.choices("UD", k=len(situation.bridge)))
        return situation.bridge

    def _shorten(self, finding: Finding) -> Finding:
        for situation in self._shortcuts(finding)[:_MOST_REPLAYS]:
            if self._may_go_on():
                self._play([situation])
            best = self.judge.failures().get(finding.rule, finding)
            if intricacy(best) < intricacy(finding):
                return best
        return finding

    def _shortcuts(self, finding: Finding) -> list[Situation]:
        """The situations on the way to a finding, the latest first."""
        turn = finding.turn
        if finding.rule is rules.EXACT_TEXT:
            return []
        way = reached(self.plan.situations, way_to(turn, self.judge.games))
        passed = dict.fromkeys(situation for situation, _ in reversed(way))
        return [one for one in passed if len(one.answers) < len(turn.due.answers)]


def _refuses_shortest(game: Game) -> bool:
    last = game[-1]
    return last.scene is Scene.LENGTH and last.due.answers == ("3",) and not last.after
