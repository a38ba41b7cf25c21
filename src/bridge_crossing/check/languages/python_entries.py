"""Finds the Python file that is plainly the game, among the scripts around it.

A script that imports the game, or that talks about it, may do anything at all. So what
counts is the code that a file sets going when it is started.
"""

import re
from collections import defaultdict
from pathlib import Path

from .python_scripts import Scripts

_SENTENCE = re.compile(
    r"다리\s*건너기\s*게임을\s*시작|다리의?\s*길이를\s*입력|이동할\s*칸을"
)
# Any program may have one of these words or names, so it takes two to show the game.
_LESSER_SIGN = re.compile(
    r"다리\s*건너기|다리의?\s*길이|이동할\s*칸|최종 게임 결과"
    r"|\bclass (?:Bridge(?:Game|Maker|(?:Random)?NumberGenerator)|(?:In|Out)putView)\b"
    r"|\bdef (?:make_bridge|read_bridge_size|read_moving|read_game_command|print_map)\b"
)
_READS = re.compile(r"(?<![\w.])input\b|\bsys\.stdin|from sys import.*stdin")
_TESTS = re.compile(r"(?m)^class .*\bTestCase\b|^\s*def test_|\b(unit|py)test\.main\b")
# This matches a statement at the top level, with the block below it.
_BLOCK = re.compile(r"(?m)^\S.*(?:\n[ \t].*)*")
_DEFINITION = re.compile(
    r"(?:(?:async +)?def|class) +(\w+)"
    r"|(?!(?:try|else|finally)\b)(\w+) *(?::[^=\n]*)?=(?!=)"  # `a = 1` or `a: int = 1`
)
_ALIAS = re.compile(r"(\w+) +as +(\w+)")
_USUAL_ENTRIES = {"__main__", "main", "app", "application", "run"}


def shows_the_exercise(code: str) -> bool:
    """Whether code has one of the game's sentences, or two lesser signs of it."""
    return bool(_SENTENCE.search(code)) or len(set(_LESSER_SIGN.findall(code))) > 1


def has_a_game(scripts: Scripts, files: list[Path]) -> bool:
    """Whether these files, taken together, show the exercise and read input."""
    code = "\n".join(map(scripts.code, files))
    return shows_the_exercise(code) and bool(_READS.search(code))


def entries_among(scripts: Scripts, sources: list[Path]) -> list[Path]:
    """Return each file that could be the game. Only a single one may be run."""
    files = [name for name in sources if not _is_a_test(scripts.code(name))]
    return starters_among(scripts, files) or _unfinished_games(scripts, files)


def starters_among(scripts: Scripts, files: list[Path]) -> list[Path]:
    """Return the files that start the game, but none that a `main.py` speaks for."""
    starters = [name for name in files if _starts_the_game(scripts, name)]
    spoken_for = {
        module
        for name in starters
        if name.stem.lower() in _USUAL_ENTRIES
        for module in scripts.reached_from(name)[1:]
    }
    return (
        [name for name in starters if name.name == "__main__.py"]
        or [name for name in starters if name not in spoken_for]
        or starters
    )


def _is_a_test(code: str) -> bool:
    """Whether a file holds tests. One that also reads input is a game with tests."""
    return bool(_TESTS.search(code)) and not re.search(r"(?<![\w.])input *\(", code)


def _starts_the_game(scripts: Scripts, entry: Path) -> bool:
    """Whether a file's own top-level code leads, name by name, to the game."""
    definitions, reached = defaultdict(list), []
    for name in scripts.reached_from(entry):
        for block in _BLOCK.findall(scripts.code(name)):
            defined = _DEFINITION.match(block)
            for original, alias in _ALIAS.findall(block):
                definitions[alias].append(original)
            if defined:
                definitions[defined[1] or defined[2]].append(block)
            is_inert = defined or block.startswith(("import ", "from ", "@"))
            is_asking = defined and defined[2] and "input(" in block
            if name == entry and (is_asking or not is_inert):
                reached.append(block)
    for block in reached:  # This list grows as the names are followed.
        for word in re.findall(r"\w+", block):
            reached += definitions.pop(word, [])
    code = "\n".join(reached)
    is_game = _SENTENCE.search(code) or (
        _READS.search(code) and shows_the_exercise(code)
    )
    return bool(is_game) and not _is_a_test(scripts.code(entry))


def _unfinished_games(scripts: Scripts, files: list[Path]) -> list[Path]:
    """Return where a game will start, when nothing gets as far as its text yet.

    That is a `main.py` that imports the game's parts, or else a file that holds them.
    A learner begins with an empty script, and to run one can do no harm.
    """
    mains = [
        name
        for name in files
        if name.stem.lower() in _USUAL_ENTRIES
        and shows_the_exercise("".join(map(scripts.code, scripts.reached_from(name))))
    ]
    parts = [name for name in files if shows_the_exercise(scripts.code(name))]
    imported = {module for name in parts for module in scripts.reached_from(name)[1:]}
    empty = [
        name
        for name in files
        if len(name.parts) == 1
        and name.stem != "__init__"
        and not scripts.code(name).strip()
    ]
    return mains or [name for name in parts if name not in imported] or parts or empty
