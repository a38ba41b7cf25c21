"""Shows the verdicts of many folders as a table."""

from collections import Counter
from os.path import abspath, basename
from typing import NamedTuple

from ...terminal.screen import Screen
from ...terminal.text import Text
from ..results.ids import RuleId
from ..results.priority import (
    failures_in_order,
    first_to_fix,
    milestones_held,
    scores_zero,
)
from ..results.records import Grade, Milestone, Obstacle, Report, Verdict
from ..text.excerpts import LABELLED, readable
from .layout import cut_start, padded, paragraph, width
from .next_step import bar_of

_MOST_RULES = 5  # The table ends with this many of the rules that fail most.
_GAP, _LEAST_FOLDER_COLUMNS = "  ", 12

_VERDICTS = {
    Verdict.PASS: Text("통과", "pass"),
    Verdict.FAIL: Text("실패", "fail"),
    Verdict.ERROR: Text("검사 불가", "unchecked"),
}
_ZERO = Text("{} 0점", "{} 0점")
_HEADINGS = (
    Text("폴더", "folder"),
    Text("언어", "language"),
    Text("단계", "done"),
    Text("판정", "verdict"),
    Text("다음 규칙", "next rule"),
)
_LEGEND = Text(
    "# 표시는 마친 단계입니다. + 뒤는 그 밖에 실패한 규칙의 수, ? 뒤는 확인하지 못한"
    " 규칙의 수입니다. 0점은 빌드되지 않거나, 과제의 테스트나 실행 환경에서 동작하지"
    " 않는다는 뜻입니다.",
    "Each # is a milestone that holds. + counts the other rules that fail, and ? those"
    " that were not checked. 0점 is zero points: the project cannot be built, or fails"
    " the exercise's tests or its runtime.",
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
    "자세한 내용은 폴더 이름으로 저장한 보고서에 있습니다.",
    "The reports have the details, and are saved under the folders' names.",
)
_NOT_IN_THIS_RUN = Text(
    "이번에 검사하지 않은 폴더의 보고서입니다. 위의 합계에는 넣지 않았습니다.",
    "These reports are from earlier checks, and are not in the totals above.",
)
_SAVED_AS = Text("{}의 보고서는 {}입니다.", "The report on {} is {}.")


class Row(NamedTuple):
    """The little that is kept of a folder's report, so that memory does not grow."""

    folder: str
    language: str
    verdict: Verdict
    milestones: list[Milestone] | None
    unchecked: int  # This many rules were left unchecked.
    scores_zero: bool
    obstacle: str | None  # This is the id of an obstacle that comes before any failure.
    breakdown: Text | None  # This says what became of a check that broke down.
    failed: list[RuleId]  # The next rule to fix comes first.
    file: str  # The whole report is saved under this name, unless it is empty.
    date: str = ""  # A report from an earlier run was saved on this day.
    folder_id: str = ""  # This helps to find a saved report's folder, and is no path.

    @staticmethod
    def of(report: Report, file: str) -> "Row":
        first = first_to_fix(report)
        return Row(
            str(report.folder),
            (report.language or "-").lower(),
            report.verdict,
            milestones_held(report),
            len(report.having(Grade.NOT_CHECKED)),
            scores_zero(report),
            first.id if isinstance(first, Obstacle) else None,
            report.obstacles[0].remedy if report.is_cut_off else None,
            [result.id for result in failures_in_order(report)],
            file,
        )


def show_table(rows: list[Row], screen: Screen, columns: int, is_whole: bool) -> None:
    """Show a row for each folder. With `is_whole`, it names every rule that fails."""
    table = [list(map(screen.say, _HEADINGS))]
    table += [_cells(row, screen, is_whole) for row in rows]
    _show_cells(table, screen, None if is_whole else columns)

    verdicts = [row.verdict for row in rows]
    details = _SAVED if any(row.file for row in rows) else _ONE_BY_ONE
    summary = [_FOLDER_COUNTS.format(*map(verdicts.count, _VERDICTS), details)]
    summary += [
        _SAVED_AS.format(row.folder, row.file)
        for row in rows
        if row.file and not row.file.endswith(f"{basename(abspath(row.folder))}.txt")
    ]
    summary += [
        LABELLED.format(row.folder, row.breakdown) for row in rows if row.breakdown
    ]
    if any(row.milestones is not None or row.unchecked for row in rows):
        summary.insert(0, _LEGEND)
    screen.show("")
    for sentence in summary:
        screen.show(*paragraph(readable(screen.say(sentence)), columns))
    _show_commonest(rows, screen, columns)


def show_earlier_rows(rows: list[Row], screen: Screen) -> None:
    """Show the saved reports that this run has not replaced, each with its date."""
    if rows:
        screen.show("", _NOT_IN_THIS_RUN)
        table = [[row.date, *_cells(row, screen, is_whole=True)] for row in rows]
        _show_cells(table, screen, None)


def _show_cells(table: list[list[str]], screen: Screen, columns: int | None) -> None:
    """Line the cells up. If `columns` is given, the first cell is cut to fit in it."""
    widths = [max(map(width, column)) for column in zip(*table, strict=True)]
    if columns:
        room = columns - sum(len(_GAP) + others for others in widths[1:])
        widths[0] = min(widths[0], max(room, _LEAST_FOLDER_COLUMNS))
    for folder, *others in table:
        end_of_folder = cut_start(folder, widths[0])  # The end tells them apart.
        screen.show(_GAP.join(map(padded, [end_of_folder, *others], widths)).rstrip())


def _cells(row: Row, screen: Screen, is_whole: bool) -> list[str]:
    names = [f"({row.obstacle})", *row.failed] if row.obstacle else list(row.failed)
    rules = (
        f"{names[0]} +{len(names) - 1}"
        if names[1:] and not is_whole
        else ", ".join(names)
    )
    verdict = _VERDICTS[row.verdict]
    return [
        readable(row.folder),
        row.language,
        "-" if row.milestones is None else bar_of(row.milestones),
        screen.say(_ZERO.format(verdict) if row.scores_zero else verdict),
        f"{rules} ?{row.unchecked}" if row.unchecked else rules,
    ]


def _show_commonest(rows: list[Row], screen: Screen, columns: int) -> None:
    failures = Counter(rule for row in rows for rule in row.failed)
    if failures:
        screen.show("", _COMMONEST)
    for rule_id, count in failures.most_common(_MOST_RULES):
        share = f"{count}/{len(rows)}".rjust(2 * len(str(len(rows))) + 1)
        text = f"{rule_id}: {screen.say(rule_id.sentence)}"
        screen.show(*paragraph(text, columns, lead=f"  {share}  "))
