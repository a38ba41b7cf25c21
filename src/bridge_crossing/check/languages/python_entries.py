"""Finds the Python file that is plainly the game, among the scripts around it.

A script that imports the game, or that talks about it, may do anything at all. So what
counts is the code that a file sets going when it is started.
"""

import re
from collections.abc import Collection
from itertools import product
from pathlib import Path
from typing import NamedTuple

from .grammar import words
from .python_code import Block, Script, mention
from .python_scripts import Scripts

_SENTENCE = re.compile(
    r"다리\s*건너기\s*게임을\s*시작|다리의?\s*길이를\s*입력|이동할\s*칸을"
)
# Any program may have one of these phrases or parts, so it takes two to show the game.
_PHRASE = re.compile(r"다리\s*건너기|다리의?\s*길이|이동할\s*칸|최종 게임 결과")
_PARTS = words(
    "BridgeGame BridgeMaker BridgeNumberGenerator BridgeRandomNumberGenerator InputView"
    " OutputView make_bridge read_bridge_size read_moving read_game_command print_map"
)
# With these, a script feeds another program or reads its output, as a grader does.
_WAYS_TO_GRADE = words(
    "input= stdin= capture_output= PIPE subprocess.PIPE check_output"
    " subprocess.check_output subprocess.getoutput os.popen pexpect"
)
_READS = words("input stdin sys.stdin")
_MAINS = words("__main__ main game app application run")
_MANUALS_NAME = "game.py"


class Choice(NamedTuple):
    """The files that could start the game, with the likeliest first."""

    files: list[Path]
    is_plain: bool  # Only then may a file be run that the user has not named.


def has_a_game(scripts: Scripts, files: list[Path]) -> bool:
    """Whether these files, taken together, show the exercise and read input."""
    blocks = _blocks_of(scripts, _without_tests(scripts, files))
    return _shows_the_exercise(blocks) and mention(blocks, _READS)


def choice_among(scripts: Scripts, files: list[Path]) -> Choice:
    files = _without_tests(scripts, files)
    games = [
        name
        for name in files
        if _is_the_game(scripts, name, _blocks_of(scripts, scripts.reached_from(name)))
    ]
    starters = [name for name in games if _starts_the_game(scripts, name)]
    imported = {module for name in files for module in scripts.reached_from(name)[1:]}
    # These would start the game, but for a call that is misspelt or not yet written.
    idle = [name for name in games if name not in imported and name not in starters]
    if candidates := starters + list(filter(_is_a_main, idle)):
        for main in filter(_is_a_main, candidates):
            if all(_gives_way(other, main, scripts, starters) for other in candidates):
                return Choice([main], is_plain=True)
        return Choice(candidates, is_plain=True)
    mains = list(filter(_is_a_main, files))
    are_whole = all(_shows_the_exercise(scripts.script(name).blocks) for name in idle)
    is_plain = bool(idle) and are_whole and not mains
    return Choice([*mains, *idle] if games else [], is_plain)


def empty_start(scripts: Scripts, files: list[Path]) -> list[Path]:
    """Return the empty script that a learner begins with. To run one does no harm."""
    return [
        name
        for name in files
        if str(name) == _MANUALS_NAME or (len(files) == 1 and name.stem != "__init__")
        if scripts.script(name).is_empty
    ]


def _gives_way(other: Path, main: Path, scripts: Scripts, starters: list[Path]) -> bool:
    """Whether `main` is plainly the one to run, although `other` could be run too."""
    if other in scripts.reached_from(main):
        return True
    is_a_peer = _is_a_main(other) and other.parent == main.parent
    is_a_leftover = other.is_relative_to(main.parent) and not (
        is_a_peer or main in scripts.reached_from(other)
    )
    return main in starters and (is_a_leftover or main.stem == "__main__")


def _is_a_main(name: Path) -> bool:
    return name.stem.lower() in _MAINS


def _without_tests(scripts: Scripts, files: list[Path]) -> list[Path]:
    return [name for name in files if not _is_a_test(scripts.script(name), name)]


def _is_a_test(script: Script, name: Path) -> bool:
    """Whether a file tests a game. A game may also hold a few tests of its own."""
    has_tests = any(block.name.startswith("test_") for block in script.blocks)
    is_a_game = name.stem in ("game", "main") or mention(script.blocks, _READS)
    return mention(script.blocks, _WAYS_TO_GRADE) or (has_tests and not is_a_game)


def _is_the_game(scripts: Scripts, entry: Path, blocks: Collection[Block]) -> bool:
    """Whether this code is the game, rather than a script that quotes its sentences.

    A game that does not read yet counts under the manual's name, or if it is harmless.
    """
    return _shows_the_exercise(blocks) and (
        mention(blocks, _READS)
        or entry.name == _MANUALS_NAME
        or not scripts.may_touch_files(entry)
    )


def _starts_the_game(scripts: Scripts, entry: Path) -> bool:
    """Whether a file's own top-level code leads, name by name, to the game."""
    program = list(map(scripts.script, scripts.reached_from(entry)))
    top, *others = program[0].blocks
    reached = {top, *(block for block in others if block.has_call and not block.name)}
    queue = [(program[0], block) for block in reached]
    for home, block in queue:  # This list grows as the names are followed.
        for name in block.outer_names | block.members:
            # A bare name is first looked for in its own file, and a member in any.
            is_own = name in home.definitions and name not in block.members
            for script in [home] if is_own else program:
                new_blocks = set(script.definitions.get(name, ())) - reached
                reached |= new_blocks
                queue += product([script], new_blocks)
    talks = mention(reached, {"print", *_READS})
    return talks and _is_the_game(scripts, entry, reached)


def _blocks_of(scripts: Scripts, files: list[Path]) -> list[Block]:
    return [block for name in files for block in scripts.script(name).blocks]


def _shows_the_exercise(blocks: Collection[Block]) -> bool:
    """Whether code has one of the game's sentences, or two lesser signs of it."""
    text = "\0".join(" ".join(block.strings) for block in blocks)
    signs = {*_PHRASE.findall(text), *_PARTS & {block.name for block in blocks}}
    return bool(_SENTENCE.search(text)) or len(signs) > 1
