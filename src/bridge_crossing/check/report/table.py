"""Many folders' verdicts as a table."""

from collections import Counter
from typing import NamedTuple

from ...terminal.screen import Screen
from ..excerpts import escaped
from ..results import Grade, Report, Verdict
from . import words
from .layout import padded, width

_COMMONEST = 5


class Row(NamedTuple):
    """All that is kept of a folder's report."""

    folder: str
    language: str
    verdict: Verdict
    failed: list[str]
    obstacles: list[str]
    file: str  # That holds the whole of it, if one does.

    @staticmethod
    def of(report: Report, file: str) -> "Row":
        failed = [result.rule.id for result in report.having(Grade.FAILED)]
        obstacles = [f"({obstacle.id})" for obstacle in report.obstacles[:1]]
        folder, language = report.folder or "", report.language or "-"
        return Row(folder, language, report.verdict, failed, obstacles, file)


def show_table(rows: list[Row], screen: Screen) -> None:
    table = [list(map(screen.say, words.COLUMNS))]
    for folder, language, verdict, failed, obstacles, file in rows:
        label = screen.say(words.VERDICTS[verdict])
        remarks = ", ".join(failed + obstacles)
        table.append([escaped(folder), language, label, escaped(file), remarks])
    is_saved = any(row.file for row in rows)
    _show_columns(
        [cells if is_saved else cells[:3] + cells[4:] for cells in table], screen
    )
    verdicts = [row.verdict for row in rows]
    counts = map(verdicts.count, words.VERDICTS)
    details = words.SAVED if is_saved else words.ONE_BY_ONE
    screen.show("", words.FOLDER_COUNTS.format(*counts, details))
    failures = Counter(name for row in rows for name in row.failed)
    if commonest := failures.most_common(_COMMONEST):
        screen.show("", words.COMMONEST)
        shares = [["", name, f"{count}/{len(rows)}"] for name, count in commonest]
        _show_columns(shares, screen)


def _show_columns(table: list[list[str]], screen: Screen) -> None:
    widths = [max(map(width, column)) for column in zip(*table, strict=True)]
    screen.show(*("  ".join(map(padded, cells, widths)).rstrip() for cells in table))
