"""Text for the command line and the checker, with its translation beside it."""

from typing import NamedTuple


class Text(NamedTuple):
    """One text in both languages. Each must encode in cp949."""

    ko: str
    en: str

    def into(self, language: str) -> str:
        return {"ko": self.ko, "en": self.en}[language]

    def format(self, *values: object) -> "Text":
        return Text(self.ko.format(*values), self.en.format(*values))
