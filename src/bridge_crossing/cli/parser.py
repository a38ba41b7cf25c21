"""What the command lines of the game and of the checker have in common."""

from argparse import ArgumentParser, Namespace
from collections.abc import Collection
from typing import NoReturn

from ..terminal.console import Console
from ..terminal.endings import UsageError
from ..terminal.text import LANGUAGES, Text, translate

_COLOURS = ("auto", "always", "never")
_UNKNOWN = Text("알 수 없는 인자입니다: {!r}", "Unknown argument: {!r}")
_BAD_CHOICE = Text("{}에는 {} 중 하나를 지정해주세요.", "{} takes one of: {}.")
_MALFORMED = Text("옵션을 확인해주세요. ({})", "Check the options. ({})")


class Parser(ArgumentParser):
    """Parses with `argparse`, but speaks through the console, in its language.

    A manual's first paragraph is its usage. Manuals are written out because
    `argparse` neither translates its headings nor measures Hangul as two columns.
    """

    def __init__(self, console: Console, manual: Text) -> None:
        # An abbreviation that works today would break when an option is added.
        super().__init__(add_help=False, allow_abbrev=False)
        self._console = console
        self._manual = manual
        self.add_argument("-h", "--help", action="store_true")
        self.add_argument("--lang", default=console.language)
        self.add_argument("--color", default=console.colour)
        self.options = Namespace()

    @property
    def flags(self) -> dict[str, bool]:
        """Each option's name, and whether it takes a value."""
        return {
            name: action.nargs != 0
            for action in self._actions
            for name in action.option_strings
        }

    def read(self, argv: list[str]) -> Namespace:
        """Parse the arguments, and set the console's language and colour."""
        _, unknown = self.parse_known_args(argv, self.options)
        self._console.language = self._choice("lang", LANGUAGES)
        self._console.colour = self._choice("color", _COLOURS)
        if unknown:
            raise self.refusal(_UNKNOWN.format(unknown[0]))
        return self.options

    def refusal(self, cause: Text) -> UsageError:
        manual = translate(self._manual, self._console.language)
        return UsageError(cause, usage=manual.partition("\n\n")[0])

    def error(self, message: str) -> NoReturn:
        self._console.language = self._choice("lang", LANGUAGES)
        raise self.refusal(_MALFORMED.format(message))

    def _choice(self, name: str, choices: Collection[str]) -> str:
        choice = str(getattr(self.options, name))
        if choice not in choices:
            raise self.refusal(_BAD_CHOICE.format(f"--{name}", ", ".join(choices)))
        return choice
