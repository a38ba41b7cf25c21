"""Quotes the code round the lines of the next step."""

from pathlib import Path

from ..facts.records import FileFacts
from ..languages.project import Project
from ..results.priority import first_to_fix, next_lines
from ..results.records import Obstacle, Report, SourceLine
from ..text.excerpts import short
from ..text.files import text_in
from .code import Code

# A quote grows by these lines of its function, counted from the line that it is about.
_NEIGHBOURS = (1, -1, 2, 3, -2, -3, 4, 5)


def quotes_for(
    report: Report, project: Project, code: Code
) -> dict[SourceLine, dict[int, str]]:
    first, quotes = first_to_fix(report), {}
    for line in next_lines(report):
        is_a_build_file = line.file in project.build_files
        if not (is_a_build_file or Path(line.file) in project.sources):
            continue  # A program can name any file, and only its own are read.
        texts = text_in(project.root / line.file).expandtabs(4).split("\n")
        numbers = _numbers_round(line, code)
        if isinstance(first, Obstacle) and first.may_start_above:
            numbers[1:1] = _code_above(line.number, texts, project.facts_of(line.file))
        quotes[line] = {
            number: short(texts[number - 1])
            for number in numbers
            if number <= len(texts)
        }
    return quotes


def _code_above(number: int, texts: list[str], file: FileFacts) -> list[int]:
    """Return the number of the last line of code above this one, if there is any."""
    with_facts = {fact.line for fact in file.facts}
    for above in reversed(range(1, min(number, len(texts) + 1))):
        if above in with_facts or texts[above - 1].strip().startswith(tuple(")]}")):
            return [above]
    return []


def _numbers_round(line: SourceLine, code: Code) -> list[int]:
    """Return the line's number, and then those of the code near it in its function."""
    own, numbers = code.at.get(line), [line.number]
    for step in _NEIGHBOURS:
        other = code.at.get(SourceLine(line.file, line.number + step))
        if own and other and other.body == own.body:
            numbers.append(line.number + step)
    return numbers
