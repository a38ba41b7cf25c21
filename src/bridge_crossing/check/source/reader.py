"""Parses each file of a project once, and applies the design rules."""

import gc
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from time import process_time

from ...terminal.text import Text
from ..excerpts import listed
from ..languages.language import Language
from ..process.signals import stop_if_signalled
from ..project.files import check_limits, text_in
from ..project.layout import Project
from ..results import Grade, Note, Obstacle, Report, Rule, RuleResult, SourceFault
from .codebase import Codebase, Outline
from .parsing import Unparsed
from .rules import FILE_RULES, PROJECT_RULES
from .syntax_tree import SyntaxTree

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
_LEAST_SECONDS = 3  # This is many times what the largest ordinary file takes to parse.


class SourceReader:
    """Reads a project's source for the design rules, and lends its trees to others."""

    def __init__(self, project: Project[Language], timeout: float) -> None:
        self._project, self._language = project, project.language
        self.rules = [
            rule
            for rule in [*FILE_RULES, *PROJECT_RULES]
            if rule.id not in project.language.absent_rules
        ]
        self._seconds = max(timeout / 2, _LEAST_SECONDS)  # Unparsed files share these.
        self.files_that_ran: list[Path] = []  # The syntax of these is surely valid.
        self._outlines: dict[Path, Outline] = {}
        self._unparsed: dict[Path, Unparsed] = {}
        self._faults: dict[Rule, list[SourceFault]] = defaultdict(list)

    def trees(self, names: Iterable[Path]) -> Iterator[SyntaxTree]:
        """Yield the tree of each file that parses, and keep an outline of it."""
        gc.disable()  # It would search every tree again and again, and find no garbage.
        try:
            for name in names:
                stop_if_signalled()
                if (
                    name in self._outlines
                    or name in self._unparsed
                    or self._seconds <= 0
                ):
                    continue
                code, began = text_in(self._project.root / name), process_time()
                try:
                    tree = SyntaxTree(
                        name.as_posix(), code, self._language, self._seconds
                    )
                except Unparsed as error:
                    self._unparsed[name] = error
                    self._seconds -= process_time() - began
                    continue
                if name in self._project.sources:
                    self._outlines[name] = Outline(tree)
                    for rule, find_faults in FILE_RULES.items():
                        self._faults[rule] += find_faults(tree)
                yield tree
                del tree  # A tree is large, so it goes before the next one is made.
        finally:
            gc.enable()

    def report(self, strict: bool) -> Report:
        """Parse the files that are left, and apply the design rules."""
        sources = self._project.sources
        check_limits(self._project.root, sources)
        for tree in self.trees(sources):
            del tree
        outlines = [self._outlines[name] for name in sources if name in self._outlines]
        codebase = Codebase(
            self._language, outlines, is_whole=len(outlines) == len(sources)
        )
        unparsed = []
        for name, error in self._unparsed.items():
            reason = _UNKNOWN_SYNTAX if name in self.files_that_ran else _BAD_SYNTAX
            message = _OUT_OF_TIME if error.ran_out_of_time else reason
            unparsed.append(SourceFault(name.as_posix(), error.line, message))

        results, notes = [], []
        for rule in self.rules:
            faults = (
                list(PROJECT_RULES[rule](codebase))
                if rule in PROJECT_RULES
                else self._faults[rule]
            )
            is_only_noted = rule.id in self._language.noted_rules
            noted = [
                fault
                for fault in faults
                if not strict and (is_only_noted or fault.is_doubtful)
            ]
            failing = [
                fault
                for fault in faults
                if strict or not (is_only_noted or fault.is_doubtful)
            ]
            grade = Grade.NOT_CHECKED if unparsed else Grade.PASSED
            results.append(
                RuleResult(
                    rule,
                    Grade.FAILED if failing else grade,
                    places=_one_a_line(failing or unparsed),
                )
            )
            if noted:
                notes.append(Note(rule.id, rule.description, places=_one_a_line(noted)))
        if not unparsed:
            return Report(results, notes)
        lines = listed([f"{fault.file}:{fault.line}" for fault in unparsed])
        return Report(
            results,
            notes,
            [Obstacle("unparsed", _UNPARSED.format(lines, unparsed[0].message))],
        )


def _one_a_line(faults: list[SourceFault]) -> list[SourceFault]:
    """Keep the first fault of each line, in the order of the files and their lines."""
    first_of_line = {(fault.file, fault.line): fault for fault in reversed(faults)}
    return sorted(first_of_line.values())
