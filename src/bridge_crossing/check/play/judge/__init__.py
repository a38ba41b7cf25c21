"""From the records of games to findings. It is pure: no process, and no clock."""

from collections.abc import Sequence
from typing import NamedTuple

from .. import rules
from ..rules import PlayRule
from ..situations import REFUSALS, Topic
from ..turn import Game
from .blame import blame, narrowed, working_stages
from .compare import Finding, compare
from .survey import Survey


class Judgement(NamedTuple):
    held: set[PlayRule]
    failed: dict[PlayRule, Finding]


def judge(games: Sequence[Game], seen: Topic) -> Judgement:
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
    return Judgement(held, blame(faults, games))
