"""Decides from all the games which rules have passed, and which have failed."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from .. import rules
from ..contract import Stage
from ..rules import PlayRule
from ..situations import BAD_ANSWER_GROUPS, SituationGroup
from ..turn import Game
from .blame import blame, intricacy, narrowed, working_stages
from .compare import Observation, compare
from .survey import Survey


class Judgement(NamedTuple):
    """What the games show. A rule that has neither passed nor failed is not checked."""

    passed: set[PlayRule]
    faults: dict[PlayRule, Observation]  # This is each failed rule's simplest fault.
    # For the rules that all three questions must keep, this says which of them do.
    holds_at: dict[PlayRule, dict[Stage, bool]]


def judge(games: Sequence[Game], seen: SituationGroup) -> Judgement:
    """`seen` holds the groups whose situations the games have all reached."""
    observations = [narrowed(observed) for game in games for observed in compare(game)]
    observations += Survey(games).observations()
    faults = [observed for observed in observations if observed.symptom]
    kept = {rules.EXACT_TEXT}
    holds_at: dict[PlayRule, dict[Stage, bool]] = defaultdict(dict)
    for rule, symptom, turn, _ in observations:
        if not symptom:
            kept.add(rule)
            if rule is rules.ERROR_LINE or turn.is_recovery:
                holds_at[rules.ERROR_RECOVERY if turn.is_recovery else rule][
                    turn.stage
                ] = True
    # A fault that another explains is not reported, but its rule has not passed either.
    kept -= {fault.rule for fault in faults if fault.turn.is_clean}
    # To refuse a bad answer proves nothing at a question that takes no good one.
    for stage in BAD_ANSWER_GROUPS.keys() - working_stages(games):
        seen &= ~BAD_ANSWER_GROUPS[stage]

    simplest: dict[PlayRule, Observation] = {}
    for fault in sorted(blame(faults, games), key=intricacy):
        simplest.setdefault(fault.rule, fault)
        if fault.rule in (rules.ERROR_LINE, rules.ERROR_RECOVERY):
            holds_at[fault.rule][fault.turn.stage] = False
    return Judgement({rule for rule in kept if rule.needs in seen}, simplest, holds_at)
