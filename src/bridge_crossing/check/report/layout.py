"""Lays text out in a terminal's columns, of which a Hangul letter fills two."""

import re
from collections.abc import Iterable
from textwrap import wrap
from unicodedata import combining, east_asian_width, normalize

_COLUMNS = 76
_FILLER, _FIXED_SPACE = "\0", "\1"
_QUOTED = re.compile(r"(?<!\S)'[^']{1,50}'")


def width(text: str) -> int:
    return len(_filled(text))


def padded(text: str, columns: int) -> str:
    return text + " " * (columns - width(text))


def paragraph(text: str) -> list[str]:
    """Wrap text to the report's width. A quoted sentence stays whole, to be copied."""
    text = _QUOTED.sub(lambda quoted: quoted[0].replace(" ", _FIXED_SPACE), text)
    lines = wrap(
        _filled(text), _COLUMNS, break_on_hyphens=False, break_long_words=False
    )
    return [line.replace(_FILLER, "").replace(_FIXED_SPACE, " ") for line in lines]


def indented(lines: Iterable[str]) -> list[str]:
    return [f"  {line}".rstrip() for line in lines]


def _filled(text: str) -> str:
    """Return the text with one character for each column that it takes."""
    composed = normalize("NFC", text)  # macOS spells a folder's Hangul in parts.
    return "".join(
        letter + _FILLER * (east_asian_width(letter) in "WF")
        for letter in composed
        if not combining(letter)
    )
