"""A whole check, from the first launch to the verdict."""

from collections.abc import Callable
from typing import NamedTuple

from .examiner import Examiner
from .judging.judge import Judge
from .judging.ledger import Ledger, Status
from .judging.rules import Rule
from .plan import Plan
from .problems import CannotCheck, Problem
from .rounds import Rounds

EXIT_STATUSES = {"pass": 0, "fail": 1, "error": 2}


class Settings(NamedTuple):
    command: list[str]
    timeout: float


class Verdict(NamedTuple):
    ledger: Ledger
    obstacle: CannotCheck | None = None

    @property
    def name(self) -> str:
        if self.ledger.failures:
            return "fail"
        if self.obstacle:
            return "error"
        return "pass"


Announce = Callable[[list[Rule]], None]
"""Is told of rules as they are settled."""


def check(settings: Settings, ledger: Ledger, announce: Announce) -> Verdict:
    judge = Judge(ledger)
    examiner = Examiner(settings.command, settings.timeout, judge)
    try:
        for settled in Plan(Rounds(examiner, ledger), judge).run():
            announce(settled)
    except CannotCheck as obstacle:
        return Verdict(ledger, obstacle)
    return Verdict(ledger, _unreached(ledger, examiner))


def _unreached(ledger: Ledger, examiner: Examiner) -> CannotCheck | None:
    statuses = set(map(ledger.status, ledger.rules))
    if Status.NOT_CHECKED in statuses and Status.FAILED not in statuses:
        return CannotCheck(Problem.NOT_REACHED, examiner.last_reply)
    return None
