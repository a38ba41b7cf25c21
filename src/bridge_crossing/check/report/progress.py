"""Shows how far a check has got, on one line of a terminal."""

from collections.abc import Iterable

from ...terminal.screen import Screen
from ...terminal.text import Text
from .layout import padded, width


class ProgressLine:
    def __init__(self, screens: Iterable[Screen]) -> None:
        """Use the first screen that is a terminal. With none, show nothing."""
        self._screen = next((screen for screen in screens if screen.is_terminal), None)
        self._columns = 0

    def show(self, text: Text | str) -> None:
        if self._screen:
            line = self._screen.say(text)
            self._screen.write(f"\r{padded(line, self._columns)}\r")
            self._columns = width(line)

    def close(self) -> None:
        if self._columns:
            self.show("")
