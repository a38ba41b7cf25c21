"""The games that try bad answers at one question."""

from .contract import BAD_ANSWERS, Kind
from .judging.ledger import Ledger
from .judging.rules import Rule
from .rounds import Rounds
from .tactics import Probe, Tactic
from .talking.turn import Turn

# Between them these win, retry and quit, each straight after a bad answer.
_TACTICS = {
    Kind.ASK_MOVE: Tactic(20, retries=2),
    Kind.ASK_RETRY: Tactic(20, retries=2),
    Kind.ASK_LENGTH: Tactic(3),
}


class Probing:
    """A correct program takes one game. A faulty one starts anew after each fault."""

    def __init__(self, question: Kind, rounds: Rounds, ledger: Ledger) -> None:
        self._question = question
        self._rounds = rounds
        self._ledger = ledger
        self._fragile = False  # Whether a bad answer here has stopped the game.
        self._played_on = False

    def run(self) -> None:
        left = BAD_ANSWERS[self._question]
        if self._rounds.reached(self._is_asked):
            left = left[self._settle(left) :]
        while left and self._rounds.reached(self._is_heeded):
            left = left[self._settle(left) :]
        if not self._played_on and self._rounds.reached(self._is_heeded):
            self._play(BAD_ANSWERS[self._question][:1])

    def _is_heeded(self, turn: Turn) -> bool:
        return turn.before.cue is self._question and bool(turn.reply.kinds)

    def _is_asked(self, turn: Turn) -> bool:
        return turn.after is not None and turn.after.cue is self._question

    def _settle(self, answers: tuple[str, ...]) -> int:
        """Try the answers, and return how many are done with."""
        if self._fragile:
            self._play(answers[:1], stops=True)
            return 1
        # The first goes in twice: some programs survive only one bad answer.
        game = self._play((answers[0], *answers))
        refused = sum(turn.due.just_refused and bool(turn.after) for turn in game)
        # One that failed later on leads the next game, for the shortest evidence.
        return max(1, refused - 1)

    def _play(self, answers: tuple[str, ...], stops: bool = False) -> list[Turn]:
        tactic = self._rounds.fit(_TACTICS[self._question])
        pesters = not self._ledger.failed(Rule.ERROR_RECOVERY, Rule.ERROR_STATE)
        probe = Probe(tactic, self._question, answers, pesters=pesters, stops=stops)
        game = self._rounds.play(probe)
        self._played_on |= any(map(_plays_on, game))
        self._fragile |= bool(game) and _stopped_at_bad_answer(game[-1])
        return game


def _plays_on(turn: Turn) -> bool:
    return turn.before.just_refused and not turn.due.just_refused


def _stopped_at_bad_answer(last: Turn) -> bool:
    return last.due.just_refused and not last.accepted_bad_answer
