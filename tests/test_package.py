"""What the package exports, loads and says."""

import ast
import doctest
import subprocess
import sys

import pytest
from running import ROOT, environment

import bridge_crossing

PUBLIC = [
    "BridgeGame",
    "BridgeMaker",
    "BridgeNumberGenerator",
    "BridgeRandomNumberGenerator",
    "GameStateError",
    "Lane",
    "Status",
    "format_map",
]
HEAVY = {"argparse", "dataclasses", "importlib.metadata", "subprocess", "tree_sitter"}


def test_the_public_names_are_these_and_have_docstrings():
    assert bridge_crossing.__all__ == PUBLIC
    assert all(getattr(bridge_crossing, name).__doc__ for name in PUBLIC)


def test_the_packages_example():
    assert doctest.testmod(bridge_crossing)[:2] == (0, 3)


def loaded_by(options):
    """The modules that a whole game adds to an interpreter started without `site`."""
    script = (
        "import sys; before = set(sys.modules);"
        "from bridge_crossing.cli.main import main;"
        f"assert main({options}) == 0;"
        "print(*set(sys.modules) - before, file=sys.stderr)"
    )
    done = subprocess.run(
        [sys.executable, "-S", "-c", script],
        input=b"3\nU\nQ\nU\nQ\nU\nQ\n",
        capture_output=True,
        env=environment(PYTHONPATH=str(ROOT / "src")),
        check=True,
    )
    return set(done.stderr.decode().split())


def test_a_plain_game_loads_nothing_heavy():
    loaded = loaded_by([])
    assert "bridge_crossing.game.game" in loaded
    assert loaded & HEAVY == set()


@pytest.mark.parametrize("options", [[], ["--seed", "1"]])
def test_playing_loads_none_of_the_checker(options):
    assert [name for name in loaded_by(options) if ".check" in name] == []


def test_every_string_in_the_source_encodes_in_cp949():
    texts = [
        node.value
        for path in (ROOT / "src").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    ]
    letters = {letter for letter in "".join(texts) if letter.isprintable()}
    letters.discard("\ufffd")  # Looked for in a program's output, and never shown.
    assert "다" in letters
    assert {
        letter for letter in letters if not letter.encode("cp949", "ignore")
    } == set()
