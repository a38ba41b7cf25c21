"""The checker's command line, and what a learner reads."""

import json
import re

import pytest
from checking import Report, program
from support import COMMAND, ROOT, call, run


def test_a_failure_is_explained_in_korean():
    status, out, err = run("check", "--", *program("faulty", "Accepts21"))
    assert (status, err) == (1, "")
    assert out.startswith("이 명령을 사용자님의 권한으로 여러 번 실행합니다: ")
    assert len(re.findall("^통과   ", out, re.M)) == 29
    assert "\n실패   bad-length      3~20의 정수가 아닌 길이를 거부합니다.\n" in out
    assert out.endswith("""
실패: bad-length
  3~20의 정수가 아닌 길이를 거부합니다.
  입력 순서:
    21
  기대한 출력:
    [ERROR] ...
    다리의 길이를 입력해주세요.
  실제 출력:
    이동할 칸을 선택해주세요. (위: U, 아래: D)
  짐작되는 원인:
    마지막 입력을 오류 없이 받아들였습니다. 허용할 값과 정확히 같은지
    검사해주세요.

통과 29개, 실패 1개, 미확인 0개입니다.
공식 채점의 통과를 보장하지는 않습니다. 0과 1의 의미나 설계 규칙처럼 밖에서
보이지 않는 것은 검사하지 않습니다.
""")


def test_differing_spaces_are_visible():
    out = run("--lang", "en", "check", *program("faulty", "SpaceBeforeColon")).out
    assert re.search(r"Expected:\n(    .*\n)*    총·시도한·횟수:·\d+\n", out)
    assert re.search(r"Actual:\n(    .*\n)*    총·시도한·횟수·:·\d+\n", out)
    assert "    최종 게임 결과\n" in out


def test_colour_and_notes():
    options = ["--lang", "en", "--color", "always"]
    out = run("check", *options, "--", *program("faulty", "NoGreeting")).out
    assert "\x1b[31mfailed     \x1b[0m greeting " in out
    assert "\x1b[32mpassed     \x1b[0m map " in out
    out = run("check", *options, "--", *program("harmless", "Slips")).out
    note = '  - A sentence is worded differently. "다리의 길이를 입력해 주세요."\n'
    assert out.count(note) == 1


def test_could_not_check_gives_a_hint_and_no_list_of_rules():
    status, out, _ = run("check", "--lang=en", *program("unruly", "DiesAtOnce"))
    assert status == 2
    assert "[ERROR] Could not check.\n  End of the error output:\n" in out
    assert "Try the command by itself." in out
    assert "greeting" not in out


def test_rules_left_unreached_with_none_failed_are_no_pass(monkeypatch):
    monkeypatch.setattr("bridge_crossing.check.plan.Plan.run", lambda plan: [])
    status, out, _ = call("check", "--json", "--", COMMAND)
    report = json.loads(out)
    assert (status, report["verdict"]) == (2, "error")
    assert report["error"]["id"] == "not-reached"


def test_the_keys_of_the_json_report():
    report = Report(program("harmless", "Slips"), "--strict")
    evidence = {"answers", "expected", "actual"}
    rule = {"id", "status", "description"}
    assert set(report.data) == {"verdict", "rules", "notes", "error"}
    assert set(report.rules["map"]) == rule
    assert set(report.rules["exact-text"]) == rule | evidence | {"cause", "stderr"}
    assert set(report.data["notes"][0]) == {"id", "message"} | evidence


def test_the_manual_lists_every_rule_in_order():
    manual = (ROOT / "docs" / "checker.md").read_text(encoding="utf-8")
    table = manual.partition("## Rules")[2].partition("\n## ")[0]
    documented = re.findall(r"^\| `([a-z-]+)` ", table, re.M)
    assert documented == list(Report([COMMAND], "--strict").rules)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "Give the command that starts your program"),
        (["--"], "Give the command that starts your program"),
        (["--strct", "--", "x"], "Unknown argument: '--strct'"),
        *(
            (["--timeout", bad, "--", "x"], "--timeout takes seconds")
            for bad in ["0", "-1", "a", "nan", "inf", "1e9"]
        ),
    ],
)
def test_a_usage_error(arguments, cause):
    status, out, err = call("check", "--lang", "en", *arguments)
    assert (status, out) == (2, "")
    assert err.startswith("usage: bridge-crossing check ")
    assert cause in err

    status, out, _ = call("check", "--lang", "en", "--json", *arguments)
    report = json.loads(out)
    assert (status, report["verdict"], report["error"]["id"]) == (2, "error", "usage")
    assert cause in report["error"]["message"]


@pytest.mark.parametrize("separator", [["--"], []])
def test_the_programs_own_options_are_left_to_it(separator):
    command = [COMMAND, "--lang", "en", "--", "--json", "check"]
    out = run("check", *separator, *command).out
    assert out.splitlines()[0].endswith(" --lang en -- --json check")


def test_help():
    assert "For English, add --lang en." in call("check", "--help").out
    status, out, _ = call("check", "--help", "--lang", "en")
    assert (status, "with your own rights" in out) == (0, True)
