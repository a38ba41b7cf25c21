"""Shows a whole report as text: for a pipe, a saved file or `--all`."""

from collections.abc import Iterable, Iterator, Sequence

from ...terminal.screen import Screen
from ...terminal.text import Text
from ..results.ids import RuleId
from ..results.priority import (
    failures_in_order,
    first_to_fix,
)
from ..results.records import Evidence, Grade, Note, Report, RuleResult, SourceFault
from ..text.excerpts import readable
from .comparison import Comparison, typed
from .layout import indented, paragraph
from .next_step import fault_in_words
from .one_screen import OneScreen

_MOST_PLACES, _MOST_ANSWERS_IN_A_NOTE = 8, 8

_TOOL = Text("사용한 도구: {}", "Tools used: {}")
_GRADES = {
    Grade.PASSED: Text("통과  ", "passed     "),
    Grade.FAILED: Text("실패  ", "failed     "),
    Grade.NOT_CHECKED: Text("미확인", "not checked"),
}
_FAILURE = Text("실패: {}", "Failed: {}")
_TESTS = Text("실패하는 테스트: {}", "Failing tests: {}")
_BRIDGE = Text("다리(안전한 칸): {}", "Bridge (its safe panels): {}")
_ANSWERS = Text("입력 순서:", "Answers:")
_NO_ANSWERS = Text("(시작 직후)", "(none yet)")
_LEAD_UP = Text("직전 화면 (> 뒤가 입력입니다):", "Just before (> marks an answer):")
_EXPECTED = Text("기대한 출력:", "Expected:")
_ACTUAL = Text("실제 출력:", "Actual:")
_ERROR_OUTPUT = Text("오류 출력의 끝부분:", "End of the error output:")
_CAUSE = Text("짐작되는 원인:", "Likely cause:")
_MORE = Text(
    "... 외 {}곳 (--json에는 모두 나옵니다)", "... and {} more (--json has all)"
)
_NOTES = Text(
    "참고 (--strict에서만 실패로 봅니다)", "Notes (these fail only with --strict)"
)
_AT_START = Text("시작 직후", "at the start")
_AFTER = Text("{} 입력 후", "after the answers {}")
_SAME_GAME = Text("같은 게임에서 함께 실패: {}", "Failed in the same game: {}")
_CANNOT_CHECK = Text("검사하지 못한 부분:", "Could not check:")
_COUNTS = Text(
    "통과 {}개, 실패 {}개, 미확인 {}개입니다.", "{} passed, {} failed, {} not checked."
)


class TextReport:
    """Writes one report on one screen, in that screen's language."""

    def __init__(self, report: Report, screen: Screen, columns: int = 76) -> None:
        self._report, self._screen, self._say = report, screen, screen.say
        self._columns = columns

    def show(self) -> None:
        report, screen = self._report, self._screen
        screen.show(*OneScreen(report, screen, self._columns, cuts=False).opening())
        if report.tools:
            tools = (
                f"{tool.name} ({tool.path})" if tool.path else tool.name
                for tool in report.tools
            )
            screen.show("", _TOOL.format(readable(", ".join(tools))))
        for obstacle in report.obstacles:
            lines = [
                *self._block(_ACTUAL, list(filter(None, obstacle.actual))),
                *self._block(_ERROR_OUTPUT, obstacle.stderr),
            ]
            if obstacle is not first_to_fix(report):  # The opening has that remedy.
                lines += self._wrapped(obstacle.remedy)
            if lines:
                screen.show("", *self._block(_CANNOT_CHECK, lines))
        if len(report.having(Grade.NOT_CHECKED)) < len(report.results):
            screen.show("", *self._results())

    def _results(self) -> Iterator[Text | str]:
        report = self._report
        for same_game in _by_game(failures_in_order(report)):
            for result in same_game:
                is_first = result is same_game[0]
                title = _FAILURE if is_first else _SAME_GAME
                yield self._screen.red(self._say(title.format(result.id)))
                yield from indented(self._failure(result, with_game=is_first))
            yield ""
        if report.notes:
            lines = [line for note in report.notes for line in self._note(note)]
            yield from [*self._block(_NOTES, lines), ""]
        yield from [*self._line_for_each_rule(), ""]
        yield _COUNTS.format(*(len(report.having(grade)) for grade in Grade))

    def _line_for_each_rule(self) -> Iterator[str]:
        results = self._report.results
        columns = max(len(result.id) for result in results)
        paints = {Grade.PASSED: self._screen.green, Grade.FAILED: self._screen.red}
        for result in results:
            label = paints.get(result.grade, str)(self._say(_GRADES[result.grade]))
            sentence = self._say(result.id.sentence)
            yield f"{label} {result.id.ljust(columns)} {sentence}"

    def _failure(self, result: RuleResult, with_game: bool) -> Iterator[str]:
        evidence = result.evidence
        yield self._say(result.id.sentence)
        yield from self._places(result.places)
        if evidence.tests:
            yield self._say(_TESTS.format(", ".join(evidence.tests)))
        if evidence.explained_by:
            yield from self._wrapped(evidence.cause)
            return
        if with_game:
            yield from self._game(evidence, result.id is RuleId.EXACT_TEXT)
        for pointer in evidence.where:
            yield from self._wrapped(pointer.in_words)
        yield from self._block(_CAUSE, self._wrapped(evidence.cause))

    def _game(self, evidence: Evidence, shows_empty_lines: bool) -> Iterator[str]:
        if evidence.expected or evidence.answers:
            if evidence.bridge.strip("?"):
                yield self._say(_BRIDGE.format(evidence.bridge))
            answers = typed(evidence.answers) or _NO_ANSWERS
            yield from self._block(_ANSWERS, self._wrapped(answers))
            yield from self._block(_LEAD_UP, evidence.lead_up)
            yield from self._comparison(evidence, shows_empty_lines)
        yield from self._block(_ERROR_OUTPUT, evidence.stderr)

    def _comparison(self, evidence: Evidence, shows_empty_lines: bool) -> Iterator[str]:
        """Yield the expected lines, and then the actual ones."""
        comparison = Comparison(evidence, self._screen, shows_empty_lines)
        yield from self._block(_EXPECTED, comparison.expected)
        yield from self._block(_ACTUAL, comparison.actual)
        yield from comparison.legend_for(comparison.expected + comparison.actual)

    def _note(self, note: Note) -> list[str]:
        sentence = f"- {self._say(note.message)}"
        answers = typed(note.evidence.answers, _MOST_ANSWERS_IN_A_NOTE)
        if note.places:
            return [sentence, *indented(self._places(note.places))]
        when = _AFTER.format(answers) if answers else _AT_START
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
            yield readable(self._say(fault_in_words(fault)))
        if len(faults) > _MOST_PLACES:
            yield self._say(_MORE.format(len(faults) - _MOST_PLACES))

    def _wrapped(self, text: Text | str | None) -> list[str]:
        return paragraph(readable(self._say(text or "")), self._columns)

    def _block(self, title: Text, lines: Sequence[str]) -> list[str]:
        """Return the title with the lines indented below it, if there are any."""
        return [self._say(title), *indented(lines)] if lines else []


def _by_game(failures: list[RuleResult]) -> Iterable[list[RuleResult]]:
    """Group the failures that one reply of one game shows, so that it is shown once."""
    groups: dict[object, list[RuleResult]] = {}
    for failure in failures:
        shown = failure.evidence
        reply = tuple(map(tuple, (shown.answers, shown.expected, shown.actual)))
        groups.setdefault(reply if shown.order else failure.id, []).append(failure)
    return groups.values()
