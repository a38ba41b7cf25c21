"""From the records of games to findings. It is pure: no process, and no clock."""

from collections.abc import Sequence
from typing import NamedTuple

from .. import rules
from ..contract import Stage
from ..rules import PlayRule
from ..situations import REFUSALS, SituationGroup
from ..turn import Game
from .blame import blame, intricacy, narrowed, working_stages
from .compare import Observation, compare
from .survey import Survey


class Judgement(NamedTuple):
    held: set[PlayRule]
    failed: dict[PlayRule, Observation]
    # For a rule that each question must keep: whether it does, at each that was seen.
    by_question: dict[PlayRule, dict[Stage, bool]]


def judge(games: Sequence[Game], seen: SituationGroup) -> Judgement:
    """`seen` is the topics whose situations the games have all reached."""
    findings = [one for game in games for one in compare(game)]
    findings = list(map(narrowed, [*findings, *Survey(games).findings()]))
    faults = [one for one in findings if one.symptom]
    # A fault that another explains is not reported, but its rule has not held.
    kept = {rules.EXACT_TEXT, *(one.rule for one in findings if not one.symptom)}
    kept -= {one.rule for one in faults if not one.turn.due.bad_answers}
    # To refuse a bad answer shows nothing at a question that takes no good one.
    for stage in REFUSALS.keys() - working_stages(games):
        seen &= ~REFUSALS[stage]
    held = {rule for rule in kept if rule.needs in seen}
    blamed = blame(faults, games)
    plainest: dict[PlayRule, Observation] = {}
    for fault in sorted(blamed, key=intricacy):
        plainest.setdefault(fault.rule, fault)
    return Judgement(held, plainest, _by_question(findings, blamed))


def _by_question(
    findings: list[Observation], blamed: list[Observation]
) -> dict[PlayRule, dict[Stage, bool]]:
    line: dict[Stage, bool] = {}
    recovery: dict[Stage, bool] = {}
    for rule, symptom, turn, _ in findings:
        if rule is rules.ERROR_LINE and not symptom:
            line[turn.before.stage] = True
        elif turn.before.just_refused and not turn.due.just_refused and not symptom:
            recovery[turn.before.stage] = True
    kept = {rules.ERROR_LINE: line, rules.ERROR_RECOVERY: recovery}
    for rule, _, turn, _ in blamed:
        if rule in kept:
            kept[rule][turn.before.stage] = False
    return kept
