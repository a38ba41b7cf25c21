"""What a check found, as plain data."""

from collections.abc import Iterator, Mapping, Sequence, Set
from enum import Enum, IntEnum
from typing import NamedTuple

from ...terminal.text import Text
from .ids import NoteId, RuleId

Lines = Sequence[str]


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


class SourceLine(NamedTuple):
    """A line of one of the project's files."""

    file: str
    number: int

    def __str__(self) -> str:
        return f"{self.file}:{self.number}"


class Pointer(NamedTuple):
    """A line of the learner's, and why it is worth a look."""

    sentence: Text  # The line goes into its first gap, and the detail into any second.
    line: SourceLine
    detail: str = ""

    @property
    def in_words(self) -> Text:
        return self.sentence.format(self.line, self.detail)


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
    where: Sequence[Pointer] = ()  # At most two are given, with the likelier first.
    lesson: Sequence[Text] = ()  # These steps are left of a part that is missing.
    milestone: Milestone = Milestone.ACCEPTANCE
    order: tuple[int, ...] = ()  # Within a milestone, the simplest game sorts first.
    tests: Sequence[str] = ()  # The public tests that fail. The first one is shown.
    explained_by: RuleId | None = None  # That rule's failure shows this fault in full.


class SourceFault(NamedTuple):
    """A line of the learner's source, and what is wrong with it."""

    file: str
    line: int
    message: Text
    is_doubtful: bool = False  # Some readings of the exercise allow this line.
    is_fatal: bool = False  # The exercise's own tools cannot compile or load this line.

    @property
    def source_line(self) -> SourceLine:
        return SourceLine(self.file, self.line)


Faults = Iterator[SourceFault]


class RuleResult(NamedTuple):
    """A rule's grade. A failure has evidence from a run, or places in the source."""

    id: RuleId
    grade: Grade
    evidence: Evidence = Evidence()
    places: Sequence[SourceFault] = ()

    @property
    def is_fatal(self) -> bool:
        """Whether the rule has failed at a line that the exercise's tools refuse."""
        return any(fault.is_fatal for fault in self.places)


class Note(NamedTuple):
    """Something that the report mentions, but that fails only under --strict."""

    id: NoteId | RuleId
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
    line: SourceLine | None = None  # The trouble is at this line, if that is known.
    may_start_above: bool = False  # The line of code before that one may be at fault.
    is_fatal: bool = False  # The exercise's own tools would stop at this fault too.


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
    # If that file never greets, these are the lines to type for others that might.
    other_starts: Sequence[str] = ()
    # This is the code round each line of the next step, by number, the nearest first.
    quotes: Mapping[SourceLine, Mapping[int, str]] = {}
    is_played: bool = True  # Whether the check was to play the program.
    is_read: bool = False  # Whether it was to read the source for the design rules.
    milestones_seen: Set[Milestone] = frozenset()  # The program was seen to do these.

    @staticmethod
    def unchecked(rules: Sequence[RuleId], obstacle: Obstacle) -> "Report":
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
    def failed(self) -> dict[RuleId, RuleResult]:
        """The results of the failed rules, by id and in the manual's order."""
        return {result.id: result for result in self.having(Grade.FAILED)}

    @property
    def is_cut_off(self) -> bool:
        """Whether the check itself broke down, so that it says nothing of the code."""
        return self.has_obstacle("interrupted", "stalled", "checker-bug")

    def having(self, grade: Grade) -> list[RuleResult]:
        return [result for result in self.results if result.grade is grade]

    def has_rule(self, rule_id: RuleId) -> bool:
        return any(result.id == rule_id for result in self.results)

    def has_obstacle(self, *ids: str) -> bool:
        return any(obstacle.id in ids for obstacle in self.obstacles)

    def joined(self, other: "Report") -> "Report":
        """Add another report to this one. Its result of a rule replaces this one's."""
        results = {result.id: result for result in [*self.results, *other.results]}
        return self._replace(
            results=list(results.values()),
            notes=[*self.notes, *other.notes],
            obstacles=[*self.obstacles, *other.obstacles],
            milestones_seen=self.milestones_seen | other.milestones_seen,
        )
