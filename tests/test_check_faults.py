"""Each fault fails its own rule, and no other."""

import re

import pytest
from checking import HANG, PROGRAMS, Report, program

FAULTS = {
    "greeting": "NoGreeting",
    "length-question": "NoLengthQuestion",
    "valid-length": "Refuses3 Refuses20",
    "move-question": "NoMoveQuestion",
    "move": "NoWinningMap RefusesD",
    "map": "SmallX ZeroForO TightMap ShortCell RowsSwapped FallInSafeRow",
    "retry-question": "NoRetryQuestion",
    "retry": "RetryAsksForLength",
    "retry-again": "OneRetryOnly ThirdRetryCrashes",
    "retry-reset": "PositionSurvives MapSurvives ResumesAtTheFall GameOverFlagSurvives",
    "same-bridge": "NewBridge",
    "one-safe-panel": "NeverFalls NeverFallsAtTheEnd AlwaysFalls",
    "last-step-fall": "LastFallWins LastFallEnds LastFallAndQuitWins",
    "bridge-length": "OneStepShort OneStepLong AlwaysThreeSteps",
    "random-bridge": "FixedSeed OneDrawForAll",
    "quit": "QuitPlaysOn QuitCrashes QuitHasNoResult",
    "win": "RetryQuestionAfterWin RetryQuestionAfterResult",
    "result-once": "ResultTwice ResultAtRetry ResultAtFall",
    "result-map": "NoResultMap",
    "result-text": "OutcomeTwice SpaceBeforeColon NoHeading",
    "outcome": "QuitSucceeds WinFails",
    "exit": "CrashesAfterResult RunsOn",
    "bad-move": "AcceptsSmallU AcceptsRAsMove AcceptsUU",
    "bad-command": "AcceptsSmallR AcceptsUAsCommand",
    "bad-length": "Accepts2 Accepts21 AcceptsFraction AcceptsEmptyLength",
    "error-line": "StackTrace LibraryMessage ErrorOnStderr NoErrorLine SkipsEmptyLines",
    "error-recovery": "EndsAtBadLength EndsAtBadMove EndsAtBadCommand "
    "SurvivesOneBadLength SurvivesOneBadMove SurvivesOneBadCommand "
    "StopsReadingAfterError",
    "error-state": "BadMoveTakesAStep RAsMoveStartsOver KeepsTheBadCommand",
    "attempts": "AttemptsFromZero AttemptsReset AttemptsCountFalls "
    "AttemptsCountBadCommands",
    "endless-output": "FloodsAfterBadAnswer",
}
CASES = [(name, rule) for rule, names in FAULTS.items() for name in names.split()]
HANGING = {"NoLengthQuestion", "NoMoveQuestion", "NoRetryQuestion", "RunsOn"}


@pytest.mark.parametrize(("name", "rule"), CASES)
def test_one_fault_gives_one_finding(name, rule):
    report = Report(program("faulty", name), timeout=HANG if name in HANGING else 4)
    assert (report.having("failed"), report.err) == ([rule], "")
    assert (report.verdict, report.status) == ("fail", 1)


def test_every_faulty_program_is_tried():
    source = (PROGRAMS / "faulty.py").read_text(encoding="utf-8")
    names = re.findall(r"^(?:class )?([A-Z]\w+)", source, re.M)
    assert set(names) == {"ThreeFaults", *(name for name, _ in CASES)}


def test_faults_do_not_hide_each_other_or_the_other_rules():
    report = Report(program("faulty", "ThreeFaults"))
    assert report.having("failed") == ["map", "bad-length", "attempts"]
    assert report.having("not_checked") == []


def test_a_rule_that_was_never_reached_is_not_checked():
    report = Report(program("faulty", "NeverFalls"))
    unreached = {"retry-question", "retry", "last-step-fall", "quit", "bad-command"}
    assert unreached <= set(report.having("not_checked"))
    assert {"win", "bad-move", "bad-length"} <= set(report.having("passed"))


def test_the_evidence_is_the_shortest_game():
    failure = Report(program("faulty", "Accepts21")).rules["bad-length"]
    assert failure["answers"] == ["21"]
    assert failure["expected"] == ["[ERROR] ...", "다리의 길이를 입력해주세요."]
    assert failure["actual"] == ["", "이동할 칸을 선택해주세요. (위: U, 아래: D)"]


def test_a_last_step_fault_is_shown_on_the_shortest_bridge():
    failure = Report(program("faulty", "LastFallWins")).rules["last-step-fall"]
    assert failure["answers"][0] == "3"
    assert "게임 성공 여부: 성공" in failure["actual"]
