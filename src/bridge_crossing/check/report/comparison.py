"""Sets the lines that were expected beside those that a program printed."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from itertools import takewhile
from operator import eq

from ...terminal.screen import Screen
from ...terminal.text import Text
from ..results.ids import NoteId
from ..results.records import Evidence, Note
from ..text.excerpts import escaped

_NOTHING = Text("(없음)", "(nothing)")
_EMPTY_LINE = Text("(빈 줄)", "(empty line)")
_SPACE_MARK = Text(
    "공백이 서로 다른 자리는 가운뎃점(·)으로 표시했습니다.",
    "A · marks a space where the two differ.",
)


class Comparison:
    """The two sides of one reply, ready to show."""

    def __init__(
        self, evidence: Evidence, screen: Screen, with_empty_lines: bool
    ) -> None:
        def side(own: Sequence[str], other: Sequence[str]) -> list[str]:
            return [
                _with_spaces_marked(line, other) or screen.say(_EMPTY_LINE)
                for line in own
                if line or with_empty_lines
            ]

        self.expected = side(evidence.expected, evidence.actual)
        self.actual = side(evidence.actual, evidence.expected) or [screen.say(_NOTHING)]
        if evidence.ending:
            self.actual.append(escaped(screen.say(evidence.ending)))
        self._legend = screen.say(_SPACE_MARK)
        self._has_dots = any(_twin(line, evidence.expected) for line in evidence.actual)

    def legend_for(self, shown: Sequence[str]) -> list[str]:
        """Return what the dots mean, if any of these lines has one."""
        return [self._legend] if self._has_dots and "·" in "".join(shown) else []

    def from_first_difference(self, room: int) -> tuple[list[str], list[str]]:
        """Drop the lines with which both sides start and end, but never half a map.

        Only if the first line that differs would be cut does a map lose its upper row.
        """
        expected, actual = self.expected, self.actual
        alike = sum(takewhile(bool, map(eq, expected, actual)))
        start = max(min(alike, len(expected) - 1, len(actual) - 1), 0)
        if start and expected[start - 1].startswith("[ "):
            start -= expected[start].startswith("[ ")
        start = max(start, alike + 1 - room)
        expected, actual = expected[start:], actual[start:]
        while min(len(expected), len(actual)) > 1 and expected[-1] == actual[-1]:
            if expected[-1].startswith("[ "):
                break
            expected, actual = expected[:-1], actual[:-1]
        return expected, actual


def reply_worth_showing(failure: object, evidence: Evidence) -> Evidence:
    """Leave out of a reply its stack trace, an echo, and what shows another note."""
    printed = [line for line in evidence.actual if not line.startswith("    at ")]
    note = failure if isinstance(failure, Note) else None
    is_about_an_echo = note and note.id is NoteId.ECHO
    if printed[:1] == list(evidence.answers[-1:]) and not is_about_an_echo:
        del printed[:1]
    if not (note and note.quote):
        return evidence._replace(actual=printed)
    expected = list(filter(None, evidence.expected))
    if note.id in (NoteId.WORDING, NoteId.SPACES):
        expected, printed = get_close_matches(note.quote, expected, 1, 0), [note.quote]
    elif note.id not in (NoteId.ECHO, NoteId.EXTRA_LINES):
        expected = printed = []  # The line would look right, so the note quotes it.
    actual = list(filter(None, printed))
    return evidence._replace(expected=expected, actual=actual, ending=None)


def typed(answers: Sequence[str], most: int = 0) -> str:
    """Join the answers with spaces. If `most` is given, only so many are kept."""
    shown = ["...", *answers[-most:]] if 0 < most < len(answers) else answers
    return " ".join(answer or '""' for answer in shown)


def _twin(line: str, others: Sequence[str]) -> str | None:
    """Return the other side's line that differs from this one only in its spaces."""
    if line in others or not line.strip():
        return None
    letters = line.replace(" ", "")
    return next((other for other in others if other.replace(" ", "") == letters), None)


def _with_spaces_marked(line: str, others: Sequence[str]) -> str:
    """Put dots for each run of spaces that is not the same in the line's twin."""
    own_runs = re.split("([^ ])", line)
    twins_runs = re.split("([^ ])", _twin(line, others) or line)
    return "".join(
        own if own == twins else own.replace(" ", "·")
        for own, twins in zip(own_runs, twins_runs, strict=True)
    )
