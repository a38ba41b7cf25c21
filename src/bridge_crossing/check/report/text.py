"""Shows a report as text, for a learner to read."""

import re
from collections.abc import Iterable, Iterator, Sequence

from ...terminal.screen import Screen
from ...terminal.text import Text
from ..excerpts import escaped
from ..results import Evidence, Grade, Note, Report, RuleResult, SourceFault, Verdict
from . import words
from .layout import indented, paragraph
from .next_step import next_step

_LEAST_ID_COLUMNS, _MOST_PLACES, _MOST_ANSWERS_IN_A_NOTE = 15, 8, 8


class TextReport:
    """Writes one report on one screen, in that screen's language."""

    def __init__(self, report: Report, screen: Screen) -> None:
        self._report, self._screen, self._say = report, screen, screen.say

    def show(self) -> None:
        report, screen = self._report, self._screen
        if report.tools:
            tools = (
                f"{name} ({path})" if path else name for name, path in report.tools
            )
            screen.show(words.TOOL.format(escaped(", ".join(tools))), "")
        has_results = any(
            result.grade is not Grade.NOT_CHECKED for result in report.results
        )
        for obstacle in report.obstacles:
            remedy: Text | None = obstacle.remedy
            if obstacle is report.first_to_fix:  # Its remedy is the report's last line.
                remedy = words.SEE_THE_END if has_results else None
            output = self._block(words.ACTUAL, list(filter(None, obstacle.actual)))
            errors = self._block(words.ERROR_OUTPUT, obstacle.stderr)
            screen.show_error(words.CANNOT_CHECK)
            screen.show(*indented(output + errors), *self._wrapped(remedy), "")
        if has_results:
            screen.show(*self._results(), "")
        screen.show(*self._wrapped(words.NEXT.format(next_step(report))))

    def _results(self) -> Iterator[Text | str]:
        report = self._report
        for same_game in _by_game(report.failures):
            for result in same_game:
                is_first = result is same_game[0]
                title = words.FAILURE if is_first else words.SAME_GAME
                yield self._screen.red(self._say(title.format(result.rule.id)))
                yield from indented(self._failure(result, with_game=is_first))
            yield ""
        if report.notes:
            lines = [line for note in report.notes for line in self._note(note)]
            yield from [*self._block(words.NOTES, lines), ""]
        if not self._screen.is_terminal:  # In a terminal, it would hide the failures.
            yield from [*self._line_for_each_rule(), ""]
        yield words.COUNTS.format(*(len(report.having(grade)) for grade in Grade))
        if report.verdict is Verdict.PASS:
            coverage = (
                words.COVERED if report.has_rule("public-tests") else words.UNTESTED
            )
            yield from self._wrapped(
                words.LIMITS if report.folder is None else coverage
            )

    def _line_for_each_rule(self) -> Iterator[str]:
        results = self._report.results
        columns = max(_LEAST_ID_COLUMNS, *(len(result.rule.id) for result in results))
        paints = {Grade.PASSED: self._screen.green, Grade.FAILED: self._screen.red}
        for rule, grade, *_ in results:
            label = paints.get(grade, str)(self._say(words.GRADES[grade]))
            yield f"{label} {rule.id.ljust(columns)} {self._say(rule.description)}"

    def _failure(self, result: RuleResult, with_game: bool) -> Iterator[str]:
        evidence = result.evidence or Evidence()
        yield self._say(result.rule.description)
        yield from self._places(result.places)
        if evidence.tests:
            yield self._say(words.TESTS.format(", ".join(evidence.tests)))
        if evidence.is_repeat:
            yield from self._wrapped(evidence.cause)
            return
        if with_game:
            if evidence.expected or evidence.answers:
                yield from self._game(evidence)
                yield from self._comparison(evidence, result.rule.id == "exact-text")
            yield from self._block(words.ERROR_OUTPUT, evidence.stderr)
            yield from self._wrapped(evidence.where)
        yield from self._wrapped(evidence.questions)
        yield from self._block(words.CAUSE, self._wrapped(evidence.cause))

    def _game(self, evidence: Evidence) -> Iterator[str]:
        if evidence.bridge.strip("?"):
            yield self._say(words.BRIDGE.format(evidence.bridge))
        answers = _typed(evidence.answers) or words.NO_ANSWERS
        yield from self._block(words.ANSWERS, self._wrapped(answers))
        exchanges = ([*lines, f"> {answer}"] for lines, answer in evidence.exchanges)
        yield from self._block(words.EXCHANGES, sum(exchanges, []))

    def _comparison(self, evidence: Evidence, shows_empty_lines: bool) -> Iterator[str]:
        """Yield the expected lines, and then the actual ones."""

        def side(own: Sequence[str], other: Sequence[str]) -> list[str]:
            return [
                _with_spaces_marked(line, other) or self._say(words.EMPTY_LINE)
                for line in own
                if line or shows_empty_lines
            ]

        actual = side(evidence.actual, evidence.expected) or [self._say(words.NOTHING)]
        if evidence.ending:
            actual.append(escaped(self._say(evidence.ending)))
        yield from self._block(words.EXPECTED, side(evidence.expected, evidence.actual))
        yield from self._block(words.ACTUAL, actual)
        if any(_twin(line, evidence.expected) for line in evidence.actual):
            yield self._say(words.SPACE_MARK)

    def _note(self, note: Note) -> list[str]:
        sentence, answers = f"- {self._say(note.message)}", note.evidence.answers
        if note.places:
            return [sentence, *indented(self._places(note.places))]
        if len(answers) > _MOST_ANSWERS_IN_A_NOTE:
            answers = ["...", *answers[-_MOST_ANSWERS_IN_A_NOTE:]]
        when = words.AFTER.format(_typed(answers)) if answers else words.AT_START
        lines = (
            [f'"{note.quote}"']
            if note.quote
            else self._comparison(
                note.evidence._replace(ending=None), shows_empty_lines=True
            )
        )
        return [f"{sentence} ({self._say(when)})", *indented(lines)]

    def _places(self, faults: Sequence[SourceFault]) -> Iterator[str]:
        for fault in faults[:_MOST_PLACES]:
            yield escaped(self._say(words.AT_PLACE.format(*fault)))
        if len(faults) > _MOST_PLACES:
            yield self._say(words.MORE.format(len(faults) - _MOST_PLACES))

    def _wrapped(self, text: Text | str | None) -> list[str]:
        return paragraph(escaped(self._say(text or "")))

    def _block(self, title: Text, lines: Sequence[str]) -> list[str]:
        """Return the title with the lines indented below it, if there are any."""
        return [self._say(title), *indented(lines)] if lines else []


def _by_game(failures: list[RuleResult]) -> Iterable[list[RuleResult]]:
    """Group the failures that one reply of one game shows, so that it is shown once."""
    groups: dict[object, list[RuleResult]] = {}
    for failure in failures:
        shown = failure.evidence or Evidence()
        reply = tuple(map(tuple, (shown.answers, shown.expected, shown.actual)))
        groups.setdefault(reply if shown.order else failure.rule, []).append(failure)
    return groups.values()


def _typed(answers: Sequence[str]) -> str:
    return " ".join(answer or '""' for answer in answers)


def _twin(line: str, others: Sequence[str]) -> str | None:
    """Return the other side's line that differs from this one only in its spaces."""
    if line in others or not line.strip():
        return None
    letters = line.replace(" ", "")
    return next((other for other in others if other.replace(" ", "") == letters), None)


def _with_spaces_marked(line: str, others: Sequence[str]) -> str:
    """Put dots for each run of spaces that is not the same in the line's twin."""
    own_runs = re.split("([^ ])", line)
    twins_runs = re.split("([^ ])", _twin(line, others) or line)
    return "".join(
        own if own == twins else own.replace(" ", "·")
        for own, twins in zip(own_runs, twins_runs, strict=True)
    )
