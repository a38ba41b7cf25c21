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

from ...terminal.screen import Screen
from ...terminal.text import Text
from ..excerpts import readable
from ..results import Report
from .folder_names import folder_id, telling_names
from .saved_files import ABOUT_THE_LAST_LINE, HEADER, Record, saved_file, sealed
from .table import Row, show_table
from .text import TextReport

_TABLE = "_table"  # The table takes this name first, so no folder's report can.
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
        self._is_a_group = len(checked) > 1
        self._earlier = self._records()
        self._ids = [folder_id(path, folder) for path in checked]
        earlier_names = {one.folder_id: one.row.folder for one in self._earlier}
        paths = dict(zip(self._ids, checked, strict=True))
        self._names = telling_names(paths, earlier_names, folder)
        self._taken: set[str] = set()  # Windows ignores the case of these names.
        self._table = self._take_a_file_for(_TABLE, None)
        self._files = {
            key: self._take_a_file_for(name, key) for key, name in self._names.items()
        }

    def save(self, index: int, report: Report) -> str:
        """Save the report on the folder of this index, and return the file's name."""
        path, key = os.path.abspath(report.folder or ""), self._ids[index]
        name = self._names[key]
        page = _Page(self._language, [path, *(tool.path for tool in report.tools)])
        page.show(HEADER + readable(name), "")
        tools = [tool._replace(path="") for tool in report.tools]
        TextReport(report._replace(tools=tools), page).show()
        earlier = [record for record in self._earlier if record.folder_id == key]
        kept = [one for one in earlier if not self._may_be_written(one.row.file, key)]
        revision = 1 + max((record.revision for record in kept), default=0)
        record = Record(key, revision, Row.of(report, "")._replace(folder=name))
        if not self._may_be_written(self._files[key], key):  # It has just been made.
            self._files[key] = self._take_a_file_for(name, key)
        file = self._write(self._files[key], page, record)
        for replaced in earlier:  # The folder's report may have had another name.
            old = self._folder / replaced.row.file
            if replaced not in kept and old.exists() and not old.samefile(file):
                old.unlink()
        return file.name

    def save_table(self) -> str | None:
        """Save the table of all the reports in the folder, and return its file's name.

        A lone report gets no table.
        """
        newest = {record.folder_id: record.row for record in self._records()}
        has_a_table = (self._folder / self._table).exists()
        if not (has_a_table or len(newest) > 1 or (newest and self._is_a_group)):
            return None
        page = _Page(self._language, [])
        page.show(HEADER + _TABLE, "")
        rows = sorted(newest.values(), key=lambda row: row.folder)
        show_table(rows, page, _COLUMNS, is_whole=True)
        if not self._may_be_written(self._table, None):  # It has just been changed.
            self._table = self._take_a_file_for(_TABLE, None)
        return self._write(self._table, page, None).name

    def _records(self) -> list[Record]:
        """Return the record of each report in the folder, with the oldest first."""
        files = filter(None, map(saved_file, sorted(self._folder.glob("*.txt"))))
        records = [file.record for file in files if file.record]
        return sorted(records, key=lambda record: record.revision)

    def _write(self, name: str, page: "_Page", record: Record | None) -> Path:
        page.show("", ABOUT_THE_LAST_LINE)
        # A full disk must not leave half a report in place of a whole one.
        with self._draft() as draft:
            draft.write_text(sealed(page.text.getvalue(), record), encoding="utf-8")
            draft.replace(self._folder / name)
        return self._folder / name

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

    def _take_a_file_for(self, name: str, key: str | None) -> str:
        files = (_file_name(name, number) for number in count(1))
        untaken = (file for file in files if file.casefold() not in self._taken)
        file = next(file for file in untaken if self._may_be_written(file, key))
        self._taken.add(file.casefold())
        return file

    def _may_be_written(self, name: str, key: str | None) -> bool:
        """Whether a file is new, or is this folder's report as it was saved.

        `key` is the folder's id, or None for the table.
        """
        if saved := saved_file(self._folder / name):
            owner = saved.record and saved.record.folder_id
            return saved.is_unchanged and owner == key
        return not os.path.lexists(self._folder / name)


def _file_name(name: str, number: int) -> str:
    name = "".join(letter if letter.isprintable() else "_" for letter in name)
    name = name.replace("/", "_")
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
