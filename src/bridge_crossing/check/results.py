"""What a check found, as plain data."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum
from typing import NamedTuple

from ..terminal.text import Text

Lines = Sequence[str]


@dataclass(frozen=True, eq=False)
class Rule:
    """One demand on a learner's program. Its id is public, and never changes."""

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


class Evidence(NamedTuple):
    """The game or the test that shows a fault. All its text is safe to print."""

    answers: Lines = ()
    expected: Lines = ()  # The lines that were due after the last answer.
    actual: Lines = ()
    bridge: str = ""  # A "?" is a step that the game never showed.
    lead_up: Lines = ()  # The screen up to the last answer, with "> " before an answer.
    ending: Text | None = None  # What followed the actual lines, such as an exit.
    stderr: Lines = ()
    cause: Text | None = None
    where: Text | None = None  # A sentence that names the line to change.
    questions: Text | None = None  # Which of the three questions have this fault.
    milestone: Milestone = Milestone.ACCEPTANCE
    is_unwritten: bool = False  # The milestone's part is missing, rather than wrong.
    order: tuple[int, ...] = ()  # Within a milestone, the simplest game sorts first.
    tests: Sequence[str] = ()  # The public tests that fail. The first one is shown.
    is_repeat: bool = False  # Another failure already shows the same fault in full.


class SourceFault(NamedTuple):
    """A line of the learner's source, and what is wrong with it."""

    file: str
    line: int
    message: Text
    is_doubtful: bool = False  # Some readings of the exercise allow this line.
    is_fatal: bool = False  # The exercise's own tools cannot compile or load this line.


Faults = Iterator[SourceFault]


class RuleResult(NamedTuple):
    rule: Rule
    grade: Grade
    evidence: Evidence | None = None
    places: Sequence[SourceFault] = ()


class Note(NamedTuple):
    """Something that the report mentions, but that fails only under --strict."""

    id: str
    message: Text
    evidence: Evidence = Evidence()
    quote: str = ""  # The printed line that the note is about, if it is about one.
    places: Sequence[SourceFault] = ()


class Obstacle(NamedTuple):
    """The reason why something could not be checked, and what to try."""

    id: str
    remedy: Text
    actual: Lines = ()
    stderr: Lines = ()


class Stopped(Exception):
    """Raised when an obstacle keeps some part of a check from going on."""

    def __init__(self, obstacle: Obstacle) -> None:
        self.obstacle = obstacle


class Verdict(Enum):
    """A whole check's result, from best to worst. The value is the exit code."""

    PASS = 0
    ERROR = 2
    FAIL = 1


class Tool(NamedTuple):
    """A compiler or a runtime that was used, with a name such as "JDK 17"."""

    name: str
    path: str


class Report(NamedTuple):
    """All that one check found. The report on a command has no folder or language."""

    results: Sequence[RuleResult] = ()
    notes: Sequence[Note] = ()
    obstacles: Sequence[Obstacle] = ()
    folder: str | None = None
    language: str | None = None
    tools: Sequence[Tool] = ()
    started: str | None = None  # The checker has started the project at this file.

    @staticmethod
    def unchecked(rules: Sequence[Rule], obstacle: Obstacle) -> "Report":
        """Return a report in which this obstacle has kept all these rules unchecked."""
        results = [RuleResult(rule, Grade.NOT_CHECKED) for rule in rules]
        return Report(results, obstacles=[obstacle])

    @property
    def verdict(self) -> Verdict:
        if self.failed:
            return Verdict.FAIL
        is_whole = not (self.obstacles or self.having(Grade.NOT_CHECKED))
        return Verdict.PASS if is_whole else Verdict.ERROR

    @property
    def failed(self) -> dict[str, RuleResult]:
        """The results of the failed rules, by id and in the manual's order."""
        return {result.rule.id: result for result in self.having(Grade.FAILED)}

    @property
    def failures(self) -> list[RuleResult]:
        """The results of the failed rules, in the order of a learner's fixing them."""

        def order(result: RuleResult) -> tuple[int, ...]:
            evidence = result.evidence or Evidence()
            # A supplied class that has moved also keeps the tests from compiling.
            is_later = result.rule.id != "supplied-parts"
            return evidence.milestone, is_later, *evidence.order

        return sorted(self.failed.values(), key=order)

    @property
    def first_to_fix(self) -> RuleResult | Obstacle | None:
        """The first failure, unless an obstacle keeps the program from being played."""
        for obstacle in self.obstacles:
            if obstacle.id not in ("unparsed", "not-reached") or not self.failed:
                return obstacle
        return next(iter(self.failures), None)

    @property
    def program_output(self) -> str:
        """All that the failures and the obstacles quote of what the program printed."""
        evidence = [result.evidence for result in self.results if result.evidence]
        quoting: list[Evidence | Obstacle] = [*evidence, *self.obstacles]
        return "\n".join(line for one in quoting for line in (*one.actual, *one.stderr))

    def having(self, grade: Grade) -> list[RuleResult]:
        return [result for result in self.results if result.grade is grade]

    def has_rule(self, rule_id: str) -> bool:
        return any(result.rule.id == rule_id for result in self.results)

    def has_obstacle(self, *ids: str) -> bool:
        return any(obstacle.id in ids for obstacle in self.obstacles)

    def joined(self, other: "Report") -> "Report":
        """Return this report with the other's results, notes and obstacles added."""
        return self._replace(
            results=[*self.results, *other.results],
            notes=[*self.notes, *other.notes],
            obstacles=[*self.obstacles, *other.obstacles],
        )
