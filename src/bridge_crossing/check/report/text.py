"""The report as a person reads it."""

from collections.abc import Iterator

from ...terminal.screen import Screen
from ...terminal.text import Text
from ..results import Grade, Report, RuleResult
from . import words
from .evidence import Explainer
from .layout import indented, paragraph

_ID_COLUMNS = 15


class TextReport:
    def __init__(self, report: Report, screen: Screen) -> None:
        self._report = report
        self._screen = screen
        self._explainer = Explainer(screen.language)

    def show(self) -> None:
        if all(one.grade is Grade.NOT_CHECKED for one in self._report.results):
            self._show_obstacles()
            return
        for section in self._findings():
            self._screen.show(*section, "")
        self._show_obstacles("")
        self._screen.show(self._counts(), *self._closing())

    def _show_obstacles(self, *after_each: str) -> None:
        for obstacle in self._report.obstacles:
            self._screen.show_error(words.CANNOT_CHECK)
            self._screen.show(*self._explainer.obstacle(obstacle), *after_each)

    def _findings(self) -> Iterator[list[str]]:
        if not self._screen.is_terminal:
            yield list(self._rule_lines())
        yield from map(self._failure, self._report.having(Grade.FAILED))
        if notes := self._report.notes:
            lines = (line for note in notes for line in self._explainer.note(note))
            yield [self._screen.say(words.NOTES), *indented(lines)]

    def _rule_lines(self) -> Iterator[str]:
        results = self._report.results
        columns = max(_ID_COLUMNS, *(len(result.rule.id) for result in results))
        for rule, grade, *_ in results:
            sentence = self._screen.say(rule.description)
            yield f"{self._label(grade)} {rule.id:<{columns}} {sentence}"

    def _label(self, grade: Grade) -> str:
        label = self._screen.say(words.GRADES[grade])
        if grade is Grade.PASSED:
            return self._screen.green(label)
        if grade is Grade.FAILED:
            return self._screen.red(label)
        return label

    def _failure(self, result: RuleResult) -> list[str]:
        rule, say = result.rule, self._screen.say
        lines = [say(rule.description), *self._explainer.places(result.places)]
        if result.evidence:
            lines += self._explainer.game(result.evidence, rule.id == "exact-text")
        return [self._screen.red(say(words.FAILURE.format(rule.id))), *indented(lines)]

    def _counts(self) -> Text:
        return words.COUNTS.format(*(len(self._report.having(one)) for one in Grade))

    def _closing(self) -> Iterator[Text | str]:
        if self._report.folder is None:
            yield from paragraph(self._screen.say(words.LIMITS))
            return
        yield words.NO_PROMISE
        if self._report.public_tests:
            yield words.PUBLIC_TESTS.format(self._report.public_tests)
