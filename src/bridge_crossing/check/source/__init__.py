"""The exercise's design rules, read from the source. None of it is run."""

import gc
from collections.abc import Sequence
from pathlib import Path
from time import process_time

from ...terminal.text import Text
from ..excerpts import listed
from ..project.files import check_limits, plain_bytes
from ..project.finding import Project
from ..results import Grade, Note, Obstacle, Place, Report, RuleResult
from .codebase import Codebase, Offence, Outline
from .rules import RULES, DesignRule
from .syntax_tree import SyntaxTree, Unparsed

_BAD_SYNTAX = Text(
    "검사기가 이 줄의 문법을 해석하지 못했습니다. 문법 오류라면 고쳐주세요. 문제없이"
    " 실행되는 코드라면 검사기의 한계이니 이 줄을 더 단순하게 써주세요.",
    "The checker cannot parse this line. Fix its syntax or, if the code runs, write the"
    " line more plainly.",
)
_UNKNOWN_SYNTAX = Text(
    "프로젝트는 빌드되고 실행되었으므로 코드의 잘못이 아니라 검사기의 한계입니다."
    " 검사기가 모르는 문법이니, 설계 규칙까지 확인하려면 이 줄을 다르게 써주세요.",
    "The project built and ran, so the limit is the checker's: its parser does not know"
    " this syntax. To have the design rules checked, write this line another way.",
)
_OUT_OF_TIME = Text(
    "검사기가 제한 시간 안에 이 파일을 다 읽지 못했습니다. 검사기의 한계이니 파일을"
    " 나누거나 --timeout을 늘려주세요.",
    "The checker ran out of time as it read this file, so the limit is the checker's."
    " Split the file, or raise --timeout.",
)
_UNPARSED = Text(
    "설계 규칙을 끝까지 확인하지 못했습니다({}). {}",
    "The design rules were not checked in full ({}). {}",
)
_LEAST_SECONDS = 3  # Many times what the largest sound file takes to parse.


def design_rules_of(project: Project) -> list[DesignRule]:
    return [rule for rule in RULES if rule.id not in project.language.absent_rules]


def check_source(
    project: Project, strict: bool, timeout: float, accepted_files: Sequence[Path]
) -> Report:
    """`accepted_files` are those that the language's own tool has just accepted."""
    gc.disable()  # It would search every tree again and again, and find no garbage.
    try:
        found, broken = _read(project, accepted_files, max(timeout / 2, _LEAST_SECONDS))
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
    if not broken:
        return Report(results, notes)
    names = [f"{file}:{line}" for file, line, _ in broken]
    remedy = _UNPARSED.format(listed(names), broken[0].message)
    return Report(results, notes, [Obstacle("unparsed", remedy)])


def _read(
    project: Project, accepted_files: Sequence[Path], seconds: float
) -> tuple[dict[DesignRule, list[Offence]], list[Place]]:
    """Return each rule's offences, and where files do not parse.

    Reading stops when those have taken `seconds` between them.
    """
    language, rules = project.language, design_rules_of(project)
    check_limits(project.root, project.sources)
    found: dict[DesignRule, list[Offence]] = {rule: [] for rule in rules}
    outlines, broken = [], []
    for name in project.sources:
        code, began = plain_bytes(project.root / name), process_time()
        try:
            tree = SyntaxTree(name.as_posix(), code, language, seconds)
        except Unparsed as error:
            reason = _UNKNOWN_SYNTAX if name in accepted_files else _BAD_SYNTAX
            message = _OUT_OF_TIME if error.ran_out_of_time else reason
            broken.append(Place(name.as_posix(), error.line, message))
            if (seconds := seconds - (process_time() - began)) <= 0:
                break
            continue
        outlines.append(Outline(tree))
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
