"""The whole report, as text and as JSON."""

import io
import os
import re

import faulty
import harmless
import pytest
from checking import program
from running import run
from simulation import simulate

from bridge_crossing.check.report.text import TextReport
from bridge_crossing.terminal.screen import Screen

# The ids of the first release, in its order.
RELEASED = """greeting length-question valid-length move-question move map
retry-question retry retry-again retry-reset same-bridge one-safe-panel last-step-fall
bridge-length random-bridge quit win result-once result-map result-text outcome exit
bad-move bad-command bad-length error-line error-recovery error-state attempts
endless-output"""


def shown(learner, language="en", coloured=False, **settings):
    out = io.StringIO()
    TextReport(
        simulate(learner, **settings).found, Screen(out, language, coloured)
    ).show()
    return f"\n{out.getvalue()}"


@pytest.mark.slow
def test_a_failure_is_explained_in_korean():
    status, out, err = run("check", "--", *program("faulty", "Accepts21"))
    assert (status, err) == (1, "")
    assert out.startswith("다음 명령을 이 컴퓨터에서 여러 번 실행합니다: ")
    assert re.findall(r"^(?:통과  |실패  |미확인) (\S+)", out, re.M) == RELEASED.split()
    assert (
        "\n실패   bad-length      3~20의 정수가 아닌 길이는 거부해야 합니다.\n" in out
    )
    assert (
        """
실패: bad-length
  3~20의 정수가 아닌 길이는 거부해야 합니다.
  입력 순서:
    21
  직전 화면 (> 뒤가 입력입니다):
    다리 건너기 게임을 시작합니다.
    다리의 길이를 입력해주세요.
    > 21
  기대한 출력:
    [ERROR] ...
    다리의 길이를 입력해주세요.
  실제 출력:
    이동할 칸을 선택해주세요. (위: U, 아래: D)
  짐작되는 원인:
    프로그램이 범위 밖의 길이(21)를 받아들입니다. 3보다 작은 수와 20보다 큰 수를
    모두 거르는지, 부등호와 두 조건을 잇는 방법을 확인해주세요.

통과   greeting """
        in out
    )
    assert out.endswith("개, 실패 1개, 미확인 2개입니다.\n")
    assert (
        "\n\n다음 할 일: 잘못된 입력 처리하기 (bad-length)\n"
        in out.partition("실패: ")[0]
    )


def test_the_last_exchanges_come_in_turn():
    assert """
Failed: quit
  Q must end the game with the result.
  Bridge (its safe panels): UDU
  Answers:
    3 D Q
  Just before (> marks an answer):
    이동할 칸을 선택해주세요. (위: U, 아래: D)
    > D
    [   ]
    [ X ]
    게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)
    > Q
  Expected:
    최종 게임 결과
    [   ]
    [ X ]
    게임 성공 여부: 실패
    총 시도한 횟수: 1
  Actual:
    (nothing)
    (the program ended, with status 1)
  End of the error output:
    KeyError: 'Q'

""" in shown(faulty.QuitCrashes, stand_in=True)


@pytest.mark.slow
def test_only_the_spaces_that_differ_are_marked():
    out = shown(faulty.SpaceBeforeColon)
    assert "    총 시도한 횟수: 1\n  Actual:" in out
    assert "    총 시도한 횟수·: 1\n  A · marks a space where the two differ.\n" in out
    assert "·" not in shown(faulty.SmallX)


def test_only_a_pass_says_what_a_pass_covers():
    assert "no promise of a pass" in shown(harmless.Exact, stand_in=True)
    assert "no promise of a pass" not in shown(faulty.SmallX, stand_in=True)


def test_colour():
    out = shown(faulty.NoGreeting, coloured=True)
    assert "\x1b[31mfailed     \x1b[0m greeting " in out
    assert "\x1b[32mpassed     \x1b[0m map " in out


def test_a_note_says_where_it_was_seen():
    out = shown(harmless.Slips, stand_in=True)
    assert "\nNotes (these fail only with --strict)\n" in out
    assert (
        "  - A sentence is worded differently. Copy the exercise's own. (after the"
        ' answers 3)\n    "이동할 칸을 입력해 주세요. (위: U, 아래: D)"\n'
    ) in out


def test_a_note_on_the_layout_shows_its_lines():
    assert """
  - The lines come in another order. Print them in the expected one. (at the start)
    Expected:
      다리 건너기 게임을 시작합니다.
      (empty line)
      다리의 길이를 입력해주세요.
    Actual:
      (empty line)
      다리 건너기 게임을 시작합니다.
""" in shown(harmless.EmptyLineFirst, stand_in=True)


def test_crlf_is_a_note_except_on_windows():
    is_noted = '시작합니다.\\r"' in shown(harmless.Crlf, stand_in=True)
    assert is_noted == (os.name != "nt")


def test_failures_come_in_the_order_of_the_game_and_share_a_transcript():
    class Several(faulty.Accepts21, faulty.FirstWinCountsZero, faulty.NoResultMap):
        def greet(self):
            pass

    out = shown(Several, stand_in=True)
    assert re.findall("(?m)^Failed.*", out) == [
        "Failed: greeting",
        "Failed: result-map",
        "Failed in the same game: attempts",
        "Failed: bad-length",
    ]
    assert out.count("Answers:") == 3
    assert out.split("\n\n")[1].startswith("Next: greet and read the length")


def test_could_not_check_gives_a_hint_and_no_list_of_rules():
    status, out, _ = run("check", "--lang=en", "--", *program("unruly", "DiesAtOnce"))
    assert status == 2
    assert "Could not check:\n  End of the error output:\n" in out
    assert "Try the command by itself." in " ".join(out.split())
    assert "greeting" not in out


def test_rules_left_unreached_with_none_failed_are_no_pass():
    report = simulate(harmless.Exact, most_games=5)
    assert (report.verdict, report.error["id"]) == ("error", "not-reached")
    assert report.data["milestone"] is None


def test_the_keys_of_the_json_report():
    report = simulate(harmless.Slips, strict=True)
    evidence = {"answers", "expected", "actual", "where"}
    rule = {"id", "status", "description"}
    assert list(report.rules) == [*RELEASED.split(), "exact-text"]
    assert set(report.data) == {
        *("folder", "language", "started", "tools", "verdict", "milestone"),
        *("milestones", "unchecked", "zero_score", "rules", "notes", "next", "error"),
    }
    assert set(report.data["next"]) == {"id", "message", "file", "line"}
    assert set(report.rules["map"]) == rule
    failure = {"cause", "stderr", "bridge", "places"}
    assert set(report.rules["exact-text"]) == rule | evidence | failure
    assert set(report.data["notes"][0]) == {"id", "message", "places"} | evidence
