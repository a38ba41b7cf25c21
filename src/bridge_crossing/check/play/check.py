"""Plays a program, and turns what its games showed into a report."""

from contextlib import suppress

from ..process.program import Program
from ..results import Grade, Report, RuleResult, Stopped
from . import obstacles, rules
from .examiner import Examiner, Progress
from .judge.explain import evidence_of
from .judge.judgement import judge
from .judge.notes import first_note_as_failure, notes_on
from .launcher import UnmarkedRead
from .turn import game_with


def check_play(
    program: Program, timeout: float, strict: bool, progress: Progress
) -> Report:
    applicable = rules.applicable(strict, program.has_stand_in)
    examiner = Examiner(program, timeout)
    games = examiner.games
    try:
        plan = examiner.examine(progress)
    except UnmarkedRead:
        return check_play(
            program._replace(has_stand_in=False), timeout, strict, progress
        )
    except Stopped as stop:
        return Report.unchecked(applicable, stop.obstacle)

    judgement, notes = judge(games, plan.groups_seen), notes_on(games)
    evidence = {"exact-text": first_note_as_failure(notes)}
    for fault in judgement.faults.values():
        # More games can give shorter evidence and a line to change, but no new grade.
        with suppress(Stopped):
            fault = examiner.shorten(fault, plan)
        trace = examiner.launcher.trace(
            game_with(fault.turn, games), fault.turn, examiner.deadlines
        )
        evidence[fault.rule] = evidence_of(fault, trace, games, judgement)

    results = []
    for rule in applicable:
        grade = Grade.PASSED if rule.id in judgement.passed else Grade.NOT_CHECKED
        shown = evidence.get(rule.id)
        results.append(RuleResult(rule, Grade.FAILED if shown else grade, shown))
    report = Report(results, notes)
    if report.having(Grade.NOT_CHECKED) and not report.failed:
        return Report(
            results, notes, [obstacles.with_output(obstacles.NOT_REACHED, games[-1])]
        )
    return report
