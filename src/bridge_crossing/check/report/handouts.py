"""Saves each folder's whole report as a file to hand out, and the group's table.

Which folder a report is about can only be guessed after a move, so nothing is deleted.
"""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from io import StringIO
from itertools import count, filterfalse
from operator import attrgetter
from pathlib import Path
from tempfile import gettempdir

from ...terminal.screen import Screen
from ...terminal.text import Text
from ..project.files import real_path
from ..results.records import Report
from ..text.excerpts import readable
from .folder_names import folder_id, telling_names
from .saved_files import ABOUT_THE_LAST_LINE, HEADER, saved_file, sealed
from .table import Row, show_earlier_rows, show_table
from .text import TextReport

EARLIER = "_earlier"  # A file that a different one replaces moves to this folder.
_TABLE = "_table"  # The table takes this name first, so no folder's report can.
_COLUMNS = 79
_LONGEST_NAME = 255  # The common file systems allow this many bytes.
# This matches the folders of an absolute path, such as `/usr/lib/` of `/usr/lib/os.py`.
_ANY_FOLDERS = (
    r"(?<![\w.:/\\*)\]])(?:file://|[A-Za-z]:|(?=/))(?:[/\\][\w.@+-]+)+[/\\](?=\w)"
)


class Handouts:
    """The folder in which one run of the checker saves its reports."""

    def __init__(self, folder: str, checked: list[str], language: str) -> None:
        """Make the folder, and raise OSError if nothing can be written in it.

        Each checked folder gets its file's name now, so that no name depends on which
        check ends first.
        """
        self._folder, self._language = real_path(folder), language
        self._folder.mkdir(parents=True, exist_ok=True)
        with self._draft() as draft:
            draft.touch(exist_ok=False)
        files = filter(None, map(saved_file, sorted(self._folder.glob("*.txt"))))
        oldest_first = sorted(files, key=attrgetter("saved_at"))
        self._earlier = [file.row for file in oldest_first if file.row]
        self._names = telling_names(checked, self._earlier, self._folder)
        self._rows: dict[Path, Row] = {}  # This run has saved these folders' reports.
        self._taken: set[str] = set()  # Windows ignores the case of these names.
        self._table = self._take_a_file_for(None)
        self._files = {
            path: self._take_a_file_for(name) for path, name in self._names.items()
        }

    def save(self, report: Report) -> str:
        """Save the report on one of the checked folders, and return the file's name."""
        path = real_path(report.folder or "")
        name, typed = self._names[path], os.path.abspath(report.folder or "")
        page = _Page(self._language, [typed, *(tool.path for tool in report.tools)])
        page.show(HEADER + readable(name), "")
        tools = [tool._replace(path="") for tool in report.tools]
        TextReport(report._replace(tools=tools), page).show()
        if not self._may_be_written(self._files[path], name):  # It has just been made.
            self._files[path] = self._take_a_file_for(name)
        row = Row.of(report, self._files[path])
        row = row._replace(folder=name, folder_id=folder_id(path, self._folder))
        self._write(row.file, page, row)
        self._rows[path] = row
        return row.file

    def save_table(self) -> str | None:
        """Save the table of this run and of the other reports, and return its name.

        A lone report gets no table.
        """
        rows = sorted(self._rows.values(), key=attrgetter("folder"))
        newest = {row.folder: row for row in self._earlier}
        checked = {row.folder for row in rows}
        others = [newest[name] for name in sorted(newest.keys() - checked)]
        has_a_table = (self._folder / self._table).exists()
        if not (rows and (has_a_table or others or len(self._names) > 1)):
            return None
        page = _Page(self._language, [])
        page.show(HEADER + _TABLE, "")
        show_table(rows, page, _COLUMNS, is_whole=True)
        show_earlier_rows(others, page)
        if not self._may_be_written(self._table, None):  # It has just been changed.
            self._table = self._take_a_file_for(None)
        self._write(self._table, page, None)
        return self._table

    def _write(self, name: str, page: "_Page", row: Row | None) -> None:
        page.show("", ABOUT_THE_LAST_LINE)
        file = self._folder / name
        # A full disk must not leave half a report in place of a whole one.
        with self._draft() as draft:
            draft.write_text(sealed(page.text.getvalue(), row), encoding="utf-8")
            if file.exists() and file.read_bytes() != draft.read_bytes():
                _put_aside(file)
            draft.replace(file)

    @contextmanager
    def _draft(self) -> Iterator[Path]:
        """Give a new name in the folder, and afterwards delete any file of that name.

        On Windows, `tempfile` would keep a saved report to its owner, and would try for
        hours in a folder that cannot be written.
        """
        draft = self._folder / f".draft-{os.urandom(16).hex()}"
        try:
            yield draft
        finally:
            with suppress(OSError):
                draft.unlink()

    def _take_a_file_for(self, name: str | None) -> str:
        """Return a file for the report of this name, or for the table if it is None."""
        file = next(
            file
            for file in _file_names(name or _TABLE)
            if file.casefold() not in self._taken and self._may_be_written(file, name)
        )
        self._taken.add(file.casefold())
        return file

    def _may_be_written(self, file: str, name: str | None) -> bool:
        """Whether a file is new, or is the report of this name just as it was saved."""
        if saved := saved_file(self._folder / file):
            owner = saved.row and saved.row.folder
            return saved.is_unchanged and owner == name
        return not os.path.lexists(self._folder / file)


def _put_aside(file: Path) -> None:
    """Move a file among the earlier ones, under its name and date."""
    earlier = file.with_name(EARLIER)
    earlier.mkdir(exist_ok=True)
    names = _file_names(file.stem, f" {date.fromtimestamp(file.stat().st_mtime)}")
    file.rename(next(filterfalse(os.path.lexists, map(earlier.joinpath, names))))


def _file_names(name: str, label: str = "") -> Iterator[str]:
    """Yield `kim.txt`, then `kim (2).txt` and so on, with the label after the name."""
    name = "".join(letter if letter.isprintable() else "_" for letter in name)
    name = name.replace("/", "_")
    for number in count(1):
        ending = f"{label}.txt" if number == 1 else f"{label} ({number}).txt"
        while len(os.fsencode(name + ending)) > _LONGEST_NAME:
            name = name[:-1]
        yield name + ending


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
        return re.sub(r"\.{3}/_\b", "...", re.sub(_ANY_FOLDERS, ".../", line))
