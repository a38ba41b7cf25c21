"""What a check found, as plain data."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from ..terminal.text import Text


@dataclass(frozen=True, eq=False)
class Rule:
    """The id is public, and never changes."""

    id: str
    description: Text


class Grade(Enum):
    PASSED = "passed"
    FAILED = "failed"
    NOT_CHECKED = "not_checked"


class Exchange(NamedTuple):
    printed: Sequence[str]
    answer: str


class Evidence(NamedTuple):
    """A game up to the reply in question. The program's text in it is safe to show."""

    answers: Sequence[str] = ()
    expected: Sequence[str] = ()
    actual: Sequence[str] = ()
    bridge: str = ""  # A "?" is a step that the game never showed.
    exchanges: Sequence[Exchange] = ()
    ending: Text | None = None  # What followed the actual lines, if it was odd.
    stderr: Sequence[str] = ()
    cause: Text | None = None
    tests: Sequence[str] = ()  # The public tests that fail. The rest is of the first.
    is_repeat: bool = False  # Its cause names another failure, which shows it all.


class Place(NamedTuple):
    file: str
    line: int
    message: Text


class RuleResult(NamedTuple):
    rule: Rule
    grade: Grade
    evidence: Evidence | None = None
    places: Sequence[Place] = ()


class Note(NamedTuple):
    """A difference that fails only under --strict."""

    id: str
    message: Text
    evidence: Evidence = Evidence()
    quote: str = ""
    places: Sequence[Place] = ()


class Obstacle(NamedTuple):
    """Why something could not be checked, and what to try."""

    id: str
    remedy: Text
    actual: Sequence[str] = ()
    stderr: Sequence[str] = ()


class Stopped(Exception):
    """Carries an obstacle out of the work that it stops."""

    def __init__(self, obstacle: Obstacle) -> None:
        super().__init__(obstacle.id)
        self.obstacle = obstacle


class Verdict(Enum):
    """From the best to the worst, with the exit code of each."""

    PASS = 0
    ERROR = 2
    FAIL = 1


class Tool(NamedTuple):
    name: str  # With its version.
    path: str


class Report(NamedTuple):
    results: Sequence[RuleResult] = ()
    notes: Sequence[Note] = ()
    obstacles: Sequence[Obstacle] = ()
    folder: str | None = None
    language: str | None = None
    tools: Sequence[Tool] = ()  # What built and ran the project.

    @staticmethod
    def unchecked(rules: Sequence[Rule], obstacle: Obstacle) -> "Report":
        results = [RuleResult(rule, Grade.NOT_CHECKED) for rule in rules]
        return Report(results, obstacles=[obstacle])

    @property
    def verdict(self) -> Verdict:
        if self.having(Grade.FAILED):
            return Verdict.FAIL
        if self.obstacles:
            return Verdict.ERROR
        return Verdict.PASS

    def having(self, grade: Grade) -> list[RuleResult]:
        return [result for result in self.results if result.grade is grade]

    def joined(self, other: "Report") -> "Report":
        return self._replace(
            results=[*self.results, *other.results],
            notes=[*self.notes, *other.notes],
            obstacles=[*self.obstacles, *other.obstacles],
            tools=[*self.tools, *other.tools],
        )
