"""The exercise's three public tests. A stand-in gives their conditions; this judges."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...terminal.text import Text
from .. import excerpts
from ..languages import Build
from ..process.process import Process, run_to_end
from ..process.program import (
    AS_PLAYED,
    BEGAN,
    ENDED,
    HINT,
    NUMBERS,
    TESTS,
    THREW,
    Mark,
    Program,
    without_marks,
)
from ..results import Evidence, Grade, Milestone, Report, RuleResult

_OWN_LIMITS = 11  # Seconds that the tests themselves allow.


class _Test(NamedTuple):
    name: str
    answers: list[str]
    bridge: str
    expected: list[str]


_ROWS = ["[ O |   | O ]", "[   | O |   ]"]
_RESULT = ["최종 게임 결과", *_ROWS, "게임 성공 여부: 성공", "총 시도한 횟수: 1"]
_TESTS = {
    "maker": _Test("다리 생성 테스트", [], "UDD", ["makeBridge(3) = [U, D, D]"]),
    "game": _Test("기능 테스트", ["3", "U", "D", "U"], "UDU", _RESULT),
    "error": _Test("예외 테스트", ["a"], "", ["[ERROR]"]),
}
# The rules whose failure is enough to fail each test, in the same game.
_EXPLAINERS = {
    "maker": "bridge-numbers bridge-length",
    "game": "bridge-numbers bridge-length valid-length move map win result-map"
    " result-text outcome attempts one-safe-panel endless-output",
    "error": "bad-length error-line error-recovery endless-output",
}

_SIGNS = {
    "reads past the end": Text(
        "테스트는 입력이 끝나면 NoSuchElementException을 던지는데, 프로그램이 그것까지"
        " 잡아서 계속 다시 읽습니다. IllegalArgumentException만 잡아주세요.",
        "When its input ends, the test throws NoSuchElementException. The program"
        " catches that too, and reads again for ever. Catch only"
        " IllegalArgumentException.",
    ),
    "other draw": Text(
        "테스트는 Randoms 전체를 가짜로 바꾸고 pickNumberInRange에만 값을 줍니다. 그"
        " 메서드만 써주세요.",
        "The test mocks all of Randoms, and answers only pickNumberInRange. Use no"
        " other method of it.",
    ),
    "not loaded": Text(
        "테스트가 require로 src/App과 src/BridgeMaker를 불러오다 멈춥니다. 두 파일을"
        " 제자리에 두고, import와 export 대신 require와 module.exports를 써주세요.",
        "The tests stop as they require src/App and src/BridgeMaker. Both files must be"
        " there, and load as CommonJS: with require and module.exports.",
    ),
    "no class": Text(
        "테스트는 require한 값에 바로 new를 씁니다. module.exports = App으로"
        " 내보내주세요.",
        "The test calls new on what it requires. Write module.exports = App.",
    ),
    "no maker": Text(
        "테스트는 BridgeMaker.makeBridge를 바로 호출합니다. 클래스가 아니라 그 메서드가"
        " 있는 객체를 module.exports에 넣어주세요.",
        "The test calls BridgeMaker.makeBridge at once. Export an object with that"
        " method, as the template does, and not a class or a wrapper.",
    ),
    "early readLine": Text(
        "파일을 불러올 때 꺼내 둔 readLine은 테스트가 바꿔치기할 수 없습니다. 매번"
        " Console.readLine으로 호출해주세요.",
        "A readLine that is taken out of Console as the file loads is never replaced by"
        " the test's. Call Console.readLine each time.",
    ),
    "late output": Text(
        "테스트는 play()가 반환되자마자 출력을 확인하는데, 출력이 그 뒤에 나옵니다."
        " Promise, await, 타이머 없이 readLine의 콜백에서 바로 이어가주세요.",
        "The test reads the output as soon as play() returns, and it comes later. Go on"
        " inside readLine's callback, with no promise, await or timer.",
    ),
    "early print": Text(
        "파일을 불러올 때 꺼내 둔 print의 출력은 테스트가 보지 못합니다. 매번"
        " Console.print로 호출해주세요.",
        "The test does not see a print that is taken out of Console as the file loads."
        " Call Console.print each time.",
    ),
    "early draw": Text(
        "파일을 불러올 때 꺼내 둔 pickNumberInRange는 테스트가 바꿔치기할 수 없습니다."
        " 매번 Random.pickNumberInRange로 호출해주세요.",
        "A pickNumberInRange that is taken out of Random as the file loads is never"
        " replaced by the test's. Call Random.pickNumberInRange each time.",
    ),
    "own output": Text(
        "테스트는 Console.print의 출력만 봅니다. console.log 대신 그것을 써주세요.",
        "The test sees only Console.print. Use it in place of console.log.",
    ),
}
_SHARED_STATE = Text(
    "이 테스트만 실행하면 통과합니다. 테스트들은 한 프로세스에서 차례로 실행되므로,"
    " static이나 최상위 변수에 둔 게임 상태가 앞 테스트에서 넘어옵니다. 게임을 시작할"
    " 때마다 새로 만들어주세요.",
    "This test passes by itself. The tests share one process, so what is kept in a"
    " static or top-level variable comes over from the test before. Make it anew for"
    " each game.",
)
_MAKER_CALL = Text(
    "테스트가 컴파일되지 않습니다. bridge 패키지의 BridgeNumberGenerator, BridgeMaker의"
    " 생성자, List<String> makeBridge(int)를 제공된 그대로 두세요.",
    "The tests do not compile. Keep BridgeNumberGenerator, BridgeMaker's constructor"
    " and List<String> makeBridge(int) as they were supplied, in the package bridge.",
)
_MAIN_CALL = Text(
    "테스트가 컴파일되지 않습니다. main은 bridge 패키지에 제공된 선언 그대로 두고,"
    " throws나 파라미터를 더하지 말아주세요.",
    "The tests do not compile. Keep main in the package bridge, declared as it was"
    " supplied, with no throws clause or parameter added.",
)
_THROWS = Text(
    "{}에서 난 예외가 테스트까지 올라갑니다: {}",
    "An exception from {} reaches the test: {}",
)
_CUT_SHORT = Text(
    "테스트가 끝나기 전에 프로세스가 종료됩니다. exit을 호출하지 말고 return해주세요.",
    "The process ends before the test does. Return, and never call exit.",
)
_LATE = Text(
    "프로그램이 제한 시간 안에 끝나지 않습니다. 예외 테스트는 1초, 기능 테스트는 10초만"
    " 기다립니다. 끝나지 않는 반복문이나 sleep이 있는지 확인해주세요.",
    "The program does not end in the test's time: 1 second for the error, and 10 for"
    " the game. Look for an endless loop, or a sleep.",
)
_WRONG_BRIDGE = Text(
    "makeBridge는 받은 생성기에서 칸마다 수를 하나씩 뽑아, 1은 U로 0은 D로 바꾼 목록을"
    " 반환해야 합니다.",
    "makeBridge must draw one number a step from the generator that it is given, and"
    " return a list with U for each 1 and D for each 0.",
)
_NO_BRIDGE = Text(
    "makeBridge가 아직 다리를 반환하지 않습니다.", "makeBridge returns no bridge yet."
)
_MAKER_ALONE = Text(
    "과제의 테스트처럼 1, 0, 0을 내는 생성기로 makeBridge(3)만 호출하면 [U, D, D]가"
    " 나오지 않습니다. {}",
    "makeBridge(3) does not give [U, D, D] when it is called alone with a generator of"
    " 1, 0, 0, as the exercise's tests call it. {}",
)
_RIGHT_MAKER = Text(
    "makeBridge는 맞는데 게임의 O와 X가 그 다리와 맞지 않습니다. 다리를 한 번만"
    " 만드는지, 이동을 그 다리의 현재 칸과 비교해 같을 때 O로 정하는지 확인해주세요.",
    "makeBridge is right, but the game's O and X do not follow its bridge. Check that"
    " the bridge is made only once, and that a move is O when it equals the bridge's"
    " letter at this step.",
)
_LACKS = Text(
    "테스트가 찾는 내용이 프로그램의 출력에 없습니다: {}",
    "The program's output lacks what the test looks for: {}",
)
_ROW_ORDER = Text(
    "아래 줄이 위 줄보다 먼저 나옵니다.", "The lower row comes before the upper."
)
_EXPLAINED = Text(
    "{} 규칙이 실패해서 이 테스트도 실패합니다.", "These tests fail because {} fails."
)


class _Run(NamedTuple):
    """What one test showed."""

    key: str
    output: str
    marks: list[Mark]
    exit_code: int | None

    @property
    def fault(self) -> Text | None:
        """Why the test fails, as the test itself would say."""
        said = {mark.word: mark for mark in self.marks}
        if thrown := said.get(THREW):
            return _THROWS.format(thrown.place or "-", excerpts.short(thrown.text))
        has_exited = self.exit_code in range(64)  # Any other is the runtime's crash.
        if ENDED not in said and has_exited:
            return _CUT_SHORT
        if ENDED not in said or said[ENDED].text:
            return _LATE
        output = self.output.replace("\x1e", "")
        if lacking := [one for one in _TESTS[self.key].expected if one not in output]:
            return _WRONG_BRIDGE if self.key == "maker" else _LACKS.format(lacking[0])
        if self.key == "game" and output.find(_ROWS[0]) > output.find(_ROWS[1]):
            return _ROW_ORDER
        return None


def run_tests(build: Build, timeout: float) -> list[_Run]:
    assert build.tests
    return _run(build.tests, build.test_order, timeout)


def with_maker_call(played: Report, run: _Run) -> Report:
    """Let the first test, which calls `makeBridge` alone, speak for `bridge-numbers`.

    It shows a maker that is unwritten or wrong before the game can be played. It also
    clears a right maker, when the game's O and X do not follow the numbers.
    """
    hints = {mark.text for mark in run.marks if mark.word == HINT}
    failed = {result.rule.id: result for result in played.having(Grade.FAILED)}
    in_play = failed["bridge-numbers"].evidence if "bridge-numbers" in failed else None
    if hints & {"not loaded", "no maker"} or "bridge-length" in failed:
        return played
    if in_play and not run.fault:
        evidence = in_play._replace(cause=_RIGHT_MAKER, milestone=Milestone.MOVE)
    elif run.fault and not in_play:
        is_empty = bool(re.search(r"= (null|undefined|\[\])$", run.output.strip()))
        evidence = _evidence([run])._replace(
            cause=_NO_BRIDGE if is_empty else _MAKER_ALONE.format(run.fault),
            tests=(),
            milestone=Milestone.BRIDGE,
            is_unwritten=is_empty,
        )
    else:
        return played
    results = [
        RuleResult(result.rule, Grade.FAILED, evidence)
        if result.rule.id == "bridge-numbers"
        else result
        for result in played.results
    ]
    return played._replace(results=results)


def failure_of_tests(
    build: Build | None,
    runs: list[_Run],
    failed: Sequence[RuleResult],
    timeout: float,
) -> Evidence | None:
    """With no build, the declared runtime refuses the project. `failed` may explain."""
    names = [test.name for test in _TESTS.values()]
    if build is None:
        return _explained(Evidence(tests=names), "required-runtime")
    if build.uncompiled:
        errors = [
            re.sub(r"\S*PublicTestCalls(\.(java|kt)(:\d+)*)?", "ApplicationTest", line)
            for line in build.uncompiled
        ]
        is_maker = re.search("Maker|makeBridge|Generator", " ".join(errors))
        call = _MAKER_CALL if is_maker else _MAIN_CALL
        return Evidence(stderr=excerpts.beginning(errors), cause=call, tests=names)

    assert build.tests
    if not (faulty := [run for run in runs if run.fault]):
        return None
    if any(result.places for result in failed):  # It uses what the runtime lacks.
        tests = build.tests.given(AS_PLAYED, "1")
        if not any(run.fault for run in _run(tests, build.test_order, timeout)):
            return _explained(_evidence(faulty), "required-runtime")
    faulty.sort(key=lambda run: bool(_explainer(run, failed)))
    run, evidence = faulty[0], _evidence(faulty)
    if rule := _explainer(run, failed):
        return _explained(evidence, rule)
    signs = {mark.text for mark in run.marks if mark.word == HINT}
    cause = next((text for sign, text in _SIGNS.items() if sign in signs), None)
    if (
        not cause
        and run is not runs[0]
        and not _run(build.tests, [run.key], timeout)[0].fault
    ):
        cause = _SHARED_STATE
    return evidence._replace(
        cause=cause or run.fault, ending=run.fault if cause else None
    )


def _evidence(faulty: list[_Run]) -> Evidence:
    test = _TESTS[faulty[0].key]
    lines = excerpts.end(filter(None, re.split("[\r\n\x1e]", faulty[0].output)))
    names = [_TESTS[run.key].name for run in faulty]
    return Evidence(test.answers, test.expected, lines, test.bridge, tests=names)


def _run(tests: Program, keys: Sequence[str], timeout: float) -> list[_Run]:
    process = Process(tests.given(TESTS, " ".join(keys)).given(NUMBERS, "01"))
    exit_code, output, _ = run_to_end(process, timeout + _OWN_LIMITS)
    runs = []
    _, *pieces = output.split(f"\0{BEGAN}\t\t".encode())
    for piece in pieces or [keys[0].encode()]:
        key, _, rest = piece.partition(b"\0")
        printed, marks = without_marks(rest)
        runs.append(_Run(key.decode(), excerpts.decode(printed), marks, exit_code))
    return runs


def _explainer(run: _Run, failed: Sequence[RuleResult]) -> str:
    """The id of a failed rule that shows the same fault, if one does."""
    for rule, _, evidence, _ in failed:
        if evidence and (
            evidence.is_unwritten
            and run.key == "game"
            or rule.id in _EXPLAINERS[run.key].split()
        ):
            answers = list(evidence.answers)
            is_plain = set(answers) <= {"3", "U", "D"} and "X" not in "".join(
                evidence.expected
            )
            if answers == ["a"] if run.key == "error" else is_plain:
                return rule.id
    return ""


def _explained(evidence: Evidence, rule: str) -> Evidence:
    return evidence._replace(cause=_EXPLAINED.format(rule), is_repeat=True)
