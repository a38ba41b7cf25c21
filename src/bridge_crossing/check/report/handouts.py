"""Each folder's whole report as a text file, ready to hand to its learner."""

import os
import re
import sys
from io import StringIO
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile, gettempdir

from ...terminal.screen import Screen
from ...terminal.text import Text
from ..excerpts import escaped
from ..results import Report
from .text import TextReport

_HEADER = "bridge-crossing check: "  # Only a file that starts with this is overwritten.
_LONGEST_NAME = 255  # In bytes, on the common file systems.
_ANY_PATH = re.compile(
    r"(?<![\w.:/\\*)\]])(?:file://|[A-Za-z]:)?(?:[/\\][\w.@+-]+)+[/\\](?=\w)"
)


class Handouts:
    def __init__(self, folder: str, language: str) -> None:
        """Make the folder, and raise OSError if nothing can be written in it."""
        self._folder, self._language = Path(folder), language
        self._folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
        self._taken: set[str] = set()  # Some file systems ignore case.

    def save(self, report: Report) -> str:
        """Return the file's name."""
        path = os.path.abspath(report.folder or "")
        name, text = os.path.basename(path) or "report", StringIO()
        screen = _Discreet(
            text, self._language, [path, *(one.path for one in report.tools)]
        )
        screen.show(_HEADER + escaped(name), "")
        tools = [tool._replace(path="") for tool in report.tools]
        TextReport(report._replace(tools=tools), screen).show()
        names = (_file_name(name, number) for number in count(1))
        file = next(filter(self._is_free, names))
        self._taken.add(file.casefold())
        # A full disk must not leave half a report in place of a whole one.
        with TemporaryDirectory(dir=self._folder) as drafts:
            draft = Path(drafts, "draft")
            draft.write_text(text.getvalue(), encoding="utf-8")
            draft.replace(self._folder / file)
        return file

    def _is_free(self, name: str) -> bool:
        file = self._folder / name
        if name.casefold() in self._taken or file.is_symlink() or file.is_dir():
            return False
        if not file.exists():
            return True
        with file.open("rb") as saved:
            return saved.read(len(_HEADER)) == _HEADER.encode()


def _file_name(name: str, number: int) -> str:
    ending = ".txt" if number == 1 else f" ({number}).txt"
    while len(os.fsencode(name + ending)) > _LONGEST_NAME:
        name = name[:-1]
    return name + ending


class _Discreet(Screen):
    """Of a path on this machine, it shows only the end."""

    def __init__(self, stream: StringIO, language: str, paths: list[str]) -> None:
        super().__init__(stream, language)
        paths = [*paths, os.getcwd(), os.path.expanduser("~"), gettempdir(), sys.prefix]
        known = {*paths, *map(os.path.realpath, paths)}
        self._known = sorted((one for one in known if os.path.basename(one)), key=len)

    def say(self, text: Text | str) -> str:
        line = super().say(text)
        for path in reversed(self._known):  # These may hold spaces.
            line = re.sub(rf"(?<![\w.]){re.escape(path)}(?!\w)", "/-/_", line)
        return re.sub(r"\.{3}/_\b", "...", _ANY_PATH.sub(".../", line))
