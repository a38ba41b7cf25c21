"""Settles which line each failure names, and quotes the line of the next step."""

import re
from contextlib import suppress
from itertools import takewhile
from pathlib import Path

from ..excerpts import short
from ..languages.language import Language
from ..priority import (
    next_line,
)
from ..project.files import text_in
from ..project.layout import Project
from ..results import Evidence, Report, SourceLine, Stopped
from .parsing import Unparsed, line_of
from .shape import lengths
from .syntax_tree import SyntaxTree

# A quote ends at a line that is empty or only closes.
_CODE = re.compile(r"[^\s})\];,]")
# A line makes text of its own if it has Hangul, or passes on what another call builds.
_OWN_TEXT = re.compile(r"[가-힣]|\([^()]*\w\([^)]")
_LINES_QUOTED, _SECONDS_TO_PARSE = 3, 1


def with_source(report: Report, project: Project[Language]) -> Report:
    def settled(evidence: Evidence) -> Evidence:
        if not (place := evidence.place):
            return evidence
        stack = [_in_project(line, project) for line in place.stack]
        while place.may_be_a_helper and stack[1:] and _is_helper(stack[0], project):
            del stack[0]
        return evidence._replace(place=place._replace(stack=stack))

    report = report.with_each_evidence(settled)
    if not (line := next_line(report)):
        return report
    quoted = _lines_of(line.file, project)[line.number - 1 :][:_LINES_QUOTED]
    quoted[1:] = takewhile(_CODE.search, quoted[1:])
    return report._replace(quote=[short(text.expandtabs(4)) for text in quoted])


def _in_project(line: SourceLine, project: Project[Language]) -> SourceLine:
    """Complete a bare file name, which is all that Java knows of a misplaced file."""
    namesakes = [name for name in project.sources if name.name == line.file]
    return line._replace(file=namesakes[0].as_posix()) if len(namesakes) == 1 else line


def _lines_of(file: str, project: Project[Language]) -> list[str]:
    """Return a source's lines. A program can name any file, so no other is read."""
    if Path(file) not in project.sources:
        return []
    return text_in(project.root / file).removesuffix("\n").split("\n")


def _is_helper(line: SourceLine, project: Project[Language]) -> bool:
    """Whether a line is the whole body of a function, and has no text of its own."""
    lines = _lines_of(line.file, project)
    if _OWN_TEXT.search("".join(lines[line.number - 1 : line.number])):
        return False
    with suppress(Unparsed, Stopped):
        code, language = "\n".join(lines), project.language
        tree = SyntaxTree(line.file, code, language, _SECONDS_TO_PARSE)
        return any(
            line_of(function) <= line.number <= function.end_point[0] + 1
            and tree.name_of(function)
            and lengths(tree, function).inside <= 1
            for function, _ in tree.nodes(tree.grammar.functions)
        )
    return False
