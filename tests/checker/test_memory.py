"""The memory limit protects the machine, and is no fault of a program's."""

import sys
from types import SimpleNamespace

import psutil
import pytest
from checking import check, check_command, check_one_game
from folders import add_environment, needs, project

from bridge_crossing.check.process.memory import memory_of

# This takes 2 GB, and then gives up by itself, so a broken limit cannot do harm.
GROWS = "kept = [(b'U' * 100_000_000, time.sleep(0.05)) for _ in range(20)]; exit(9)"
IMPORT = ("from random", "import time\nfrom random")
FIRST_MOVE = ("self.path += lane", f"{GROWS}\n        self.path += lane")


@pytest.mark.slow
def test_a_project_is_stopped_at_the_limit_and_keeps_its_results(tmp_path):
    report = check("--only=play", str(project(tmp_path, "python", IMPORT, FIRST_MOVE)))
    assert (report.verdict, report.error["id"]) == ("error", "memory-limit")
    assert "length-question" in report.having("passed")


@pytest.mark.slow
def test_a_command_is_stopped_at_the_limit(tmp_path):
    folder = project(tmp_path, "python", IMPORT, FIRST_MOVE)
    report = check_command([sys.executable, "-B", "game.py"], cwd=folder)
    assert (report.verdict, report.error["id"]) == ("error", "memory-limit")


@needs("node")
@pytest.mark.slow
def test_node_is_stopped_at_the_limit(tmp_path):
    fill = "const kept = []; for (;;) kept.push(Array(1e6).fill(0.5));"
    folder = project(tmp_path, "javascript", ("this.path += lane;", fill))
    report = check_one_game(folder, "play")
    assert (report.verdict, report.error["id"]) == ("error", "memory-limit")


@needs("node")
@pytest.mark.slow
def test_each_huge_length_is_judged_although_it_fills_the_memory(tmp_path):
    good = "if (isGood(answer, pattern)) return then(answer);"
    fill = "for (const kept = []; answer.length > 10; ) kept.push(Array(1e6).fill(.5));"
    folder = project(tmp_path, "javascript", (good, good + fill))
    report = check("--only=play", str(folder))
    assert report.having("failed") == ["error-recovery"]
    assert "bad-length" in report.having("passed")


@pytest.mark.slow
def test_to_fill_the_memory_at_a_bad_answer_is_a_failure(tmp_path):
    change = (
        'print("[ERROR]',
        f'if answer == "-3": import time; {GROWS}\n            print("[ERROR]',
    )
    report = check("--only=play", str(project(tmp_path, "python", change)))
    assert report.having("failed") == ["error-recovery"]


@pytest.mark.slow
def test_a_large_library_may_be_imported_after_the_first_answer(tmp_path):
    late = "    import large, threading; threading.Event().wait(0.25)\n    play(game)"
    folder = project(tmp_path, "python", ("    play(game)", late))
    add_environment(folder, {"large.py": "tables = b'x' * 320_000_000"})
    report = check_one_game(folder, "play")
    assert (report.having("failed"), report.error["id"]) == ([], "not-reached")


def test_a_zombie_child_hides_no_other_process(monkeypatch):
    def as_macos_does():
        raise psutil.ZombieProcess(2)

    zombie = SimpleNamespace(memory_info=as_macos_does)
    child = SimpleNamespace(memory_info=lambda: SimpleNamespace(rss=30))
    root = SimpleNamespace(
        memory_info=lambda: SimpleNamespace(rss=12),
        children=lambda recursive: [zombie, child],
    )
    monkeypatch.setattr("psutil.Process", lambda pid: root)
    assert memory_of(1) == 42


def test_a_program_counts_even_if_its_children_cannot_be_listed(monkeypatch):
    def children(recursive):
        raise psutil.AccessDenied(1)

    root = SimpleNamespace(
        memory_info=lambda: SimpleNamespace(rss=12), children=children
    )
    monkeypatch.setattr("psutil.Process", lambda pid: root)
    assert memory_of(1) == 12
