"""Whole games through the installed command.

A file's name starts with its bridge. `> ` marks a typed line, and a bare `[ERROR]`
stands for any one error line.
"""

import re
import subprocess
import sys

import pytest
from running import CLEAN_WIN, ROOT, environment, lines, run

DIALOGUES = sorted((ROOT / "tests" / "game" / "dialogues").glob("*.txt"))


def test_all_the_dialogues_are_found():
    assert len(DIALOGUES) == 7


@pytest.mark.parametrize("path", DIALOGUES, ids=lambda path: path.stem)
def test_dialogue(path):
    dialogue = path.read_text(encoding="utf-8")
    typed = lines(*re.findall(r"^> (.*)$", dialogue, re.M))
    shown = re.escape(re.sub(r"^> .*\n", "", dialogue, flags=re.M))
    pattern = shown.replace(re.escape("[ERROR]\n"), r"\[ERROR\] .+\n")

    status, out, err = run("--bridge", path.name.partition("-")[0], typed=typed)

    assert re.fullmatch(pattern, out), out
    assert (status, err) == (0, "")


def test_python_dash_m_plays_too():
    done = subprocess.run(
        [sys.executable, "-m", "bridge_crossing", "--bridge", "UUU"],
        input="3\nU\nU\nU\n",
        capture_output=True,
        encoding="utf-8",
        env=environment(),
    )
    assert (done.returncode, done.stdout) == (0, CLEAN_WIN)


def test_english_game():
    typed = lines("a", 3, "u", "ㅕ", "D", "U", "R", "U", "D", "Q")
    move = "Choose a panel to step on. (up: U, down: D)\n"
    retry = "Do you want to try again? (retry: R, quit: Q)\n"
    assert run("--lang", "en", "--bridge", "UUU", typed=typed).out == (
        "Welcome to Bridge Crossing.\n\nEnter the length of the bridge.\n"
        "[ERROR] The length must be a number from 3 to 20.\n"
        f"Enter the length of the bridge.\n\n{move}"
        f"[ERROR] Lower case is not accepted. Enter a capital U.\n{move}"
        f"[ERROR] Press the 한/영 (Hangul/English) key, then enter U or D.\n{move}"
        f"[   ]\n[ X ]\n\n{retry}[ERROR] Enter R or Q.\n{retry}"
        f"{move}[ O ]\n[   ]\n\n{move}[ O |   ]\n[   | X ]\n\n{retry}"
        "Final result\n[ O |   ]\n[   | X ]\n\nOutcome: failure\nTotal attempts: 2\n"
    )
