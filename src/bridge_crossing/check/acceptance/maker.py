"""Lets the public test that calls `makeBridge` alone speak for `bridge-numbers`.

That call shows a maker that is unwritten or wrong, even before the game can be played.
It also clears a right maker, when the game's O and X do not follow the numbers.
"""

from ...terminal.text import Text
from ..diagnosis import Diagnoser
from ..diagnosis.record import diagnosis
from ..diagnosis.searches import step_comparison
from ..play.played import Played
from ..process.protocol import DRAWS, last_mark
from ..results.ids import RuleId
from ..results.records import Grade, Milestone, Report, RuleResult
from .public_tests import TestRun

_NO_BRIDGE = Text(
    "makeBridge가 아직 다리를 반환하지 않습니다.", "makeBridge returns no bridge yet."
)
_MAKER_ALONE = Text(
    "과제의 테스트처럼 1, 0, 0을 내는 생성기로 makeBridge(3)만 호출하면 [U, D, D]가"
    " 나오지 않습니다. {}",
    "makeBridge(3) does not give [U, D, D] when it is called alone with a generator of"
    " 1, 0, 0, as the exercise's tests call it. {}",
)
_RIGHT_MAKER = diagnosis(
    "makeBridge는 맞는데 게임의 O와 X가 그 다리와 맞지 않습니다. 다리를 한 번만"
    " 만드는지, 이동을 그 다리의 현재 칸과 비교해 같을 때 O로 정하는지 확인해주세요.",
    "makeBridge is right, but the game's O and X do not follow its bridge. Check that"
    " the bridge is made only once, and that a move is O when it equals the bridge's"
    " letter at this step.",
    step_comparison,
    milestone=Milestone.MOVE,
)


def report_on_maker(run: TestRun, played: Played, diagnoser: Diagnoser) -> Report:
    """Return what the call shows, with a result only if the games do not agree."""
    finding, failure = played.findings.get(RuleId.BRIDGE_NUMBERS), run.failure
    is_reported = failure and RuleId.BRIDGE_LENGTH in played.findings
    if is_reported or run.hints & {"not loaded", "no maker"}:
        return Report()
    # A maker that draws elsewhere gives the right bridge by luck, 1 time in 8.
    is_right = not failure and last_mark(run.marks, DRAWS)
    seen = {Milestone.BRIDGE} if is_right else set()
    if finding and is_right:
        evidence = diagnoser.of_finding(finding, _RIGHT_MAKER)
    elif failure and not finding:
        is_empty = run.output.rstrip().endswith(("= null", "= undefined", "= []"))
        cause = _NO_BRIDGE if is_empty else _MAKER_ALONE.format(failure.cause)
        shown = run.evidence._replace(tests=(), milestone=Milestone.BRIDGE)
        diagnosis = run.placed(failure)._replace(cause=cause)
        evidence = diagnoser.of_test(shown, diagnosis, is_unwritten=is_empty)
    else:
        return Report(milestones_seen=seen)
    result = RuleResult(RuleId.BRIDGE_NUMBERS, Grade.FAILED, evidence)
    return Report([result], milestones_seen=seen)
