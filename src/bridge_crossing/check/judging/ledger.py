"""What is known of each rule, over all the games so far."""

from collections import defaultdict
from enum import Enum

from . import causes
from .finding import Finding
from .notes import Note
from .rules import CASES, Rule


class Status(Enum):
    PASSED = "passed"
    FAILED = "failed"
    NOT_CHECKED = "not_checked"


# A special case that fails just as a more general rule did is the same fault.
_MORE_GENERAL = {
    Rule.WIN: (Rule.QUIT, Rule.MAP),
    Rule.RETRY: (Rule.MOVE_QUESTION,),
    Rule.RETRY_AGAIN: (Rule.RETRY, Rule.RETRY_QUESTION),
    Rule.RESULT_MAP: (Rule.MAP,),
    Rule.LAST_STEP_FALL: (
        Rule.RETRY_QUESTION,
        Rule.RETRY,
        Rule.RETRY_AGAIN,
        Rule.QUIT,
        Rule.OUTCOME,
    ),
}
# A result that came too early is missed at the end; so is a map that is never drawn.
_FOLLOWS_FROM = {causes.NO_RESULT: Rule.RESULT_ONCE, causes.NO_RESULT_MAP: Rule.MOVE}


class Ledger:
    def __init__(self, strict: bool = False) -> None:
        self.rules = [rule for rule in Rule if strict or rule is not Rule.EXACT_TEXT]
        self._held: dict[Rule, set[object]] = defaultdict(set)
        self._failures: dict[Rule, Finding] = {}
        self._obscured: set[Rule] = set()  # Broken by a fault that is reported already.
        self._notes: dict[object, Note] = {}

    @property
    def failures(self) -> list[Finding]:
        return [self._failures[rule] for rule in self.rules if rule in self._failures]

    @property
    def notes(self) -> list[Note]:
        return list(self._notes.values())

    def record(self, finding: Finding) -> None:
        if finding.cause is None:
            self._held[finding.rule].add(finding.case)
            return
        if self._is_explained(finding):
            self._obscured.add(finding.rule)
            return
        known = self._failures.get(finding.rule, finding)
        self._failures[finding.rule] = min(known, finding, key=_size_of_game)

    def note(self, note: Note) -> None:
        self._notes.setdefault(note.topic, note)

    def status(self, rule: Rule) -> Status:
        if rule in self._failures:
            return Status.FAILED
        held = self._held[rule].issuperset(CASES.get(rule, [None]))
        if held and rule not in self._obscured:
            return Status.PASSED
        return Status.NOT_CHECKED

    def failed(self, *rules: Rule) -> bool:
        return any(rule in self._failures for rule in rules)

    def _is_explained(self, finding: Finding) -> bool:
        general = _MORE_GENERAL.get(finding.rule, ())
        known = {one.cause for one in self.failures if one.rule in general}
        source = finding.cause and _FOLLOWS_FROM.get(finding.cause)
        return finding.cause in known or source in self._failures


def _size_of_game(finding: Finding) -> tuple[int, int]:
    return len(finding.turn.due.answers), finding.turn.due.length
