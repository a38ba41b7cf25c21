"""A sentence with its translation beside it."""

from typing import NamedTuple


class Text(NamedTuple):
    """Each language must encode in cp949, the encoding of Korean Windows."""

    ko: str
    en: str

    def format(self, *values: object) -> "Text":
        return Text(
            self.ko.format(*(translate(value, "ko") for value in values)),
            self.en.format(*(translate(value, "en") for value in values)),
        )


LANGUAGES = Text._fields


def translate(value: object, language: str) -> str:
    """Anything but a Text reads the same in both languages."""
    if isinstance(value, Text):
        return str(getattr(value, language))
    return str(value)
