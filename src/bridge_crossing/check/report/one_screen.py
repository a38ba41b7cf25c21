"""Shows a report on one screen of a terminal: the next thing to do, at its line."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from textwrap import dedent

from ...terminal.screen import Screen
from ...terminal.text import Text
from ..results.ids import RuleId
from ..results.priority import (
    RULES_OF_A_ZERO_SCORE,
    can_be_played_to_its_end,
    failures_in_order,
    first_to_fix,
    next_lines,
)
from ..results.records import (
    Obstacle,
    Report,
    SourceLine,
    Verdict,
)
from ..text.excerpts import readable
from .comparison import Comparison, reply_worth_showing, typed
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
_MOST_ROOM = 8  # Only with this much room is the last question shown too.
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


class OneScreen:
    """Writes one report on one screen, in that screen's language."""

    def __init__(
        self, report: Report, screen: Screen, columns: int, cuts: bool = True
    ) -> None:
        """Unless it `cuts`, a sentence is shown whole, however long it is."""
        self._cuts = cuts
        self._report, self._screen, self._say = report, screen, screen.say
        self._columns, self._step = columns, next_step(report)
        self._first, self._evidence = first_to_fix(report), self._step.evidence
        self._said = " ".join(map(self._say, self._step.advice))
        # A line of output starts at this column, after its label.
        self._indent = 6 + max(width(self._say(label)) for label in (_EXPECTED, _TEST))

    def show(self) -> None:
        """Show the fullest screen that fits.

        Each step down in room takes a line from each quote, and every other step one
        from the output. A lesson loses its last steps only when no room is left.
        """
        for room in range(_MOST_ROOM, min(1 - len(self._evidence.lesson), 0), -1):
            lines = _spaced(
                self._header(),
                self._advice(room),
                self._transcript(room),
                self._source(room),
                self._footer(),
            )
            if len(lines) <= _ROWS:
                break
        self._screen.show(*lines)

    def opening(self) -> list[str]:
        """Return the progress, the next step and its quote, to open a whole report."""
        return _spaced(
            self._header(), self._advice(_MOST_ROOM), self._source(_MOST_ROOM)
        )

    def _header(self) -> list[str]:
        report = self._report
        names = report.language, report.started
        progress = self._say(progress_of(report) or "")
        room = self._columns - width(progress) - 3
        title = cut(readable(", ".join(filter(None, names))), max(room, 20))
        lines = paragraph("   ".join(filter(None, [title, progress])), self._columns)
        lines += map(self._screen.red, self._wrapped(warning_of_zero(report)))
        if isinstance(self._first, Obstacle):
            lines += map(self._screen.red, self._wrapped(_CANNOT_CHECK))
        if report.verdict is Verdict.PASS:
            lines += map(self._screen.green, self._wrapped(pass_in_words(report)))
            lines += self._wrapped(coverage_of(report))
        return lines + self._wrapped(self._step.offer)

    def _advice(self, room: int) -> list[str]:
        step, lesson = self._step, self._evidence.lesson
        if not step.id:
            return self._wrapped(NEXT.format(self._said))
        title = TITLES[step.milestone] if step.milestone else _FIX_THE_SOURCE
        title = NEXT.format(_OPTIONAL if step.is_optional else title)
        shown = lesson if room > 0 else lesson[: room - 1]
        return [
            *self._wrapped(f"{self._say(title)} ({step.id})"),
            *self._wrapped(step.fault.message if step.fault else self._said, lead="  "),
            *numbered(map(self._say, shown), self._columns),
            *self._wrapped(None if room > 0 else _MORE_STEPS, lead="  "),
        ]

    def _transcript(self, room: int) -> list[str]:
        """Return the last answer and its reply."""
        first, evidence = self._first, self._evidence
        most = 6 if room == _MOST_ROOM else max((room + 1) // 2, 2)
        if isinstance(first, Obstacle):
            output = list(filter(None, first.actual))
            return self._labelled(
                {_ACTUAL: output, _ERRORS: self._telling(first.stderr)}, most
            )
        if self._step.fault or not first:
            return []
        if evidence.lesson:  # A beginner would paste an expected map, so none is shown.
            astray = [line for line in evidence.actual if line not in evidence.expected]
            return self._labelled({_ACTUAL: list(filter(None, astray))}, most)
        answers = []
        # The lines before the reply already show a lone answer.
        if len(evidence.answers) > bool(evidence.lead_up):
            answers = [typed(evidence.answers, _MOST_ANSWERS)]
            if evidence.bridge.strip("?"):
                answers = [self._say(_ON_BRIDGE.format(*answers, evidence.bridge))]
        lines = self._labelled({_TEST: evidence.tests[:1], _ANSWERS: answers}, most)
        if room == _MOST_ROOM or not answers:
            lines += (
                cut(f"    {line}", self._columns) for line in evidence.lead_up[-2:]
            )
        return lines + self._difference(most)

    def _difference(self, most: int) -> list[str]:
        """Return the expected and the actual lines, from where they first differ."""
        shows_empty_lines = self._step.is_optional or self._step.id is RuleId.EXACT_TEXT
        evidence = reply_worth_showing(self._first, self._evidence)
        comparison = Comparison(evidence, self._screen, shows_empty_lines)
        expected, actual = comparison.from_first_difference(most)
        sides: dict[Text, Sequence[str]] = {}
        if evidence.expected and expected != actual:
            columns = self._columns - self._indent - len(" ...")
            # The two may differ only where they would be cut, so their ends are kept.
            if expected and cut(expected[0], columns) == cut(actual[0], columns):
                expected = [cut_start(line, columns) for line in expected]
                actual = [cut_start(line, columns) for line in actual]
            sides = {_EXPECTED: expected, _ACTUAL: actual}
        shown = [line for side in sides.values() for line in side[:most]]
        sides[_ERRORS] = [] if evidence.where else self._telling(evidence.stderr)
        legend = indented(indented(comparison.legend_for(shown)))
        return self._labelled(sides, most) + legend

    def _telling(self, errors: Sequence[str]) -> list[str]:
        """Return the lines of an error that the rest of the screen does not have."""
        quotes = self._report.quotes
        code = [text for quote in quotes.values() for text in quote.values()]
        said = " ".join([self._said, *code])
        path = re.escape(str(next(iter(quotes), None))).replace("/", r"[/\\]")
        unplaced = (
            re.sub(rf"^\S*{path}\S* *(error: )?", "", error) for error in errors
        )
        return [
            row
            for error in takewhile(
                lambda error: not re.match(_ANOTHER_ERROR, error), unplaced
            )
            if error.strip() not in said and not re.match(_FRAME_OR_CARET, error)
            for row in paragraph(error.strip(), self._columns - self._indent)
        ]

    def _labelled(self, sides: dict[Text, Sequence[str]], most: int) -> list[str]:
        """Return at most so many lines of each side, after its label."""
        rows = []
        for label, lines in sides.items():
            for index, line in enumerate(lines[:most]):
                lead = padded("" if index else f"    {self._say(label)}", self._indent)
                more = " ..." if lines[most:] and index == most - 1 else ""
                rows.append(cut(lead + line + more, self._columns))
        return rows

    def _source(self, room: int) -> list[str]:
        rows, longest = [], min(max(room, 1), _MOST_ROOM - 1)
        lengths = range(longest, 0, -2)  # The second quote is the shorter.
        for line, most in zip(next_lines(self._report), lengths, strict=False):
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
        for pointer in self._evidence.where:
            if pointer.line == line:
                return pointer.in_words
        if self._step.fault:  # Its advice only counts the other places.
            return f"{line}  {self._said}"
        return None if str(line) in self._said else str(line)

    def _footer(self) -> list[str]:
        names = list(self._later_failures())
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

    def _later_failures(self) -> Iterator[str]:
        """Name the other failures, but none that an unfinished program must have."""
        report, has_lesson = self._report, self._evidence.lesson
        hidden = {self._step.id}
        if not can_be_played_to_its_end(report):
            hidden |= RULES_OF_A_ZERO_SCORE
        if has_lesson:
            hidden.add(RuleId.EXCEPTIONS)
        for failure in failures_in_order(report):
            name, count = failure.id, len(failure.places)
            if name not in hidden and (count or not has_lesson):
                yield self._say(_PLACES.format(name, count)) if count > 1 else name

    def _wrapped(self, text: Text | str | None, lead: str = "") -> list[str]:
        said = readable(self._say(text or ""))
        lines = paragraph(said, self._columns, lead)
        most = _MOST_ROWS_OF_A_SENTENCE * max(80 // self._columns, 1)
        # Only a learner's own names are this long. A line to type is never left out.
        if self._cuts and lines[most:] and "`bridge-crossing" not in said:
            lines[most - 1 :] = [cut(" ".join(lines[most - 1 :]), self._columns)]
        return lines


def _spaced(*blocks: list[str]) -> list[str]:
    """Join the blocks that are not empty, with an empty line between each two."""
    return [line for block in blocks if block for line in ("", *block)][1:]
