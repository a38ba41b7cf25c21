"""Shows a report on one screen of a terminal: the next thing to do, at its line."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from itertools import islice, takewhile
from operator import eq
from textwrap import dedent
from typing import NamedTuple

from ...terminal.screen import Screen
from ...terminal.text import Text
from ..languages import LANGUAGE_BY_ID
from ..results.ids import NoteId, RuleId
from ..results.priority import (
    RULES_OF_A_ZERO_SCORE,
    can_be_played_to_its_end,
    failures_in_order,
    first_to_fix,
    next_lines,
)
from ..results.records import (
    Evidence,
    Note,
    Obstacle,
    Report,
    RuleResult,
    SourceLine,
    Verdict,
)
from ..text.excerpts import readable
from .comparison import Comparison, typed
from .layout import cut, cut_start, folded, indented, numbered, padded, paragraph, width
from .next_step import (
    NEXT,
    TITLES,
    coverage_of,
    next_step,
    pass_in_words,
    progress_of,
    warning_of_zero,
)

_ROWS = 22  # The command and the next prompt then fit in 24 rows too.
_MOST_ANSWERS, _MOST_ROWS_OF_A_SENTENCE = 16, 7
# These lines of an error only repeat the source, or list the calls that led to it.
_FRAME_OR_CARET = (
    r"\s*(at |File \"|Traceback |Node\.js v|\.\.\.|\d+ errors?$|[\^~\s]*$)"
)
_ANOTHER_ERROR = r"\S+:\d+:.* error: "

_CANNOT_CHECK = Text("검사를 마치지 못했습니다.", "The check could not be finished.")
_OPTIONAL = Text("원한다면 참고 사항 고치기", "if you like, fix a note")
_FIX_THE_SOURCE = Text("소스 고치기", "fix the source")
_MORE_STEPS = Text(
    "여기까지 한 뒤 다시 검사하면 남은 순서를 알려드립니다.",
    "Then check again, for the steps that are left.",
)
_EXPECTED, _ACTUAL = Text("기대", "expected"), Text("실제", "got")
_TEST, _ANSWERS = Text("테스트", "test"), Text("입력", "answers")
_ON_BRIDGE = Text("{} (다리: {})", "{} (on the bridge {})")
_ERRORS = Text("오류", "error")
_AFTER_THAT = Text("그다음: {}", "After that: {}")
_PLACES = Text("{}({}곳)", "{} ({} places)")
_AND_MORE = Text("외 {}개", "and {} more")
_SEE_ALL = Text(
    "전체 보고서는 --all로 볼 수 있습니다.", "--all shows the whole report."
)
_SEE_ALL_AND_NOTES = Text(
    "전체 보고서와 참고 사항 {}개는 --all로 볼 수 있습니다.",
    "--all shows the whole report, with {} note(s).",
)


class _Room(NamedTuple):
    """How much of each part a screen shows."""

    output: int  # Each side of a reply gets this many lines.
    quotes: Sequence[int]  # Each place that is shown gets this many lines of code.
    has_lead_up: bool = False  # The last question is shown, beside the answers.
    steps: int | None = None  # A lesson is cut to this many steps.


# The first of these that fits is used.
_ROOMS = [
    _Room(6, (7, 5), has_lead_up=True),
    _Room(4, (7, 5)),
    _Room(3, (6, 4)),
    _Room(3, (5, 3)),
    _Room(3, (4, 2)),
    _Room(2, (4, 2)),
    _Room(2, (3, 1)),
    _Room(2, (3,)),
    _Room(2, (1,)),
]


class OneScreen:
    """Writes one report on one screen, in that screen's language."""

    def __init__(
        self, report: Report, screen: Screen, columns: int, cuts: bool = True
    ) -> None:
        """Unless it `cuts`, a sentence is shown whole, however long it is."""
        self._cuts = cuts
        self._report, self._screen, self._say = report, screen, screen.say
        self._columns, self._step = columns, next_step(report)
        # A line of output starts at this column, after its label.
        self._indent = 6 + max(width(self._say(label)) for label in (_EXPECTED, _TEST))

    def show(self) -> None:
        """Show as much of the output and the code as leaves room for the rest."""
        steps = len(self._step.evidence.lesson)
        fewer = [_ROOMS[-1]._replace(steps=count) for count in range(steps - 1, 0, -1)]
        for room in _ROOMS + fewer:
            lines = _spaced(
                self._header(),
                self._advice(room.steps),
                self._transcript(room),
                self._source(room),
                self._footer(),
            )
            if len(lines) <= _ROWS:
                break
        self._screen.show(*lines)

    def opening(self) -> list[str]:
        """Return the progress, the next step and its quote, to open a whole report."""
        return _spaced(self._header(), self._advice(), self._source(_ROOMS[0]))

    def _header(self) -> list[str]:
        report, say = self._report, self._say
        names = [
            report.language and LANGUAGE_BY_ID[report.language].name,
            report.started,
        ]
        progress = say(progress_of(report) or "")
        room = self._columns - width(progress) - 3
        title = cut(readable(", ".join(filter(None, names))), max(room, 20))
        lines = paragraph("   ".join(filter(None, [title, progress])), self._columns)
        lines += map(self._screen.red, self._wrapped(warning_of_zero(report)))
        if isinstance(first_to_fix(report), Obstacle):
            lines += map(self._screen.red, self._wrapped(_CANNOT_CHECK))
        if report.verdict is Verdict.PASS:
            lines += map(self._screen.green, self._wrapped(pass_in_words(report)))
            lines += self._wrapped(coverage_of(report))
        return lines + self._wrapped(self._step.offer)

    def _advice(self, steps: int | None = None) -> list[str]:
        step = self._step
        if not step.id:
            return self._wrapped(NEXT.format(step.advice[0]))
        title = TITLES[step.milestone] if step.milestone else _FIX_THE_SOURCE
        title = NEXT.format(_OPTIONAL if step.is_optional else title)
        advice = " ".join(
            map(self._say, [step.fault.message] if step.fault else step.advice)
        )
        return [
            *self._wrapped(f"{self._say(title)} ({step.id})"),
            *self._wrapped(advice, lead="  "),
            *numbered(map(self._say, step.evidence.lesson[:steps]), self._columns),
            *self._wrapped(_MORE_STEPS if steps else None, lead="  "),
        ]

    def _transcript(self, room: _Room) -> list[str]:
        """Return the last answer and its reply."""
        first, step = first_to_fix(self._report), self._step
        evidence = step.evidence
        if isinstance(first, Obstacle):
            errors = self._telling(first.stderr)
            output = list(filter(None, first.actual))
            return self._labelled({_ACTUAL: output, _ERRORS: errors}, room.output)
        if step.fault or not first:
            return []
        if (
            step.evidence.lesson
        ):  # No expected map is shown, since a beginner would paste it in.
            astray = [one for one in evidence.actual if one not in evidence.expected]
            return self._labelled({_ACTUAL: list(filter(None, astray))}, room.output)
        sides = {_TEST: evidence.tests[:1], _ANSWERS: self._answers()}
        lead_up = (
            evidence.lead_up[-2:] if room.has_lead_up or not sides[_ANSWERS] else []
        )
        lines = self._labelled(sides, room.output, are_bare=lead_up)
        printed = [line for line in evidence.actual if not line.startswith("    at ")]
        if printed[:1] == list(evidence.answers[-1:]) and step.id is not NoteId.ECHO:
            del printed[:1]  # An echo of the answer is not what is wrong.
        evidence = evidence._replace(actual=printed)
        evidence = (
            _narrowed_to(first, evidence) if isinstance(first, Note) else evidence
        )
        comparison = Comparison(
            evidence,
            self._screen,
            step.is_optional or step.id is RuleId.EXACT_TEXT,
        )
        expected, actual = _from_first_difference(
            comparison.expected, comparison.actual, room.output
        )
        are_different = evidence.expected and expected != actual
        columns = self._columns - self._indent - len(" ...")
        if expected and cut(expected[0], columns) == cut(actual[0], columns):
            # The two may differ only where they would be cut, so their ends are kept.
            expected, actual = (
                [cut_start(line, columns) for line in side]
                for side in (expected, actual)
            )
        sides = {_EXPECTED: expected, _ACTUAL: actual} if are_different else {}
        sides[_ERRORS] = [] if evidence.where else self._telling(evidence.stderr)
        lines += self._labelled(sides, room.output)
        shows_a_dot = any("·" in line for line in lines)
        return lines + indented(indented(comparison.legend if shows_a_dot else []))

    def _answers(self) -> list[str]:
        evidence = self._step.evidence
        if len(evidence.answers) <= bool(evidence.lead_up):  # The screen shows it.
            return []
        answers = typed(evidence.answers, _MOST_ANSWERS)
        if evidence.bridge.strip("?"):
            return [self._say(_ON_BRIDGE.format(answers, evidence.bridge))]
        return [answers]

    def _telling(self, errors: Sequence[str]) -> list[str]:
        """Return the lines of an error that the rest of the screen does not have."""
        quotes = self._report.quotes
        code = [text for quote in quotes.values() for text in quote.values()]
        said = " ".join([*map(self._say, self._step.advice), *code])
        path = re.escape(str(next(iter(quotes), None))).replace("/", r"[/\\]")
        unplaced = (re.sub(rf"^\S*{path}\S* *(error: )?", "", one) for one in errors)
        return [
            row
            for error in takewhile(
                lambda one: not re.match(_ANOTHER_ERROR, one), unplaced
            )
            if error.strip() not in said and not re.match(_FRAME_OR_CARET, error)
            for row in paragraph(error.strip(), self._columns - self._indent)
        ]

    def _labelled(
        self, sides: dict[Text, Sequence[str]], room: int, are_bare: Sequence[str] = ()
    ) -> list[str]:
        """Return each side's lines after its label, and then those with no label."""
        rows = []
        for label, lines in sides.items():
            shown = (
                [*lines[: room - 1], f"{lines[room - 1]} ..."]
                if lines[room:]
                else lines
            )
            for index, line in enumerate(shown):
                lead = "" if index else f"    {self._say(label)}"
                rows.append(padded(lead, self._indent) + line)
        rows += (f"    {line}" for line in are_bare)
        return [cut(row, self._columns) for row in rows]

    def _source(self, room: _Room) -> list[str]:
        rows = []
        for line, most in zip(next_lines(self._report), room.quotes, strict=False):
            rows += self._wrapped(self._caption_of(line), lead="  ")
            nearest = islice(self._report.quotes.get(line, {}).items(), most)
            quote = dict(sorted(nearest))
            texts = dedent("\n".join(quote.values())).split("\n")
            digits = len(str(max(quote, default=0)))
            for number, text in zip(quote, texts, strict=False):
                row = f"    {number:{digits}} | {text}".rstrip()
                if number == line.number:  # What matters may stand at the line's end.
                    rows += folded(row, self._columns, f"    {'':{digits}} |     ")
                else:
                    rows.append(cut(row, self._columns))
        return rows

    def _caption_of(self, line: SourceLine) -> Text | str | None:
        step = self._step
        for pointer in step.evidence.where:
            if pointer.line == line:
                return pointer.in_words
        advice = " ".join(map(self._say, step.advice))
        if step.fault:  # Its advice only counts the other places.
            return f"{line}  {advice}"
        return None if str(line) in advice else str(line)

    def _footer(self) -> list[str]:
        names = list(map(self._name_of, self._later_failures()))
        lines, shown = [], names
        while shown:
            more = [self._say(_AND_MORE.format(len(names) - len(shown)))]
            listed = ", ".join(shown + more * (shown != names))
            lines, shown = self._wrapped(_AFTER_THAT.format(listed)), shown[:-1]
            if len(lines) <= 2:
                break
        notes = len(self._report.notes)
        return lines + self._wrapped(
            _SEE_ALL_AND_NOTES.format(notes) if notes else _SEE_ALL
        )

    def _later_failures(self) -> list[RuleResult]:
        """Return the other failures, but none that an unfinished program must have."""
        report = self._report
        hidden = {self._step.id}
        if not can_be_played_to_its_end(report):
            hidden.update(RULES_OF_A_ZERO_SCORE)
        if self._step.evidence.lesson:
            hidden.add(RuleId.EXCEPTIONS)
            hidden.update(
                result.rule.id for result in report.results if result.evidence
            )
        return [
            result
            for result in failures_in_order(report)
            if result.rule.id not in hidden
        ]

    def _name_of(self, failure: RuleResult) -> str:
        count, name = len(failure.places), failure.rule.id
        return self._say(_PLACES.format(name, count)) if count > 1 else name

    def _wrapped(self, text: Text | str | None, lead: str = "") -> list[str]:
        lines = paragraph(readable(self._say(text or "")), self._columns, lead)
        most = _MOST_ROWS_OF_A_SENTENCE * max(80 // self._columns, 1)
        # Only a learner's own names are this long. A line to type is never left out.
        if (
            self._cuts
            and lines[most:]
            and "`bridge-crossing" not in self._say(text or "")
        ):
            return [*lines[: most - 1], cut(" ".join(lines[most - 1 :]), self._columns)]
        return lines


def _narrowed_to(note: Note, evidence: Evidence) -> Evidence:
    """Keep the lines that show a note, since the others may show another."""
    if not note.quote:
        return evidence
    if note.id in (NoteId.ECHO, NoteId.EXTRA_LINES):
        expected, actual = evidence.expected, evidence.actual
    elif note.id in (NoteId.WORDING, NoteId.SPACES):
        expected, actual = (
            get_close_matches(note.quote, evidence.expected, 1, 0),
            [note.quote],
        )
    else:  # The line would look right, so the note's own sentence quotes it.
        expected, actual = [], []
    return evidence._replace(
        expected=list(filter(None, expected)),
        actual=list(filter(None, actual)),
        ending=None,
    )


def _spaced(*blocks: list[str]) -> list[str]:
    """Join the blocks that are not empty, with an empty line between each two."""
    return [line for block in blocks if block for line in ("", *block)][1:]


def _from_first_difference(
    expected: list[str], actual: list[str], room: int
) -> tuple[list[str], list[str]]:
    """Drop the lines with which both sides start and end, but never half a map.

    Only if the first line that differs would be cut does a map lose its upper row.
    """
    alike = sum(takewhile(bool, map(eq, expected, actual)))
    start = max(min(alike, len(expected) - 1, len(actual) - 1), 0)
    if start and expected[start - 1].startswith("[ "):
        start -= expected[start].startswith("[ ")
    start = max(start, alike + 1 - room)
    expected, actual = expected[start:], actual[start:]
    while min(len(expected), len(actual)) > 1 and expected[-1] == actual[-1]:
        if expected[-1].startswith("[ "):
            break
        expected, actual = expected[:-1], actual[:-1]
    return expected, actual
