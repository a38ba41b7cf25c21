"""The summary says what was checked and seen, and no more."""

import pytest
from checking import check, check_one_game
from folders import marks_of, needs, project, write
from running import call
from screens import flat, screen_of, shown


@pytest.mark.parametrize(
    ("only", "passed", "covered", "step"),
    [
        ("source", "Every design rule", "the design rules.", "the game has not been"),
        ("play", "Every rule of play", "the rules of play.", "the design rules have"),
        (None, "Every rule", "the rules of play and the design rules.", "there is no"),
    ],
)
def test_a_pass_names_its_half(only, passed, covered, step, tmp_path):
    screen = flat(screen_of(project(tmp_path, "python"), only=only))
    assert f"{passed} passes. This check covers {covered}" in screen
    assert f"Next: {step}" in screen


def broken(language, change, is_zero):
    return pytest.param(language, change, is_zero, marks=marks_of(language))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "change", "is_zero"),
    [
        broken("java", ("void retry", "void void retry"), True),
        broken("java", ("package bridge;", "package bridge;\nimport lombok.A;"), False),
        broken("javascript", ("class App {", "class App {{"), True),
        broken("javascript", ('"./BridgeGame"', '"./Game"'), True),
        broken("javascript", ("class App {", 'require("left");\nclass App {'), True),
        broken("javascript", ('6" }', '6", }'), True),
    ],
)
def test_a_project_that_cannot_be_loaded(language, change, is_zero, tmp_path):
    report = check_one_game(project(tmp_path, language, change), "play")
    assert report.rules["required-runtime"]["status"] == "not_checked"
    assert (report.data["zero_score"], "0점" in shown(report.found)) == (is_zero,) * 2


@needs("node")
def test_a_declared_package_that_is_not_installed_is_no_zero(tmp_path):
    changes = [
        ("class App {", 'require("left");class App {'),
        ('6" }', '6", "left": "1" }'),
    ]
    report = check_one_game(project(tmp_path, "javascript", *changes), "play")
    assert (report.error["id"], report.data["zero_score"]) == ("missing-library", False)


def test_python_has_no_score_to_lose(tmp_path):
    report = check_one_game(project(tmp_path, "python", ("def main():", "def main()")))
    assert (report.error["id"], report.data["zero_score"]) == ("build-failed", False)


NO_BRIDGE = """import random
print("다리 건너기 게임을 시작합니다.")
input("다리의 길이를 입력해주세요.\\n")
lane = input("이동할 칸을 선택해주세요. (위: U, 아래: D)\\n")
mark = "XO"["DU"[random.randint(0, 1)] == lane]
for row in "UD":
    print(f"[ {mark if row == lane else ' '} ]")
"""


@pytest.mark.slow
def test_a_draw_at_each_move_is_no_bridge(tmp_path):
    report = check(str(write(tmp_path, {"game.py": NO_BRIDGE})), runner=call)
    assert report.data["milestones"] == [1, 3]


@needs("node")
def test_a_program_whose_input_is_still_open_has_not_ended(tmp_path):
    change = ("OutputView.printMap(this.game);", "return;")
    screen = flat(shown(check_one_game(project(tmp_path, "javascript", change)).found))
    assert "runs out of things to do before it prints the map of this move." in screen


def first_note_of(tmp_path, *changes):
    return flat(screen_of(project(tmp_path, "python", *changes), only="play"))


def test_a_notes_example_shows_that_note(tmp_path):
    changes = [
        ('input(f"{question}\\n")', "input(question)"),
        ('합니다.\\n"', '합니다."'),
    ]
    screen = first_note_of(tmp_path, *changes)
    assert "(no-line-end)" in screen
    assert "The line is: '다리의 길이를 입력해주세요.'" in screen
    assert "(empty line)" not in screen


def test_an_error_with_no_space_is_told_of_the_space(tmp_path):
    screen = first_note_of(tmp_path, ("[ERROR] ", "[ERROR]"))
    assert "Put one space after [ERROR]" in screen
    assert "got [ERROR]잘못된 입력입니다." in screen
