"""The games that try bad answers at one question."""

from .contract import BAD_ANSWERS, Kind
from .judging.ledger import Ledger
from .judging.rules import Rule
from .rounds import Rounds
from .tactics import Probe, Tactic
from .talking.turn import Scene, Turn

_TRIES = 20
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
        self._play_on()

    def _play_on(self) -> None:
        """See a good answer work after a bad one, if no game has got that far."""
        for _ in range(_TRIES):
            if self._played_on or not self._rounds.reached(self._is_heeded):
                return
            game = self._play(BAD_ANSWERS[self._question][:1])
            if not any(turn.before.just_refused and turn.after for turn in game):
                return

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
        here = (turn for turn in game if turn.before.cue is self._question)
        self._played_on |= any(map(_plays_on, here))
        self._fragile |= bool(game) and _stopped_at_bad_answer(game[-1])
        return game


def _plays_on(turn: Turn) -> bool:
    """A fall leaves the loop of moves, and so proves less than a safe step."""
    unproven = turn.scene in (Scene.BAD_ANSWER, Scene.FALL)
    return turn.before.just_refused and not unproven


def _stopped_at_bad_answer(last: Turn) -> bool:
    return last.due.just_refused and not last.accepted_bad_answer
