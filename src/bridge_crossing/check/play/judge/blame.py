"""One fault, one finding: all that explains a finding by another is decided here.

`narrowed` first gives what happens at a last step or a later retry to those rules.
`blame` then applies these steps, in this order:

1. If a retry does not start afresh, what goes wrong after one says nothing new.
2. At a question where no answer works, a bad one that fares no worse says nothing.
3. What is right in a game of good answers, and wrong in the same situation after a
   bad one, is the bad answer's doing. What is wrong without one is not.
4. A finding gives way to one that its rule's record names, or that it is an
   effect of.

Of each rule's faults that are left, the least in `intricacy` stands for the rest.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .. import rules
from ..contract import PLAINLY_BAD, LineKind, Stage
from ..turn import Game, Turn, TurnKind
from .compare import STOPPAGES, Observation, Symptom

_NAME_THE_FAULT_ANYWAY = (rules.ATTEMPTS, rules.ENDLESS_OUTPUT)
_AT_A_FALL = (rules.RETRY_QUESTION, rules.RETRY, rules.QUIT, rules.OUTCOME)


class _Setting(NamedTuple):
    """What makes two turns the same situation, their bad answers aside."""

    stage: Stage
    command: str
    has_fallen: bool
    is_on_last_step: bool
    ends_first_attempt: bool

    @staticmethod
    def of(turn: Turn) -> "_Setting":
        before, due = turn.before, turn.due
        command = turn.answer if turn.answer in ("R", "Q") else ""
        is_last = due.on_last_step or before.on_last_step
        ends_at_once = due.stage is Stage.OVER and before.attempts == 1
        return _Setting(before.stage, command, due.fallen, is_last, ends_at_once)


class _Reaction(NamedTuple):
    stage: Stage
    kinds: frozenset[LineKind]

    @staticmethod
    def of(turn: Turn) -> "_Reaction":
        return _Reaction(turn.before.stage, frozenset(turn.reply.kinds))


def narrowed(finding: Observation) -> Observation:
    if finding.rule not in _AT_A_FALL:
        return finding
    fall = finding.turn.before if finding.rule is rules.RETRY else finding.turn.due
    if fall.fallen and fall.on_last_step:
        return finding._replace(rule=rules.LAST_STEP_FALL)
    if fall.attempts > 1 and finding.rule in (rules.RETRY_QUESTION, rules.RETRY):
        return finding._replace(rule=rules.RETRY_AGAIN)
    return finding


def blame(faults: list[Observation], games: Sequence[Game]) -> list[Observation]:
    if not faults:
        return []
    if any(f.rule is rules.RETRY_RESET and not f.turn.due.bad_answers for f in faults):
        faults = [one for one in faults if not _may_echo_a_retry(one)]

    good = [t for game in games for t in game.turns if not t.due.just_refused]
    working = working_stages(games)
    if Stage.LENGTH not in working:
        faults = list(map(_with_missing_move_question, faults))
    futile = {_Reaction.of(turn) for turn in good if turn.before.stage not in working}
    faults = [
        one
        for one in faults
        if not (one.turn.due.just_refused and _Reaction.of(one.turn) in futile)
    ]

    faults = list(_with_bad_answers_blamed(faults, games))

    symptoms = _symptoms(faults)
    if rules.ERROR_STATE.id in symptoms:
        faults = list(map(_with_crash_as_spoilt_state, faults))
    return [one for one in faults if not _is_explained(one, symptoms)]


def working_stages(games: Sequence[Game]) -> set[Stage]:
    """Those at which some good answer was taken."""
    good = (t for game in games for t in game.turns if not t.due.just_refused)
    return {t.before.stage for t in good if t.after or t.kind is TurnKind.QUIT}


def intricacy(finding: Observation) -> tuple[bool, int, int, int]:
    """An unusual bad answer is shown only if a plain one does not show the fault."""
    turn, due = finding.turn, finding.turn.due
    is_unusual = due.just_refused and turn.answer != PLAINLY_BAD
    if turn.before.just_refused and not due.just_refused:
        is_unusual = due.answers[-2] != PLAINLY_BAD
    return is_unusual, due.bad_answers, max(due.length, 3), len(due.answers)


def _with_missing_move_question(fault: Observation) -> Observation:
    """A program that quietly ends after every length has not refused any of them."""
    if fault.rule is rules.VALID_LENGTH and fault.symptom is Symptom.ENDED:
        return fault._replace(rule=rules.MOVE_QUESTION)
    return fault


def _may_echo_a_retry(fault: Observation) -> bool:
    is_own = fault.rule in (rules.RETRY_RESET, rules.ATTEMPTS)
    is_later = fault.turn.before.attempts > 1
    return is_later and fault.turn.kind is not TurnKind.BAD_ANSWER and not is_own


def _with_bad_answers_blamed(
    faults: list[Observation], games: Sequence[Game]
) -> Iterator[Observation]:
    clean = [one for one in faults if not one.turn.due.bad_answers]
    symptoms = _symptoms(clean)
    seen = {_Setting.of(t) for g in games for t in g.turns if not t.due.bad_answers}
    stops = (one.turn for one in clean if not one.turn.after)
    wrong = {_Setting.of(turn) for turn in stops if not turn.reply.is_final}
    for game in games:
        own = (one for one in faults if one.game is game)
        for fault in sorted(own, key=lambda one: len(one.turn.due.answers)):
            turn, setting = fault.turn, _Setting.of(fault.turn)
            follows_bad_answer = turn.due.bad_answers and not turn.due.just_refused
            if not follows_bad_answer or fault.rule in _NAME_THE_FAULT_ANYWAY:
                yield fault
            elif _is_explained(fault, symptoms) or setting in wrong:
                continue
            elif fault.rule.id in symptoms or setting not in seen:
                yield fault
            else:
                at_once = turn.before.just_refused and not (
                    turn.has_moved or turn.after
                )
                stopped = fault.symptom in STOPPAGES and not turn.reply.has_result
                rule = (
                    rules.ERROR_RECOVERY if at_once and stopped else rules.ERROR_STATE
                )
                yield fault._replace(rule=rule)
                break  # Once a bad answer has spoilt a game, the rest says nothing.


def _with_crash_as_spoilt_state(fault: Observation) -> Observation:
    """At the length question no map shows the state, but a crash does, and sooner."""
    is_later = fault.rule is rules.ERROR_RECOVERY and not fault.turn.due.just_refused
    if is_later and fault.symptom is Symptom.CRASHED:
        return fault._replace(rule=rules.ERROR_STATE)
    return fault


def _symptoms(faults: list[Observation]) -> dict[str, set[Symptom | None]]:
    """By the id of each rule that is broken."""
    symptoms: dict[str, set[Symptom | None]] = {}
    for fault in faults:
        symptoms.setdefault(fault.rule.id, set()).add(fault.symptom)
    return symptoms


def _is_explained(fault: Observation, symptoms: dict[str, set[Symptom | None]]) -> bool:
    rule, symptom, turn, _ = fault
    if any(symptom in symptoms.get(general, ()) for general in rule.special_case_of):
        return True
    if any(earlier in symptoms for earlier in rule.follows_from):
        return True
    # A spoilt state may stop the game, and an early result is missed at the end.
    if rule is rules.ERROR_RECOVERY and not turn.due.just_refused:
        return rules.ERROR_STATE.id in symptoms
    is_missed = turn.kind is TurnKind.QUIT and symptom is Symptom.ENDED
    return is_missed and Symptom.RESULT in symptoms.get(rules.RESULT_ONCE.id, ())
