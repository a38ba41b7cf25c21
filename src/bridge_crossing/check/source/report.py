"""The source half of a check, from the files to the rules' results."""

import gc
from collections.abc import Iterable, Iterator

from ...terminal.text import Text
from ..project.files import plain_bytes
from ..project.folder import Language, Project
from ..results import (
    Grade,
    Note,
    Obstacle,
    Place,
    Report,
    RuleResult,
    Stopped,
    unchecked,
)
from .codebase import Codebase, Offence
from .kotlin import respelt
from .rules import DesignRule, applicable
from .walk import Source

_DOES_NOT_PARSE = Text("문법을 해석하지 못했습니다.", "this does not parse.")
_UNPARSED = Text(
    "문법을 해석하지 못한 파일이 있어서 설계 규칙을 끝까지 확인하지 못했습니다. 문법"
    " 오류를 고치거나, 컴파일되는 코드라면 그 줄을 더 단순하게 써주세요: {}",
    "A file does not parse, so the design rules were not checked in full. Mend its"
    " syntax or, if it compiles, write this line more plainly: {}",
)
_NAMED_FILES = 5


def check_source(project: Project, strict: bool) -> Report:
    rules = applicable(project.language)
    gc.disable()  # It would search every tree again and again, and find no garbage.
    try:
        return _Reading(project, strict).report(rules)
    except Stopped as stop:
        return unchecked(rules, stop.obstacle)
    finally:
        gc.enable()


class _Reading:
    def __init__(self, project: Project, strict: bool) -> None:
        self._strict = strict
        lines = {source: source.broken_line for source in _parsed(project)}
        sound = [source for source, line in lines.items() if not line]
        broken = ((source.name, line) for source, line in lines.items() if line)
        self._broken = [Place(name, line, _DOES_NOT_PARSE) for name, line in broken]
        self._codebase = Codebase(project.language, sound, not self._broken)

    def report(self, rules: list[DesignRule]) -> Report:
        report = Report(obstacles=list(self._obstacles()))
        for rule in rules:
            report = report.joined(self._apply(rule))
        return report

    def _apply(self, rule: DesignRule) -> Report:
        found = list(rule.find(self._codebase))
        failing = _places(one for one in found if self._fails(rule, one))
        noted = _places(one for one in found if not self._fails(rule, one))
        report = Report([self._result(rule, failing)])
        if noted:
            return report._replace(
                notes=[Note(rule.id, rule.description, places=noted)]
            )
        return report

    def _fails(self, rule: DesignRule, found: Offence) -> bool:
        is_firm = self._codebase.language in rule.fails_in and not found.is_doubtful
        return is_firm or self._strict

    def _result(self, rule: DesignRule, places: list[Place]) -> RuleResult:
        if places:
            return RuleResult(rule, Grade.FAILED, places=places)
        if self._broken:
            return RuleResult(rule, Grade.NOT_CHECKED, places=self._broken)
        return RuleResult(rule, Grade.PASSED)

    def _obstacles(self) -> Iterator[Obstacle]:
        if names := [f"{file}:{line}" for file, line, _ in self._broken]:
            if len(names) > _NAMED_FILES:
                names[_NAMED_FILES:] = ["..."]
            yield Obstacle("unparsed", _UNPARSED.format(", ".join(names)))


def _parsed(project: Project) -> Iterator[Source]:
    for path in project.sources():
        name = path.relative_to(project.root).as_posix()
        source = Source(name, plain_bytes(path), project.language)
        if project.language is Language.KOTLIN and source.broken_line:
            source = Source(name, respelt(source), project.language)
        yield source


def _places(offences: Iterable[Offence]) -> list[Place]:
    """One for each line, in the files' order."""
    first = {one.place[:2]: one.place for one in reversed(list(offences))}
    return sorted(first.values())
