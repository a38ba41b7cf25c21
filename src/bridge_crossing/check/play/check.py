"""Plays a program, and hands over what its games have shown."""

from contextlib import suppress

from ..process.program import Program
from ..results.records import Stopped
from . import obstacles, rules
from .examiner import Examiner, Progress, UnmarkedRead
from .judge.judgement import judge
from .judge.milestones import is_unwritten
from .judge.notes import differences_in
from .played import Finding, Played
from .turn import game_with

MOST_GAMES = 300  # The longest odds, 1 in 8, miss that often only once in 10 ** 17.


def check_play(
    program: Program, timeout: float, strict: bool, most_games: int, progress: Progress
) -> Played:
    applicable = rules.applicable(strict, program.has_stand_in)
    examiner = Examiner(program, timeout, most_games)
    games = examiner.games
    try:
        plan = examiner.examine(progress)
    except UnmarkedRead:
        as_a_command = program._replace(has_stand_in=False)
        return check_play(as_a_command, timeout, strict, most_games, progress)
    except Stopped as stop:
        return Played(applicable, stop.obstacle)

    passed, faults, milestones = judge(games, plan.groups_seen)
    obstacle, differences, findings = examiner.obstacle, differences_in(games), {}
    # The first note gets its line, if it may be the next thing to do.
    if differences and (strict or not faults):
        trace = examiner.trace(differences[0].turn)
        differences[0] = differences[0]._replace(trace=trace)
    for rule_id, fault in faults.items():
        # More games can give shorter evidence and a line to change, but no new grade.
        with suppress(Stopped, UnmarkedRead):
            fault = examiner.shorten(fault, plan)
        game, trace = game_with(fault.turn, games), examiner.trace(fault.turn)
        findings[rule_id] = Finding(fault, game, trace, is_unwritten(fault, games))

    has_failed = findings or (strict and differences)
    if any(rule not in passed for rule in applicable) and not (has_failed or obstacle):
        obstacle = obstacles.with_output(obstacles.NOT_REACHED, games[-1])
    return Played(
        applicable, obstacle, games, passed, findings, differences, milestones
    )
