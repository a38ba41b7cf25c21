"""Parses each file of a project once, and applies the design rules."""

import gc
import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from time import process_time

from ...terminal.text import Text
from ..excerpts import listed
from ..languages.language import Build, Language
from ..languages.parsing import SECONDS_FOR_A_FILE
from ..process.signals import stop_if_signalled
from ..project.files import check_limits
from ..project.layout import Project
from ..project.scratch_copy import ScratchCopy
from ..results import Grade, Note, Obstacle, Report, Rule, RuleResult, SourceFault
from ..text_files import text_in
from .codebase import Codebase, Outline
from .rules import FILE_RULES, PROJECT_RULES
from .syntax_tree import SyntaxTree, Unparsed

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
    """Reads a project's source for the design rules, and lends its trees to others."""

    def __init__(self, project: Project[Language], timeout: float) -> None:
        self._project, self._language = project, project.language
        self.rules = [
            rule
            for rule in [*FILE_RULES, *PROJECT_RULES]
            if rule.id not in project.language.absent_rules
        ]
        # The files that do not parse share these seconds.
        self._seconds = max(timeout / 2, SECONDS_FOR_A_FILE)
        # The language's own tool has said whether each unparsed file here is valid.
        self._is_valid: dict[Path, bool] = {}
        self._outlines: dict[Path, Outline] = {}
        self._unparsed: dict[Path, Unparsed] = {}
        self._faults: dict[Rule, list[SourceFault]] = defaultdict(list)

    def trees(self, names: Iterable[Path]) -> Iterator[SyntaxTree]:
        """Yield the tree of each file that parses, and keep an outline of a source."""
        gc.disable()  # It would search every tree again and again, and find no garbage.
        try:
            for name in names:
                stop_if_signalled()
                if name in self._unparsed or self._seconds <= 0:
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
                if name in self._project.sources and name not in self._outlines:
                    self._outlines[name] = Outline(tree)
                    for rule, find_faults in FILE_RULES.items():
                        self._faults[rule] += find_faults(tree)
                yield tree
                del tree  # A tree is large, so it goes before the next one is made.
        finally:
            gc.enable()

    def ask_the_tool(self, build: Build, copy: ScratchCopy) -> None:
        """Find out whether each loaded file that does not parse is really wrong."""
        self._read(build.loaded_files)
        for name in self._unparsed:
            command = [*build.syntax_check, os.path.join(".", name)]
            self._is_valid[name] = not (build.syntax_check and copy.errors_of(command))

    def obstacles(self) -> list[Obstacle]:
        """Return an obstacle that names the files that do not parse, if any."""
        if not (unparsed := self._unparsed_lines()):
            return []
        lines = listed([str(fault.source_line) for fault in unparsed])
        first = unparsed[0]
        remedy, line = _UNPARSED.format(lines, first.message), first.source_line
        return [Obstacle("unparsed", remedy, line=line)]

    def outlines(self) -> list[Outline]:
        """Parse the sources that are left, and return the outline of each."""
        sources = self._project.sources
        check_limits(self._project.root, sources)
        self._read(sources)
        return [self._outlines[name] for name in sources if name in self._outlines]

    def report(self, strict: bool) -> Report:
        """Apply the design rules."""
        outlines = self.outlines()
        is_whole = len(outlines) == len(self._project.sources)
        codebase = Codebase(self._language, outlines, is_whole)
        unparsed, results, notes = self._unparsed_lines(), [], []
        for rule in self.rules:
            faults = self._faults[rule]
            if rule in PROJECT_RULES:
                faults = list(PROJECT_RULES[rule](codebase))
            is_only_noted = rule.id in self._language.noted_rules
            failing, noted = [], []
            for fault in faults:
                if strict or not (is_only_noted or fault.is_doubtful):
                    failing.append(fault)
                else:
                    noted.append(fault)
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
        return Report(results, notes, self.obstacles())

    def _read(self, names: Iterable[Path]) -> None:
        for tree in self.trees(name for name in names if name not in self._outlines):
            del tree

    def _unparsed_lines(self) -> list[SourceFault]:
        faults = []
        for name, error in self._unparsed.items():
            if error.ran_out_of_time:
                reason = _OUT_OF_TIME
            elif name not in self._is_valid:
                reason = _BAD_SYNTAX
            else:
                reason = (
                    _UNKNOWN_SYNTAX if self._is_valid[name] else _REFUSED_BY_THE_TOOL
                )
            faults.append(SourceFault(name.as_posix(), error.line, reason))
        return faults


def _one_a_line(faults: list[SourceFault]) -> list[SourceFault]:
    """Keep the first fault of each line, in the order of the files and their lines."""
    first_of_line = {(fault.file, fault.line): fault for fault in reversed(faults)}
    return sorted(first_of_line.values())
