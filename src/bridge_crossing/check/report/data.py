"""The report as one JSON object. Its keys are public."""

import json
from collections.abc import Sequence

from ...terminal.text import translate
from ..results import Evidence, Grade, Note, Place, Report, RuleResult

Data = dict[str, object]


class JsonReport:
    def __init__(self, report: Report, language: str) -> None:
        self._report = report
        self._language = language

    def line(self) -> str:
        """In ASCII only, so that a grader need not know the output's encoding."""
        report = self._report
        data = self._of_folder(folder=report.folder, language=report.language)
        data["verdict"] = report.verdict.name.lower()
        data["rules"] = list(map(self._rule, report.results))
        data["notes"] = list(map(self._note, report.notes))
        return json.dumps(data | {"error": self._error()})

    def _rule(self, result: RuleResult) -> Data:
        data: Data = {"id": result.rule.id, "status": result.grade.value}
        data["description"] = translate(result.rule.description, self._language)
        if result.grade is Grade.FAILED:
            data |= self._failure(result.evidence or Evidence())
        if result.grade is Grade.FAILED or result.places:
            data |= self._of_folder(places=self._places(result.places))
        return data

    def _failure(self, evidence: Evidence) -> Data:
        cause = translate(evidence.cause or "", self._language)
        bridge = self._of_folder(bridge=evidence.bridge or None)
        return _game(evidence) | {"stderr": evidence.stderr, "cause": cause} | bridge

    def _note(self, note: Note) -> Data:
        data: Data = {"id": note.id, "message": translate(note.message, self._language)}
        places = self._of_folder(places=self._places(note.places))
        return data | _game(note.evidence) | places

    def _places(self, places: Sequence[Place]) -> list[Data]:
        return [
            {"file": file, "line": line, "message": translate(message, self._language)}
            for file, line, message in places
        ]

    def _error(self) -> Data | None:
        if not self._report.obstacles:
            return None
        name, remedy, actual, stderr = self._report.obstacles[0]
        message = translate(remedy, self._language)
        return {"id": name, "message": message, "actual": actual, "stderr": stderr}

    def _of_folder(self, **keys: object) -> Data:
        """Keys that only a folder's report has."""
        if self._report.folder is None:
            return {}
        return keys


def _game(evidence: Evidence) -> Data:
    answers, expected, actual, *_ = evidence
    return {"answers": answers, "expected": expected, "actual": actual}
