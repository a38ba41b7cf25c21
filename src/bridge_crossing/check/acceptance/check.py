"""Applies the rules `required-runtime` and `public-tests` to a built project."""

from concurrent.futures import Executor, Future

from ...terminal.text import Text
from ..ids import RuleId
from ..languages.language import Build, Language
from ..process.process import result_of
from ..project.layout import Project
from ..results import Grade, Report, Rule, RuleResult
from .maker import with_maker_call
from .public_tests import TestRun, run_tests
from .runtime import runtime_faults
from .test_failures import failure_of_tests

REQUIRED_RUNTIME = Rule(
    RuleId.REQUIRED_RUNTIME,
    Text(
        "프로젝트가 선언한 런타임과 라이브러리 버전에서 동작해야 합니다.",
        "The project must work on the runtime and library version that it declares.",
    ),
)
PUBLIC_TESTS = Rule(
    RuleId.PUBLIC_TESTS,
    Text(
        "과제의 공개 테스트 세 개를 통과해야 합니다.",
        "The project must pass the exercise's three public tests.",
    ),
)

# A project that has met one of these obstacles was not seen to work on any runtime.
_FAILURES_TO_LOAD = (
    "cannot-start",
    "tool-failed",
    "missing-library",
    "build-failed",
    "ended-early",
)
# After one of these obstacles, the tests can show nothing that is new or sure.
_OBSTACLES_TO_TESTS = (
    "cannot-start",
    "tool-failed",
    "missing-library",
    "build-failed",
    "not-copied",
    "memory-limit",
    "silent",
)


def acceptance_rules(project: Project[Language]) -> list[Rule]:
    if not project.language.has_template:
        return []
    if project.language.has_public_tests(project):
        return [REQUIRED_RUNTIME, PUBLIC_TESTS]
    return [REQUIRED_RUNTIME]


class Acceptance:
    """Finds out whether the exercise would accept one build of a project."""

    def __init__(
        self,
        project: Project[Language],
        build: Build,
        timeout: float,
    ) -> None:
        self._rules = acceptance_rules(project)
        self._build, self._timeout = build, timeout
        faults, is_whole = runtime_faults(project, build)
        grade = Grade.PASSED if is_whole else Grade.NOT_CHECKED
        self._runtime = RuleResult(
            REQUIRED_RUNTIME, Grade.FAILED if faults else grade, places=faults
        )
        self._early_runs: Future[list[TestRun]] | None = None

    def start_tests(self, pool: Executor) -> None:
        """Run the tests beside the games, so that a hang is waited for only once."""
        self._early_runs = pool.submit(self._run_tests)

    def added_to(self, played: Report) -> Report:
        """Return the report on play, with the results of these rules added."""
        runtime = self._runtime
        if played.has_obstacle(*_FAILURES_TO_LOAD) and not runtime.places:
            runtime = RuleResult(REQUIRED_RUNTIME, Grade.NOT_CHECKED)
        report = played.joined(Report([runtime]))
        is_barred = played.has_obstacle(*_OBSTACLES_TO_TESTS)
        runs = None if is_barred else self._confirmed_runs(played)
        # A built-in that is too new would make the maker throw in the tests alone.
        if runs and not self._runtime.places:
            report = with_maker_call(report, runs[0])
        if PUBLIC_TESTS not in self._rules:
            return report
        return report.joined(Report([self._result_of_tests(runs, report)]))

    def _confirmed_runs(self, played: Report) -> list[TestRun]:
        """Return the tests' runs. A stall counts only if it, or a game's, recurs."""
        runs = result_of(self._early_runs) if self._early_runs else self._run_tests()
        evidence = (result.evidence for result in played.failed.values())
        has_hung = any(shown and shown.never_ends for shown in evidence)
        if any(run.is_late for run in runs) and not has_hung:
            return self._run_tests()
        return runs

    def _run_tests(self) -> list[TestRun]:
        """Return no runs if the tests could not be compiled or loaded."""
        is_fatal = any(fault.is_fatal for fault in self._runtime.places)
        if is_fatal or self._build.test_compile_errors:
            return []
        return run_tests(self._build, self._timeout)

    def _result_of_tests(
        self, runs: list[TestRun] | None, report: Report
    ) -> RuleResult:
        if runs is None:
            return RuleResult(PUBLIC_TESTS, Grade.NOT_CHECKED)
        failure = failure_of_tests(self._build, runs, report, self._timeout)
        return RuleResult(
            PUBLIC_TESTS, Grade.FAILED if failure else Grade.PASSED, failure
        )
