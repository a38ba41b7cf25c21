"""The report as a person reads it."""

import re
from collections.abc import Iterable, Iterator, Sequence

from ...terminal.screen import Screen
from ...terminal.text import Text
from ..excerpts import escaped
from ..results import (
    Evidence,
    Grade,
    Note,
    Obstacle,
    Place,
    Report,
    RuleResult,
    Verdict,
)
from . import words
from .layout import indented, paragraph
from .next_step import next_step

_ID_COLUMNS = 15
_MOST_PLACES = 8
_LAST_ANSWERS = 8


class TextReport:
    def __init__(self, report: Report, screen: Screen) -> None:
        self._report, self._screen, self._say = report, screen, screen.say

    def show(self) -> None:
        report, screen = self._report, self._screen
        if report.tools:
            tools = (
                f"{name} ({path})" if path else name for name, path in report.tools
            )
            screen.show(words.TOOL.format(escaped(", ".join(tools))), "")
        has_findings = any(one.grade is not Grade.NOT_CHECKED for one in report.results)
        for obstacle in report.obstacles:
            self._show_obstacle(obstacle, has_findings)
        if has_findings:
            self._show_findings()
        screen.show(
            *paragraph(escaped(self._say(words.NEXT.format(next_step(report)))))
        )

    def _show_findings(self) -> None:
        report, screen = self._report, self._screen
        for first, *others in _by_game(report.failures):
            title = screen.red(self._say(words.FAILURE.format(first.rule.id)))
            screen.show(title, *indented(self._failure(first)))
            for other in others:
                title = screen.red(self._say(words.SAME_GAME.format(other.rule.id)))
                lines = [
                    self._say(other.rule.description),
                    *self._reasons(other.evidence),
                ]
                screen.show(title, *indented(lines))
            screen.show("")
        if report.notes:
            lines = [line for note in report.notes for line in self._note(note)]
            screen.show(words.NOTES, *indented(lines), "")
        if not screen.is_terminal:
            screen.show(*self._rule_lines(), "")
        screen.show(words.COUNTS.format(*(len(report.having(one)) for one in Grade)))
        if report.verdict is Verdict.PASS:
            screen.show(*paragraph(self._say(_what_a_pass_covers(report))))
        screen.show("")

    def _show_obstacle(self, obstacle: Obstacle, has_findings: bool) -> None:
        remedy: Text | str = obstacle.remedy
        if obstacle is self._report.first_trouble:  # Its remedy ends the report.
            remedy = words.SEE_THE_END if has_findings else ""
        self._screen.show_error(words.CANNOT_CHECK)
        self._screen.show(
            *indented(self._block(words.ACTUAL, list(filter(None, obstacle.actual)))),
            *indented(self._block(words.ERROR_OUTPUT, obstacle.stderr)),
            *paragraph(escaped(self._say(remedy))),
            "",
        )

    def _rule_lines(self) -> Iterator[str]:
        results = self._report.results
        columns = max(_ID_COLUMNS, *(len(result.rule.id) for result in results))
        paints = {Grade.PASSED: self._screen.green, Grade.FAILED: self._screen.red}
        for rule, grade, *_ in results:
            label = paints.get(grade, str)(self._say(words.GRADES[grade]))
            yield f"{label} {rule.id:<{columns}} {self._say(rule.description)}"

    def _failure(self, result: RuleResult) -> Iterator[str]:
        yield self._say(result.rule.description)
        yield from self._places(result.places)
        if not (evidence := result.evidence):
            return
        if evidence.tests:
            yield self._say(words.TESTS.format(", ".join(evidence.tests)))
        if evidence.is_repeat:
            yield self._say(evidence.cause or "")
            return
        if evidence.expected or evidence.answers:
            yield from self._transcript(evidence, result.rule.id == "exact-text")
        yield from self._block(words.ERROR_OUTPUT, evidence.stderr)
        if evidence.where:
            yield from paragraph(escaped(self._say(evidence.where)))
        yield from self._reasons(evidence)

    def _reasons(self, evidence: Evidence | None) -> Iterator[str]:
        if evidence:
            yield from paragraph(self._say(evidence.questions or ""))
            cause = paragraph(escaped(self._say(evidence.cause or "")))
            yield from self._block(words.CAUSE, cause)

    def _transcript(self, evidence: Evidence, shows_empty_lines: bool) -> Iterator[str]:
        if evidence.bridge.strip("?"):
            yield self._say(words.BRIDGE.format(evidence.bridge))
        answers = _typed(evidence.answers) or self._say(words.NO_ANSWERS)
        yield from self._block(words.ANSWERS, paragraph(answers))
        exchanges = ([*lines, f"> {answer}"] for lines, answer in evidence.exchanges)
        yield from self._block(words.EXCHANGES, sum(exchanges, []))
        yield from self._comparison(evidence, shows_empty_lines)

    def _comparison(self, evidence: Evidence, shows_empty_lines: bool) -> Iterator[str]:
        def side(own: Sequence[str], other: Sequence[str]) -> list[str]:
            marked = [_marked(one, other) for one in own if one or shows_empty_lines]
            return [line or self._say(words.EMPTY_LINE) for line in marked]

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
        if len(answers) > _LAST_ANSWERS:
            answers = ["...", *answers[-_LAST_ANSWERS:]]
        when = words.AFTER.format(_typed(answers)) if answers else words.AT_START
        lines = (
            [f'"{note.quote}"']
            if note.quote
            else self._comparison(note.evidence._replace(ending=None), True)
        )
        return [f"{sentence} ({self._say(when)})", *indented(lines)]

    def _places(self, places: Sequence[Place]) -> Iterator[str]:
        for file, line, message in places[:_MOST_PLACES]:
            yield escaped(f"{file}:{line}: {self._say(message)}")
        if len(places) > _MOST_PLACES:
            yield self._say(words.MORE.format(len(places) - _MOST_PLACES))

    def _block(self, title: Text, lines: Sequence[str]) -> list[str]:
        return [self._say(title), *indented(lines)] if lines else []


def _what_a_pass_covers(report: Report) -> Text:
    if report.folder is None:
        return words.LIMITS
    is_tested = any(result.rule.id == "public-tests" for result in report.results)
    return words.COVERED if is_tested else words.UNTESTED


def _by_game(failures: list[RuleResult]) -> Iterable[list[RuleResult]]:
    """Those that one reply of one game shows stand together."""
    groups: dict[object, list[RuleResult]] = {}
    for failure in failures:
        shown = failure.evidence or Evidence()
        reply = repr(
            [list(part) for part in (shown.answers, shown.expected, shown.actual)]
        )
        groups.setdefault(reply if shown.order else failure.rule, []).append(failure)
    return groups.values()


def _typed(answers: Sequence[str]) -> str:
    return " ".join(answer or '""' for answer in answers)


def _twin(line: str, others: Sequence[str]) -> str | None:
    """The other side's line that differs from this one in its spaces alone."""
    if line in others or not line.strip():
        return None
    letters = line.replace(" ", "")
    return next((other for other in others if other.replace(" ", "") == letters), None)


def _marked(line: str, others: Sequence[str]) -> str:
    """Dot each run of spaces that is not the same in the line's twin."""
    twins = re.split("([^ ])", _twin(line, others) or line)
    pairs = zip(re.split("([^ ])", line), twins, strict=True)
    return "".join(own if own == twin else own.replace(" ", "·") for own, twin in pairs)
