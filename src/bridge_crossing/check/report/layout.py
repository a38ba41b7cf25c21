"""Lays text out in a terminal's columns, of which a Hangul letter fills two."""

import re
from collections.abc import Iterable
from textwrap import wrap
from unicodedata import combining, east_asian_width, normalize

from ..text.excerpts import whole_words

_FILLER, _FIXED_SPACE, _MORE = "\0", "\1", "..."
# A sentence in quotes, or code in backticks, stays on one line, to be copied.
_QUOTED = r"(?<!\S)(?:'[^']+'|`[^`]+`)\S*"


def width(text: str) -> int:
    return len(_filled(_composed(text)))


def padded(text: str, columns: int) -> str:
    return text + " " * (columns - width(text))


def cut(text: str, columns: int) -> str:
    """Return as much of a line's start as fits, and "..." if that is not all."""
    if width(text) <= columns:
        return text
    filled, end = _filled(_composed(text)), columns - len(_MORE)
    end -= filled[end] == _FILLER  # A wide letter is not cut in half.
    letters = end - filled.count(_FILLER, 0, end)
    return whole_words(_composed(text), letters) + _MORE


def cut_start(text: str, columns: int) -> str:
    """Return as much of a line's end as fits, after "..." if that is not all."""
    if width(text) <= columns:
        return text
    end = _filled(_composed(text))[len(_MORE) - columns :]
    return _MORE + end.replace(_FILLER, "")


def folded(text: str, columns: int, lead: str) -> list[str]:
    """Return a long line as two rows, of which `lead` starts the second."""
    if width(text) <= columns:
        return [text]
    text = _composed(text)
    fitting = cut(text, columns).removesuffix(_MORE)
    # The line is broken at a space, unless that would leave the first row half empty.
    end = max(fitting.rfind(" ", len(fitting) // 2), 0) or len(fitting)
    return [text[:end].rstrip(), cut(lead + text[end:].lstrip(), columns)]


def paragraph(text: str, columns: int, lead: str = "") -> list[str]:
    """Wrap text between words. `lead` starts the first line, and indents the rest."""

    def kept_whole(quoted: re.Match[str]) -> str:
        fits = len(_filled(lead + quoted[0])) <= columns
        return quoted[0].replace(" ", _FIXED_SPACE) if fits else quoted[0]

    lines = wrap(
        _filled(re.sub(_QUOTED, kept_whole, text)),
        max(columns, width(lead) + 2),
        initial_indent=_filled(lead),
        subsequent_indent=" " * width(lead),
        break_on_hyphens=False,
    )
    return [line.replace(_FILLER, "").replace(_FIXED_SPACE, " ") for line in lines]


def numbered(steps: Iterable[str], columns: int) -> list[str]:
    return [
        line
        for number, step in enumerate(steps, start=1)
        for line in paragraph(step, columns, lead=f"  {number}. ")
    ]


def indented(lines: Iterable[str]) -> list[str]:
    return [f"  {line}".rstrip() for line in lines]


def _composed(text: str) -> str:
    """Return the text without the characters that take no column of their own."""
    return "".join(letter for letter in normalize("NFC", text) if not combining(letter))


def _filled(text: str) -> str:
    """Return the text with a filler after each letter that takes two columns."""
    return "".join(
        letter + _FILLER * (east_asian_width(letter) in "WF") for letter in text
    )
