"""Whether a bad answer is to blame for what went wrong after it."""

from collections.abc import Iterator

from ..talking.turn import Scene, Turn
from . import causes
from .finding import Finding
from .ledger import Ledger, Status
from .rules import REFUSAL_RULES, Rule

_ABOUT_BAD_ANSWERS = {
    *REFUSAL_RULES.values(),
    Rule.ERROR_LINE,
    Rule.ERROR_RECOVERY,
    Rule.ATTEMPTS,
    Rule.ENDLESS_OUTPUT,
}
_STOPPAGES = {causes.CRASHED, causes.ENDED, causes.SILENT, causes.REFUSED}


def blame(findings: list[Finding], ledger: Ledger) -> Iterator[Finding]:
    """A rule that held in clean games, and breaks after a bad answer, broke by it."""
    for finding in findings:
        if not finding.turn.due.bad_answers or finding.rule in _ABOUT_BAD_ANSWERS:
            yield finding
            continue
        if finding.cause and ledger.status(finding.rule) is Status.PASSED:
            yield _fault_of_bad_answer(finding)
            return
        yield from _recovered(finding.turn)


def _fault_of_bad_answer(finding: Finding) -> Finding:
    turn = finding.turn
    at_once = turn.before.just_refused and not turn.reply.has_result
    if at_once and finding.cause in _STOPPAGES and not turn.has_moved:
        return Finding(Rule.ERROR_RECOVERY, turn, causes.STOPS_AT_BAD_ANSWER)
    return Finding(Rule.ERROR_STATE, turn, causes.BAD_ANSWER_LINGERS)


def _recovered(turn: Turn) -> Iterator[Finding]:
    went_on = turn.after or turn.reply.has_result
    if turn.before.just_refused and turn.scene is not Scene.BAD_ANSWER and went_on:
        yield Finding(Rule.ERROR_RECOVERY, turn, case=turn.before.cue)
        yield Finding(Rule.ERROR_STATE, turn, case=turn.before.cue)
