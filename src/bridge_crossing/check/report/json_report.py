"""Writes a report as one JSON object. Its keys are public, and never change."""

import json
from collections.abc import Sequence

from ...terminal.text import Text, translate
from ..results import Evidence, Grade, Obstacle, Report, RuleResult, SourceFault
from .next_step import next_step

_KEYS_OF_A_FOLDER = {
    "folder",
    "language",
    "started",
    "tools",
    "next",
    "bridge",
    "places",
}

_Object = dict[str, object]


def json_line(report: Report, language: str) -> str:
    """Return the JSON in ASCII, so that its reader need not know the encoding."""
    first = report.first_to_fix
    errors = (
        {"id": obstacle_id, "message": remedy, "actual": actual, "stderr": stderr}
        for obstacle_id, remedy, actual, stderr in report.obstacles
    )
    whole = {
        "folder": report.folder,
        "language": report.language,
        "started": report.started,
        "tools": [tool._asdict() for tool in report.tools],
        "verdict": report.verdict.name.lower(),
        "rules": list(map(_rule, report.results)),
        "notes": [
            {"id": note.id, "message": note.message}
            | _game(note.evidence)
            | _places(note.places)
            for note in report.notes
        ],
        "next": {
            "id": first.id if isinstance(first, Obstacle) else first and first.rule.id,
            "message": next_step(report),
        },
        "error": next(errors, None),
    }

    def finished(value: object) -> object:
        """Translate each text, and leave out the keys that a command does not have."""
        if isinstance(value, dict):
            return {
                key: finished(inner)
                for key, inner in value.items()
                if report.folder is not None or key not in _KEYS_OF_A_FOLDER
            }
        if isinstance(value, list):
            return list(map(finished, value))
        return translate(value, language) if isinstance(value, Text) else value

    return json.dumps(finished(whole))


def _rule(result: RuleResult) -> _Object:
    rule, grade, evidence, places = result
    keys: _Object = {
        "id": rule.id,
        "status": grade.value,
        "description": rule.description,
    }
    if grade is Grade.FAILED:
        evidence = evidence or Evidence()
        keys.update(_game(evidence), stderr=evidence.stderr, cause=evidence.cause or "")
        if evidence.tests:
            keys["tests"] = evidence.tests
        if evidence.where:
            keys["where"] = evidence.where
        keys["bridge"] = evidence.bridge or None
    return keys | _places(places) if places or grade is Grade.FAILED else keys


def _game(evidence: Evidence) -> _Object:
    return {
        "answers": evidence.answers,
        "expected": evidence.expected,
        "actual": evidence.actual,
    }


def _places(faults: Sequence[SourceFault]) -> _Object:
    return {
        "places": [
            {"file": file, "line": line, "message": message}
            for file, line, message, *_ in faults
        ]
    }
