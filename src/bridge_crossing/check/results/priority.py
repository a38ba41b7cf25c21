"""Says how far a program has got, and chooses what its author should fix next."""

from .ids import RuleId
from .records import (
    Milestone,
    Note,
    Obstacle,
    Report,
    RuleResult,
    SourceLine,
    Verdict,
)

RULES_OF_A_ZERO_SCORE = {RuleId.REQUIRED_RUNTIME, RuleId.PUBLIC_TESTS}
# With one of these obstacles, the program has still been played.
_LESSER_OBSTACLES = ("unparsed", "not-reached")


def milestones_reached(report: Report) -> int | None:
    """Count the milestones before the first that fails, or return None if unplayed."""
    if _obstacles_to_play(report) or not report.is_played:
        return None
    failing = [result.evidence.milestone for result in report.failed.values()]
    if not failing and report.has_obstacle("not-reached"):
        return None
    if report.verdict is Verdict.PASS and report.is_read:
        return len(Milestone)
    return min(failing, default=Milestone.ACCEPTANCE) - 1


def milestones_held(report: Report) -> list[Milestone] | None:
    """Return each milestone that was seen and has no failure, or None if unplayed."""
    if milestones_reached(report) is None:
        return None
    lacking = {result.evidence.milestone for result in report.failed.values()}
    if report.obstacles or not report.is_read:
        lacking.add(Milestone.ACCEPTANCE)
    return sorted(report.milestones_seen - lacking)


def can_be_played_to_its_end(report: Report) -> bool:
    return (milestones_reached(report) or 0) >= Milestone.ATTEMPTS


def scores_zero(report: Report) -> bool:
    """Whether the exercise would give the project no points at all."""
    has_failed = not RULES_OF_A_ZERO_SCORE.isdisjoint(report.failed)
    return has_failed or cannot_be_started(report)


def cannot_be_started(report: Report) -> bool:
    """Whether the learner's own fault keeps the exercise's tools from starting it."""
    is_graded = report.has_rule(RuleId.REQUIRED_RUNTIME)
    return is_graded and any(obstacle.is_fatal for obstacle in report.obstacles)


def failures_in_order(report: Report) -> list[RuleResult]:
    """Return the failed rules' results, in the order of a learner's fixing them."""
    urgent = _causes_of_zero_score(report) if can_be_played_to_its_end(report) else []

    def order(result: RuleResult) -> tuple[int, ...]:
        urgency = [*urgent, result.id].index(result.id)
        return urgency, result.evidence.milestone, *result.evidence.order

    return sorted(report.failed.values(), key=order)


def first_to_fix(report: Report) -> RuleResult | Obstacle | Note | None:
    """Return what keeps the program from being played, or else a failure, or a note."""
    in_order = (
        _obstacles_to_play(report)
        or failures_in_order(report)
        or report.obstacles
        or report.notes
    )
    return in_order[0] if in_order else None


def next_lines(report: Report) -> list[SourceLine]:
    """Return the lines that the first thing to fix is about, the likelier first."""
    first = first_to_fix(report)
    if not isinstance(first, RuleResult | Note):
        return [first.line] if first and first.line else []
    if first.places:
        return [first.places[0].source_line]
    return [pointer.line for pointer in first.evidence.where]


def _obstacles_to_play(report: Report) -> list[Obstacle]:
    return [
        obstacle
        for obstacle in report.obstacles
        if obstacle.id not in _LESSER_OBSTACLES
    ]


def _causes_of_zero_score(report: Report) -> list[RuleId]:
    if not (tests := report.failed.get(RuleId.PUBLIC_TESTS)):
        return [RuleId.REQUIRED_RUNTIME]
    # A supplied class that has moved keeps the tests from compiling.
    fatal = [result.id for result in report.results if result.is_fatal]
    return [*fatal, RuleId.REQUIRED_RUNTIME, tests.evidence.explained_by or tests.id]
