"""Games played round the faults already found, and replayed until luck allows."""

from collections.abc import Callable
from dataclasses import replace

from .examiner import Examiner
from .judging.ledger import Ledger
from .judging.rules import Rule
from .tactics import Tactic
from .talking.dialogue import Player
from .talking.turn import Scene, Turn

_LENGTHS = (3, 4, 10, 19, 20)
_TRIES = 150  # The longest odds, 1 in 8, miss that often twice in a billion.
_BREAKDOWNS = 3
_BROKEN_ENDINGS = (Scene.START, Scene.STEP, Scene.EARLY_RESULT, Scene.OVERRUN)
_RETRY_RULES = (
    Rule.RETRY_QUESTION,
    Rule.RETRY,
    Rule.RETRY_AGAIN,
    Rule.RETRY_RESET,
    Rule.SAME_BRIDGE,
    Rule.ONE_SAFE_PANEL,
)


class Rounds:
    def __init__(self, examiner: Examiner, ledger: Ledger) -> None:
        self._examiner = examiner
        self._ledger = ledger
        self._lengths = list(_LENGTHS)  # Those that the program has not refused.
        self._turns: list[Turn] = []

    @property
    def can_retry(self) -> bool:
        return not self._ledger.failed(*_RETRY_RULES)

    def reached(self, goal: Callable[[Turn], bool]) -> bool:
        return any(map(goal, self._turns))

    def fit(self, tactic: Tactic) -> Tactic:
        """The nearest tactic that avoids what is known not to work."""
        wanted = tactic.length
        length = min(self._lengths, key=lambda n: abs(n - wanted), default=wanted)
        if self.can_retry:
            return replace(tactic, length=length)
        return replace(tactic, length=length, retries=0)

    def play(self, player: Player) -> list[Turn]:
        if self._ledger.failed(Rule.LENGTH_QUESTION):
            return []  # No game can begin: an answer is sent only after its question.
        game = self._examiner.play(player)
        self._turns += game
        if game and _refuses_length(game[-1]) and game[-1].due.length in self._lengths:
            self._lengths.remove(game[-1].due.length)
        return game

    def play_until(self, done: Callable[[], bool], tactic: Tactic) -> None:
        breakdowns = 0
        for _ in range(_TRIES):
            if done() or not self._lengths or breakdowns == _BREAKDOWNS:
                return
            game = self.play(self.fit(tactic))
            breakdowns += not game or game[-1].scene in _BROKEN_ENDINGS


def _refuses_length(last: Turn) -> bool:
    return last.scene is Scene.LENGTH and not last.due.bad_answers
