"""Takes each finished game, and enters what it shows in the ledger."""

import os
from collections.abc import Iterable

from ..contract import Kind
from ..talking.turn import Scene, Turn
from . import notes
from .blame import blame
from .finding import Finding
from .ledger import Ledger
from .notes import Difference, Note
from .review import review
from .rules import Rule
from .survey import Survey

# On Windows every language prints like this by itself, and so does our own game.
_NATIVE = {"nt": (Difference.CRLF, Difference.CP949)}.get(os.name, ())

Reaction = tuple[Kind, frozenset[Kind]]
"""A question, and the kinds of line that followed an answer to it."""


class Judge:
    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.survey = Survey()
        self._working: set[Kind] = set()  # Questions at which an answer has worked.
        self._reactions: set[Reaction] = set()  # To good answers.

    def hear(self, game: list[Turn]) -> None:
        self._learn_reactions(game)
        findings = review(game)
        self.record(filter(self._is_telling, blame(findings, self.ledger)))
        self.survey.add(game)
        self.record(self.survey.judge_guesses())
        self._compare_text(game, [one.turn for one in findings if one.cause])

    def record(self, findings: Iterable[Finding]) -> None:
        for finding in findings:
            self.ledger.record(finding)

    def _learn_reactions(self, game: list[Turn]) -> None:
        good = [turn for turn in game if turn.scene is not Scene.BAD_ANSWER]
        self._working |= {turn.before.cue for turn in good if _worked(turn)}
        self._reactions |= set(map(_reaction, good))

    def _is_telling(self, finding: Finding) -> bool:
        """Where no answer works, to treat a bad one like the rest says nothing new."""
        turn = finding.turn
        if turn.scene is not Scene.BAD_ANSWER or turn.before.cue in self._working:
            return True
        return _reaction(turn) not in self._reactions

    def _compare_text(self, game: list[Turn], faulty: list[Turn]) -> None:
        whole = [turn for turn in game if turn.after or turn.reply.is_final]
        self._note(notes.habit_notes(whole))
        if notes.is_exact(game):
            self.ledger.record(Finding(Rule.EXACT_TEXT, game[-1]))
            return
        for turn in whole:
            self._note(notes.line_notes(turn))
        self._note(_layout_before_faults(whole, faulty))

    def _note(self, found: Iterable[Note]) -> None:
        for note in found:
            self.ledger.note(note)
            if note.difference not in _NATIVE:
                cause = note.difference.value
                self.ledger.record(Finding(Rule.EXACT_TEXT, note.turn, cause))


def _worked(turn: Turn) -> bool:
    return bool(turn.after) or (turn.scene is Scene.QUIT and turn.reply.has_result)


def _reaction(turn: Turn) -> Reaction:
    return turn.before.cue, frozenset(turn.reply.kinds)


def _layout_before_faults(game: list[Turn], faulty: list[Turn]) -> Iterable[Note]:
    for turn in game:
        if any(turn is other for other in faulty):
            return
        yield from notes.layout_notes(turn)
