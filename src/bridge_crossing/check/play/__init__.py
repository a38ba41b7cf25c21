"""The rules that show in play: plan games, play them, and judge their records."""

from contextlib import suppress

from ..process.process import Process, run_to_end
from ..process.program import Program
from ..results import Evidence, Grade, Report, RuleResult, Stopped
from . import obstacles, rules
from .examiner import Examiner, Progress
from .judge import judge
from .judge.explain import evidence_of, fault_of_maker, inexactness, note_of
from .judge.notes import sightings_in
from .launcher import UnmarkedRead
from .rules import PlayRule
from .trace import Trace


def check_play(
    program: Program, timeout: float, strict: bool, progress: Progress
) -> Report:
    applicable = rules.applicable(strict, program.has_stand_in)
    examiner = Examiner(program, timeout)
    try:
        with examiner.launcher.start_maker() as maker:
            plan = examiner.examine(progress)
            held, failed, by_question = judge(examiner.games, plan.topics_seen)
            evidence = _of_maker(maker, held - failed.keys(), timeout)
        sightings = sightings_in(examiner.games)
        # More games may find shorter evidence. They change no rule's grade.
        for rule, fault in failed.items():
            trace = Trace()
            with suppress(Stopped):
                fault = examiner.shorten(fault, plan)
                trace = examiner.launcher.trace(
                    fault.game, fault.turn, examiner.deadlines
                )
            evidence[rule] = evidence_of(fault, trace, by_question.get(rule, {}))
    except UnmarkedRead:
        as_a_command = program._replace(has_stand_in=False)
        return check_play(as_a_command, timeout, strict, progress)
    except Stopped as stop:
        return Report.unchecked(applicable, stop.obstacle)
    if inexact := inexactness(sightings):
        evidence[rules.EXACT_TEXT] = inexact

    results = []
    for rule in applicable:
        if rule in evidence:
            results.append(RuleResult(rule, Grade.FAILED, evidence[rule]))
        else:
            grade = Grade.PASSED if rule in held else Grade.NOT_CHECKED
            results.append(RuleResult(rule, grade))
    report = Report(results, list(map(note_of, sightings)))
    if report.having(Grade.NOT_CHECKED) and not report.having(Grade.FAILED):
        obstacle = obstacles.with_last_words(obstacles.NOT_REACHED, examiner.games[-1])
        return report._replace(obstacles=[obstacle])
    return report


def _of_maker(
    maker: Process | None, passed: set[PlayRule], timeout: float
) -> dict[PlayRule, Evidence]:
    """Where the games have shown no fault in the bridge, its maker alone may."""
    is_sound = {rules.BRIDGE_NUMBERS, rules.BRIDGE_LENGTH} <= passed
    if maker and is_sound and (fault := fault_of_maker(run_to_end(maker, timeout))):
        return {rules.BRIDGE_NUMBERS: fault}
    return {}
