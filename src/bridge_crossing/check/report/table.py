"""Many folders' verdicts as a table."""

import json
from typing import NamedTuple

from ...terminal.screen import Screen
from ..excerpts import escaped
from ..results import Verdict
from . import words
from .layout import padded, width


class Row(NamedTuple):
    folder: str
    language: str
    verdict: Verdict
    remarks: str  # The failed rules, and the id of an obstacle.


def row_of(line: str) -> Row:
    """Read a folder's report from its JSON."""
    data = json.loads(line)
    remarks = [rule["id"] for rule in data["rules"] if rule["status"] == "failed"]
    if data["error"]:
        remarks.append(f"({data['error']['id']})")
    verdict = Verdict[data["verdict"].upper()]
    return Row(data["folder"], data["language"] or "-", verdict, ", ".join(remarks))


def show_table(rows: list[Row], screen: Screen) -> None:
    table = [list(map(screen.say, words.COLUMNS))]
    for folder, language, verdict, remarks in rows:
        table += [
            [escaped(folder), language, screen.say(words.VERDICTS[verdict]), remarks]
        ]
    widths = [max(map(width, column)) for column in zip(*table, strict=True)]
    screen.show(*("  ".join(map(padded, cells, widths)).rstrip() for cells in table))
    verdicts = [row.verdict for row in rows]
    screen.show("", words.FOLDER_COUNTS.format(*map(verdicts.count, words.VERDICTS)))
