"""Runs the exercise's three public tests, with neither JUnit nor Jest.

A stand-in gives the project the same conditions as the real tests, and passes on what
it printed. This module checks that output as the tests' own assertions would.
"""

import re
from typing import NamedTuple

from ..diagnosis.draws import miscount
from ..diagnosis.record import Diagnosis, diagnosis
from ..diagnosis.searches import lanes, own_draw
from ..languages.build import Build
from ..process.process import run_to_end
from ..process.protocol import (
    BEGAN,
    DRAWS,
    ENDED,
    HINT,
    NUMBERS,
    TESTS,
    THREW,
    Mark,
    last_mark,
    without_marks,
)
from ..results.records import Evidence
from ..text import excerpts

_LEAST_SECONDS = 10  # A shorter --timeout must not fail the tests.
_ROWS = ["[ O |   | O ]", "[   | O |   ]"]
_RESULT = ["최종 게임 결과", *_ROWS, "게임 성공 여부: 성공", "총 시도한 횟수: 1"]
# Each test is given by its name, its answers, the text that it expects and its bridge.
PUBLIC = {
    "maker": Evidence(
        [], ["makeBridge(3) = [U, D, D]"], bridge="UDD", tests=["다리 생성 테스트"]
    ),
    "game": Evidence(
        ["3", "U", "D", "U"], _RESULT, bridge="UDU", tests=["기능 테스트"]
    ),
    "error": Evidence(["a"], ["[ERROR]"], tests=["예외 테스트"]),
}

_THROWS = diagnosis(
    "예외가 테스트까지 올라갑니다: {}", "An exception reaches the test: {}"
)
_CUT_SHORT = diagnosis(
    "테스트가 끝나기 전에 프로세스가 종료됩니다. exit을 호출하지 말고 return해주세요.",
    "The process ends before the test does. Return, and never call exit.",
)
_LATE = diagnosis(
    "프로그램이 제한 시간 안에 끝나지 않습니다. 예외 테스트는 1초, 기능 테스트는 10초만"
    " 기다립니다. 끝나지 않는 반복문이나 sleep이 있는지 확인해주세요.",
    "The program does not end in the test's time: 1 second for the error, and 10 for"
    " the game. Look for an endless loop, or a sleep.",
)
_WRONG_BRIDGE = diagnosis(
    "makeBridge는 받은 생성기에서 칸마다 수를 하나씩 뽑아, 1은 U로 0은 D로 바꾼 목록을"
    " 반환해야 합니다.",
    "makeBridge must draw one number a step from the generator that it is given, and"
    " return a list with U for each 1 and D for each 0.",
    lanes,
)
_UNUSED_GENERATOR = diagnosis(
    "makeBridge가 받은 생성기에서 수를 뽑지 않습니다. 칸마다 그 생성기의 generate로"
    " 수를 하나씩 뽑아주세요.",
    "makeBridge draws no number from the generator that it is given. Draw one a step,"
    " with that generate.",
    own_draw,
    lanes,
)
_LACKS = diagnosis(
    "테스트가 찾는 내용이 프로그램의 출력에 없습니다: {}",
    "The program's output lacks what the test looks for: {}",
)
_ROW_ORDER = diagnosis(
    "아래 줄이 위 줄보다 먼저 나옵니다.", "The lower row comes before the upper."
)


class TestRun(NamedTuple):
    """What one public test showed."""

    key: str  # This is the test's key in PUBLIC.
    output: str  # The stand-in puts \x1e between two calls of Console.print.
    marks: list[Mark]
    exit_code: int | None

    @property
    def hints(self) -> set[str]:
        """What the stand-in has noticed, and the type of any exception."""
        return {
            mark.text.partition(":")[0]
            for mark in self.marks
            if mark.word in (HINT, THREW)
        }

    @property
    def evidence(self) -> Evidence:
        lines = filter(None, re.split("[\r\n\x1e]", self.output))
        return PUBLIC[self.key]._replace(actual=excerpts.end(lines))

    def placed(self, diagnosis: Diagnosis) -> Diagnosis:
        """Have a diagnosis start at the last line seen, unless it has its own."""
        seen = [mark for mark in self.marks if mark.stack and mark.word != DRAWS]
        return diagnosis.at(diagnosis.mark or next(reversed(seen), None))

    @property
    def _miscount(self) -> Diagnosis | None:
        draws = [mark for mark in self.marks if mark.word == DRAWS]
        # A maker that throws may not have finished drawing.
        is_cut_short = len(draws) < 3 and last_mark(self.marks, THREW)
        return miscount(draws, 3) if self.key == "maker" and not is_cut_short else None

    @property
    def _wrong_bridge(self) -> Diagnosis:
        return _WRONG_BRIDGE if last_mark(self.marks, DRAWS) else _UNUSED_GENERATOR

    @property
    def is_late(self) -> bool:
        return self.failure is _LATE

    @property
    def failure(self) -> Diagnosis | None:
        """Why the test fails, as the real test would say, or None if it passes."""
        if self._miscount and PUBLIC["maker"].expected[0] not in self.output:
            return self._miscount
        if thrown := last_mark(self.marks, THREW):
            return _THROWS.format(excerpts.short(thrown.text))
        ended = last_mark(self.marks, ENDED)
        if not ended and self.exit_code in range(64):  # Others are the runtime's crash.
            return _CUT_SHORT
        if not ended or ended.text == "late":
            return _LATE
        output = self.output.replace("\x1e", "")
        for text in PUBLIC[self.key].expected:
            if text not in output:
                return (
                    self._wrong_bridge if self.key == "maker" else _LACKS.format(text)
                )
        is_upside_down = output.find(_ROWS[0]) > output.find(_ROWS[1])
        return _ROW_ORDER if self.key == "game" and is_upside_down else None


def run_tests(build: Build, timeout: float) -> list[TestRun]:
    """Run the build's tests in one process, as far as that process gets."""
    assert build.tests
    program = build.tests.given(TESTS, " ".join(build.test_order)).given(NUMBERS, "01")
    seconds = max(timeout, _LEAST_SECONDS) + build.test_seconds
    exit_code, output, _ = run_to_end(program, seconds)
    _, *pieces = output.split(f"\0{BEGAN}\t\t".encode())
    runs = []
    # A process that dies before any test begins has failed the first one.
    for piece in pieces or [build.test_order[0].encode()]:
        key, _, rest = piece.partition(b"\0")
        printed, marks = without_marks(rest)
        runs.append(TestRun(key.decode(), excerpts.decode(printed), marks, exit_code))
    return runs
