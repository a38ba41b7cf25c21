"""Shows the verdicts of many folders as a table."""

from collections import Counter
from typing import NamedTuple

from ...terminal.screen import Screen
from ...terminal.text import Text
from ..excerpts import escaped
from ..results import Report, Verdict
from .layout import padded, width

_MOST_RULES = 5  # The table ends with this many of the rules that fail most.

_VERDICTS = {
    Verdict.PASS: Text("통과", "pass"),
    Verdict.FAIL: Text("실패", "fail"),
    Verdict.ERROR: Text("검사 불가", "could not check"),
}
_COLUMNS = (
    Text("폴더", "folder"),
    Text("언어", "language"),
    Text("판정", "verdict"),
    Text("보고서", "report"),
    Text("실패한 규칙", "failed rules"),
)
_COMMONEST = Text("가장 많이 실패한 규칙:", "The rules that fail most:")
_FOLDER_COUNTS = Text(
    "통과 {}개, 실패 {}개, 검사 불가 {}개입니다. {}",
    "{} passed, {} failed, {} could not be checked. {}",
)
_ONE_BY_ONE = Text(
    "자세한 내용은 폴더를 하나씩 검사하면 볼 수 있습니다.",
    "Check one folder for its details.",
)
_SAVED = Text(
    "자세한 내용은 저장한 보고서에 있습니다.", "The saved reports have the details."
)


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
    table = [list(map(screen.say, _COLUMNS))]
    for folder, language, verdict, failed, obstacles, file in rows:
        label = screen.say(_VERDICTS[verdict])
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
    details = _SAVED if is_saved else _ONE_BY_ONE
    screen.show("", _FOLDER_COUNTS.format(*map(verdicts.count, _VERDICTS), details))
    failures = Counter(rule_id for row in rows for rule_id in row.failed)
    if commonest := failures.most_common(_MOST_RULES):
        screen.show("", _COMMONEST)
        _show_columns(
            [["", rule_id, f"{count}/{len(rows)}"] for rule_id, count in commonest],
            screen,
        )


def _show_columns(table: list[list[str]], screen: Screen) -> None:
    widths = [max(map(width, column)) for column in zip(*table, strict=True)]
    screen.show(*("  ".join(map(padded, cells, widths)).rstrip() for cells in table))
