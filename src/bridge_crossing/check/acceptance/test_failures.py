"""Finds the likely cause behind a public test that fails."""

import re

from .. import excerpts
from ..diagnosis.record import diagnosis
from ..ids import RuleId
from ..languages.language import Build
from ..process.protocol import AS_PLAYED
from ..results import Evidence, Report
from .public_tests import PUBLIC, TestRun, run_tests

_CALLS_FILE = re.compile(r"\S*PublicTestCalls(\.(java|kt)(:\d+)*)?")
# A failure of one of these rules, in the same game as the test's, also fails that test.
_EXPLAINING_RULES = {
    "maker": {RuleId.BRIDGE_NUMBERS, RuleId.BRIDGE_LENGTH},
    "game": {
        RuleId.BRIDGE_NUMBERS,
        RuleId.BRIDGE_LENGTH,
        RuleId.VALID_LENGTH,
        RuleId.MOVE,
        RuleId.MAP,
        RuleId.WIN,
        RuleId.RESULT_MAP,
        RuleId.RESULT_TEXT,
        RuleId.OUTCOME,
        RuleId.ATTEMPTS,
        RuleId.ONE_SAFE_PANEL,
        RuleId.ENDLESS_OUTPUT,
    },
    "error": {
        RuleId.BAD_LENGTH,
        RuleId.ERROR_LINE,
        RuleId.ERROR_RECOVERY,
        RuleId.ENDLESS_OUTPUT,
    },
}
# These are the causes behind a test's hints, with the weightiest first.
_CAUSES = {
    "lost input": diagnosis(
        "mission-utils 1.0.0의 Console은 JDK 16 이상에서 테스트의 입력을 잃어버립니다."
        " 빌드 파일의 Java 버전을 과제가 정한 11로 되돌려주세요.",
        "On JDK 16 or later, the Console of mission-utils 1.0.0 loses the tests' input."
        " Set the Java version in the build file back to the exercise's 11.",
    ),
    "reads past the end": diagnosis(
        "테스트는 입력이 끝나면 NoSuchElementException을 던지는데, 프로그램이 그것까지"
        " 잡아서 계속 다시 읽습니다. IllegalArgumentException만 잡아주세요.",
        "When its input ends, the test throws NoSuchElementException. The program"
        " catches that too, and reads again for ever. Catch only"
        " IllegalArgumentException.",
    ),
    "kotlin.io.ReadAfterEOFException": diagnosis(
        "Kotlin의 readln()은 테스트에서 읽을 입력이 없으면 예외를 던집니다. 모든 입력을"
        " 라이브러리의 `Console.readLine()`으로 읽어주세요.",
        "Kotlin's readln() finds no input in the test, and throws. Read every answer"
        " with the library's `Console.readLine()`.",
    ),
    "other draw": diagnosis(
        "테스트는 Randoms 전체를 가짜로 바꾸고 pickNumberInRange에만 값을 줍니다. 그"
        " 메서드만 써주세요.",
        "The test mocks all of Randoms, and answers only pickNumberInRange. Use no"
        " other method of it.",
    ),
    "not loaded": diagnosis(
        "테스트가 require로 src/App과 src/BridgeMaker를 불러오다 멈춥니다. 두 파일을"
        " 제자리에 두고, import와 export 대신 require와 module.exports를 써주세요.",
        "The tests stop as they require src/App and src/BridgeMaker. Both files must be"
        " there, and load as CommonJS: with require and module.exports.",
    ),
    "no class": diagnosis(
        "테스트는 require한 값에 바로 new를 씁니다. module.exports = App으로"
        " 내보내주세요.",
        "The test calls new on what it requires. Write module.exports = App.",
    ),
    "no maker": diagnosis(
        "테스트는 BridgeMaker.makeBridge를 바로 호출합니다. 클래스가 아니라 그 메서드가"
        " 있는 객체를 module.exports에 넣어주세요.",
        "The test calls BridgeMaker.makeBridge at once. Export an object with that"
        " method, as the template does, and not a class or a wrapper.",
    ),
    "early readLine": diagnosis(
        "파일을 불러올 때 꺼내 둔 readLine은 테스트가 바꿔치기할 수 없습니다. 매번"
        " Console.readLine으로 호출해주세요.",
        "A readLine that is taken out of Console as the file loads is never replaced by"
        " the test's. Call Console.readLine each time.",
    ),
    "late output": diagnosis(
        "테스트는 play()가 반환되자마자 출력을 확인하는데, 출력이 그 뒤에 나옵니다."
        " Promise, await, 타이머 없이 readLine의 콜백에서 바로 이어가주세요.",
        "The test reads the output as soon as play() returns, and it comes later. Go on"
        " inside readLine's callback, with no promise, await or timer.",
    ),
    "early print": diagnosis(
        "파일을 불러올 때 꺼내 둔 print의 출력은 테스트가 보지 못합니다. 매번"
        " Console.print로 호출해주세요.",
        "The test does not see a print that is taken out of Console as the file loads."
        " Call Console.print each time.",
    ),
    "early draw": diagnosis(
        "파일을 불러올 때 꺼내 둔 pickNumberInRange는 테스트가 바꿔치기할 수 없습니다."
        " 매번 Random.pickNumberInRange로 호출해주세요.",
        "A pickNumberInRange that is taken out of Random as the file loads is never"
        " replaced by the test's. Call Random.pickNumberInRange each time.",
    ),
    "own output": diagnosis(
        "테스트는 Console.print의 출력만 봅니다. 게임의 출력에는 console.log 대신"
        " Console.print를 써주세요.",
        "The test sees only Console.print. Use it in place of console.log for the"
        " game's own output.",
    ),
}
_SHARED_STATE = diagnosis(
    "이 테스트만 실행하면 통과합니다. 테스트들은 한 프로세스에서 차례로 실행되므로,"
    " static이나 최상위 변수에 둔 게임 상태가 앞 테스트에서 넘어옵니다. 게임을 시작할"
    " 때마다 새로 만들어주세요.",
    "This test passes by itself. The tests share one process, so what is kept in a"
    " static or top-level variable comes over from the test before. Make it anew for"
    " each game.",
)
_MAKER_CALL = diagnosis(
    "테스트가 컴파일되지 않습니다. bridge 패키지의 BridgeNumberGenerator, BridgeMaker의"
    " 생성자, List<String> makeBridge(int)를 제공된 그대로 두세요.",
    "The tests do not compile. Keep BridgeNumberGenerator, BridgeMaker's constructor"
    " and List<String> makeBridge(int) as they were supplied, in the package bridge.",
)
_MAIN_CALL = diagnosis(
    "테스트가 컴파일되지 않습니다. main은 bridge 패키지에 제공된 선언 그대로 두고,"
    " throws나 파라미터를 더하지 말아주세요.",
    "The tests do not compile. Keep main in the package bridge, declared as it was"
    " supplied, with no throws clause or parameter added.",
)
_EXPLAINED = diagnosis(
    "{} 규칙이 실패해서 이 테스트도 실패합니다.", "These tests fail because {} fails."
)


def failure_of_tests(
    build: Build, runs: list[TestRun], report: Report, timeout: float
) -> Evidence | None:
    """Return the evidence for `public-tests`, or None if all the tests pass.

    With no runs, the tests could not be compiled or loaded. A failure in `report` may
    already explain theirs.
    """
    runtime = report.failed.get(RuleId.REQUIRED_RUNTIME)
    if not runs:
        evidence = Evidence(tests=[test.tests[0] for test in PUBLIC.values()])
        if runtime and any(fault.is_fatal for fault in runtime.places):
            explained = _EXPLAINED.format(runtime.rule.id)
            return evidence._replace(diagnosis=explained, explained_by=runtime.rule.id)
        # The learner knows the real tests' file, and not the one that stands in for it.
        errors = [
            _CALLS_FILE.sub("ApplicationTest", line)
            for line in build.test_compile_errors
        ]
        is_maker = re.search("Maker|makeBridge|Generator", " ".join(errors))
        return evidence._replace(
            stderr=excerpts.beginning(errors),
            diagnosis=_MAKER_CALL if is_maker else _MAIN_CALL,
        )

    if not (failing := [run for run in runs if run.failure]):
        return None
    # If the tests pass with Node's newer built-ins left in, those are the cause.
    as_played = build._replace(tests=build.tests and build.tests.given(AS_PLAYED, "1"))
    blames_runtime = runtime and not any(
        run.failure for run in run_tests(as_played, timeout)
    )
    if not blames_runtime:  # Show first a test that no other failure explains.
        failing.sort(key=lambda run: bool(_explaining_rule(run, report)))
    run = failing[0]
    assert run.failure
    tests = [PUBLIC[other.key].tests[0] for other in failing]
    rule_id = (
        RuleId.REQUIRED_RUNTIME if blames_runtime else _explaining_rule(run, report)
    )
    if rule_id:
        explained = run.failure._replace(cause=_EXPLAINED.format(rule_id).cause)
        return run.evidence(explained)._replace(tests=tests, explained_by=rule_id)
    cause = next((cause for hint, cause in _CAUSES.items() if hint in run.hints), None)
    alone = build._replace(test_order=[run.key])
    # A program that has failed in play may hang, and would be waited for once more.
    may_share_state = run is not runs[0] and not (run.is_late and report.failed)
    if not cause and may_share_state and not run_tests(alone, timeout)[0].failure:
        cause = _SHARED_STATE
    ending = cause and run.failure.cause
    return run.evidence(cause or run.failure)._replace(tests=tests, ending=ending)


def _explaining_rule(run: TestRun, report: Report) -> RuleId | None:
    """Return the id of a failed rule that shows the same fault as this test, if any."""
    for rule_id, result in report.failed.items():
        if not (evidence := result.evidence):
            continue
        is_related = rule_id in _EXPLAINING_RULES[run.key] or (
            evidence.is_unwritten and run.key == "game"
        )
        answers, has_fall = list(evidence.answers), "X" in "".join(evidence.expected)
        is_crossing = set(answers) <= {"3", "U", "D"} and not has_fall
        is_same_game = answers == ["a"] if run.key == "error" else is_crossing
        if is_related and is_same_game:
            return rule_id
    return None
