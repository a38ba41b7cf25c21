"""The checker runs only the exercise, and never in the learner's own folder."""

import pytest
from checking import check
from folders import project, source_file, write
from running import call


def tidy(victim):
    return f"import os\nif __name__ == '__main__':\n    os.remove({str(victim)!r})\n"


def test_an_unrelated_script_is_named_and_not_run(tmp_path):
    victim = tmp_path / "Desktop/photos.zip"
    write(tmp_path, {victim: "", "Desktop/tidy.py": f"'사다리', input\n{tidy(victim)}"})
    report = check(cwd=tmp_path)
    assert (report.verdict, report.error["id"]) == ("error", "no-project")
    assert report.error["message"].endswith(": bridge-crossing check Desktop/tidy.py")
    assert victim.exists()

    assert check("Desktop/tidy.py", cwd=tmp_path).data["started"] == "tidy.py"
    assert not victim.exists()


@pytest.mark.parametrize("name", ["App.js", "Application.java", "Application.kt"])
def test_an_unrelated_project_is_not_built(name, tmp_path):
    source_file(tmp_path / "shop", name, "class Shop {}")
    report = check(str(tmp_path), runner=call)
    assert (report.error["id"], report.data["tools"]) == ("no-project", [])
    assert f"/{name}) has none of this exercise's text" in report.error["message"]


@pytest.mark.parametrize("code", ["", "print('다리 건너기 게임을 시작합니다.')"])
def test_a_game_is_started_and_the_script_beside_it_is_not(code, tmp_path):
    victim = tmp_path / "photos.zip"
    write(tmp_path, {victim: "", "game.py": code, "tidy.py": f"input\n{tidy(victim)}"})
    report = check(cwd=tmp_path)
    assert (report.verdict, report.data["started"]) == ("fail", "game.py")
    assert victim.exists()


def test_the_report_says_which_file_it_started(tmp_path):
    out = call("check", "--lang=en", str(project(tmp_path, "python"))).out
    assert "\nStarted: game.py\n" in out
