"""Lines of output, in the user's language, in colour or plain."""

from typing import TextIO

from .text import Text, translate


class WriteFailed(OSError):
    """The output could not be written."""


class Screen:
    """Shows whole lines, at once: whoever reads them may be waiting to answer."""

    def __init__(
        self, stream: TextIO, language: str = "ko", coloured: bool = False
    ) -> None:
        self._stream = stream
        self.language = language
        self._coloured = coloured

    @property
    def is_terminal(self) -> bool:
        return self._stream.isatty()

    def show(self, *lines: Text | str) -> None:
        self.write("".join([f"{self.say(line)}\n" for line in lines]))

    def show_error(self, message: Text) -> None:
        self.show(f"{self.red('[ERROR]')} {self.say(message)}")

    def write(self, text: str) -> None:
        try:
            self._stream.write(text)
            self._stream.flush()
        except OSError as error:
            raise WriteFailed(error.errno, error.strerror or str(error)) from error

    def say(self, text: Text | str) -> str:
        return translate(text, self.language)

    def green(self, text: str) -> str:
        return self._paint(text, 32)

    def red(self, text: str) -> str:
        return self._paint(text, 31)

    def _paint(self, text: str, code: int) -> str:
        if self._coloured:
            return f"\x1b[{code}m{text}\x1b[0m"
        return text
