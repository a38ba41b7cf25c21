"""What a check found, as plain data."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum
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


class Milestone(IntEnum):
    """The parts of the game, in the order in which a learner builds them."""

    LENGTH = 1
    BRIDGE = 2
    MOVE = 3
    CROSSING = 4
    RETRY = 5
    ATTEMPTS = 6
    BAD_ANSWERS = 7
    ACCEPTANCE = 8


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
    where: Text | None = None  # Which of the learner's lines was at work.
    questions: Text | None = None  # Which of the three questions have this fault.
    milestone: Milestone = Milestone.ACCEPTANCE
    is_unwritten: bool = False  # The milestone's part is missing, rather than wrong.
    order: tuple[int, ...] = ()  # Within a milestone, the simplest game sorts first.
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

    @property
    def was_interrupted(self) -> bool:
        return any(obstacle.id == "interrupted" for obstacle in self.obstacles)

    @property
    def failures(self) -> list[RuleResult]:
        """The failed rules, in the order in which a learner would fix them."""

        def order(result: RuleResult) -> tuple[int, ...]:
            evidence = result.evidence or Evidence()
            # A supplied class that has moved also keeps the tests from compiling.
            is_later = result.rule.id != "supplied-parts"
            return evidence.milestone, is_later, *evidence.order

        return sorted(self.having(Grade.FAILED), key=order)

    @property
    def first_trouble(self) -> RuleResult | Obstacle | None:
        """What to deal with next. Nothing helps while the program cannot be played."""
        in_the_way = [
            o for o in self.obstacles if o.id not in ("unparsed", "not-reached")
        ]
        troubles: list[RuleResult | Obstacle] = [
            *in_the_way,
            *self.failures,
            *self.obstacles,
        ]
        return troubles[0] if troubles else None

    def having(self, grade: Grade) -> list[RuleResult]:
        return [result for result in self.results if result.grade is grade]

    def joined(self, other: "Report") -> "Report":
        return self._replace(
            results=[*self.results, *other.results],
            notes=[*self.notes, *other.notes],
            obstacles=[*self.obstacles, *other.obstacles],
            tools=[*self.tools, *other.tools],
        )
