"""Applies the rules `required-runtime` and `public-tests` to a built project."""

from ...terminal.text import Text
from ..languages.language import Build, Language
from ..project.layout import Project
from ..results import Grade, Report, Rule, RuleResult
from ..source import SourceReader
from .maker import with_maker_call
from .public_tests import run_tests
from .runtime import runtime_faults
from .test_failures import failure_of_tests

REQUIRED_RUNTIME = Rule(
    "required-runtime",
    Text(
        "프로젝트가 선언한 런타임과 라이브러리 버전에서 동작해야 합니다.",
        "The project must work on the runtime and library version that it declares.",
    ),
)
PUBLIC_TESTS = Rule(
    "public-tests",
    Text(
        "과제의 공개 테스트 세 개를 통과해야 합니다.",
        "The project must pass the exercise's three public tests.",
    ),
)


def acceptance_rules(project: Project[Language]) -> list[Rule]:
    if not project.language.has_template:
        return []
    return [REQUIRED_RUNTIME] + [PUBLIC_TESTS] * project.language.has_public_tests(
        project
    )


def with_acceptance(
    played: Report,
    project: Project[Language],
    build: Build,
    reader: SourceReader,
    timeout: float,
) -> Report:
    """Return the report on play, with the results of these rules added."""
    if not (rules := acceptance_rules(project)):
        return played
    faults, is_whole = runtime_faults(project.root, build, reader)
    grade = Grade.PASSED if is_whole else Grade.NOT_CHECKED
    runtime = RuleResult(
        REQUIRED_RUNTIME, Grade.FAILED if faults else grade, places=faults
    )
    report = played.joined(Report([runtime]))
    failure, grade = None, Grade.NOT_CHECKED
    # After these obstacles, a test would fail here but might pass for the grader.
    if not played.has_obstacle("cannot-start", "tool-failed", "missing-library"):
        can_run = not (
            build.test_compile_errors or any(fault.is_fatal for fault in faults)
        )
        runs = run_tests(build, timeout) if can_run else []
        if runs and not faults:  # A newer built-in would throw in the tests alone.
            report = with_maker_call(report, runs[0])
        if PUBLIC_TESTS in rules:
            failure, grade = (
                failure_of_tests(build, runs, report, timeout),
                Grade.PASSED,
            )
    tests = RuleResult(PUBLIC_TESTS, Grade.FAILED if failure else grade, failure)
    return report.joined(Report([tests])) if PUBLIC_TESTS in rules else report
