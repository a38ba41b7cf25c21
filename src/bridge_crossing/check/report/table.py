"""Shows the verdicts of many folders as a table."""

from collections import Counter
from typing import NamedTuple

from ...terminal.screen import Screen
from ..excerpts import escaped
from ..results import Report, Verdict
from . import words
from .layout import padded, width

_COMMONEST = 5  # The table ends with this many of the rules that fail most.


class Row(NamedTuple):
    """The little that is kept of a folder's report, so that memory does not grow."""

    folder: str
    language: str
    verdict: Verdict
    failed: list[str]
    obstacles: list[str]
    file: str  # The whole report is saved under this name, unless it is empty.

    @staticmethod
    def of(report: Report, file: str) -> "Row":
        obstacles = [f"({obstacle.id})" for obstacle in report.obstacles[:1]]
        return Row(
            str(report.folder),
            report.language or "-",
            report.verdict,
            list(report.failed),
            obstacles,
            file,
        )


def show_table(rows: list[Row], screen: Screen) -> None:
    table = [list(map(screen.say, words.COLUMNS))]
    for folder, language, verdict, failed, obstacles, file in rows:
        label = screen.say(words.VERDICTS[verdict])
        table.append(
            [
                escaped(folder),
                language,
                label,
                escaped(file),
                ", ".join(failed + obstacles),
            ]
        )
    is_saved = any(row.file for row in rows)
    for cells in [] if is_saved else table:
        del cells[3]  # No report has a file to name.
    _show_columns(table, screen)
    verdicts = [row.verdict for row in rows]
    details = words.SAVED if is_saved else words.ONE_BY_ONE
    screen.show(
        "", words.FOLDER_COUNTS.format(*map(verdicts.count, words.VERDICTS), details)
    )
    failures = Counter(rule_id for row in rows for rule_id in row.failed)
    if commonest := failures.most_common(_COMMONEST):
        screen.show("", words.COMMONEST)
        _show_columns(
            [["", rule_id, f"{count}/{len(rows)}"] for rule_id, count in commonest],
            screen,
        )


def _show_columns(table: list[list[str]], screen: Screen) -> None:
    widths = [max(map(width, column)) for column in zip(*table, strict=True)]
    screen.show(*("  ".join(map(padded, cells, widths)).rstrip() for cells in table))
