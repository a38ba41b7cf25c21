"""The lines that explain a failure, a note or an obstacle."""

import re
from collections.abc import Iterator, Sequence

from ...terminal.text import Text, translate
from ..excerpts import escaped
from ..results import Evidence, Note, Obstacle, Place
from . import words
from .layout import indented, paragraph

_MOST_PLACES = 8
_LAST_ANSWERS = 8


class Explainer:
    def __init__(self, language: str) -> None:
        self._language = language

    def game(self, evidence: Evidence, shows_empty_lines: bool) -> Iterator[str]:
        if evidence.bridge.strip("?"):
            yield self._say(words.BRIDGE.format(evidence.bridge))
        answers = _typed(evidence.answers) or self._say(words.NO_ANSWERS)
        yield from self._block(words.ANSWERS, paragraph(answers))
        yield from self._block(words.EXCHANGES, list(_exchanges(evidence)))
        yield from self._comparison(evidence, shows_empty_lines)
        yield from self._block(words.ERROR_OUTPUT, evidence.stderr)
        if evidence.cause:
            yield from self._block(words.CAUSE, paragraph(self._say(evidence.cause)))

    def places(self, places: Sequence[Place]) -> Iterator[str]:
        for file, line, message in places[:_MOST_PLACES]:
            yield escaped(f"{file}:{line}: {self._say(message)}")
        if len(places) > _MOST_PLACES:
            yield self._say(words.MORE.format(len(places) - _MOST_PLACES))

    def note(self, note: Note) -> list[str]:
        sentence = f"- {self._say(note.message)}"
        if note.places:
            return [sentence, *indented(self.places(note.places))]
        sentence += f" ({self._say(_when(note.evidence.answers))})"
        if note.quote:
            return [sentence, f'  "{note.quote}"']
        return [sentence]

    def obstacle(self, obstacle: Obstacle) -> Iterator[str]:
        printed = list(filter(None, obstacle.actual))
        yield from indented(self._block(words.ACTUAL, printed))
        yield from indented(self._block(words.ERROR_OUTPUT, obstacle.stderr))
        yield from paragraph(escaped(self._say(obstacle.remedy)))

    def _comparison(self, evidence: Evidence, shows_empty_lines: bool) -> Iterator[str]:
        expected = self._side(evidence.expected, evidence.actual, shows_empty_lines)
        actual = self._side(evidence.actual, evidence.expected, shows_empty_lines)
        actual = actual or [self._say(words.NOTHING)]
        if evidence.ending:
            actual.append(self._say(evidence.ending))
        yield from self._block(words.EXPECTED, expected)
        yield from self._block(words.ACTUAL, actual)
        if _differs_in_spaces(evidence):
            yield self._say(words.SPACE_MARK)

    def _side(self, own: Sequence[str], other: Sequence[str], empty: bool) -> list[str]:
        marked = [_with_marks(line, other) for line in own if line or empty]
        return [line or self._say(words.EMPTY_LINE) for line in marked]

    def _block(self, title: Text, lines: Sequence[str]) -> Iterator[str]:
        if lines:
            yield self._say(title)
            yield from indented(lines)

    def _say(self, text: Text) -> str:
        return translate(text, self._language)


def _typed(answers: Sequence[str]) -> str:
    return " ".join(answer or '""' for answer in answers)


def _when(answers: Sequence[str]) -> Text:
    if not answers:
        return words.AT_START
    if len(answers) > _LAST_ANSWERS:
        answers = ["...", *answers[-_LAST_ANSWERS:]]
    return words.AFTER.format(_typed(answers))


def _exchanges(evidence: Evidence) -> Iterator[str]:
    for printed, answer in evidence.exchanges:
        yield from printed
        yield f"> {answer}"


def _differs_in_spaces(evidence: Evidence) -> bool:
    return any(_twin(line, evidence.expected) for line in evidence.actual)


def _twin(line: str, others: Sequence[str]) -> str | None:
    """The other side's line that differs from this one in its spaces alone."""
    if line in others or not line.strip():
        return None
    letters = line.replace(" ", "")
    return next((other for other in others if other.replace(" ", "") == letters), None)


def _with_marks(line: str, others: Sequence[str]) -> str:
    """Dot each run of spaces that is not the same in the line's twin."""
    pieces = re.split("([^ ])", line)
    twins = re.split("([^ ])", _twin(line, others) or line)
    return "".join(map(_marked, pieces, twins))


def _marked(piece: str, twin: str) -> str:
    if piece == twin:
        return piece
    return piece.replace(" ", "·")
