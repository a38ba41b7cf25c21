"""The rules of the result, and of the exit that follows it."""

import re
from collections.abc import Iterator

from .. import contract, rules
from ..contract import SENTENCES, Kind
from ..rules import PlayRule
from ..talk.reply import Reply
from ..talk.turn import Turn
from . import causes
from .finding import Finding, Observation, Symptom, symptom_of, unless

_EXACT = {
    Kind.HEADING: f".*{SENTENCES[Kind.HEADING]}.*",
    Kind.OUTCOME: contract.OUTCOME.format("(성공|실패)"),
    Kind.ATTEMPTS: contract.ATTEMPTS.format(r"-?[0-9]+"),
}


def judge_ending(rule: PlayRule, turn: Turn) -> Iterator[Observation]:
    """Judge a turn that should end the game, by the rule that says so."""
    if not turn.reply.has_result:
        symptom = symptom_of(turn.reply)
        yield Finding(rule, turn, symptom, causes.of_missing_result(turn, symptom))
        return
    asks_on = Finding(rule, turn, Symptom.QUESTION, causes.ASKS_AFTER_RESULT)
    yield unless(turn.reply.is_final, asks_on)
    yield from judge_result(turn)


def judge_result(turn: Turn) -> Iterator[Observation]:
    if _broke_off(turn.reply):
        yield Finding(rules.RESULT_TEXT, turn, Symptom.CRASHED)
        return
    for judge in (_once, _map, _wording, _outcome, _attempts, _exit):
        yield from judge(turn)


def _broke_off(reply: Reply) -> bool:
    return bool(reply.exit_code) and reply.is_final and Kind.ATTEMPTS not in reply.kinds


def _once(turn: Turn) -> Iterator[Observation]:
    headings = turn.reply.kinds.count(Kind.HEADING)
    outcomes = len(_values(turn, Kind.OUTCOME, "(?m)^.*(성공|실패)$"))
    twice = Finding(rules.RESULT_ONCE, turn, Symptom.WRONG, causes.of_repeat(turn))
    yield unless(max(headings, outcomes) <= 1, twice)


def _map(turn: Turn) -> Iterator[Observation]:
    below = turn.reply.since([Kind.HEADING])
    rows = tuple(below.texts(Kind.ROW)[:2])
    if rows:
        cause = causes.of_map(rows, turn.due)
        wrong = Finding(rules.RESULT_MAP, turn, Symptom.WRONG, cause)
        yield unless(rows == turn.due.last_map or below.shows(turn.due.rows), wrong)
    if below.kinds and not rows:
        yield Finding(rules.RESULT_MAP, turn, Symptom.MISSING)


def _wording(turn: Turn) -> Iterator[Observation]:
    held = all(
        any(re.fullmatch(pattern, text) for text in _result(turn).texts(kind))
        for kind, pattern in _EXACT.items()
    )
    cause = causes.of_wording(_result(turn))
    yield unless(held, Finding(rules.RESULT_TEXT, turn, Symptom.WRONG, cause))


def _outcome(turn: Turn) -> Iterator[Observation]:
    if said := _values(turn, Kind.OUTCOME, r"(성공|실패)(?!\s*여부)"):
        cause = causes.of_outcome(turn.due)
        wrong = Finding(_rule_of_outcome(turn), turn, Symptom.WRONG, cause)
        yield unless(said[0] == turn.due.outcome, wrong)


def _rule_of_outcome(turn: Turn) -> PlayRule:
    if turn.due.fallen and turn.due.on_last_step:
        return rules.LAST_STEP_FALL
    return rules.OUTCOME


def _attempts(turn: Turn) -> Iterator[Observation]:
    if said := _values(turn, Kind.ATTEMPTS, "-?[0-9]{1,18}"):
        cause = causes.of_attempts(int(said[0]), turn.due)
        wrong = Finding(rules.ATTEMPTS, turn, Symptom.WRONG, cause)
        yield unless(said[0] == str(turn.due.attempts), wrong)


def _exit(turn: Turn) -> Iterator[Observation]:
    reply = turn.reply
    if reply.is_final:
        finding = Finding(rules.EXIT, turn, Symptom.WRONG, causes.of_exit(reply))
        yield unless(reply.exit_code == 0, finding)


def _values(turn: Turn, kind: Kind, pattern: str) -> list[str]:
    return re.findall(pattern, "\n".join(_result(turn).texts(kind)))


def _result(turn: Turn) -> Reply:
    """From the heading on, so that no debugging line above it counts."""
    if Kind.HEADING in turn.reply.kinds:
        return turn.reply.since([Kind.HEADING])
    return turn.reply
