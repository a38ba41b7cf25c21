"""Runs a diagnosis's finders, and keeps the two lines that are worth a quote."""

from collections.abc import Iterable

from ..results.records import Pointer
from .record import Clues, Diagnosis
from .searches import ALSO_LIKELY, LIKELY
from .traced import as_seen


def pointers_of(diagnosis: Diagnosis, clues: Clues) -> list[Pointer]:
    """Return the lines that the finders give, or else the line that the trace saw."""
    clues = clues.at(diagnosis.mark)
    found = filter(None, (finder(clues) for finder in diagnosis.finders))
    return first_two(found) or first_two(filter(None, [as_seen(clues)]))


def first_two(pointers: Iterable[Pointer]) -> list[Pointer]:
    """Return the first pointer, and the next that its quote would not show."""
    found = iter(pointers)
    if not (first := next(found, None)):
        return []
    second = next((other for other in found if not _is_quoted_with(other, first)), None)
    if second and first.sentence is second.sentence is LIKELY:
        second = second._replace(sentence=ALSO_LIKELY)
    return [first, second] if second else [first]


def _is_quoted_with(pointer: Pointer, first: Pointer) -> bool:
    """Whether a quote of the first pointer's line shows this one's too."""
    file, number = first.line
    return (file, number - 1) <= pointer.line <= (file, number + 3)
