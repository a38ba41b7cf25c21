"""Lines of output, in colour or plain."""

from __future__ import annotations

from .._messages import ERROR_PREFIX

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TextIO


class Screen:
    """Shows whole lines, at once: whoever reads them may be waiting to answer."""

    def __init__(self, stream: TextIO, coloured: bool = False) -> None:
        self._stream = stream
        self._coloured = coloured

    def show(self, *lines: str) -> None:
        self._stream.write("\n".join(lines) + "\n")
        self._stream.flush()

    def show_error(self, message: str) -> None:
        self.show(f"{self.red(ERROR_PREFIX)} {message}")

    def green(self, text: str) -> str:
        return self._paint(text, 32)

    def red(self, text: str) -> str:
        return self._paint(text, 31)

    def _paint(self, text: str, code: int) -> str:
        if self._coloured:
            return f"\x1b[{code}m{text}\x1b[0m"
        return text
