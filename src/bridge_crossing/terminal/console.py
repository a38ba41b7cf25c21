"""The standard streams of this process, made safe to use."""

import errno
import os
import sys
from io import BufferedIOBase, BytesIO, TextIOWrapper
from typing import TextIO

from .colour import wants_colour
from .keyboard import Keyboard
from .screen import Screen, WriteFailed


class Console:
    """The user's streams, and the language and colour that they asked for."""

    def __init__(self) -> None:
        self.language = "ko"
        self.colour = "auto"

    def keyboard(self) -> Keyboard:
        stream = getattr(sys.stdin, "buffer", None)
        if isinstance(stream, BufferedIOBase):
            return Keyboard(stream, sys.stdin.encoding)
        return Keyboard(BytesIO())  # A closed input is an empty one.

    def screen(self) -> Screen:
        return self._screen_on(sys.stdout)

    def error_screen(self) -> Screen:
        return self._screen_on(sys.stderr)

    def _screen_on(self, stream: TextIO | None) -> Screen:
        if stream is None or stream.closed:
            raise WriteFailed(errno.EBADF, os.strerror(errno.EBADF))
        if isinstance(stream, TextIOWrapper):
            encoding = _with_hangul(stream.encoding)
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
        return Screen(stream, self.language, wants_colour(stream, self.colour))


def _with_hangul(encoding: str) -> str:
    try:
        "다리".encode(encoding)
    except UnicodeError:
        return "utf-8"
    return encoding
