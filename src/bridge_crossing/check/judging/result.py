"""The rules of the result, and of the exit that follows it."""

import re
from collections.abc import Iterator

from ...terminal.text import Text
from .. import contract
from ..contract import SENTENCES, Kind
from ..talking.reply import Ending, Reply
from ..talking.turn import Turn
from . import causes
from .finding import Finding, trouble
from .rules import Rule

_EXACT = {
    Kind.HEADING: f".*{SENTENCES[Kind.HEADING]}.*",
    Kind.OUTCOME: contract.OUTCOME.format("(성공|실패)"),
    Kind.ATTEMPTS: contract.ATTEMPTS.format(r"-?[0-9]+"),
}
_EXIT_CAUSES = {Ending.TIMEOUT: causes.RUNS_ON, Ending.FLOOD: causes.FLOOD}


def judge_ending(ending: Finding) -> Iterator[Finding]:
    """Judge a turn that should end the game. `ending` names the rule that says so."""
    reply = ending.turn.reply
    if not reply.has_result:
        yield ending._replace(cause=_in_place_of_result(reply))
        return
    yield ending.unless(reply.is_final, causes.ASKS_AFTER_RESULT)
    yield from judge_result(ending.turn)


def judge_result(turn: Turn) -> Iterator[Finding]:
    if _broke_off(turn.reply):
        yield Finding(Rule.RESULT_TEXT, turn, causes.CRASHED)
        return
    for judge in (_once, _map, _wording, _outcome, _attempts, _exit):
        yield from judge(turn)


def _in_place_of_result(reply: Reply) -> Text:
    cause = trouble(reply)
    if cause == causes.ENDED:
        return causes.NO_RESULT
    return cause


def _broke_off(reply: Reply) -> bool:
    return bool(reply.status) and reply.is_final and Kind.ATTEMPTS not in reply.kinds


def _once(turn: Turn) -> Iterator[Finding]:
    most = max(turn.reply.kinds.count(kind) for kind in contract.RESULT)
    yield Finding(Rule.RESULT_ONCE, turn).unless(most == 1, causes.REPEATED_RESULT)


def _map(turn: Turn) -> Iterator[Finding]:
    below = turn.reply.since([Kind.HEADING])
    if Kind.ROW in below.kinds:
        repeated = tuple(below.texts(Kind.ROW)[:2]) == turn.due.last_map
        held = repeated or below.shows(turn.due.rows)
        yield Finding(Rule.RESULT_MAP, turn).unless(held, causes.WRONG_MAP)
    if below.kinds and Kind.ROW not in below.kinds:
        yield Finding(Rule.RESULT_MAP, turn, causes.NO_RESULT_MAP)


def _wording(turn: Turn) -> Iterator[Finding]:
    held = all(
        any(re.fullmatch(pattern, text) for text in turn.reply.texts(kind))
        for kind, pattern in _EXACT.items()
    )
    yield Finding(Rule.RESULT_TEXT, turn).unless(held, causes.WRONG_WORDING)


def _outcome(turn: Turn) -> Iterator[Finding]:
    due = contract.OUTCOME_IF_FALLEN[turn.due.fallen]
    said = _values(turn, Kind.OUTCOME, r"(성공|실패)(?!\s*여부)")
    if due in said:
        yield Finding(Rule.OUTCOME, turn, case=due)
    if said and due not in said:
        on_last_step = turn.due.fallen and turn.due.on_last_step
        rule = {True: Rule.LAST_STEP_FALL, False: Rule.OUTCOME}[on_last_step]
        yield Finding(rule, turn, causes.WRONG_OUTCOME)


def _attempts(turn: Turn) -> Iterator[Finding]:
    if said := _values(turn, Kind.ATTEMPTS, "-?[0-9]+"):
        case = {1: "first"}.get(turn.due.attempts, "later")
        finding = Finding(Rule.ATTEMPTS, turn, case=case)
        yield finding.unless(str(turn.due.attempts) in said, causes.WRONG_ATTEMPTS)


def _values(turn: Turn, kind: Kind, pattern: str) -> list[str]:
    return re.findall(pattern, "\n".join(turn.reply.texts(kind)))


def _exit(turn: Turn) -> Iterator[Finding]:
    reply = turn.reply
    if reply.is_final and reply.ending is not Ending.KNOWN_HANG:
        cause = _EXIT_CAUSES.get(reply.ending, causes.CRASHED)
        yield Finding(Rule.EXIT, turn).unless(reply.status == 0, cause)
