"""Saves each folder's whole report as a file to hand out, and the group's table."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import StringIO
from itertools import count
from pathlib import Path
from tempfile import gettempdir
from uuid import uuid4
from zlib import crc32

from ...terminal.screen import Screen
from ...terminal.text import Text
from ..excerpts import readable
from ..results import Report
from .table import Row, show_table
from .text import TextReport

HEADER = "bridge-crossing check: "  # Every saved file starts with this.
_TABLE = "_table"  # The table takes this name first, so no folder's report can.
_SEAL = "\nchecksum "
_COLUMNS = 79
_LONGEST_NAME = 255  # The common file systems allow this many bytes.
# This matches the folders of an absolute path, such as `/usr/lib/` of `/usr/lib/os.py`.
_ANY_FOLDERS = re.compile(
    r"(?<![\w.:/\\*)\]])(?:file://|[A-Za-z]:|(?=/))(?:[/\\][\w.@+-]+)+[/\\](?=\w)"
)


class Handouts:
    """The folder in which one run of the checker saves its reports."""

    def __init__(self, folder: str, checked: list[str], language: str) -> None:
        """Make the folder, and raise OSError if nothing can be written in it.

        Each checked folder gets its file's name now, so that no name depends on which
        check ends first.
        """
        self._folder, self._language = Path(folder), language
        self._folder.mkdir(parents=True, exist_ok=True)
        with self._draft() as draft:
            draft.touch(exist_ok=False)
        self._taken: set[str] = set()  # Windows ignores the case of these names.
        self._table = self._take_a_file_for(_TABLE)
        self._files = [self._take_a_file_for(_name_of(path)) for path in checked]

    def save(self, index: int, report: Report) -> str:
        """Save the report on the folder of this index, and return the file's name."""
        path = os.path.abspath(report.folder or "")
        screen = _Page(self._language, [path, *(tool.path for tool in report.tools)])
        screen.show(HEADER + readable(_name_of(path)), "")
        tools = [tool._replace(path="") for tool in report.tools]
        TextReport(report._replace(tools=tools), screen).show()
        return self._write(self._files[index], screen)

    def save_table(self, rows: list[Row]) -> str:
        """Save the table, with every rule that fails, and return the file's name."""
        screen = _Page(self._language, [])
        screen.show(HEADER + _TABLE, "")
        named_rows = [row._replace(folder=_name_of(row.folder)) for row in rows]
        show_table(named_rows, screen, _COLUMNS, is_whole=True)
        return self._write(self._table, screen)

    def _write(self, file: str, page: "_Page") -> str:
        if not self._may_be_written(file):  # Something else has made it meanwhile.
            file = self._take_a_file_for(file.removesuffix(".txt"))
        # A full disk must not leave half a report in place of a whole one.
        with self._draft() as draft:
            draft.write_text(_sealed(page.text.getvalue()), encoding="utf-8")
            draft.replace(self._folder / file)
        return file

    @contextmanager
    def _draft(self) -> Iterator[Path]:
        """Give a new name in the folder, and afterwards delete any file of that name.

        On Windows, `tempfile` would keep a saved report to its owner, and would try for
        hours in a folder that cannot be written.
        """
        draft = self._folder / f".draft-{uuid4().hex}"
        try:
            yield draft
        finally:
            with suppress(OSError):
                draft.unlink()

    def _take_a_file_for(self, name: str) -> str:
        files = (_file_name(name, number) for number in count(1))
        untaken = (file for file in files if file.casefold() not in self._taken)
        file = next(filter(self._may_be_written, untaken))
        self._taken.add(file.casefold())
        return file

    def _may_be_written(self, name: str) -> bool:
        """Whether no file has this name, or only a report that nobody has changed."""
        file = self._folder / name
        with suppress(OSError, UnicodeError):
            if file.is_file() and not file.is_symlink():
                text = file.read_text(encoding="utf-8")
                return text == _sealed(text.rpartition(_SEAL)[0])
        return not os.path.lexists(file)


def _sealed(text: str) -> str:
    """End the text with its checksum, by which a later check sees any change to it."""
    return f"{text}{_SEAL}{crc32(text.encode()):08x}\n"


def _name_of(folder: str) -> str:
    return os.path.basename(os.path.abspath(folder)) or "report"


def _file_name(name: str, number: int) -> str:
    name = "".join(letter if letter.isprintable() else "_" for letter in name)
    ending = ".txt" if number == 1 else f" ({number}).txt"
    while len(os.fsencode(name + ending)) > _LONGEST_NAME:
        name = name[:-1]
    return name + ending


class _Page(Screen):
    """The text of one file. It has only the end of each path, to hide its folders."""

    def __init__(self, language: str, paths: list[str]) -> None:
        self.text = StringIO()
        super().__init__(self.text, language)
        paths = [*paths, os.getcwd(), os.path.expanduser("~"), gettempdir(), sys.prefix]
        known = filter(os.path.basename, {*paths, *map(os.path.realpath, paths)})
        self._known = sorted(known, key=len, reverse=True)

    def say(self, text: Text | str) -> str:
        line = super().say(text)
        # A known path may hold spaces, so it first becomes a short one that has none.
        for path in self._known:
            line = re.sub(rf"(?<![\w.]){re.escape(path)}(?!\w)", "/-/_", line)
        return re.sub(r"\.{3}/_\b", "...", _ANY_FOLDERS.sub(".../", line))
