"""Shows a whole report as text: for a pipe, a saved file or `--all`."""

from collections.abc import Iterable, Iterator, Sequence

from ...terminal.screen import Screen
from ...terminal.text import Text
from ..excerpts import readable
from ..ids import RuleId
from ..priority import (
    failures_in_order,
    first_to_fix,
)
from ..results import Evidence, Grade, Note, Report, RuleResult, SourceFault, Verdict
from .comparison import Comparison, typed
from .layout import indented, numbered, paragraph
from .next_step import NEXT, fault_in_words, next_step, progress_of, warning_of_zero

_MOST_PLACES, _MOST_ANSWERS_IN_A_NOTE = 8, 8

_TOOL = Text("사용한 도구: {}", "Tools used: {}")
_STARTED = Text("실행한 파일: {}", "Started: {}")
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
_CANNOT_CHECK = Text("검사를 마치지 못했습니다.", "Could not check.")
_SEE_THE_END = Text(
    "이유와 할 일은 보고서 맨 끝에 있습니다.",
    "The end of this report says why, and what to do.",
)
_COUNTS = Text(
    "통과 {}개, 실패 {}개, 미확인 {}개입니다.", "{} passed, {} failed, {} not checked."
)
_LIMITS = Text(
    "공식 채점의 통과를 보장하지는 않습니다. 0과 1의 의미나 설계 규칙처럼 밖에서"
    " 보이지 않는 것은 검사하지 않습니다.",
    "This is no promise of a pass from the official grader. The meaning of 0 and 1,"
    " and the design rules, cannot be seen from outside.",
)
_COVERED = Text(
    "통과는 게임 규칙, 과제의 공개 테스트, 요구된 런타임을 모두 지켰다는 뜻입니다."
    " 채점에만 쓰이는 비공개 테스트는 확인할 수 없습니다.",
    "A pass covers the rules of play, the exercise's public tests and its runtime. It"
    " cannot cover the grader's hidden tests.",
)
_UNTESTED = Text(
    "과제의 공개 테스트와 채점용 비공개 테스트는 이번 검사에 들어 있지 않습니다.",
    "This check covers neither the exercise's public tests nor the grader's hidden"
    " ones.",
)


class TextReport:
    """Writes one report on one screen, in that screen's language."""

    def __init__(self, report: Report, screen: Screen, columns: int = 76) -> None:
        self._report, self._screen, self._say = report, screen, screen.say
        self._columns = columns

    def show(self) -> None:
        report, screen = self._report, self._screen
        if progress := progress_of(report):
            zero = map(screen.red, self._wrapped(warning_of_zero(report)))
            screen.show(progress, *zero, "")
        if report.started:
            screen.show(_STARTED.format(readable(report.started)))
        if report.tools:
            tools = (
                f"{tool.name} ({tool.path})" if tool.path else tool.name
                for tool in report.tools
            )
            screen.show(_TOOL.format(readable(", ".join(tools))), "")
        has_results = any(
            result.grade is not Grade.NOT_CHECKED for result in report.results
        )
        for obstacle in report.obstacles:
            remedy: Text | None = obstacle.remedy
            if obstacle is first_to_fix(
                report
            ):  # Its remedy is the report's last line.
                remedy = _SEE_THE_END if has_results else None
            output = self._block(_ACTUAL, list(filter(None, obstacle.actual)))
            errors = self._block(_ERROR_OUTPUT, obstacle.stderr)
            screen.show_error(_CANNOT_CHECK)
            screen.show(*indented(output + errors), *self._wrapped(remedy), "")
        if has_results:
            screen.show(*self._results(), "")
        screen.show(*self._next_step())

    def _next_step(self) -> list[str]:
        step = next_step(self._report)
        rule = [f"({step.id})"] if step.id else []
        sentences = " ".join([*map(self._say, step.sentences), *rule])
        lesson = numbered(map(self._say, step.lesson), self._columns)
        return [*self._wrapped(NEXT.format(sentences)), *lesson]

    def _results(self) -> Iterator[Text | str]:
        report = self._report
        for same_game in _by_game(failures_in_order(report)):
            for result in same_game:
                is_first = result is same_game[0]
                title = _FAILURE if is_first else _SAME_GAME
                yield self._screen.red(self._say(title.format(result.rule.id)))
                yield from indented(self._failure(result, with_game=is_first))
            yield ""
        if report.notes:
            lines = [line for note in report.notes for line in self._note(note)]
            yield from [*self._block(_NOTES, lines), ""]
        yield from [*self._line_for_each_rule(), ""]
        yield _COUNTS.format(*(len(report.having(grade)) for grade in Grade))
        if report.verdict is Verdict.PASS:
            yield from self._wrapped(coverage_of(report))

    def _line_for_each_rule(self) -> Iterator[str]:
        results = self._report.results
        columns = max(len(result.rule.id) for result in results)
        paints = {Grade.PASSED: self._screen.green, Grade.FAILED: self._screen.red}
        for result in results:
            rule, grade = result.rule, result.grade
            label = paints.get(grade, str)(self._say(_GRADES[grade]))
            yield f"{label} {rule.id.ljust(columns)} {self._say(rule.description)}"

    def _failure(self, result: RuleResult, with_game: bool) -> Iterator[str]:
        evidence = result.evidence or Evidence()
        yield self._say(result.rule.description)
        yield from self._places(result.places)
        if evidence.tests:
            yield self._say(_TESTS.format(", ".join(evidence.tests)))
        if evidence.explained_by:
            yield from self._wrapped(evidence.cause)
            return
        if with_game:
            if evidence.expected or evidence.answers:
                yield from self._game(evidence)
                yield from self._comparison(
                    evidence, result.rule.id is RuleId.EXACT_TEXT
                )
            yield from self._block(_ERROR_OUTPUT, evidence.stderr)
        for place in evidence.where:
            yield from self._wrapped(place.in_words)
        yield from self._wrapped(evidence.questions)
        yield from self._block(_CAUSE, self._wrapped(evidence.cause))

    def _game(self, evidence: Evidence) -> Iterator[str]:
        if evidence.bridge.strip("?"):
            yield self._say(_BRIDGE.format(evidence.bridge))
        answers = typed(evidence.answers) or _NO_ANSWERS
        yield from self._block(_ANSWERS, self._wrapped(answers))
        yield from self._block(_LEAD_UP, evidence.lead_up)

    def _comparison(self, evidence: Evidence, shows_empty_lines: bool) -> Iterator[str]:
        """Yield the expected lines, and then the actual ones."""
        comparison = Comparison(evidence, self._screen, shows_empty_lines)
        yield from self._block(_EXPECTED, comparison.expected)
        yield from self._block(_ACTUAL, comparison.actual)
        yield from comparison.legend

    def _note(self, note: Note) -> list[str]:
        sentence, answers = f"- {self._say(note.message)}", note.evidence.answers
        if note.places:
            return [sentence, *indented(self._places(note.places))]
        if len(answers) > _MOST_ANSWERS_IN_A_NOTE:
            answers = ["...", *answers[-_MOST_ANSWERS_IN_A_NOTE:]]
        when = _AFTER.format(typed(answers)) if answers else _AT_START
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


def coverage_of(report: Report) -> Text:
    """Say what a pass of this check covers, and what it does not."""
    if report.folder is None:
        return _LIMITS
    return _COVERED if report.has_rule(RuleId.PUBLIC_TESTS) else _UNTESTED


def _by_game(failures: list[RuleResult]) -> Iterable[list[RuleResult]]:
    """Group the failures that one reply of one game shows, so that it is shown once."""
    groups: dict[object, list[RuleResult]] = {}
    for failure in failures:
        shown = failure.evidence or Evidence()
        reply = tuple(map(tuple, (shown.answers, shown.expected, shown.actual)))
        groups.setdefault(reply if shown.order else failure.rule, []).append(failure)
    return groups.values()
