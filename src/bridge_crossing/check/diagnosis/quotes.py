"""Quotes the code round the lines of the next step."""

from bisect import bisect_left
from itertools import takewhile
from pathlib import Path

from ..excerpts import short
from ..languages.language import Language
from ..languages.parsing import line_of, parse, walk
from ..priority import first_to_fix, next_lines
from ..project.files import text_in
from ..project.layout import Project
from ..results import Obstacle, Pointer, Report, SourceLine
from .code import Code

# A quote grows by these lines of its function, counted from the line that it is about.
_NEIGHBOURS = (0, 1, -1, 2, 3, -2, -3, 4)


def with_quotes(report: Report, project: Project[Language], code: Code) -> Report:
    first, quotes = first_to_fix(report), {}
    for line in next_lines(report):
        if Path(line.file) not in project.sources:
            continue  # A program can name any file, and only its own are read.
        texts = text_in(project.root / line.file).expandtabs(4).split("\n")
        numbers = _numbers_round(line, code, texts)
        if isinstance(first, Obstacle) and first.may_start_above:
            above = "\n".join(texts[: line.number - 1])
            numbers.insert(1, _last_line_of_code(above, project.language))
        quotes[line] = {number: short(texts[number - 1]) for number in numbers}
    return report._replace(quotes=quotes)


def is_quoted_with(pointer: Pointer, first: Pointer) -> bool:
    """Whether a quote of the first pointer's line shows this one's too."""
    (file, number), (first_file, first_number) = pointer.line, first.line
    return file == first_file and number - first_number in _NEIGHBOURS[:5]


def _last_line_of_code(text: str, language: Language) -> int:
    root = parse(text.encode(), language.grammar.module)
    return max(line_of(node) for node, _, _ in walk(root))


def _numbers_round(line: SourceLine, code: Code, texts: list[str]) -> list[int]:
    """Return the numbers of the lines to quote, with the most telling first.

    They stay within the line's function or, outside any, end at an empty line.
    """
    function = line in code.at and code.at[line].function
    if function and function.name:
        numbers = sorted(
            at.number for at, one in code.at.items() if one.function == function
        )
    else:
        paragraph = takewhile(str.strip, texts[line.number - 1 :][:3])
        numbers = [number for number, _ in enumerate(paragraph, start=line.number)]
    while numbers[-1:] > [line.number] and not texts[numbers[-1] - 1].strip(" })];,"):
        numbers.pop()  # This line only closes a block.
    at = bisect_left(numbers, line.number)
    return [numbers[at + step] for step in _NEIGHBOURS if 0 <= at + step < len(numbers)]
