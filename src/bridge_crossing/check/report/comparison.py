"""Sets the lines that were expected beside those that a program printed."""

import re
from collections.abc import Sequence

from ...terminal.screen import Screen
from ...terminal.text import Text
from ..results.records import Evidence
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
        has_marks = any(_twin(line, evidence.expected) for line in evidence.actual)
        self.legend = [screen.say(_SPACE_MARK)] if has_marks else []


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
