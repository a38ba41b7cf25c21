"""Decides from all the games which rules have passed, and which have failed."""

from collections.abc import Sequence
from typing import NamedTuple

from ...results.ids import RuleId
from ...results.records import Milestone
from ..rules import NEEDS
from ..situations import BAD_ANSWER_GROUPS, SituationGroup
from ..turn import Game
from .blame import blame, intricacy, narrowed, without_usual_first_maps, working_stages
from .compare import Observation, compare
from .milestones import milestone_of, milestones_seen
from .survey import Survey


class Judgement(NamedTuple):
    """What the games show. A rule that has neither passed nor failed is not checked."""

    passed: set[RuleId]
    faults: dict[RuleId, Observation]  # This is each failed rule's first fault to fix.
    milestones: set[Milestone]  # These were seen to work.


def judge(games: Sequence[Game], seen: SituationGroup) -> Judgement:
    """Judge these games, which reached every situation of the groups in `seen`."""
    observations = [observed for game in games for observed in compare(game)]
    observations = narrowed(without_usual_first_maps(observations))
    observations += Survey(games).observations()
    faults = [observed for observed in observations if observed.symptom]
    kept = {observed.rule for observed in observations if not observed.symptom}
    kept.add(RuleId.EXACT_TEXT)  # Only a note can break it.
    # A fault that another explains is not reported, but its rule has not passed either.
    kept -= {fault.rule for fault in faults if fault.turn.is_clean}
    # To refuse a bad answer proves nothing at a question that takes no good one.
    for stage in BAD_ANSWER_GROUPS.keys() - working_stages(games):
        seen &= ~BAD_ANSWER_GROUPS[stage]

    blamed = sorted(
        blame(faults, games), key=lambda fault: (milestone_of(fault), intricacy(fault))
    )
    simplest: dict[RuleId, Observation] = {}
    for fault in blamed:
        simplest.setdefault(fault.rule, fault)
    passed = {rule for rule in kept if NEEDS[rule] in seen}
    return Judgement(passed, simplest, milestones_seen(observations))
