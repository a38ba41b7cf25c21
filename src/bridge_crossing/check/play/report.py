"""The play half of a check, from the first launch to the rules' results."""

from ..results import Grade, Report, RuleResult, Stopped
from . import obstacles, rules
from .evidence import evidence_of, note_of
from .examiner import Examiner, Progress
from .launcher import Launcher
from .maker import fault_of_maker
from .rules import PlayRule


def check_play(launcher: Launcher, strict: bool, progress: Progress) -> Report:
    applicable = rules.applicable(strict, launcher.program.has_stand_in)
    examiner = Examiner(launcher, progress)
    try:
        examiner.examine()
        report = _report(examiner, applicable)
    except Stopped as stop:
        return Report.unchecked(applicable, stop.obstacle)
    return _with_unreached(_with_maker(report, launcher), examiner)


def _with_maker(report: Report, launcher: Launcher) -> Report:
    """Where the games have shown no fault in the bridge, try its maker alone."""
    results = {result.rule: result for result in report.results}
    rule, passed = (
        rules.BRIDGE_NUMBERS,
        {one.rule for one in report.having(Grade.PASSED)},
    )
    if {rule, rules.BRIDGE_LENGTH} <= passed and (fault := fault_of_maker(launcher)):
        results[rule] = RuleResult(rule, Grade.FAILED, fault)
    return report._replace(results=list(results.values()))


def _report(examiner: Examiner, applicable: list[PlayRule]) -> Report:
    judge = examiner.judge
    notes = list(map(note_of, judge.sightings.values()))
    passed = {one for one in judge.held_rules() if examiner.plan.has_seen(one.needs)}
    results = {rule: RuleResult(rule, Grade.PASSED) for rule in passed}
    for rule, finding in examiner.shortened(judge.failures()).items():
        evidence = evidence_of(finding, judge.games)
        results[rule] = RuleResult(rule, Grade.FAILED, evidence)
    return Report([_result(rule, results) for rule in applicable], notes)


def _result(rule: PlayRule, results: dict[PlayRule, RuleResult]) -> RuleResult:
    return results.get(rule, RuleResult(rule, Grade.NOT_CHECKED))


def _with_unreached(report: Report, examiner: Examiner) -> Report:
    if report.having(Grade.FAILED) or not report.having(Grade.NOT_CHECKED):
        return report
    last = examiner.judge.games[-1][-1].reply
    obstacle = obstacles.with_last_words(obstacles.NOT_REACHED, last)
    return report._replace(obstacles=[obstacle])
