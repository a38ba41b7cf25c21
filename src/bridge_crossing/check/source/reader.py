"""Applies the design rules to a project, and says which files they could not read."""

import os
from pathlib import Path

from ...terminal.text import Text
from ..languages.build import Build
from ..languages.project import Project
from ..project.scratch_copy import ScratchCopy
from ..results.records import Grade, Note, Obstacle, Report, RuleResult, SourceFault
from ..text.excerpts import listed
from .codebase import Codebase
from .rules import DESIGN_RULES

_BAD_SYNTAX = Text(
    "검사기가 이 줄의 문법을 해석하지 못했습니다. 문법 오류라면 고쳐주세요. 문제없이"
    " 실행되는 코드라면 검사기의 한계이니 이 줄을 더 단순하게 써주세요.",
    "The checker cannot parse this line. Fix its syntax or, if the code runs, write the"
    " line more plainly.",
)
_UNKNOWN_SYNTAX = Text(
    "컴파일러는 이 파일을 받아들이므로 코드의 잘못이 아니라 검사기의 한계입니다."
    " 검사기가 모르는 문법이니, 모든 규칙을 확인하려면 이 줄을 다르게 써주세요.",
    "The compiler accepts this file, so the limit is the checker's: its parser does not"
    " know this syntax. To have every rule checked, write this line another way.",
)
_REFUSED_BY_THE_TOOL = Text(
    "이 파일에는 문법 오류가 있습니다. 이 줄과 윗줄을 고친 뒤 다시 검사해주세요.",
    "This file has a syntax error. Look at this line and the one above, and check"
    " again.",
)
_OUT_OF_TIME = Text(
    "검사기가 제한 시간 안에 이 파일을 다 읽지 못했습니다. 검사기의 한계이니 파일을"
    " 나누거나 --timeout을 늘려주세요.",
    "The checker ran out of time as it read this file, so the limit is the checker's."
    " Split the file, or raise --timeout.",
)
_UNPARSED = Text(
    "소스를 끝까지 읽지 못했습니다({}). {}", "The source was not read in full ({}). {}"
)


class SourceReader:
    """Reads a project's source for the design rules."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self.rules = [rule for rule in DESIGN_RULES if rule not in project.absent_rules]
        # The language's own tool has said whether each unparsed file here is valid.
        self._is_valid: dict[str, bool] = {}

    def ask_the_tool(self, build: Build, copy: ScratchCopy) -> None:
        """Find out whether each loaded file that does not parse is really wrong."""
        for file in map(self._project.facts_of, build.loaded_files):
            if file.error_line:
                command = [*build.syntax_check, os.path.join(".", file.name)]
                is_refused = build.syntax_check and copy.errors_of(command)
                self._is_valid[file.name] = not is_refused

    def obstacles(self) -> list[Obstacle]:
        """Return an obstacle that names the files that do not parse, if any."""
        if not (unparsed := self._unparsed_lines()):
            return []
        lines = listed([str(fault.source_line) for fault in unparsed])
        first = unparsed[0]
        remedy, line = _UNPARSED.format(lines, first.message), first.source_line
        return [Obstacle("unparsed", remedy, line=line)]

    def report(self, strict: bool) -> Report:
        """Apply the design rules."""
        codebase = Codebase(self._project)
        unparsed, results, notes = self._unparsed_lines(), [], []
        in_doubt = self._project.sources_in_doubt
        for rule in self.rules:
            is_only_noted = rule in self._project.noted_rules
            grade = Grade.NOT_CHECKED if unparsed else Grade.PASSED
            failing, noted = [], []
            for fault in DESIGN_RULES[rule](codebase):
                if not strict and (is_only_noted or fault.is_doubtful):
                    noted.append(fault)
                elif Path(fault.file) in in_doubt:
                    grade = Grade.NOT_CHECKED
                else:
                    failing.append(fault)
            results.append(
                RuleResult(
                    rule,
                    Grade.FAILED if failing else grade,
                    places=_one_a_line(failing or unparsed),
                )
            )
            if noted:
                notes.append(Note(rule, rule.sentence, places=_one_a_line(noted)))
        return Report(results, notes, self.obstacles())

    def _unparsed_lines(self) -> list[SourceFault]:
        faults = []
        for file in self._project.facts:
            if not file.error_line:
                continue
            if file.ran_out_of_time:
                reason = _OUT_OF_TIME
            elif file.name not in self._is_valid:
                reason = _BAD_SYNTAX
            else:
                is_valid = self._is_valid[file.name]
                reason = _UNKNOWN_SYNTAX if is_valid else _REFUSED_BY_THE_TOOL
            faults.append(SourceFault(file.name, file.error_line, reason))
        return faults


def _one_a_line(faults: list[SourceFault]) -> list[SourceFault]:
    """Keep the first fault of each line, in the order of the files and their lines."""
    first_of_line = {(fault.file, fault.line): fault for fault in reversed(faults)}
    return sorted(first_of_line.values())
