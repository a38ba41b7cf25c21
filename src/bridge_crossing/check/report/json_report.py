"""Writes a report as one JSON object. Its keys are public, and never change."""

import json
from collections.abc import Sequence

from ...terminal.text import translate
from ..results.priority import (
    first_to_fix,
    milestones_held,
    milestones_reached,
    next_lines,
    scores_zero,
)
from ..results.records import (
    Evidence,
    Grade,
    Note,
    Obstacle,
    Report,
    RuleResult,
    SourceFault,
)
from .next_step import next_step

_Object = dict[str, object]


def json_line(report: Report, language: str) -> str:
    """Return the JSON in ASCII, so that its reader need not know the encoding."""
    return json.dumps(_Writer(language).report(report))


class _Writer:
    """Turns the parts of a report into plain objects, in one language."""

    def __init__(self, language: str) -> None:
        self._language = language

    def report(self, report: Report) -> _Object:
        return {
            "folder": report.folder,
            "language": report.language and report.language.lower(),
            "started": report.started,
            "tools": [tool._asdict() for tool in report.tools],
            "verdict": report.verdict.name.lower(),
            "milestone": milestones_reached(report),
            "milestones": milestones_held(report),
            "unchecked": len(report.having(Grade.NOT_CHECKED)),
            "zero_score": scores_zero(report),
            "rules": list(map(self._rule, report.results)),
            "notes": list(map(self._note, report.notes)),
            "next": self._next(report),
            "error": next(map(self._obstacle, report.obstacles), None),
        }

    def _rule(self, result: RuleResult) -> _Object:
        evidence = result.evidence
        keys: _Object = {
            "id": result.id,
            "status": result.grade.value,
            "description": self._say(result.id.sentence),
        }
        if result.places or result.grade is Grade.FAILED:
            keys["places"] = self._places(result.places)
        if result.grade is Grade.FAILED:
            keys |= self._game(evidence) | {
                "stderr": evidence.stderr,
                "cause": self._say(evidence.cause or ""),
                "bridge": evidence.bridge or None,
            }
        if evidence.tests:
            keys["tests"] = evidence.tests
        return keys

    def _note(self, note: Note) -> _Object:
        return {
            "id": note.id,
            "message": self._say(note.message),
            **self._game(note.evidence),
            "places": self._places(note.places),
        }

    def _next(self, report: Report) -> _Object:
        first, step = first_to_fix(report), next_step(report)
        lesson = [
            f"{number}. {self._say(text)}"
            for number, text in enumerate(step.evidence.lesson, 1)
        ]
        rule = [f"({step.id})"] if step.id else []
        line = next(iter(next_lines(report)), None)
        return {
            # A note is no failure, so a report that passes has no id here.
            "id": first.id if first and not step.is_optional else None,
            "message": " ".join([*map(self._say, step.sentences), *lesson, *rule]),
            "file": line and line.file,
            "line": line and line.number,
        }

    def _obstacle(self, obstacle: Obstacle) -> _Object:
        return {
            "id": obstacle.id,
            "message": self._say(obstacle.remedy),
            "actual": obstacle.actual,
            "stderr": obstacle.stderr,
        }

    def _game(self, evidence: Evidence) -> _Object:
        return {
            "answers": evidence.answers,
            "expected": evidence.expected,
            "actual": evidence.actual,
            "where": " ".join(self._say(place.in_words) for place in evidence.where),
        }

    def _places(self, faults: Sequence[SourceFault]) -> list[_Object]:
        return [
            {
                "file": fault.file,
                "line": fault.line,
                "message": self._say(fault.message),
            }
            for fault in faults
        ]

    def _say(self, text: object) -> str:
        return translate(text, self._language)
