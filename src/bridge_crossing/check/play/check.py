"""Plays a program, and turns what its games showed into a report."""

from contextlib import suppress

from ..ids import RuleId
from ..process.program import Program
from ..process.protocol import AWAITED, READS
from ..results import Grade, Note, Report, RuleResult, Stopped
from . import obstacles, rules
from .examiner import Examiner, Progress, UnmarkedRead
from .judge.explain import evidence_of
from .judge.judgement import judge
from .judge.notes import differences_in, note_on
from .turn import Game, game_with

MOST_GAMES = 300  # The longest odds, 1 in 8, miss that often only once in 10 ** 17.


def check_play(
    program: Program, timeout: float, strict: bool, most_games: int, progress: Progress
) -> Report:
    applicable = rules.applicable(strict, program.has_stand_in)
    examiner = Examiner(program, timeout, most_games)
    games = examiner.games
    try:
        plan = examiner.examine(progress)
    except UnmarkedRead:
        as_a_command = program._replace(has_stand_in=False)
        return check_play(as_a_command, timeout, strict, most_games, progress)
    except Stopped as stop:
        return Report.unchecked(applicable, stop.obstacle)

    judgement, obstacle = judge(games, plan.groups_seen), examiner.obstacle
    notes = _notes(examiner, may_be_next=strict or not judgement.faults)
    evidence = {RuleId.EXACT_TEXT: notes[0].evidence} if notes else {}
    for fault in judgement.faults.values():
        # More games can give shorter evidence and a line to change, but no new grade.
        with suppress(Stopped, UnmarkedRead):
            fault = examiner.shorten(fault, plan)
        trace = examiner.trace(fault.turn)
        evidence[fault.rule] = evidence_of(fault, trace, games)

    results = []
    for rule in applicable:
        grade = Grade.PASSED if rule.id in judgement.passed else Grade.NOT_CHECKED
        shown = evidence.get(rule.id)
        results.append(RuleResult(rule, Grade.FAILED if shown else grade, shown))
    report = Report(
        results, notes, milestones_seen=judgement.milestones, awaits=_awaits(games)
    )
    if report.having(Grade.NOT_CHECKED) and not (report.failed or obstacle):
        obstacle = obstacles.with_output(obstacles.NOT_REACHED, games[-1])
    return report._replace(obstacles=[obstacle] if obstacle else [])


def _awaits(games: list[Game]) -> bool | None:
    """Whether the program awaits its answers, if the stand-in has said how it reads."""
    reads = (turn.reply.marked(READS) for game in games for turn in game.turns)
    return next((read.text == AWAITED for read in reads if read and read.text), None)


def _notes(examiner: Examiner, may_be_next: bool) -> list[Note]:
    """Return the notes. The first gets its line, if it may be the next thing to do."""
    notes: list[Note] = []
    for difference in differences_in(examiner.games):
        trace = examiner.trace(difference.turn) if may_be_next and not notes else None
        game = game_with(difference.turn, examiner.games)
        notes.append(note_on(difference, game, trace))
    return notes
