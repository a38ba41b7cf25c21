"""The exercise's design rules, read from the source. None of it is run."""

import gc
from time import process_time

from ...terminal.text import Text
from ..excerpts import listed
from ..files import check_limits, plain_bytes
from ..folders import Project
from ..results import Grade, Note, Obstacle, Place, Report, RuleResult, Stopped
from . import calls, exceptions, parts
from .codebase import Codebase, Offence, Outline, plain
from .design import RULES, DesignRule
from .walk import Tree, Unparsed

_DOES_NOT_PARSE = Text("문법을 해석하지 못했습니다.", "this does not parse.")
_UNPARSED = Text(
    "문법을 해석하지 못한 파일이 있어서 설계 규칙을 끝까지 확인하지 못했습니다. 문법"
    " 오류를 고치거나, 컴파일되는 코드라면 그 줄을 더 단순하게 써주세요: {}",
    "A file does not parse, so the design rules were not checked in full. Mend its"
    " syntax or, if it compiles, write this line more plainly: {}",
)
_LEAST_SECONDS = 3  # Many times what the largest sound file takes to parse.


def check_source(project: Project, strict: bool, timeout: float) -> Report:
    rules = [rule for rule in RULES if rule.id not in project.language.absent_rules]
    gc.disable()  # It would search every tree again and again, and find no garbage.
    try:
        found, broken = _read(project, rules, max(timeout / 2, _LEAST_SECONDS))
    except Stopped as stop:
        return Report.unchecked(rules, stop.obstacle)
    finally:
        gc.enable()

    results, notes = [], []
    for rule, offences in found.items():
        is_firm = rule.id not in project.language.noted_rules
        failing = [o for o in offences if strict or (is_firm and not o.is_doubtful)]
        noted = [o for o in offences if not strict and (not is_firm or o.is_doubtful)]
        if failing:
            results.append(RuleResult(rule, Grade.FAILED, places=_places(failing)))
        else:
            grade = Grade.NOT_CHECKED if broken else Grade.PASSED
            results.append(RuleResult(rule, grade, places=broken))
        if noted:
            notes.append(Note(rule.id, rule.description, places=_places(noted)))
    names = [f"{file}:{line}" for file, line, _ in broken]
    unparsed = Obstacle("unparsed", _UNPARSED.format(listed(names)))
    return Report(results, notes, [unparsed] if broken else [])


def _read(
    project: Project, rules: list[DesignRule], seconds: float
) -> tuple[dict[DesignRule, list[Offence]], list[Place]]:
    """Return each rule's offences, and where files do not parse.

    Reading stops when those have taken `seconds` between them.
    """
    language = project.language
    check_limits(project.root, project.sources)
    words = calls.watched_words(language) | parts.watched_words(language)
    words |= exceptions.WATCHED_WORDS
    found: dict[DesignRule, list[Offence]] = {rule: [] for rule in rules}
    outlines, broken = [], []
    for name in project.sources:
        code, began = plain_bytes(project.root / name), process_time()
        try:
            tree = Tree(name.as_posix(), code, language, seconds)
        except Unparsed as error:
            broken.append(Place(name.as_posix(), error.line, _DOES_NOT_PARSE))
            if (seconds := seconds - (process_time() - began)) <= 0:
                break
            continue
        outlines.append(Outline(tree, set(map(plain, words))))
        for rule in rules:
            found[rule] += rule.in_file(tree)
        del tree  # Before the next one is made.
    codebase = Codebase(language, outlines, is_whole=not broken)
    for rule in rules:
        found[rule] += rule.in_project(codebase)
    return found, broken


def _places(offences: list[Offence]) -> list[Place]:
    """One for each line, in the files' order."""
    first = {(p.file, p.line): p for p, _ in reversed(offences)}
    return sorted(first.values())
