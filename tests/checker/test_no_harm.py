"""The checker runs only the exercise, and never in the learner's own folder."""

import os
import signal

import pytest
from checking import check
from folders import add_environment, files_in, needs, project, source_file, write
from learner import ASK_SIZE, Learner
from running import PATIENCE, call, posix_only, start, wait_until
from simulation import simulate


def tidy(victim):
    return f"import os\nif __name__ == '__main__':\n    os.remove({str(victim)!r})\n"


def test_an_unrelated_script_is_named_and_not_run(tmp_path):
    victim = tmp_path / "Desktop/photos.zip"
    write(tmp_path, {victim: "", "Desktop/tidy.py": f"'사다리', input\n{tidy(victim)}"})
    report = check(cwd=tmp_path)
    assert (report.verdict, report.error["id"]) == ("error", "no-project")
    assert report.error["message"].endswith(" `bridge-crossing check Desktop/tidy.py`")
    assert victim.exists()

    assert check("Desktop/tidy.py", cwd=tmp_path).data["started"] == "tidy.py"
    assert not victim.exists()


@pytest.mark.parametrize("name", ["App.js", "Application.java", "Application.kt"])
def test_an_unrelated_project_is_not_built(name, tmp_path):
    source_file(tmp_path / "shop", name, "class Shop {}")
    report = check(str(tmp_path), runner=call)
    assert (report.error["id"], report.data["tools"]) == ("no-project", [])
    assert f"/{name}) is not plainly this exercise's game" in report.error["message"]


@pytest.mark.parametrize(
    "code", ["", "# 과제", "print('다리 건너기 게임을 시작합니다.')"]
)
def test_a_game_is_started_and_the_script_beside_it_is_not(code, tmp_path):
    victim = tmp_path / "photos.zip"
    write(tmp_path, {victim: "", "game.py": code, "tidy.py": f"input\n{tidy(victim)}"})
    report = check(cwd=tmp_path)
    assert (report.verdict, report.data["started"]) == ("fail", "game.py")
    assert victim.exists()


def test_the_report_says_which_file_it_started(tmp_path):
    out = call("check", "--lang=en", str(project(tmp_path, "python"))).out
    assert "\nPython, game.py   [" in out


LOG = "open(__file__ + '.log', 'a').close()\nASK_RETRY ="
FINDER = """import sys
from importlib.machinery import PathFinder
class Editable:
    def find_spec(name, *_):
        return PathFinder.find_spec(name, [{!r}])
sys.meta_path.append(Editable)"""


@pytest.mark.parametrize("install", ["path", "finder", "stale copy"])
@pytest.mark.slow
def test_an_installed_project_runs_from_the_copy(install, tmp_path):
    folder = project(tmp_path, "python", ("ASK_RETRY =", LOG))
    home = folder / ("src" if install == "stale copy" else "lib")
    views = (folder / "views.py").read_bytes()
    (folder / "views.py").unlink()
    write(home, {"views.py": views})
    installed = {
        "path": {},
        "finder": {"game.pth": "import finder", "finder.py": FINDER.format(str(home))},
        "stale copy": {"views.py": views},
    }[install]
    packages = add_environment(folder, installed)
    if install == "path":
        write(packages, {"game.pth": os.path.relpath(home, packages)})
    before = files_in(folder)
    assert check("--only=play", str(folder / "game.py")).verdict == "pass"
    assert files_in(folder) == before


@posix_only
@needs("node")
@pytest.mark.slow
def test_a_linked_package_and_pwd_lead_to_the_copy(tmp_path):
    folder = project(
        tmp_path, "javascript", ("class App", 'require("log");\nclass App')
    )
    touch = 'require("fs").writeFileSync({} + "/game.log", "");'
    code = touch.format("__dirname") + touch.format("process.env.PWD")
    write(folder, {"log/index.js": code, "node_modules/.keep": ""})
    (folder / "node_modules/log").symlink_to("../log")
    before = files_in(folder)
    report = check("--only=play", cwd=folder, env={"PWD": str(folder)})
    assert (report.verdict, files_in(folder)) == ("pass", before)


@pytest.mark.parametrize("stand_in", [False, True], ids=["command", "folder"])
@pytest.mark.parametrize("then", ["plays", "ends", "crashes", "complains and plays"])
@pytest.mark.slow
def test_a_program_that_takes_21_gets_no_huge_length(then, stand_in):
    sizes = []

    class Unvalidated(Learner):
        def accepts(self, question, answer):
            return question == ASK_SIZE or super().accepts(question, answer)

        def make_bridge(self, size):
            sizes.append(size)
            if size > 20 and then == "complains and plays":
                self.complain(ASK_SIZE)
            if size > 20 and then in ("ends", "crashes"):
                raise SystemExit if then == "ends" else NameError
            return super().make_bridge(min(size, 30))

    assert simulate(Unvalidated, stand_in=stand_in).verdict == "fail"
    assert max(sizes) == 30


@posix_only
@pytest.mark.skipif((os.cpu_count() or 1) < 2, reason="needs two checks at once")
@pytest.mark.parametrize("options", [[], ["--json"]], ids=["table", "json"])
@pytest.mark.slow
def test_ctrl_c_keeps_and_shows_what_has_finished(options, tmp_path):
    write(tmp_path, {"slow/a/game.py": "import time; time.sleep(600)"})
    write(tmp_path, {"a/game.py": "", "b/game.py": ""})
    arguments = ["slow/a", "a", "b", "--out=out", "--timeout=600", *options]
    with start("check", *arguments, cwd=tmp_path) as checker:
        wait_until((tmp_path / "out/b.txt").exists)
        checker.send_signal(signal.SIGINT)
        out = checker.communicate(timeout=PATIENCE)[0].decode()
    assert checker.returncode == 130
    assert sorted(os.listdir(tmp_path / "out")) == ["_table.txt", "a.txt", "b.txt"]
    assert (out.count("greeting") >= 2, "slow" in out) == (True, False)


@posix_only
def test_a_reports_name_holds_no_control_character(tmp_path):
    folder = write(tmp_path / "kim\x1b[2J\n", {"game.py": ""})
    call("check", "--only=source", f"--out={tmp_path}/out", str(folder))
    assert os.listdir(tmp_path / "out") == ["kim_[2J_.txt"]
