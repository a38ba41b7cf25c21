"""A learner who does only what "Next" says climbs from an empty program to a pass."""

import re

import pytest
from checking import check
from folders import marks_of
from ladders import JAVASCRIPT, MODULES, PYTHON
from running import call

RUNGS = [
    *(pytest.param(PYTHON, rung, id=f"python {rung.name}") for rung in PYTHON.rungs),
    *(
        pytest.param(ladder, rung, id=f"{name} {rung.name}", marks=marks_of(name))
        for name, ladder in [("javascript", JAVASCRIPT), ("modules", MODULES)]
        for rung in ladder.rungs
    ),
]


@pytest.mark.parametrize(("ladder", "rung"), RUNGS)
@pytest.mark.slow
def test_each_rung_gets_the_right_next_step(ladder, rung, tmp_path):
    report = check(str(ladder.build(tmp_path, rung)), runner=call)
    step = report.data["next"]
    assert (step["id"], report.error) == (rung.rule, None), step
    assert rung.words in step["message"]
    if rung.milestone:
        assert step["message"].startswith(f"milestone {rung.milestone} of 8, ")
        assert step["message"].endswith(f" ({rung.rule})")
    assert not re.search(r"\[ [OX ] [\]|]", step["message"]), "a map is dictated"


def test_an_empty_script_is_at_the_first_milestone_and_is_no_error(tmp_path):
    (tmp_path / "game.py").touch()
    status, out, _ = call("check", str(tmp_path / "game.py"))
    next_step = " ".join(out.split("\n\n")[2].split())
    assert (status, "검사를 마치지" in out) == (1, False)
    assert next_step.startswith("다음 할 일: 시작하고 길이 입력받기 (greeting)")
    assert "문장을 출력하지 않고 끝납니다." in next_step
    assert "'다리 건너기 게임을 시작합니다.'를 출력해주세요." in next_step
    assert out.count("'다리의 길이를 입력해주세요.'") == 1  # It is on one line.
