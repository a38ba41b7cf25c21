"""A terminal gets one screen: the next thing to do, at its line."""

import re

import faulty
import pytest
from checking import check, program
from folders import marks_of, needs, project, write
from running import Terminal, call, posix_only, run
from screens import flat, screen_of, shown
from simulation import simulate
from wcwidth import wcswidth

from bridge_crossing.check.report import one_screen
from bridge_crossing.check.results.ids import RuleId
from bridge_crossing.check.results.records import Evidence, Grade, Report, RuleResult
from bridge_crossing.check.whole_check import ProgressListener, Settings, check_folder
from bridge_crossing.terminal.text import Text

WRONG_CASE = ('"./InputView"', '"./inputView"')
TAKES_A_FRACTION = ("|20)$/", "|20)/")


def test_the_whole_screen(tmp_path):
    changes = [
        ("not in answers", 'not in answers and answer != "u"'),
        (
            "def main():",
            "def f(a, b, c, d): pass\ndef g(a, b, c, d): pass\ndef main():",
        ),
    ]
    assert screen_of(project(tmp_path, "python", *changes)) == (
        """\
Python, game.py   [######--] 6 of 8 milestones

Next: refuse bad answers (bad-move)
  The program accepts 'u', but lower case is a bad answer. Compare the answer
  as it was typed, and do not ignore case.

    answers   3 U u (on the bridge UDU)
    expected  [ERROR] ...
              이동할 칸을 선택해주세요. (위: U, 아래: D)
    got       [ O | u ]
              [   | u ]
              게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)

  A likely place is views.py:7, which has `u`.
    6 | def ask(question, answers):
    7 |     while (answer := input(f"{question}\\n")) not in answers and
      |     answer != "u":
    8 |         print("[ERROR] 잘못된 입력입니다.")
    9 |     return answer

After that: parameters (2 places)
--all shows the whole report.
"""
    )


@pytest.mark.parametrize(
    "learner", [faulty.ThreeFaults, faulty.ResultTwice, faulty.AttemptsInOneDigit]
)
def test_a_screen_fits_its_terminal(learner):
    report = simulate(learner, stand_in=True).found
    for language in ("ko", "en"):
        assert len(shown(report, language).splitlines()) <= 22
        for columns in (39, 79):
            assert (
                max(map(wcswidth, shown(report, language, columns).split("\n")))
                <= columns
            )


def test_the_learners_source_is_escaped_and_cut(tmp_path):
    write(tmp_path, {"a.py": f"def {'f' * 5000}(a, b, c, d):\n    g('\x1b[2J')"})
    screen = screen_of(tmp_path, only="source")
    assert re.search(r"\n    1 \| def f+\n      \|     f+\.\.\.\n", screen)
    assert "\n    2 |     g('\\x1b[2J')\n" in screen
    assert max(map(len, screen.splitlines())) <= 79


@needs("node")
@pytest.mark.slow
def test_a_zero_score_comes_first_once_the_game_can_be_played(tmp_path):
    folder = project(tmp_path, "javascript", WRONG_CASE, TAKES_A_FRACTION)
    report = check_folder(
        str(folder), Settings([], 10, False, None), ProgressListener()
    )
    assert "6개 완료\n이대로 제출하면 0점입니다." in shown(report, "ko")
    assert "(required-runtime)\n  ./inputView is not" in shown(report)
    assert '4 | const InputView = require("./inputView");' in shown(report)
    assert "After that: bad-length, error-recovery, public-tests" in shown(report)


@needs("node")
def test_an_unfinished_program_is_not_frightened(tmp_path):
    files = {"src/App.js": "module.exports = class { play() {} };"}
    screen = screen_of(
        write(tmp_path, files | {"src/BridgeMaker.js": "const BridgeMaker = {};"})
    )
    assert "2. Make the file src/InputView.js:" in screen
    assert not re.search("0점|public-tests|exceptions|length-question", screen)


@pytest.mark.slow
def test_a_pass_leads_on_to_the_first_note(tmp_path):
    folder = project(
        tmp_path, "python", ("print()\n    play", "print(game.bridge)\n    play")
    )
    screen = screen_of(folder)
    assert "Every rule passes." in screen
    assert "(extra-lines)\n  The program prints extra lines. Delete them" in screen
    assert "35 | print(game.bridge)" in flat(screen)


@pytest.mark.slow
def test_strict_says_which_line_and_what_to_change(tmp_path):
    folder = project(tmp_path, "python", ('input(f"{question}\\n")', "input(question)"))
    assert (
        "Add \\n at the end of its text. The line is: '다리의 길이를 입력해주세요.'"
        " A likely place is views.py:14, which has `다리의 길이를 입력해주세요`."
    ) in flat(screen_of(folder, strict=True))


@pytest.mark.slow
def test_a_finished_program_that_lacks_one_call_is_told_of_that_call(tmp_path):
    screen = screen_of(
        project(tmp_path, "python", ("    play(game)\n", "    return\n"))
    )
    assert "The program ends before it prints '이동할 칸을" in flat(screen)
    assert "reached from `play` (game.py:22), but nothing calls that." in flat(screen)
    assert ("2. " in screen, "as far as game.py:35." in screen) == (False, True)


@needs("javac")
@pytest.mark.slow
def test_a_comment_of_the_template_is_no_written_part(tmp_path):
    changes = [
        ("while (lanes.size() < size) {", "{"),
        ("lanes.add(", "// lanes.add("),
        ("return lanes;", "/** Call numbers.generate(). */ return null;"),
    ]
    screen = screen_of(project(tmp_path, "java", *changes), only="play")
    assert "1. In BridgeMaker, loop once for each step" in screen


def mistake(language, change, advice, line):
    marks = marks_of(language, ["java", "kotlin", "javascript"])
    return pytest.param(language, change, advice, line, marks=marks, id=advice[:30])


IMPORT = "import camp.nextstep.edu.missionutils.Console"
REQUIRE = '`const { Console } = require("@woowacourse/mission-utils");`'


@pytest.mark.parametrize(
    ("language", "change", "advice", "line"),
    [
        mistake("javascript", ("{ Console } =", "Console ="), REQUIRE, "12 | print:"),
        mistake("javascript", ("{ Console } =", "{} ="), REQUIRE, "12 | print:"),
        mistake("java", (f"{IMPORT};", ""), f"`{IMPORT};`", "23 | "),
        mistake("java", (IMPORT, "import java.io.Console"), f"`{IMPORT};`", "23 | "),
        mistake("kotlin", (IMPORT, ""), f"`{IMPORT}`", "Console.readLine()"),
        mistake(
            "javascript",
            (", BridgeRandomNumberGenerator.generate)", ")"),
            "make the bridge (valid-length) makeBridge was given no function",
            "src/App.js:12.",
        ),
        mistake(
            "python",
            ("return int(cls", "return (cls"),
            "Convert the length with int()",
            "reads at views.py:7.",
        ),
        mistake(
            "javascript",
            ("if (isGood(answer, pattern)) return", "check(answer, pattern); return"),
            "Put the try inside the callback",
            "22 | Console.readLine(",
        ),
        mistake(
            "javascript",
            ("return ask(question, pattern, then);", "return 0;"),
            "does not go back to the question",
            "The bad answer was read at src/InputView.js:22.",
        ),
        mistake(
            "java",
            ("return ask(question, pattern);", "System.exit(0); return null;"),
            "does not go back to the question",
            "read at src/main/java/bridge/InputView.java:23.",
        ),
        mistake(
            "javascript",
            ("this.askMove();\n    });\n  }\n\n  askM", "});\n  }\n\n  askM"),
            "The program runs out of things to do before it prints",
            "It is reached from `askMove` (App.js:16), but the game never gets there.",
        ),
    ],
)
@pytest.mark.slow
def test_a_mistake_gets_its_advice_and_its_line(
    language, change, advice, line, tmp_path
):
    screen = flat(screen_of(project(tmp_path, language, change), only="play"))
    assert (advice in screen, line in screen) == (True, True), screen


@pytest.mark.slow
def test_an_echo_of_the_answer_does_not_hide_the_difference(tmp_path):
    echo = ("        return answer", "        print(answer)\n        return answer")
    screen = screen_of(project(tmp_path, "python", echo, ('"", 1', '"", 0')))
    assert "expected 총 시도한 횟수: 1 got 총 시도한 횟수: 0" in flat(screen)


def test_a_debugging_print_may_be_deleted(tmp_path):
    folder = project(tmp_path, "javascript", ("retry() {", "retry() { console.log(1);"))
    assert "Delete it, if it is for debugging." in flat(
        screen_of(folder, only="source")
    )


@posix_only
@pytest.mark.parametrize(("options", "is_whole"), [([], False), (["--all"], True)])
@pytest.mark.slow
def test_a_terminal_gets_progress_and_one_screen_unless_asked(options, is_whole):
    command = program("faulty", "RefusesD")
    with Terminal("check", "--lang=en", *options, "--", *command) as terminal:
        assert terminal.finish() == 1
    assert re.search(r"\rPlaying\.\.\. \d+/\d+\r", terminal.screen)
    bar = re.search(r"\r +\r\[([#-]{8})\] \d of 8 milestones\n", terminal.screen)
    assert re.match("#+-", bar[1])
    assert ("length-question" in terminal.screen) == is_whole


@needs("node")
@pytest.mark.slow
def test_a_mentor_sees_the_milestone_and_a_zero_score(tmp_path):
    long_name = "submissions-of-the-second-study-group/" + "a" * 40 + "-kim"
    project(tmp_path, "javascript", WRONG_CASE, TAKES_A_FRACTION, name=long_name)
    write(tmp_path, {"lee/game.py": ""})
    table = run("check", "--lang=en", long_name, "lee", cwd=tmp_path).out.splitlines()
    assert table[:3] == [
        "folder                 language    done        verdict   next rule",
        "...aaaaaaaaaaaaaa-kim  javascript  [######--]  fail 0점  required-runtime +3"
        " ?1",
        "lee                    python      [--------]  fail      greeting +1 ?28",
    ]
    assert "  1/2  greeting: The program must start with the greeting." in table


@needs("node")
@pytest.mark.slow
def test_the_whole_report_and_the_json_give_the_milestone_and_a_zero_score(tmp_path):
    folder = str(project(tmp_path, "javascript", WRONG_CASE))
    data = check(folder, runner=call).data
    assert (data["milestone"], data["zero_score"]) == (7, True)
    _, opening, step, *_ = call("check", "--lang=en", folder).out.split("\n\n")
    assert opening.splitlines() == [
        "JavaScript, src/App.js   [#######-] 7 of 8 milestones",
        "As it stands, the exercise would give this zero points (0점).",
    ]
    assert step.startswith("Next: ")


@pytest.mark.parametrize(("lines_before", "has_legend"), [(0, True), (9, False)])
def test_the_dots_are_explained_only_where_they_are_shown(lines_before, has_legend):
    evidence = Evidence(
        expected=[*["a"] * lines_before, "b c"], actual=[*["z"] * lines_before, "bc"]
    )
    failure = RuleResult(RuleId.MAP, Grade.FAILED, evidence)
    assert ("marks a space" in shown(Report([failure]))) == has_legend


@pytest.mark.parametrize(
    ("expected", "actual"),
    [
        (["[ O ]", "[   ]", "lacking"], ["[ O ]", "[   ]"]),
        (["[ O ]", "[   ]"], ["[ O ]", "[   ]", "lacking"]),
        (["a " * 40 + "lacking", "b", "c", "d"], ["a " * 40, "e", "f", "g"]),
    ],
)
def test_the_first_difference_is_never_cut(expected, actual, monkeypatch):
    monkeypatch.setattr(one_screen, "_ROWS", 0)  # No room fits, so the least is used.
    evidence = Evidence(expected=expected, actual=actual)
    failure = RuleResult(RuleId.MAP, Grade.FAILED, evidence)
    assert "lacking" in shown(Report([failure]))


@pytest.mark.slow
def test_a_lesson_shows_what_was_printed_and_only_the_step_that_is_left(tmp_path):
    raw = ("""print(f"[ {' | '.join(cells)} ]")""", "print(list(cells))")
    screen = flat(screen_of(project(tmp_path, "python", raw)))
    assert "seems to print a list as it is, and no map." in screen
    assert ("1. Join a row's cells" in screen, "got [' '] ['O']" in screen) == (
        True,
        True,
    )
    assert "2. " not in screen


def test_a_saved_report_opens_with_the_screens_next_step_and_quote(tmp_path):
    folder = project(
        tmp_path, "python", ("게임을 시작합니다.", "\\n시작\\n합니다"), name="kim"
    )
    call("check", "--lang=en", "--out", str(tmp_path / "out"), str(folder))
    saved = (tmp_path / "out/kim.txt").read_text("utf-8").split("\n\n")
    assert saved[1:3] == [
        "Python, game.py   [-#######] 7 of 8 milestones",
        "Next: greet and read the length (greeting)\n"
        "  The program leaves out the greeting, or words it differently. Before it\n"
        "  asks for the length, print exactly '다리 건너기 게임을 시작합니다.'",
    ]
    assert '33 |     print("다리 건너기 \\n시작\\n합니다\\n")' in saved[3]


def test_a_long_sentence_is_cut_unless_it_has_a_line_to_type():
    def screen(ending):
        cause = Text("", f"{'word ' * 200}{ending}")
        return shown(
            Report([RuleResult(RuleId.MAP, Grade.FAILED, Evidence(cause=cause))])
        )

    rows = [row for row in screen("end").splitlines() if "word" in row]
    assert (len(rows), rows[-1][-3:]) == (7, "...")
    assert "`bridge-crossing check a.py`" in screen("`bridge-crossing check a.py`")
