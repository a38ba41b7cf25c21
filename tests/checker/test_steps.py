"""A lesson starts from what the learner has, in each language, with no game played."""

import pytest
from folders import source_file

from bridge_crossing.check.diagnosis.code import Code
from bridge_crossing.check.diagnosis.lessons import Lesson
from bridge_crossing.check.diagnosis.record import Clues
from bridge_crossing.check.discovery.search import find_project
from bridge_crossing.check.results.records import Evidence, Milestone

GREETING = "다리 건너기 게임을 시작합니다."
ASK = "다리의 길이를 입력해주세요."
STARTS = {
    "java": ("Application.java", "class Application {\nvoid main() { CALL } }"),
    "kt": ("Application.kt", "\nfun main() { CALL }"),
    "js": ("App.js", "class App {\nplay() { CALL } }"),
    "py": ("game.py", "import views\nCALL"),
}
VIEWS = {
    "java": ("OutputView.java", "class OutputView {\nvoid hello() { say(TEXT); } }"),
    "kt": ("OutputView.kt", "\nfun hello() { say(TEXT) }"),
    "js": ("OutputView.js", "const OutputView = {\nhello() { say(TEXT); } };"),
    "py": ("views.py", "\ndef hello(): print(TEXT)"),
}


def lesson(folder, suffix, files, milestone=1, call=""):
    """Return the steps and the quoted line of a program that has printed nothing."""
    entry, start = STARTS[suffix]
    for name, code in [(entry, start.replace("CALL", call)), *files]:
        source_file(folder, name, code)
    project = find_project(str(folder / entry if suffix == "py" else folder))
    clues = Clues(
        Code(project.facts),
        vocabulary=project.vocabulary_for(),
        entry=project.entries[0].as_posix(),
    )
    evidence = Lesson(clues, clues.vocabulary, []).added_to(
        Evidence(milestone=Milestone(milestone))
    )
    return [step.en for step in evidence.lesson], evidence.where


def greeter(suffix):
    name, code = VIEWS[suffix]
    return name, code.replace("TEXT", f'"{GREETING}"')


@pytest.mark.parametrize(
    ("suffix", "caller"),
    [
        ("java", "`main`"),
        ("kt", "`main`"),
        ("js", "`play`"),
        ("py", "the end of the file"),
    ],
)
def test_a_step_that_nothing_calls_is_named(suffix, caller, tmp_path):
    steps, _ = lesson(tmp_path, suffix, [greeter(suffix)])
    assert (
        f"`hello` ({VIEWS[suffix][0]}:2) has the greeting, but nothing calls it."
        f" Call it from {caller}."
    ) in steps
    assert [GREETING in " ".join(steps), ASK in " ".join(steps)] == [False, True]


@pytest.mark.parametrize("suffix", STARTS)
def test_a_step_that_is_called_is_left_out_and_the_start_is_quoted(suffix, tmp_path):
    call = "views.hello();"
    steps, (pointer,) = lesson(tmp_path, suffix, [greeter(suffix)], call=call)
    assert "greeting" not in " ".join(steps)
    assert pointer.line.file.endswith(STARTS[suffix][0])
    assert pointer.line.number == 2


def test_the_outermost_uncalled_function_is_named_once(tmp_path):
    files = [
        greeter("java"),
        (
            "InputView.java",
            f'class V {{ void size() {{ say("{ASK}"); readLine(); }} }}',
        ),
        ("Game.java", "class Game {\nvoid run() { out.hello(); in.size(); } }"),
    ]
    assert lesson(tmp_path, "java", files)[0] == [
        "`hello` (OutputView.java:2) has the greeting. It is reached from `run`"
        " (Game.java:2), but nothing calls that. Call it from `main`."
    ]


def test_the_result_is_not_the_way_to_the_first_map(tmp_path):
    view = "class OutputView {\nvoid printMap() { rows(); }\n"
    files = [("OutputView.java", view + "void printResult() { printMap(); } }")]
    assert (
        "`printMap` (OutputView.java:2) has the map, but the game never gets there."
        " Call it from `main`."
    ) in lesson(tmp_path, "java", files, milestone=3)[0]


def test_a_constant_that_nothing_uses_is_named(tmp_path):
    files = [("Words.js", f'const WORDS = {{\nSTART: "{GREETING}",\n}};')]
    steps, _ = lesson(tmp_path, "js", files)
    assert any("`START` (Words.js:2) holds the greeting, but" in step for step in steps)


def test_a_key_of_the_same_name_in_another_table_is_no_use(tmp_path):
    words = f'const A = {{\nSTART: "{GREETING}",\n}};\nconst B = {{\nSTART: "[",\n}};'
    files = [("Words.js", f"{words}\nfunction row() {{ return B.START; }}")]
    assert "but nothing uses it" in " ".join(lesson(tmp_path, "js", files)[0])


def test_only_the_missing_half_of_a_question_is_given(tmp_path):
    view = "import camp.nextstep.edu.missionutils.Console;\nclass InputView {\n"
    view += "int readBridgeSize() { return parse(Console.readLine()); } }"
    files = [greeter("java"), ("InputView.java", view)]
    assert lesson(tmp_path, "java", files, call="o.hello(); i.readBridgeSize();")[
        0
    ] == [f"Just before the read, print the question on a line of its own: '{ASK}'"]


def test_code_is_given_in_the_names_that_a_file_already_has(tmp_path):
    view = 'const Utils = require("@woowacourse/mission-utils");'
    steps, _ = lesson(tmp_path, "js", [("OutputView.js", view)])
    assert "printStart() { Utils.Console.print(" in " ".join(steps)
    assert "at the top of: InputView" in " ".join(steps)


@pytest.mark.parametrize(
    ("milestone", "code", "left_out", "given"),
    [
        (2, "void f() { numbers.generate(); }", "loop once", "Return the bridge"),
        (3, "void move(String a) {\nb.add(a); }", "compare the", "Join a row"),
        (3, 'String BAR = " | ";', "Join a row", "compare the"),
        (4, "void f() { while (a) move(); }", "repeat the move", "the last map"),
        (4, "void f() { move(); f(); }", "repeat the move", "성공 여부"),
        (5, "void retry() {\nn++; }", "clear the moves", "At Q"),
        (7, 'void f() { throw new E("[ERROR]"); }', "At a bad answer", "Catch only"),
        (7, "void f() { try {} catch (E e) {} }", "Catch only", "At a bad answer"),
    ],
)
def test_each_milestone_knows_its_steps(milestone, code, left_out, given, tmp_path):
    before = " ".join(lesson(tmp_path, "java", [], milestone)[0])
    files = [("BridgeGame.java", f"class BridgeGame {{ {code} }}")]
    after = " ".join(lesson(tmp_path, "java", files, milestone)[0])
    assert (left_out in before, left_out in after, given in after) == (
        True,
        False,
        True,
    )


@pytest.mark.parametrize("before", ["", "\\n", "%n", "%s"])
def test_a_question_is_found_after_a_line_end_or_a_gap(before, tmp_path):
    name, code = VIEWS["java"]
    asker = name, code.replace("TEXT", f'"{before}{ASK}"')
    steps, _ = lesson(tmp_path, "java", [asker])
    assert [step for step in steps if ASK in step] == []
    assert any("has the question for the length" in step for step in steps)
