"""One game's findings, with each fault blamed on one rule only."""

from collections.abc import Iterator

from ..contract import Kind
from ..talking.reply import Ending
from ..talking.turn import Scene, Turn
from . import causes
from .finding import Finding
from .play import judge_play
from .refusal import judge_refusal
from .retries import judge_retries
from .rules import Rule


def review(game: list[Turn]) -> list[Finding]:
    """Return the findings in the order of their turns."""
    last = game[-1]
    if last.reply.ending is Ending.FLOOD and not last.reply.input_closed:
        start = _start_of_flood(game)
        flood = Finding(Rule.ENDLESS_OUTPUT, game[start], causes.FLOOD)
        return [*_findings(game[:start]), flood]
    return [*_findings(game), Finding(Rule.ENDLESS_OUTPUT, last)]


def _start_of_flood(game: list[Turn]) -> int:
    """A flood of errors and questions passes for replies, until a good answer."""
    flood = {line.text for line in game[-1].reply.lines}
    start = len(game) - 1
    while start > 1 and all(line.text in flood for line in game[start - 1].reply.lines):
        start -= 1
    return start


def _findings(game: list[Turn]) -> list[Finding]:
    heard = [turn for turn in game if _was_heard_out(turn)]
    findings = [*_greeting(heard), *judge_retries(heard)]
    findings += [finding for turn in heard for finding in _judge(turn)]
    findings.sort(key=lambda finding: len(finding.turn.due.answers))
    return _without_echoes_of_a_bad_reset(findings)


def _was_heard_out(turn: Turn) -> bool:
    return turn.reply.ending is not Ending.KNOWN_HANG or turn.reply.input_closed


def _judge(turn: Turn) -> Iterator[Finding]:
    if turn.scene is Scene.BAD_ANSWER:
        return judge_refusal(turn)
    return judge_play(turn)


def _greeting(game: list[Turn]) -> Iterator[Finding]:
    # In Node, a question asked on loading comes out ahead of the greeting.
    greeted = any(Kind.GREETING in turn.reply.kinds for turn in game[:2])
    if greeted or (len(game) > 1 and not game[1].due.bad_answers):
        yield Finding(Rule.GREETING, game[0]).unless(greeted, causes.NO_GREETING)


def _without_echoes_of_a_bad_reset(findings: list[Finding]) -> list[Finding]:
    """If a retry does not start afresh, what goes wrong after one says nothing new."""
    resets = [one for one in findings if one.rule is Rule.RETRY_RESET and one.cause]
    if not resets:
        return findings
    sound = [one for one in findings if not _may_be_an_echo(one)]
    return [*(one for one in sound if one.rule is not Rule.SAME_BRIDGE), resets[0]]


def _may_be_an_echo(finding: Finding) -> bool:
    follows_retry = finding.turn.before.attempts > 1
    return bool(finding.cause) and follows_retry and finding.rule is not Rule.ATTEMPTS
