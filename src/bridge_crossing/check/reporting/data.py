"""The report as one JSON object. Its keys are public."""

import json

from ...terminal.text import translate
from ..judging.finding import Finding
from ..judging.ledger import Ledger
from ..judging.notes import Note
from ..judging.rules import SENTENCES, Rule
from ..problems import CannotCheck
from ..talking.turn import Turn
from ..verdict import Verdict
from . import excerpts

Data = dict[str, object]


class JsonReport:
    def __init__(self, language: str, ledger: Ledger) -> None:
        self._language = language
        self._ledger = ledger

    def of_verdict(self, verdict: Verdict) -> str:
        if verdict.obstacle:
            return self._dump(verdict.name, self._error(verdict.obstacle))
        return self._dump(verdict.name, None)

    def of_usage_error(self, message: str) -> str:
        error: Data = {"id": "usage", "message": message, "actual": [], "stderr": []}
        return self._dump("error", error)

    def _dump(self, verdict: str, error: Data | None) -> str:
        """In ASCII only, so that a grader need not know the output's encoding."""
        rules = [self._rule(rule) for rule in self._ledger.rules]
        notes = [self._note(note) for note in self._ledger.notes]
        report = {"verdict": verdict, "rules": rules, "notes": notes, "error": error}
        return json.dumps(report)

    def _rule(self, rule: Rule) -> Data:
        status, sentence = self._ledger.status(rule), SENTENCES[rule]
        data: Data = {"id": rule.value, "status": status.value}
        data["description"] = translate(sentence, self._language)
        for failure in self._ledger.failures:
            if failure.rule is rule:
                data |= self._failure(failure)
        return data

    def _failure(self, failure: Finding) -> Data:
        assert failure.cause
        return {
            **_evidence(failure.turn),
            "stderr": excerpts.error_output(failure.turn.reply),
            "cause": translate(failure.cause, self._language),
        }

    def _note(self, note: Note) -> Data:
        return {
            "id": note.difference.id,
            "message": translate(note.difference.value, self._language),
            **_evidence(note.turn),
        }

    def _error(self, obstacle: CannotCheck) -> Data:
        return {
            "id": obstacle.problem.id,
            "message": translate(obstacle.problem.value, self._language),
            "actual": excerpts.printed(obstacle.reply),
            "stderr": excerpts.error_output(obstacle.reply),
        }


def _evidence(turn: Turn) -> Data:
    actual = excerpts.printed(turn.reply)
    return {"answers": turn.due.answers, "expected": turn.expected, "actual": actual}
