"""Lets the public test that calls `makeBridge` alone speak for `bridge-numbers`.

That call shows a maker that is unwritten or wrong, even before the game can be played.
It also clears a right maker, when the game's O and X do not follow the numbers.
"""

from ...terminal.text import Text
from ..diagnosis.record import diagnosis
from ..diagnosis.searches import step_comparison
from ..diagnosis.traced import view_call
from ..ids import RuleId
from ..results import Evidence, Grade, Milestone, Report, RuleResult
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
    view_call,
    milestone=Milestone.MOVE,
)


def with_maker_call(report: Report, run: TestRun) -> Report:
    """Return the report, with its result of `bridge-numbers` changed if need be."""
    if run.hints & {"not loaded", "no maker"}:
        return _without_a_maker(report)
    if run.failure and RuleId.BRIDGE_LENGTH in report.failed:
        return report  # The maker's fault is already reported.
    results = list(report.results)
    for index, result in enumerate(results):
        rule, in_play = result.rule, result.evidence
        if rule.id is not RuleId.BRIDGE_NUMBERS or bool(in_play) == bool(run.failure):
            continue  # The games and the call agree.
        if in_play:
            evidence = in_play._replace(
                diagnosis=_RIGHT_MAKER, milestone=Milestone.MOVE
            )
        elif failure := run.failure:
            is_empty = run.output.rstrip().endswith(("= null", "= undefined", "= []"))
            cause = _NO_BRIDGE if is_empty else _MAKER_ALONE.format(failure.cause)
            evidence = run.evidence(failure._replace(cause=cause))._replace(
                tests=(), milestone=Milestone.BRIDGE, is_unwritten=is_empty
            )
        results[index] = RuleResult(rule, Grade.FAILED, evidence)
    # If the call has failed, the failure of `bridge-numbers` takes this back.
    seen = report.milestones_seen | {Milestone.BRIDGE}
    return report._replace(results=results, milestones_seen=seen)


def _without_a_maker(report: Report) -> Report:
    """Put the bridge next, if the game ends at the length and has drawn none.

    The course's newer templates have no BridgeMaker that the test could call.
    """

    def at_the_bridge(evidence: Evidence) -> Evidence:
        ends_at_the_length = evidence.is_unwritten and len(evidence.answers) == 1
        if ends_at_the_length and evidence.milestone is Milestone.MOVE:
            return evidence._replace(milestone=Milestone.BRIDGE)
        return evidence

    has_a_bridge = Milestone.BRIDGE in report.milestones_seen
    return report if has_a_bridge else report.with_each_evidence(at_the_bridge)
