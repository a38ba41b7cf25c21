"""Finds the likely cause behind a public test that fails."""

import re

from ...terminal.text import Text
from ..diagnosis import Diagnoser
from ..diagnosis.record import Diagnosis, diagnosis
from ..diagnosis.searches import other_package
from ..languages.build import Build
from ..play.played import Played
from ..process.protocol import AS_PLAYED
from ..results.ids import RuleId
from ..results.records import Evidence, Report
from ..text import excerpts
from .public_tests import PUBLIC, TestRun, run_tests

_CALLS_FILE = r"\S*PublicTestCalls(\.(java|kt)(:\d+)*)?"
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
        "테스트는 App.js가 App 클래스 자체를 내보낸다고 보고 new App()을 호출합니다."
        " 파일 끝에 module.exports = App; 줄을 적어주세요.",
        "The test expects App.js to export the class itself, and calls new App(). End"
        " the file with module.exports = App;",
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
_MAKER_CALL = Text(
    "테스트가 컴파일되지 않습니다. bridge 패키지에 BridgeNumberGenerator 인터페이스와,"
    " 그것을 받는 BridgeMaker의 생성자, List<String> makeBridge(int)가 있어야 합니다.",
    "The tests do not compile. In the package bridge, they need the interface"
    " BridgeNumberGenerator, BridgeMaker's constructor that takes one, and"
    " List<String> makeBridge(int).",
)
_MAIN_CALL = Text(
    "테스트가 컴파일되지 않습니다. main은 bridge 패키지에 제공된 선언 그대로 두고,"
    " throws나 파라미터를 더하지 말아주세요.",
    "The tests do not compile. Keep main in the package bridge, declared as it was"
    " supplied, with no throws clause or parameter added.",
)
_EXPLAINED = Text(
    "{} 규칙이 실패해서 이 테스트도 실패합니다.", "These tests fail because {} fails."
)


class TestFailures:
    """Explains why a build's public tests fail, beside what `report` already has."""

    def __init__(
        self, build: Build, report: Report, played: Played, timeout: float
    ) -> None:
        self._build, self._timeout = build, timeout
        self._failed, self._findings = report.failed, played.findings

    def evidence(self, runs: list[TestRun], diagnoser: Diagnoser) -> Evidence | None:
        """Return the evidence for `public-tests`, or None if all the tests pass."""
        if not runs:
            return self._of_unbuilt_tests(diagnoser)
        if not (failing := [run for run in runs if run.failure]):
            return None
        rule_id = self._runtime_to_blame()
        if not rule_id:  # A test that no other failure explains is shown first.
            failing.sort(key=lambda run: bool(self._explaining_rule(run)))
            rule_id = self._explaining_rule(failing[0])
        run, tests = failing[0], [PUBLIC[other.key].tests[0] for other in failing]
        evidence = run.evidence._replace(tests=tests, explained_by=rule_id)
        assert run.failure
        diagnosis = run.failure
        if rule_id:
            diagnosis = diagnosis._replace(cause=_EXPLAINED.format(rule_id))
        elif cause := self._cause_of(run, is_first=run is runs[0]):
            evidence, diagnosis = evidence._replace(ending=diagnosis.cause), cause
        return diagnoser.of_test(evidence, run.placed(diagnosis))

    def _of_unbuilt_tests(self, diagnoser: Diagnoser) -> Evidence:
        """Explain tests that could not be compiled or loaded."""
        evidence = Evidence(tests=[test.tests[0] for test in PUBLIC.values()])
        runtime = self._failed.get(RuleId.REQUIRED_RUNTIME)
        if runtime and runtime.is_fatal:
            cause = _EXPLAINED.format(runtime.id)
            return evidence._replace(cause=cause, explained_by=runtime.id)
        # The learner knows the real tests' file, and not the one that stands in for it.
        errors = [
            re.sub(_CALLS_FILE, "ApplicationTest", line)
            for line in self._build.test_compile_errors
        ]
        is_maker = re.search("Maker|makeBridge|Generator", " ".join(errors))
        cause = _MAKER_CALL if is_maker else _MAIN_CALL
        evidence = evidence._replace(stderr=excerpts.beginning(errors))
        return diagnoser.of_test(evidence, Diagnosis(cause, [other_package]))

    def _runtime_to_blame(self) -> RuleId | None:
        """Run the tests with Node's newer built-ins left in, to see if they pass."""
        if RuleId.REQUIRED_RUNTIME not in self._failed or not self._build.tests:
            return None
        as_played = self._build._replace(tests=self._build.tests.given(AS_PLAYED, "1"))
        runs = run_tests(as_played, self._timeout)
        return None if any(run.failure for run in runs) else RuleId.REQUIRED_RUNTIME

    def _cause_of(self, run: TestRun, is_first: bool) -> Diagnosis | None:
        """Go by the test's hints, or else run it alone, to see if it then passes."""
        for hint, cause in _CAUSES.items():
            if hint in run.hints:
                return cause
        # A program that has failed in play may hang, and would be waited for once more.
        if is_first or (run.is_late and self._failed):
            return None
        alone, *_ = run_tests(self._build._replace(test_order=[run.key]), self._timeout)
        return None if alone.failure else _SHARED_STATE

    def _explaining_rule(self, run: TestRun) -> RuleId | None:
        """Return the id of a failed rule that shows the same fault as this test."""
        for rule_id, result in self._failed.items():
            evidence, finding = result.evidence, self._findings.get(rule_id)
            is_related = rule_id in _EXPLAINING_RULES[run.key] or (
                run.key == "game" and finding and finding.is_unwritten
            )
            answers, has_fall = [*evidence.answers], "X" in "".join(evidence.expected)
            is_crossing = set(answers) <= {"3", "U", "D"} and not has_fall
            if is_related and (answers == ["a"] if run.key == "error" else is_crossing):
                return rule_id
        return None
