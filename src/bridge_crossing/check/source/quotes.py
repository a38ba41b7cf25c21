"""Settles which lines each failure names, and quotes those of the next step."""

from bisect import bisect_left
from itertools import takewhile

from ..excerpts import short
from ..languages.language import Language
from ..priority import first_to_fix, next_lines
from ..project.layout import Project
from ..results import Evidence, Obstacle, Pointer, Report, SourceLine, Suspect
from .listing import Listing, source_of, without_comments
from .reader import SourceReader
from .slips import SLIPS
from .suspects import FINDERS
from .unwritten import is_written

_MOST_PLACES = 2
# A quote grows by these lines of its function, counted from the line that it is about.
_NEIGHBOURS = (0, 1, -1, 2, 3, -2, -3, 4)


def with_source(
    report: Report, project: Project[Language], reader: SourceReader
) -> Report:
    first = first_to_fix(report)
    if not first:
        return report
    listing = Listing(project, reader.outlines())
    report = report.with_each_evidence(
        lambda evidence: _settled(evidence, listing, project)
    )
    quotes = {}
    for line in next_lines(report):
        texts = source_of(line.file, project).expandtabs(4).split("\n")
        numbers = _numbers_round(line, listing, texts)
        if isinstance(first, Obstacle) and first.may_start_above:
            above = without_comments("\n".join(texts[: line.number - 1])).rstrip()
            numbers.insert(1, above.count("\n") + 1)
        quotes[line] = {number: short(texts[number - 1]) for number in numbers}
    return report._replace(quotes=quotes)


def _settled(
    evidence: Evidence, listing: Listing, project: Project[Language]
) -> Evidence:
    """Return the evidence with the suspects that the source has, as its places."""
    seen = [
        place._replace(stack=[_in_project(line, project) for line in place.stack])
        for place in evidence.where
    ]
    evidence = evidence._replace(
        where=seen,
        is_unwritten=evidence.is_unwritten
        and not is_written(evidence.milestone, listing),
    )
    places: list[Pointer] = []
    for suspect in evidence.suspects:
        if slip := SLIPS.get(suspect):
            if found := slip.find(listing, evidence):
                return evidence._replace(
                    cause=slip.cause, where=found, is_unwritten=False
                )
            continue
        for place in FINDERS[suspect](listing, evidence):
            if not any(_are_close(place.line, other.line) for other in places):
                places.append(place)
    places = places or FINDERS[Suspect.AS_SEEN](listing, evidence)
    return evidence._replace(where=places[:_MOST_PLACES])


def _are_close(line: SourceLine, first: SourceLine) -> bool:
    """Whether a quote of the first line shows this one too."""
    return line.file == first.file and line.number - first.number in _NEIGHBOURS[:5]


def _in_project(line: SourceLine, project: Project[Language]) -> SourceLine:
    """Complete a bare file name, which is all that Java knows of a misplaced file."""
    namesakes = [name for name in project.sources if name.name == line.file]
    return line._replace(file=namesakes[0].as_posix()) if len(namesakes) == 1 else line


def _numbers_round(line: SourceLine, listing: Listing, texts: list[str]) -> list[int]:
    """Return the numbers of the lines to quote, with the most telling first.

    They stay within the line's function or, outside any, end at an empty line.
    """
    lines = listing.function_at(line).lines
    numbers = [neighbour.number for neighbour in lines]
    if len(lines) == 1 or line not in lines:
        paragraph = takewhile(str.strip, texts[line.number - 1 :][:3])
        numbers = [number for number, _ in enumerate(paragraph, start=line.number)]
    while numbers[-1:] > [line.number] and not texts[numbers[-1] - 1].strip(" })];,"):
        numbers.pop()  # This line only closes a block.
    at = bisect_left(numbers, line.number)
    return [numbers[at + step] for step in _NEIGHBOURS if 0 <= at + step < len(numbers)]
