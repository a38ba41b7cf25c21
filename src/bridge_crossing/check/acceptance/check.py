"""Whether the exercise would accept a built project: its runtime, and its tests."""

from ...terminal.text import Text
from ..languages import Build
from ..project.finding import Project
from ..results import Grade, Report, Rule, RuleResult
from .public_tests import failure_of_tests, run_tests, with_maker_call
from .runtime import lapses_in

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
# With these, a test would fail here and might not on the grader's machine.
_TROUBLES_OF_THE_MACHINE = ("cannot-start", "tool-failed", "missing-library")


def rules_for(project: Project) -> list[Rule]:
    if project.language.template is None:
        return []
    if project.language.has_public_tests(project.root, project.sources):
        return [REQUIRED_RUNTIME, PUBLIC_TESTS]
    return [REQUIRED_RUNTIME]


def with_acceptance(
    played: Report, project: Project, build: Build, timeout: float
) -> Report:
    """Add these rules' results to those of play."""
    if not (rules := rules_for(project)):
        return played
    lapses, is_whole = lapses_in(project, build, timeout)
    places = sorted({lapse.place for lapse in lapses})
    unless_failed = Grade.PASSED if is_whole else Grade.NOT_CHECKED
    grade = Grade.FAILED if places else unless_failed
    runtime = RuleResult(REQUIRED_RUNTIME, grade, places=places)
    tests = RuleResult(PUBLIC_TESTS, Grade.NOT_CHECKED)
    if not any(one.id in _TROUBLES_OF_THE_MACHINE for one in played.obstacles):
        is_loadable = not any(lapse.is_fatal for lapse in lapses)
        runs = run_tests(build, timeout) if is_loadable and not build.uncompiled else []
        if runs and not places:  # A newer built-in would throw in the tests alone.
            played = with_maker_call(played, runs[0])
        failed = Report([*played.results, runtime]).having(Grade.FAILED)
        if PUBLIC_TESTS in rules:
            failure = failure_of_tests(
                build if is_loadable else None, runs, failed, timeout
            )
            tests = RuleResult(
                PUBLIC_TESTS, Grade.FAILED if failure else Grade.PASSED, failure
            )
    return played.joined(Report([runtime, tests][: len(rules)]))
