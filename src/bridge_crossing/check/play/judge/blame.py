"""One fault, one finding: all that explains a finding by another is decided here.

`blame` applies these steps, in this order:

1. If a retry does not start afresh, what goes wrong after one says nothing new.
2. At a question where no answer works, a bad one that fares no worse says nothing.
3. What is right in a game of good answers, and wrong in the same situation after a
   bad one, is the bad answer's doing. What is wrong without one is not.
4. A finding gives way to one that its rule's record names, or that it is an
   effect of.
5. Of each rule's findings, the plainest stands for the rest.
"""

from collections.abc import Hashable, Iterator

from .. import rules
from ..contract import PLAINLY_BAD, Stage
from ..rules import PlayRule
from ..talk.turn import Game, Scene, Turn
from . import refusal_causes
from .finding import Finding, Symptom

_NAME_THE_FAULT_ANYWAY = (rules.ATTEMPTS, rules.ENDLESS_OUTPUT)
_STOPPAGES = (Symptom.CRASHED, Symptom.ENDED, Symptom.SILENT, Symptom.REFUSED)


def blame(findings: list[Finding], games: list[Game]) -> dict[PlayRule, Finding]:
    if not findings:
        return {}
    findings = _without_echoes_of_a_retry(findings)
    findings = _without_unheeded(findings, games)
    findings = list(_with_bad_answers_blamed(findings, games))
    return _plainest(_without_explained(findings))


def _without_echoes_of_a_retry(findings: list[Finding]) -> list[Finding]:
    clean = (one for one in findings if not one.turn.due.bad_answers)
    if not any(one.rule is rules.RETRY_RESET for one in clean):
        return findings
    return [one for one in findings if not _may_be_an_echo(one)]


def _may_be_an_echo(finding: Finding) -> bool:
    turn, is_own = finding.turn, finding.rule in (rules.RETRY_RESET, rules.ATTEMPTS)
    return (
        turn.before.attempts > 1 and turn.scene is not Scene.BAD_ANSWER and not is_own
    )


def _without_unheeded(findings: list[Finding], games: list[Game]) -> list[Finding]:
    good = [turn for game in games for turn in game if not turn.due.just_refused]
    working = {t.before.stage for t in good if t.after or t.scene is Scene.QUIT}
    futile = {_reaction(turn) for turn in good if turn.before.stage not in working}
    return [one for one in findings if not _is_unheeded(one.turn, futile)]


def _is_unheeded(turn: Turn, futile: set[Hashable]) -> bool:
    return turn.due.just_refused and _reaction(turn) in futile


def _reaction(turn: Turn) -> Hashable:
    return turn.before.stage, frozenset(turn.reply.kinds)


class _GoodGames:
    """What games without a bad answer have shown, to compare the others with."""

    def __init__(self, findings: list[Finding], games: list[Game]) -> None:
        clean = [one for one in findings if not one.turn.due.bad_answers]
        turns = (turn for game in games for turn in game if not turn.due.bad_answers)
        stops = (one.turn for one in clean if not one.turn.after)
        self._seen = set(map(_setting, turns))
        self._wrong = {_setting(turn) for turn in stops if not turn.reply.is_final}
        self._broken = {one.rule for one in clean}
        self._symptoms = {(one.rule.id, one.symptom) for one in clean}

    def blame(self, findings: list[Finding]) -> Iterator[Finding]:
        """Take one game's. Once a bad answer has spoilt it, the rest says nothing."""
        for finding in filter(self._is_telling, findings):
            if self._is_new(finding) and _setting(finding.turn) in self._seen:
                yield _fault_of_bad_answer(finding)
                return
            yield finding

    def _is_new(self, finding: Finding) -> bool:
        return _follows_bad_answer(finding) and finding.rule not in self._broken

    def _is_telling(self, finding: Finding) -> bool:
        is_known = _is_explained(finding, self._symptoms)
        is_wrong_anyway = is_known or _setting(finding.turn) in self._wrong
        return not (_follows_bad_answer(finding) and is_wrong_anyway)


def _with_bad_answers_blamed(
    findings: list[Finding], games: list[Game]
) -> Iterator[Finding]:
    good_games = _GoodGames(findings, games)
    for game in games:
        place = {turn: number for number, turn in enumerate(game)}
        own = [one for one in findings if one.turn in place]
        yield from good_games.blame(sorted(own, key=lambda one: place[one.turn]))


def _follows_bad_answer(finding: Finding) -> bool:
    due = finding.turn.due
    follows = due.bad_answers > 0 and not due.just_refused
    return follows and finding.rule not in _NAME_THE_FAULT_ANYWAY


def _setting(turn: Turn) -> Hashable:
    """What makes two turns the same situation, their bad answers aside."""
    before = turn.before
    is_last = turn.due.on_last_step or before.on_last_step
    answer = turn.answer in ("R", "Q") and turn.answer
    ends_at_once = turn.due.stage is Stage.OVER and before.attempts == 1
    return before.stage, answer, turn.due.fallen, is_last, ends_at_once


def _fault_of_bad_answer(finding: Finding) -> Finding:
    turn = finding.turn
    at_once = turn.before.just_refused and not turn.has_moved and not turn.after
    if at_once and finding.symptom in _STOPPAGES and not turn.reply.has_result:
        cause = refusal_causes.of_no_recovery(turn)
        return finding._replace(rule=rules.ERROR_RECOVERY, cause=cause)
    return finding._replace(rule=rules.ERROR_STATE, cause=refusal_causes.LINGERS)


def _without_explained(findings: list[Finding]) -> list[Finding]:
    seen = {(one.rule.id, one.symptom) for one in findings}
    return [one for one in findings if not _is_explained(one, seen)]


def _is_explained(finding: Finding, seen: set[tuple[str, Symptom]]) -> bool:
    rule, symptom = finding.rule, finding.symptom
    if any((general, symptom) in seen for general in rule.special_case_of):
        return True
    if any(failed in rule.follows_from for failed, _ in seen):
        return True
    return _is_a_later_effect(finding, seen)


def _is_a_later_effect(finding: Finding, seen: set[tuple[str, Symptom]]) -> bool:
    """An early result is missed at the end, and a spoilt state may end in a crash."""
    if finding.rule is rules.ERROR_RECOVERY and not finding.turn.due.just_refused:
        return any(failed == rules.ERROR_STATE.id for failed, _ in seen)
    is_missed = finding.turn.scene is Scene.QUIT and finding.symptom is Symptom.ENDED
    return is_missed and (rules.RESULT_ONCE.id, Symptom.RESULT) in seen


def _plainest(findings: list[Finding]) -> dict[PlayRule, Finding]:
    chosen: dict[PlayRule, Finding] = {}
    for finding in sorted(findings, key=intricacy):
        chosen.setdefault(finding.rule, finding)
    return chosen


def intricacy(finding: Finding) -> tuple[bool, int, int, int]:
    """An unusual bad answer is shown only if a plain one does not show the fault."""
    turn, due = finding.turn, finding.turn.due
    is_unusual = due.just_refused and turn.answer != PLAINLY_BAD
    if turn.before.just_refused and not due.just_refused:
        is_unusual = due.answers[-2] != PLAINLY_BAD
    return is_unusual, due.bad_answers, max(due.length, 3), len(due.answers)
