"""Whether the exercise would accept a built project: its runtime, and its tests."""

from ..terminal.text import Text
from .folders import Project
from .languages import Build
from .process.process import Process
from .public_tests import failure_of_tests
from .results import Grade, Report, Rule, RuleResult
from .source.runtime import lapses_in

REQUIRED_RUNTIME = Rule(
    "required-runtime",
    Text(
        "프로젝트가 선언한 런타임과 라이브러리 버전에서 동작합니다.",
        "It works on the runtime and library version that it declares.",
    ),
)
PUBLIC_TESTS = Rule(
    "public-tests",
    Text(
        "과제의 공개 테스트 세 개를 통과합니다.",
        "It passes the exercise's three public tests.",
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


def check_acceptance(
    project: Project,
    build: Build,
    tests: Process | None,
    played: Report,
    timeout: float,
) -> Report:
    """`tests` is their launch, if it has had a head start."""
    if not (rules := rules_for(project)):
        return Report()
    lapses, is_whole = lapses_in(project, build, timeout)
    places = sorted({lapse.place for lapse in lapses})
    unless_failed = Grade.PASSED if is_whole else Grade.NOT_CHECKED
    grade = Grade.FAILED if places else unless_failed
    results = [RuleResult(REQUIRED_RUNTIME, grade, places=places)]
    if PUBLIC_TESTS not in rules:
        return Report(results)
    if any(one.id in _TROUBLES_OF_THE_MACHINE for one in played.obstacles):
        return Report([*results, RuleResult(PUBLIC_TESTS, Grade.NOT_CHECKED)])
    is_loadable = not any(lapse.is_fatal for lapse in lapses)
    failed = Report([*played.results, *results]).having(Grade.FAILED)
    failure = failure_of_tests(build if is_loadable else None, tests, failed, timeout)
    grade = Grade.FAILED if failure else Grade.PASSED
    return Report([*results, RuleResult(PUBLIC_TESTS, grade, failure)])
