"""The form of a file that `--out` saves: its text, and then a line for the checker.

That last line is `FORMAT CHECKSUM JSON`. The checksum covers the text and the JSON, and
shows whether anyone has changed the file. A report's JSON is its `Row`.
"""

import json
import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from ...terminal.text import Text
from ..results.ids import RuleId
from ..results.records import Milestone, Verdict
from .table import Row

HEADER = "bridge-crossing check: "  # Every saved file starts with this.
ABOUT_THE_LAST_LINE = Text(
    "아래 줄은 검사기가 표를 만들고, 누가 이 파일을 고쳤는지 알아보는 데 씁니다.",
    "The checker uses the next line for its table, and to see if this file is edited.",
)
_FORMAT = "format-1"
_LAST_LINE = rf"(?m)^{_FORMAT} [0-9a-f]{{8}} (\{{.*\}}|null)"
_BYTES_OF_AN_OPENING = 4096  # A mentor's comment may stand above a report's header.
_MOST_BYTES = 4 * 1024 * 1024  # No report comes near this size.


class SavedFile(NamedTuple):
    """A report or a table that lies in the folder of reports."""

    row: Row | None  # A table has none.
    is_unchanged: bool
    saved_at: datetime


def sealed(text: str, row: Row | None) -> str:
    """Return the text with the checker's last line."""
    fields = None
    if row:
        fields = row._asdict() | {"verdict": row.verdict.name.lower()}
        del fields["file"], fields["breakdown"], fields["date"]
    return _with_last_line(text, json.dumps(fields))


def saved_file(file: Path) -> SavedFile | None:
    """Read a file that `sealed` has ended, even if someone has added to it."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        if file.is_symlink() or not file.is_file() or file.stat().st_size > _MOST_BYTES:
            return None
        text = file.read_text(encoding="utf-8", errors="replace")
        if found := re.search(_LAST_LINE, text):
            is_unchanged = text == _with_last_line(text[: found.start()], found[1])
            saved_at = datetime.fromtimestamp(file.stat().st_mtime)
            fields = json.loads(found[1])
            row = _row_of(fields, file.name, str(saved_at.date())) if fields else None
            return SavedFile(row, is_unchanged, saved_at)
    return None


def is_saved_by_the_checker(file: Path) -> bool:
    """Whether any version has saved this file, even if someone has added to it."""
    with suppress(OSError):
        if file.is_file():
            with file.open("rb") as saved:
                return HEADER.encode() in saved.read(_BYTES_OF_AN_OPENING)
    return False


def _with_last_line(text: str, fields: str) -> str:
    return f"{text}{_FORMAT} {crc32((text + fields).encode()):08x} {fields}\n"


def _row_of(fields: dict[str, Any], file: str, date: str) -> Row:
    held = fields["milestones"]
    return Row(
        str(fields["folder"]),
        str(fields["language"]),
        Verdict[str(fields["verdict"]).upper()],
        None if held is None else list(map(Milestone, held)),
        int(fields["unchecked"]),
        bool(fields["scores_zero"]),
        fields["obstacle"],
        None,
        list(map(RuleId, fields["failed"])),
        file,
        date,
        str(fields["folder_id"]),
    )
