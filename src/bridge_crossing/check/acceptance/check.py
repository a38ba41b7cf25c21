"""Applies the rules `required-runtime` and `public-tests` to a built project."""

from concurrent.futures import Executor, Future

from ..diagnosis import Diagnoser
from ..languages.build import Build
from ..languages.project import Project
from ..play.played import Played
from ..process.process import result_of
from ..results.ids import RuleId
from ..results.records import Grade, Report, RuleResult
from .maker import report_on_maker
from .public_tests import TestRun, run_tests
from .runtime import runtime_faults
from .test_failures import TestFailures

_NEVER_STARTED = ("cannot-start", "tool-failed", "missing-library", "build-failed")
# A project that has met one of these obstacles was not seen to work on any runtime.
_FAILURES_TO_LOAD = (*_NEVER_STARTED, "ended-early")
# After one of these obstacles, the tests can show nothing that is new or sure.
_OBSTACLES_TO_TESTS = (*_NEVER_STARTED, "not-copied", "memory-limit", "silent")


def acceptance_rules(project: Project) -> list[RuleId]:
    if project.has_public_tests:
        return [RuleId.REQUIRED_RUNTIME, RuleId.PUBLIC_TESTS]
    return [RuleId.REQUIRED_RUNTIME] if project.has_template else []


class Acceptance:
    """Finds out whether the exercise would accept one build of a project."""

    def __init__(
        self,
        project: Project,
        build: Build,
        diagnoser: Diagnoser,
        timeout: float,
    ) -> None:
        self._has_tests = project.has_public_tests
        self._build, self._diagnoser, self._timeout = build, diagnoser, timeout
        self._faults, self._is_whole = runtime_faults(project, build)
        self._early_runs: Future[list[TestRun]] | None = None

    def start_tests(self, pool: Executor) -> None:
        """Run the tests beside the games, so that a hang is waited for only once."""
        self._early_runs = pool.submit(self._run_tests)

    def added_to(self, report: Report, played: Played) -> Report:
        """Return the report on play, with the results of these rules added."""
        was_seen = self._is_whole and not report.has_obstacle(*_FAILURES_TO_LOAD)
        grade = Grade.PASSED if was_seen else Grade.NOT_CHECKED
        runtime = RuleResult(
            RuleId.REQUIRED_RUNTIME,
            Grade.FAILED if self._faults else grade,
            places=self._faults,
        )
        report = report.joined(Report([runtime]))
        tests = RuleResult(RuleId.PUBLIC_TESTS, Grade.NOT_CHECKED)
        if not report.has_obstacle(*_OBSTACLES_TO_TESTS):
            runs = self._confirmed_runs(played)
            # A built-in that is too new would make the maker throw in the tests alone.
            if runs and not self._faults:
                report = report.joined(
                    report_on_maker(runs[0], played, self._diagnoser)
                )
            if self._has_tests:
                failures = TestFailures(self._build, report, played, self._timeout)
                shown = failures.evidence(runs, self._diagnoser)
                tests = (
                    RuleResult(RuleId.PUBLIC_TESTS, Grade.FAILED, shown)
                    if shown
                    else RuleResult(RuleId.PUBLIC_TESTS, Grade.PASSED)
                )
        return report.joined(Report([tests] if self._has_tests else []))

    def _confirmed_runs(self, played: Played) -> list[TestRun]:
        """Return the tests' runs. A stall counts only if it, or a game's, recurs."""
        runs = result_of(self._early_runs) if self._early_runs else self._run_tests()
        replies = (finding.fault.turn.reply for finding in played.findings.values())
        has_hung = any(reply.timed_out or reply.is_flood for reply in replies)
        if any(run.is_late for run in runs) and not has_hung:
            return self._run_tests()
        return runs

    def _run_tests(self) -> list[TestRun]:
        """Return no runs if the tests could not be compiled or loaded."""
        is_fatal = any(fault.is_fatal for fault in self._faults)
        if is_fatal or self._build.test_compile_errors:
            return []
        return run_tests(self._build, self._timeout)
