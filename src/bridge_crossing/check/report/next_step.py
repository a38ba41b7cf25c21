"""Words the one thing to do next, and how far the program has got."""

from functools import reduce
from typing import NamedTuple

from ...terminal.text import Text
from ..results.ids import NoteId, RuleId
from ..results.priority import (
    can_be_played_to_its_end,
    cannot_be_started,
    first_to_fix,
    milestones_held,
    scores_zero,
)
from ..results.records import (
    Evidence,
    Milestone,
    Note,
    Report,
    RuleResult,
    SourceFault,
)
from ..text.excerpts import LABELLED

TITLES = {
    Milestone.LENGTH: Text("시작하고 길이 입력받기", "greet and read the length"),
    Milestone.BRIDGE: Text("다리 만들기", "make the bridge"),
    Milestone.MOVE: Text("한 칸 이동하고 지도 그리기", "take a move and draw the map"),
    Milestone.CROSSING: Text(
        "끝까지 건너고 결과 출력하기", "cross the bridge and print the result"
    ),
    Milestone.RETRY: Text("재시도하거나 종료하기", "retry or quit after a fall"),
    Milestone.ATTEMPTS: Text(
        "시도 횟수를 세고 프로그램 끝내기", "count the attempts and end the program"
    ),
    Milestone.BAD_ANSWERS: Text("잘못된 입력 처리하기", "refuse bad answers"),
    Milestone.ACCEPTANCE: Text(
        "과제의 테스트와 설계 규칙 지키기", "meet the exercise's tests and design rules"
    ),
}
NEXT = Text("다음 할 일: {}", "Next: {}")
_AT_MILESTONE = Text("{1}단계 중 {0}단계, {2}.", "milestone {} of {}, {}.")
_OTHER_PLACES = Text(
    "이 규칙을 어긴 곳이 {}곳 더 있습니다.", "This rule is broken in {} more place(s)."
)
_OPTIONAL = Text(
    "실패한 규칙은 없습니다. 원한다면 참고 사항을 고쳐보세요.",
    "no rule fails, but a note is worth a look.",
)
_NOTHING_TO_FIX = Text("고칠 것이 없습니다.", "there is nothing to fix.")
_OTHER_STARTS = Text(
    "실행한 파일은 {}입니다. 게임을 시작하는 파일이 따로 있다면 이렇게 입력해주세요:"
    " {}",
    "The check ran {}. If another file starts your game, type its line: {}",
)
_PROGRESS = Text("{0} {2}단계 중 {1}개 완료", "{} {} of {} milestones")
_ZERO = Text(
    "이대로 제출하면 0점입니다. 과제의 테스트나 실행 환경에서 동작하지 않습니다.",
    "As it stands, the exercise would give this zero points (0점).",
)
_LIMITS = Text(
    "공식 채점의 통과를 보장하지는 않습니다. 0과 1의 의미나 설계 규칙처럼 밖에서"
    " 보이지 않는 것은 검사하지 않습니다.",
    "This is no promise of a pass from the official grader. The meaning of 0 and 1,"
    " and the design rules, cannot be seen from outside.",
)
_PASSES = Text("모든 규칙을 통과했습니다.", "Every rule passes.")
_PLAY_PASSES = Text("게임 규칙을 모두 통과했습니다.", "Every rule of play passes.")
_DESIGN_PASSES = Text("설계 규칙을 모두 통과했습니다.", "Every design rule passes.")
_COVERED = Text("이번에 검사한 것은 {}입니다.", "This check covers {}.")
_COVERS = {
    RuleId.GREETING: Text("게임 규칙", "the rules of play"),
    RuleId.PUBLIC_TESTS: Text("과제의 공개 테스트", "the exercise's public tests"),
    RuleId.REQUIRED_RUNTIME: Text("요구된 런타임", "the required runtime"),
    RuleId.DEPTH: Text("설계 규칙", "the design rules"),
}
_LISTED, _LAST_LISTED = Text("{}, {}", "{}, {}"), Text("{}, {}", "{} and {}")
_NOT_COVERED = Text(
    "{} 채점에만 쓰이는 비공개 테스트는 확인할 수 없습니다.",
    "{} It cannot cover the grader's hidden tests.",
)
_NOT_PLAYED = Text(
    "게임은 아직 해보지 않았습니다. --only 없이 다시 검사해주세요.",
    "the game has not been played. Check again without --only.",
)
_NOT_READ = Text(
    "설계 규칙은 아직 검사하지 않았습니다. --only 없이 다시 검사해주세요.",
    "the design rules have not been checked. Check again without --only.",
)


class NextStep(NamedTuple):
    """The one thing to do next, in its parts."""

    advice: list[Text]
    offer: Text | None  # This gives the lines that start other files.
    id: RuleId | NoteId | None = None
    milestone: Milestone | None = None
    is_optional: bool = False
    fault: SourceFault | None = None  # The step is about this line of the source.
    evidence: Evidence = Evidence()

    @property
    def sentences(self) -> list[Text]:
        """All but the lesson, for a reader who does not see the learner's code."""
        sentences = [_OPTIONAL] if self.is_optional else []
        if milestone := self.milestone:
            title = TITLES[milestone]
            sentences = [_AT_MILESTONE.format(milestone.value, len(Milestone), title)]
        if self.fault:
            return [*sentences, fault_in_words(self.fault), *self.advice]
        where = (pointer.in_words for pointer in self.evidence.where)
        return [*sentences, *self.advice, *where, *filter(None, [self.offer])]


def next_step(report: Report) -> NextStep:
    first, offer = first_to_fix(report), None
    if report.other_starts:
        offer = _OTHER_STARTS.format(report.started, ", ".join(report.other_starts))
    if not isinstance(first, RuleResult | Note):
        return NextStep([first.remedy if first else _step_after_a_pass(report)], offer)
    evidence, is_optional = first.evidence, isinstance(first, Note)
    # Neither a note nor the source alone shows a milestone.
    milestone = evidence.milestone if report.is_played and not is_optional else None
    advice, fault = [evidence.cause or first.id.sentence], None
    if first.places:
        fault, *others = first.places
        advice = [_OTHER_PLACES.format(len(others))] if others else []
    return NextStep(advice, offer, first.id, milestone, is_optional, fault, evidence)


def fault_in_words(fault: SourceFault) -> Text:
    return LABELLED.format(fault.source_line, fault.message)


def progress_of(report: Report) -> Text | None:
    held = milestones_held(report)
    if held is None:
        return None
    return _PROGRESS.format(bar_of(held), len(held), len(Milestone))


def bar_of(held: list[Milestone]) -> str:
    return f"[{''.join('#' if milestone in held else '-' for milestone in Milestone)}]"


def warning_of_zero(report: Report) -> Text | None:
    """Return the warning of a zero score. An unfinished program is spared it."""
    is_due = can_be_played_to_its_end(report) or cannot_be_started(report)
    return _ZERO if scores_zero(report) and is_due else None


def pass_in_words(report: Report) -> Text:
    """Say which half of the rules has passed, unless both have."""
    if not report.is_played:
        return _DESIGN_PASSES
    return _PASSES if report.is_read else _PLAY_PASSES


def coverage_of(report: Report) -> Text:
    """Say what a pass of this check covers, and what it does not."""
    if report.folder is None:
        return _LIMITS
    *others, last = (name for rule, name in _COVERS.items() if report.has_rule(rule))
    covered = (
        _LAST_LISTED.format(reduce(_LISTED.format, others), last) if others else last
    )
    return _NOT_COVERED.format(_COVERED.format(covered))


def _step_after_a_pass(report: Report) -> Text:
    if not report.is_played:
        return _NOT_PLAYED
    is_whole = report.folder is None or report.is_read
    return _NOTHING_TO_FIX if is_whole else _NOT_READ
