"""Says which milestone a fault belongs to, and whether that part is written at all."""

from collections.abc import Sequence

from ...process.protocol import DRAWS, NO_BRIDGE
from ...results.ids import RuleId
from ...results.records import Milestone
from ..contract import LineKind, Stage
from ..lines import kind_of
from ..turn import Game, Turn, TurnKind
from .compare import Observation, Symptom

_MILESTONE_OF_RULE = {
    RuleId.RANDOM_BRIDGE: Milestone.BRIDGE,
    RuleId.BRIDGE_NUMBERS: Milestone.BRIDGE,
    RuleId.ONE_SAFE_PANEL: Milestone.MOVE,
    RuleId.ATTEMPTS: Milestone.ATTEMPTS,
    RuleId.EXIT: Milestone.ATTEMPTS,
}
# A program that never prints such a line in any game has not begun that milestone.
_TELLING_LINES = {
    Milestone.LENGTH: {LineKind.GREETING, LineKind.ASK_LENGTH},
    Milestone.MOVE: {LineKind.ASK_MOVE, LineKind.ROW},
    Milestone.CROSSING: {LineKind.OUTCOME},
    Milestone.RETRY: {LineKind.ASK_RETRY},
    Milestone.BAD_ANSWERS: {LineKind.ERROR},
}
# A milestone has been seen to work once some turn has kept each of these rules.
_WITNESSES = {
    Milestone.LENGTH: {RuleId.GREETING, RuleId.LENGTH_QUESTION},
    Milestone.BRIDGE: {RuleId.RANDOM_BRIDGE},
    Milestone.MOVE: {RuleId.MAP},
    Milestone.CROSSING: {RuleId.WIN},
    Milestone.RETRY: {RuleId.RETRY_RESET, RuleId.QUIT},
    Milestone.ATTEMPTS: {RuleId.RETRY_RESET, RuleId.ATTEMPTS, RuleId.EXIT},
    Milestone.BAD_ANSWERS: {RuleId.BAD_COMMAND, RuleId.ERROR_STATE, RuleId.RETRY},
    Milestone.ACCEPTANCE: {RuleId.WIN, RuleId.QUIT},
}


def milestone_of(fault: Observation) -> Milestone:
    """Return a fault's milestone, going by its rule or by how far its game got."""
    rule, symptom, turn = fault
    if not turn.is_clean:
        return Milestone.BAD_ANSWERS
    if rule in _MILESTONE_OF_RULE:
        return _MILESTONE_OF_RULE[rule]
    if turn.kind is TurnKind.START:
        return Milestone.LENGTH
    if turn.kind is TurnKind.LENGTH:
        if symptom is Symptom.REFUSED:
            return Milestone.LENGTH
        return Milestone.BRIDGE if turn.reply.marked(NO_BRIDGE) else Milestone.MOVE
    # A move's map comes one milestone before whatever follows that map.
    is_about_the_map = rule in (RuleId.MOVE, RuleId.MAP)
    is_after_a_fall = turn.stage is Stage.COMMAND or turn.before.attempts > 1
    if is_after_a_fall or (turn.due.fallen and not is_about_the_map):
        return Milestone.RETRY
    is_first_map = is_about_the_map and not turn.before.path
    return Milestone.MOVE if is_first_map else Milestone.CROSSING


def milestones_seen(observations: Sequence[Observation]) -> set[Milestone]:
    """Return the milestones that were seen to work, and never to go wrong.

    A fault that another one explains is not reported, but it counts here.
    """
    kept = {observed.rule for observed in observations if not observed.symptom}
    seen = {milestone for milestone, rules in _WITNESSES.items() if rules <= kept}
    if any(_draws_a_bridge(observed.turn) for observed in observations):
        seen.add(Milestone.BRIDGE)
    return seen - {
        milestone_of(observed)
        for observed in observations
        if observed.symptom and observed.turn.is_clean
    }


def _draws_a_bridge(turn: Turn) -> bool:
    """Whether the program draws for every step, as soon as it has the length."""
    draws = sum(mark.word == DRAWS for mark in turn.reply.marks)
    return turn.kind is TurnKind.LENGTH and draws >= turn.due.length


def is_unwritten(fault: Observation, games: Sequence[Game]) -> bool:
    """Whether the program lacks this fault's milestone, rather than has it wrong."""
    due = fault.turn.due
    is_midway = due.stage is not Stage.OVER and not due.bad_answers
    if fault.symptom is Symptom.ENDED and is_midway:
        return True
    if fault.rule is RuleId.GREETING and LineKind.OTHER in fault.turn.reply.kinds:
        return False  # That line may be the greeting, in other words.
    lacking = _TELLING_LINES.get(milestone_of(fault), set()).difference(
        *(turn.reply.kinds for game in games for turn in game.turns)
    )
    return not lacking.isdisjoint(map(kind_of, fault.turn.expected))
