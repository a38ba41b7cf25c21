"""The rules that show in play: plan games, play them, and judge their records."""

from contextlib import suppress

from ..process.program import Program
from ..results import Grade, Report, RuleResult, Stopped
from . import obstacles, rules
from .examiner import Examiner, Progress
from .judge import judge
from .judge.explain import evidence_of
from .judge.notes import first_note_as_failure, notes_on
from .launcher import UnmarkedRead
from .trace import Trace


def check_play(
    program: Program, timeout: float, strict: bool, progress: Progress
) -> Report:
    applicable = rules.applicable(strict, program.has_stand_in)
    examiner = Examiner(program, timeout)
    try:
        plan = examiner.examine(progress)
        held, failed, by_question = judge(examiner.games, plan.topics_seen)
        notes, evidence = notes_on(examiner.games), {}
        # More games may find shorter evidence. They change no rule's grade.
        for rule, fault in failed.items():
            trace = Trace()
            with suppress(Stopped):
                fault = examiner.shorten(fault, plan)
                trace = examiner.launcher.trace(
                    fault.game, fault.turn, examiner.deadlines
                )
            evidence[rule] = evidence_of(
                fault, trace, examiner.games, by_question.get(rule, {})
            )
    except UnmarkedRead:
        as_a_command = program._replace(has_stand_in=False)
        return check_play(as_a_command, timeout, strict, progress)
    except Stopped as stop:
        return Report.unchecked(applicable, stop.obstacle)
    if inexact := first_note_as_failure(notes):
        evidence[rules.EXACT_TEXT] = inexact

    results = []
    for rule in applicable:
        if rule in evidence:
            results.append(RuleResult(rule, Grade.FAILED, evidence[rule]))
        else:
            grade = Grade.PASSED if rule in held else Grade.NOT_CHECKED
            results.append(RuleResult(rule, grade))
    report = Report(results, notes)
    if report.having(Grade.NOT_CHECKED) and not report.having(Grade.FAILED):
        obstacle = obstacles.with_last_words(obstacles.NOT_REACHED, examiner.games[-1])
        return report._replace(obstacles=[obstacle])
    return report
