"""The indented lines that explain a failure or an obstacle."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from textwrap import wrap

from ...terminal.text import Text, translate
from ..judging import causes
from ..judging.finding import Finding
from ..judging.rules import Rule
from ..talking.reply import Reply
from ..talking.turn import Turn
from . import excerpts, words

# No single turn shows these, so there is no one expected text.
_ACROSS_GAMES = (causes.NEVER_FALLS, causes.SAME_EVERY_GAME, causes.SAME_EVERY_STEP)
_COLUMNS = 76


class Evidence:
    def __init__(self, language: str) -> None:
        self._language = language

    def of_failure(self, failure: Finding) -> Iterator[str]:
        assert failure.cause
        yield from self._block(words.ANSWERS, self._answers(failure.turn))
        if failure.cause not in _ACROSS_GAMES:
            yield from self._comparison(failure)
        yield from self._last_words(failure.turn.reply)
        yield from self._block(words.CAUSE, self.paragraph(failure.cause))

    def of_obstacle(self, reply: Reply) -> Iterator[str]:
        yield from self._block(
            words.ACTUAL, list(filter(None, excerpts.printed(reply)))
        )
        yield from self._last_words(reply)

    def paragraph(self, text: Text) -> list[str]:
        # Hangul fills two columns, so each letter is padded while the text is wrapped.
        padded = re.sub("[가-힣]", "\\g<0>\0", translate(text, self._language))
        lines = wrap(padded, _COLUMNS, break_on_hyphens=False)
        return [line.replace("\0", "") for line in lines]

    def _answers(self, turn: Turn) -> list[str]:
        typed = " ".join(answer or '""' for answer in turn.due.answers)
        return wrap(typed or translate(words.NO_ANSWERS, self._language), _COLUMNS)

    def _comparison(self, failure: Finding) -> Iterator[str]:
        expected, actual = failure.turn.expected, excerpts.printed(failure.turn.reply)
        if failure.rule is not Rule.EXACT_TEXT:
            expected, actual = list(filter(None, expected)), list(filter(None, actual))
        nothing = [translate(words.NOTHING, self._language)]
        yield from self._block(words.EXPECTED, self._against(expected, actual))
        yield from self._block(words.ACTUAL, self._against(actual, expected) or nothing)

    def _against(self, lines: list[str], others: list[str]) -> list[str]:
        empty = translate(words.EMPTY_LINE, self._language)
        return [_with_visible_spaces(line, others) or empty for line in lines]

    def _last_words(self, reply: Reply) -> Iterator[str]:
        yield from self._block(words.ERROR_OUTPUT, excerpts.error_output(reply))
        if reply.status:
            yield "  " + translate(words.EXIT_STATUS.format(reply.status), self._language)

    def _block(self, title: Text, lines: list[str]) -> Iterator[str]:
        if lines:
            yield "  " + translate(title, self._language)
            yield from (f"    {line}".rstrip() for line in lines)


def _with_visible_spaces(line: str, others: list[str]) -> str:
    """Dot the spaces of a line that the other side has in a slightly different form."""
    if line not in others and get_close_matches(line, others, cutoff=0.5):
        return line.replace(" ", "·")
    return line
