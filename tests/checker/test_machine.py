"""A failure is the program's own, and happens again. The machine fails nobody."""

import json
import re
import signal
import time

import pytest
from checking import check, check_one_game
from folders import files_in, needs, project, write
from learner import Learner
from running import PATIENCE, call, posix_only, start, wait_until
from simulation import simulate

SWAP = ('"DU"[', '"UD"[')


def troubled_once(method, trouble):
    """Return a correct program that has this trouble at one call of this method."""
    calls = []

    def once(self, *arguments):
        calls.append(method)
        if len(calls) == 1:
            trouble(self)
        return getattr(Learner, method)(self, *arguments)

    return type("Troubled", (Learner,), {method: once})


@pytest.mark.parametrize("stand_in", [False, True], ids=["command", "folder"])
@pytest.mark.parametrize("method", ["greet", "read", "retry", "complain", "outcome"])
@pytest.mark.slow
def test_one_stall_fails_nothing(method, stand_in):
    learner = troubled_once(method, lambda self: self.world.sleep(10.5))
    report = simulate(learner, stand_in=stand_in)
    assert (report.verdict, "bridge-numbers" in report.rules) == ("pass", stand_in)


@pytest.mark.parametrize("method", ["greet", "retry", "outcome"])
def test_nor_does_one_crash_that_the_same_game_never_repeats(method):
    learner = troubled_once(method, lambda self: 1 / 0)
    assert simulate(learner, stand_in=True).verdict == "pass"


@pytest.mark.parametrize(
    ("changes", "failed"), [([], []), ([SWAP], ["bridge-numbers"])]
)
def test_a_length_that_is_read_with_os_read(changes, failed, tmp_path):
    read = (
        "        sizes = [",
        "        import os; print('다리의 길이를 입력해주세요.')\n"
        "        return int(os.read(0, 99))\n        sizes = [",
    )
    report = check_one_game(project(tmp_path, "python", read, *changes), "play")
    assert report.having("failed") == failed
    assert "greeting" in report.having("passed")


@pytest.mark.slow
def test_a_game_with_marks_at_only_some_reads(tmp_path):
    read = (
        "    @classmethod\n    def read_bridge_size(cls):\n",
        "    @classmethod\n    def read_bridge_size(cls):\n"
        "        print('다리의 길이를 입력해주세요.')\n"
        "        text = open(0, closefd=False).readline().strip()\n"
        "        if text in map(str, range(3, 21)): return int(text)\n"
        "        print('[ERROR] 잘못된 입력입니다.')\n",
    )
    assert (
        check("--only=play", str(project(tmp_path, "python", read))).verdict == "pass"
    )


@needs("node")
@pytest.mark.slow
def test_one_stall_of_the_public_tests_costs_no_points(tmp_path):
    stall = f"""const fs = require("fs"), mark = {json.dumps(str(tmp_path / "mark"))};
    if (process.env.BRIDGE_CROSSING_TESTS && !fs.existsSync(mark)) {{
      fs.writeFileSync(mark, "");
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    }}
    class App"""
    folder = project(tmp_path, "javascript", ("class App", stall))
    assert "public-tests" in check_one_game(folder, "play").having("passed")
    assert (tmp_path / "mark").exists()


@posix_only
@pytest.mark.slow
def test_time_in_which_the_checker_is_suspended_does_not_count(tmp_path):
    """The game waits at the same point before and after, so a replay would not help."""
    waiting, go = tmp_path / "waiting", tmp_path / "go"
    wait = f"""import os, threading; open({str(waiting)!r}, 'w').close()
    while not os.path.exists({str(go)!r}): threading.Event().wait(0.05)
    play(game)"""
    folder = project(tmp_path, "python", ("play(game)\n    Out", f"{wait}\n    Out"))
    with start("check", "--only=play", str(folder)) as checker:
        wait_until(waiting.exists)
        checker.send_signal(signal.SIGSTOP)
        time.sleep(11)
        checker.send_signal(signal.SIGCONT)
        time.sleep(3)
        go.touch()
        checker.communicate(timeout=PATIENCE)
    assert checker.returncode == 0


@pytest.mark.slow
def test_a_game_that_keeps_a_file_elsewhere_never_runs_beside_itself(tmp_path):
    lock = str(tmp_path / "lock")
    changes = [
        ("    play(game)\n", f"    open({lock!r}, 'x').close()\n    play(game)\n"),
        ("result(game)\n", f"result(game)\n    import os; os.remove({lock!r})\n"),
    ]
    report = check("--only=play", str(project(tmp_path, "python", *changes)))
    assert report.verdict == "pass"


@needs("node")
@pytest.mark.parametrize("is_installed", [True, False])
def test_an_es_module_imports_an_installed_package(is_installed, tmp_path):
    folder = project(tmp_path, "javascript", ("module.exports =", "export default"))
    for path in folder.glob("src/*.js"):
        code = re.sub(rb'require\("(\./\w+)', rb'require("\1.js', path.read_bytes())
        code = re.sub(rb"const (.*) = require\((.*)\)", rb"import \1 from \2", code)
        path.write_bytes(b'import paint from "paint";\n' + code)
    package = {
        "node_modules/paint/package.json": '{"exports": {"import": "./a.mjs"}}',
        "node_modules/paint/a.mjs": "export default 1;",
    }
    write(
        folder,
        {"package.json": '{"type": "module"}'} | (package if is_installed else {}),
    )
    before = files_in(folder)
    report = check_one_game(folder, "play")
    assert report.error["id"] == ("not-reached" if is_installed else "missing-library")
    assert files_in(folder) == before


@pytest.mark.parametrize(
    "part", ["check.whole_check.find_project", "cli.check.read_request"]
)
def test_a_bug_in_the_checker_says_what_to_report(part, tmp_path, monkeypatch):
    monkeypatch.setattr(f"bridge_crossing.{part}", lambda *_: {}["key"])
    report = check(str(tmp_path), runner=call)
    assert (report.verdict, report.error["id"]) == ("error", "checker-bug")
    assert re.search(
        r": \d\.\d\.\d, \w+\.py:\d+, KeyError: 'key'$", report.error["message"]
    )

    status, out, err = call("check", "--lang=en", str(tmp_path))
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert err.startswith("[ERROR] ") and err.endswith(", KeyError: 'key'\n")
