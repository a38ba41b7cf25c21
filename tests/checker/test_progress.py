"""The bar shows each milestone that holds, and none that was not seen."""

import faulty
import harmless
import pytest
from checking import check
from folders import project, write
from running import call
from simulation import simulate

NO_GREETING = ('    print("다리 건너기 게임을 시작합니다.\\n")\n', "")


@pytest.mark.parametrize(
    ("learner", "reached", "held"),
    [
        (harmless.Exact, 7, [1, 2, 3, 4, 5, 6, 7]),
        (faulty.LateGreeting, 0, [2, 3, 4, 5, 6, 7]),
        (faulty.AttemptsFromZero, 5, [1, 2, 3, 4, 5, 7]),
        (faulty.Accepts21, 6, [1, 2, 3, 4, 5, 6]),
        (faulty.NoResultMap, 3, [1, 2, 3, 6, 7]),
        (faulty.QuitHasNoResult, 4, [1, 2, 3, 4, 6, 7]),
    ],
)
def test_each_milestone_that_holds_is_listed(learner, reached, held):
    data = simulate(learner, stand_in=True).data
    assert (data["milestone"], data["milestones"]) == (reached, held)


def test_a_missing_greeting_costs_one_milestone(tmp_path):
    out = call("check", "--lang=en", str(project(tmp_path, "python", NO_GREETING))).out
    assert "[-#######] 7 of 8 milestones\n" in out


@pytest.mark.parametrize(
    ("after_the_length", "held"),
    [
        ("", [1]),
        ("import random\n[random.randint(0, 1) for step in range(20)]", [1, 2]),
        ('input("이동할 칸을 선택해주세요. (위: U, 아래: D)\\n")', [1]),
    ],
    ids=["ends", "draws", "asks for a move and has no bridge"],
)
@pytest.mark.slow
def test_a_milestone_that_was_not_seen_is_not_listed(after_the_length, held, tmp_path):
    start = (
        'print("다리 건너기 게임을 시작합니다.")\n'
        'input("다리의 길이를 입력해주세요.\\n")\n'
    )
    write(tmp_path, {"game.py": start + after_the_length})
    report = check(str(tmp_path), runner=call)
    assert report.data["milestones"] == held
    assert report.data["unchecked"] == len(report.having("not_checked")) > 20
