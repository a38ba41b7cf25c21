"""Which games to play, so that every rule is reached in few launches."""

import time
from collections.abc import Callable, Iterator

from .judging.judge import Judge
from .judging.ledger import Status
from .judging.rules import REFUSAL_RULES, Rule
from .probing import Probing
from .rounds import Rounds
from .tactics import Tactic
from .talking.turn import Scene, Turn

_RULES = list(Rule)
_OF_THE_START = [Rule.GREETING, Rule.LENGTH_QUESTION]
_OF_GOOD_ANSWERS = _RULES[: _RULES.index(Rule.EXIT) + 1]
_BARS_TO_LAST_STEP = (Rule.LAST_STEP_FALL, Rule.BRIDGE_LENGTH, Rule.RETRY_QUESTION)


class Plan:
    """General cases come first, so that a fault is blamed on the most general rule."""

    def __init__(self, rounds: Rounds, judge: Judge) -> None:
        self._rounds = rounds
        self._judge = judge
        self._ledger = judge.ledger

    def run(self) -> Iterator[list[Rule]]:
        """Play, and after each stage give the rules that it has settled."""
        self._reach(lambda turn: turn.scene is Scene.FALL, Tactic(20, retries=0))
        yield _OF_THE_START
        for stage in (self._retries, self._last_step, self._shortest, self._variety):
            stage()
            yield []
        yield _OF_GOOD_ANSWERS
        yield from self._bad_answers()

    def _reach(self, goal: Callable[[Turn], bool], tactic: Tactic, *bars: Rule) -> None:
        """Replay until the goal is reached, or a failed rule bars the way."""

        def done() -> bool:
            barred = self._ledger.failed(Rule.ONE_SAFE_PANEL, *bars)
            return barred or self._rounds.reached(goal)

        self._rounds.play_until(done, tactic)

    def _retries(self) -> None:
        self._rounds.play_until(self._knows_if_bridge_stays, Tactic(20))
        self._play_once(Tactic(10, retries=3, stumbles=True))

    def _play_once(self, tactic: Tactic) -> None:
        self._rounds.play(self._rounds.fit(tactic))

    def _knows_if_bridge_stays(self) -> bool:
        return self._is_decided(Rule.SAME_BRIDGE) or not self._rounds.can_retry

    def _last_step(self) -> None:
        quitter = Tactic(3, quits_on_last_step=True)
        self._reach(_quits_on_last_step, quitter, *_BARS_TO_LAST_STEP)
        if self._rounds.can_retry:
            self._reach(_retries_on_last_step, Tactic(3), *_BARS_TO_LAST_STEP)
        if self._ledger.failed(Rule.LAST_STEP_FALL):  # Find a short game that shows it.
            self._reach(_falls_off_short_bridge, Tactic(3), Rule.BRIDGE_LENGTH)

    def _shortest(self) -> None:
        self._reach(_ends_short_bridge, Tactic(3))
        self._rounds.play_until(self._has_tried_shortest, Tactic(3))

    def _has_tried_shortest(self) -> bool:
        return self._rounds.reached(lambda turn: turn.due.length == 3)

    def _variety(self) -> None:
        if self._judge.survey.looks_fixed:
            time.sleep(1)  # A program seeded by the clock repeats itself for a second.
            self._play_once(Tactic(20))
        self._rounds.play_until(self._knows_if_bridges_vary, Tactic(20))

    def _knows_if_bridges_vary(self) -> bool:
        self._judge.record(self._judge.survey.judge_variety())
        no_bridge = self._ledger.failed(Rule.ONE_SAFE_PANEL)
        return self._is_decided(Rule.RANDOM_BRIDGE) or no_bridge

    def _bad_answers(self) -> Iterator[list[Rule]]:
        for question, rule in REFUSAL_RULES.items():
            Probing(question, self._rounds, self._ledger).run()
            yield [rule]

    def _is_decided(self, rule: Rule) -> bool:
        return self._ledger.status(rule) is not Status.NOT_CHECKED


def _quits_on_last_step(turn: Turn) -> bool:
    return turn.scene is Scene.QUIT and turn.due.on_last_step


def _retries_on_last_step(turn: Turn) -> bool:
    return turn.scene is Scene.RETRY and turn.before.on_last_step


def _falls_off_short_bridge(turn: Turn) -> bool:
    return turn.scene is Scene.FALL and turn.due.on_last_step and turn.due.length < 10


def _ends_short_bridge(turn: Turn) -> bool:
    return turn.scene is Scene.WIN and turn.due.length < 10
