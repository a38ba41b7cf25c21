"""Keeps one fault for each mistake, by dropping the faults that another one explains.

One mistake often breaks many rules. A program that forgets to empty its map at a retry
also draws every later map wrongly, but only `retry-reset` should fail.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...results.ids import RuleId
from ..contract import PLAINLY_BAD, Stage
from ..turn import Game, Turn, TurnKind
from .compare import STOPPAGES, Observation, Symptom

_RULES_AT_A_FALL = (RuleId.RETRY_QUESTION, RuleId.RETRY, RuleId.QUIT, RuleId.OUTCOME)
# A rule is not reported if one of its more general rules fails with the same symptom.
_MORE_GENERAL = {
    RuleId.RETRY: {RuleId.MOVE_QUESTION},
    RuleId.RETRY_AGAIN: {RuleId.MOVE_QUESTION, RuleId.RETRY, RuleId.RETRY_QUESTION},
    RuleId.LAST_STEP_FALL: {
        RuleId.MOVE_QUESTION,
        RuleId.RETRY_QUESTION,
        RuleId.RETRY,
        RuleId.RETRY_AGAIN,
        RuleId.QUIT,
        RuleId.OUTCOME,
    },
    RuleId.WIN: {RuleId.QUIT, RuleId.MAP},
    RuleId.RESULT_MAP: {RuleId.MOVE, RuleId.MAP},
}
# A rule is not reported if one of the rules that it rests on fails in any way.
_RESTS_ON = {
    RuleId.SAME_BRIDGE: {RuleId.RETRY_RESET},
    RuleId.ONE_SAFE_PANEL: {RuleId.RETRY_RESET},
    RuleId.RANDOM_BRIDGE: {RuleId.ONE_SAFE_PANEL, RuleId.BRIDGE_NUMBERS},
    RuleId.BRIDGE_NUMBERS: {RuleId.ONE_SAFE_PANEL},
}

_Symptoms = dict[RuleId, set[Symptom | None]]
"""The symptoms of each broken rule, by that rule's id."""


class _Setting(NamedTuple):
    """What makes two turns the same situation, apart from bad answers before them."""

    stage: Stage
    command: str
    has_fallen: bool
    is_on_last_step: bool
    ends_first_attempt: bool


def without_usual_first_maps(observations: list[Observation]) -> list[Observation]:
    """Clear a retry whose first map, however wrong, is one that a game starts with."""
    first_maps = {
        (turn.answer, turn.map)
        for _, _, turn in observations
        if turn.has_moved and turn.is_clean and len(turn.due.answers) == 2
    }
    return [
        observed._replace(symptom=None)
        if observed[:2] == (RuleId.RETRY_RESET, Symptom.WRONG)
        and (observed.turn.answer, observed.turn.map) in first_maps
        else observed
        for observed in observations
    ]


def narrowed(observations: list[Observation]) -> list[Observation]:
    """Move what happens at a last step, or at a later retry, to the rules for those.

    If the same fault also shows at an ordinary fall, `blame` drops the narrower one. A
    fault keeps its own rule if no ordinary fall was judged, as after a hang at any R.
    """
    pairs = [(observed, _narrower_rule(observed)) for observed in observations]
    seen_plainly = {observed.rule for observed, narrower in pairs if not narrower}
    return [
        observed._replace(rule=narrower)
        if narrower and observed.rule in seen_plainly
        else observed
        for observed, narrower in pairs
    ]


def _narrower_rule(observed: Observation) -> RuleId | None:
    rule, _, turn = observed
    fall = turn.before if rule is RuleId.RETRY else turn.due
    if rule in _RULES_AT_A_FALL and fall.fallen and fall.on_last_step:
        return RuleId.LAST_STEP_FALL
    if rule in (RuleId.RETRY_QUESTION, RuleId.RETRY) and fall.attempts > 1:
        return RuleId.RETRY_AGAIN
    return None


def blame(faults: list[Observation], games: Sequence[Game]) -> list[Observation]:
    """Return the faults to report, each under the rule that names its mistake."""
    turns = [turn for game in games for turn in game.evidence]
    working = working_stages(games)
    is_never_reset = any(
        fault.rule is RuleId.RETRY_RESET and fault.turn.is_clean for fault in faults
    )
    broken_replies = [
        (turn.stage, set(turn.reply.kinds))
        for turn in turns
        if turn.stage not in working and not turn.is_bad_answer
    ]
    remaining = []
    for fault in faults:
        rule, symptom, turn = fault
        if turn.is_bad_answer:
            # A program that crashes at every move also crashes at a bad one.
            if (turn.stage, set(turn.reply.kinds)) in broken_replies:
                continue
        elif (
            is_never_reset
            and turn.before.attempts > 1
            and rule not in (RuleId.RETRY_RESET, RuleId.ATTEMPTS)
        ):
            continue  # Anything may go wrong after a retry that does not start afresh.
        # A program that quietly ends after every length has not refused any of them.
        if (
            rule is RuleId.VALID_LENGTH
            and symptom is Symptom.ENDED
            and Stage.LENGTH not in working
        ):
            fault = fault._replace(rule=RuleId.MOVE_QUESTION)
        remaining.append(fault)

    faults = list(_with_bad_answers_blamed(remaining, games, turns))
    symptoms = _symptoms_of(faults)
    for index, fault in enumerate(faults):
        # No map shows what a bad length has spoilt, but a crash at the next one does.
        is_late_crash = (
            fault.rule is RuleId.ERROR_RECOVERY
            and fault.symptom is Symptom.CRASHED
            and not fault.turn.is_bad_answer
        )
        if is_late_crash and RuleId.ERROR_STATE in symptoms:
            faults[index] = fault._replace(rule=RuleId.ERROR_STATE)
    return [fault for fault in faults if not _is_explained(fault, symptoms)]


def working_stages(games: Sequence[Game]) -> set[Stage]:
    """Return the stages at which the program has taken some good answer."""
    return {
        turn.stage
        for game in games
        for turn in game.evidence
        if not (turn.reads_without_asking and turn is game.evidence[-1])
        if (turn.next_position and not turn.is_bad_answer) or turn.kind is TurnKind.QUIT
    }


def intricacy(fault: Observation) -> tuple[int, ...]:
    """Rank a fault by how hard its game is to follow. The lowest rank is shown.

    An unusual bad answer, such as `3.5`, is shown only if a plain `a` does no harm.
    """
    turn, due = fault.turn, fault.turn.due
    bad_answer = due.answers[-2] if turn.is_recovery else turn.answer
    is_unusual = (turn.is_recovery or turn.is_bad_answer) and bad_answer != PLAINLY_BAD
    return is_unusual, due.bad_answers, max(due.length, 3), len(due.answers)


def _with_bad_answers_blamed(
    faults: list[Observation], games: Sequence[Game], turns: list[Turn]
) -> Iterator[Observation]:
    """Blame a bad answer for what goes wrong after it, and is right without it.

    If `3 U` draws a right map and `3 a U` a wrong one, the fault is under `error-state`
    and not under `map`. If both maps are wrong, the second says nothing new.
    """
    clean_faults = [fault for fault in faults if fault.turn.is_clean]
    symptoms = _symptoms_of(clean_faults)
    seen_clean = {_setting_of(turn) for turn in turns if turn.is_clean}
    broken_when_clean = {
        _setting_of(fault.turn)
        for fault in clean_faults
        if not (fault.turn.next_position or fault.turn.reply.is_final)
    }
    faults_at = defaultdict(list)
    for fault in faults:
        faults_at[fault.turn].append(fault)
    for game in games:
        for fault in (fault for turn in game.turns for fault in faults_at[turn]):
            rule, symptom, turn = fault
            setting = _setting_of(turn)
            if (
                turn.is_clean
                or turn.is_bad_answer
                or rule in (RuleId.ATTEMPTS, RuleId.ENDLESS_OUTPUT)
            ):
                yield fault
            elif _is_explained(fault, symptoms) or setting in broken_when_clean:
                continue
            elif rule in symptoms or setting not in seen_clean:
                yield fault
            else:
                got_anywhere = (
                    turn.has_moved or turn.next_position or turn.reply.has_result
                )
                has_stopped = (
                    turn.is_recovery and symptom in STOPPAGES and not got_anywhere
                )
                yield fault._replace(
                    rule=RuleId.ERROR_RECOVERY if has_stopped else RuleId.ERROR_STATE
                )
                break  # The rest of a spoilt game shows nothing new.


def _setting_of(turn: Turn) -> _Setting:
    before, due = turn.before, turn.due
    return _Setting(
        turn.stage,
        command=turn.answer if turn.stage is Stage.COMMAND else "",
        has_fallen=due.fallen,
        is_on_last_step=due.on_last_step or before.on_last_step,
        ends_first_attempt=due.stage is Stage.OVER and before.attempts == 1,
    )


def _symptoms_of(faults: list[Observation]) -> _Symptoms:
    symptoms: _Symptoms = defaultdict(set)
    for fault in faults:
        symptoms[fault.rule].add(fault.symptom)
    return symptoms


def _is_explained(fault: Observation, symptoms: _Symptoms) -> bool:
    """Whether a fault of another rule already accounts for this one."""
    rule, symptom, turn = fault
    is_special_case = any(
        symptom in symptoms.get(general, ()) for general in _MORE_GENERAL.get(rule, ())
    )
    if is_special_case or symptoms.keys() & _RESTS_ON.get(rule, ()):
        return True
    if rule is RuleId.ERROR_RECOVERY and not turn.is_bad_answer:
        return RuleId.ERROR_STATE in symptoms  # A spoilt state can stop the game.
    if turn.kind is TurnKind.QUIT and turn.reads_without_asking:
        # The program that reads twice at Q may do so at R too.
        return Symptom.SILENT in symptoms.get(RuleId.RETRY, ())
    # A program that prints its result at the fall has none left to print at Q.
    lacks_result = turn.kind is TurnKind.QUIT and symptom is Symptom.ENDED
    return lacks_result and Symptom.RESULT in symptoms.get(RuleId.RESULT_ONCE, ())
