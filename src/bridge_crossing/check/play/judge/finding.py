"""What one turn shows of one rule."""

from enum import Enum, auto
from typing import NamedTuple

from ....terminal.text import Text
from ..contract import Kind
from ..rules import PlayRule
from ..talk.reply import Ending, Reply
from ..talk.turn import Turn


class Symptom(Enum):
    """How a rule was broken."""

    CRASHED = auto()
    ENDED = auto()
    SILENT = auto()
    REFUSED = auto()
    RESULT = auto()  # A result came, where none was due.
    QUESTION = auto()  # So did a question.
    MISSING = auto()
    WRONG = auto()
    UNSEEN_FALL = auto()  # It took a safe step for a fall.


class Held(NamedTuple):
    rule: PlayRule
    turn: Turn


class Finding(NamedTuple):
    rule: PlayRule
    turn: Turn
    symptom: Symptom
    cause: Text | None = None


Observation = Held | Finding


def unless(held: object, finding: Finding) -> Observation:
    if held:
        return Held(finding.rule, finding.turn)
    return finding


def symptom_of(reply: Reply) -> Symptom:
    """What happened in place of what was due."""
    signs = {
        Symptom.RESULT: reply.has_result,
        Symptom.CRASHED: reply.exit_code,
        Symptom.REFUSED: Kind.ERROR in reply.kinds,
        Symptom.ENDED: reply.ending in (Ending.EXIT, Ending.LEFT_OPEN),
        Symptom.QUESTION: reply.question,
    }
    return next((symptom for symptom, seen in signs.items() if seen), Symptom.SILENT)
