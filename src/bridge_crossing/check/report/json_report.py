"""The report as one JSON object. Its keys are public."""

import json
from collections.abc import Sequence

from ...terminal.text import translate
from ..results import Evidence, Grade, Place, Report, RuleResult
from .next_step import next_step

Data = dict[str, object]


def json_line(report: Report, language: str) -> str:
    """In ASCII only, so that a grader need not know the output's encoding."""

    def say(text: object) -> str:
        return translate(text or "", language)

    def of_folder(**keys: object) -> Data:
        """Keys that only a folder's report has."""
        return {} if report.folder is None else keys

    def places(found: Sequence[Place]) -> Data:
        rows = [place._asdict() | {"message": say(place.message)} for place in found]
        return of_folder(places=rows)

    def rule(result: RuleResult) -> Data:
        data: Data = {"id": result.rule.id, "status": result.grade.value}
        data["description"] = say(result.rule.description)
        if result.grade is not Grade.FAILED:
            return data | places(result.places) if result.places else data
        evidence = result.evidence or Evidence()
        data |= _game(evidence) | {
            "stderr": evidence.stderr,
            "cause": say(evidence.cause),
        }
        data |= {"tests": evidence.tests} if evidence.tests else {}
        data |= {"where": say(evidence.where)} if evidence.where else {}
        return data | of_folder(bridge=evidence.bridge or None) | places(result.places)

    notes = [
        {
            "id": one.id,
            "message": say(one.message),
            **_game(one.evidence),
            **places(one.places),
        }
        for one in report.notes
    ]
    errors = (
        {"id": name, "message": say(remedy), "actual": actual, "stderr": stderr}
        for name, remedy, actual, stderr in report.obstacles
    )
    data = of_folder(folder=report.folder, language=report.language)
    data |= of_folder(tools=[tool._asdict() for tool in report.tools])
    data["verdict"] = report.verdict.name.lower()
    data |= {"rules": list(map(rule, report.results)), "notes": notes}
    if report.folder is not None:
        trouble = report.first_trouble
        name = (
            trouble.rule.id
            if isinstance(trouble, RuleResult)
            else trouble and trouble.id
        )
        data["next"] = {"id": name, "message": say(next_step(report))}
    return json.dumps(data | {"error": next(errors, None)})


def _game(evidence: Evidence) -> Data:
    answers, expected, actual, *_ = evidence
    return {"answers": answers, "expected": expected, "actual": actual}
