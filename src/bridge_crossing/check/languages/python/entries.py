"""Finds the Python file that is plainly the game, among the scripts around it.

A script that imports the game, or that talks about it, may do anything at all. So what
counts is the code that a file sets going when it is started. To run a file unasked
takes good evidence. To offer it as a line to type takes very little.
"""

import re
from collections import defaultdict
from collections.abc import Collection
from itertools import product
from pathlib import Path
from typing import NamedTuple

from ...facts.records import Name, names, words
from .code import Block, Script, mention
from .scripts import Scripts

# Another program may have one of these names, so it takes two to show the exercise.
_PARTS = words(
    "BridgeGame BridgeMaker BridgeNumberGenerator BridgeRandomNumberGenerator"
    " make_bridge read_bridge_size read_moving read_game_command"
)
# A test imports one of these, and so does a grader that feeds another program.
_TOOLS_OF_TESTING = words("unittest pytest mock pexpect subprocess")
_READS = names("input builtins.input stdin sys.stdin")
_TALKS = _READS | names("print")
_CALLS_BY_NAME = names("getattr globals vars eval")  # These may lead anywhere.
_MAINS = words("__main__ main game app application run")
_BACKUP = r"(?i)(?<![a-z])(old|backup|bak|copy)(?![a-z])|사본|백업"
_MANUALS_NAME = "game.py"


class Choice(NamedTuple):
    """The files that could start the game, with the likeliest first."""

    files: list[Path]
    is_plain: bool  # Whether they are plainly the game. Only a single such file is run.


def has_a_game(scripts: Scripts, files: list[Path]) -> bool:
    """Whether these files, taken together, show the exercise and read input."""
    blocks = _blocks_of(scripts, _without_tests(scripts, files))
    return bool(_signs_in(blocks)) and mention(blocks, _READS)


def choice_among(scripts: Scripts, sources: list[Path], files: list[Path]) -> Choice:
    """Choose the source to run, or else list each of the files that could be run."""
    programs = _without_tests(scripts, sources)
    imported = _imported_by(scripts, programs)
    # A module that tries out one question of its own does not start the whole game.
    starters = [
        name
        for name in programs
        if _starts_the_game(scripts, name, least_signs=1 + (name in imported))
    ]
    idle = _idle_among(scripts, programs, starters)
    if entry := _plain_starter(scripts, starters, idle):
        return Choice([entry], is_plain=True)
    possible = possible_entries(scripts, sources, files)
    if starters:
        return Choice(possible, is_plain=len(possible) > 1)
    # A learner has yet to write, or has misspelt, the call that starts the game.
    for name in idle:
        has_no_rival = set(possible) <= set(scripts.reached_from(name))
        if has_no_rival and (
            _is_a_main(name) or _signs_in(scripts.script(name).blocks)
        ):
            return Choice([name], is_plain=True)
    return Choice(possible, is_plain=False)


def possible_entries(
    scripts: Scripts, sources: list[Path], files: list[Path]
) -> list[Path]:
    """Return every file that could start the game, with the likeliest first."""
    if not _signs_in(_blocks_of(scripts, files)):
        return []
    # A beginner may have called the whole game test.py, but a real test never reads.
    files = [
        name
        for name in files
        if name in sources
        or not _is_a_test(scripts.script(name))
        or mention(scripts.script(name).blocks, _READS)
    ]
    starters = [name for name in files if _may_start_the_game(scripts, name)]
    idle = _idle_among(scripts, _without_tests(scripts, sources), starters)
    starters.sort(key=lambda name: (name not in sources, _is_a_backup(name)))
    idle_mains = list(filter(_is_a_main, idle))
    if starters or idle_mains:
        return [*starters, *idle_mains]
    # A main file may fail to reach the game only because its import is misspelt.
    imported = _imported_by(scripts, idle)
    return [
        name for name in sources if _is_a_main(name) and name not in imported
    ] + idle


def empty_start(scripts: Scripts, files: list[Path]) -> list[Path]:
    """Return the script that a learner begins with. To run one does no harm.

    That is a lone empty file, or a `game.py` that has no text of any exercise yet.
    """
    is_lone = len(files) == 1 and files[0].stem != "__init__"
    if is_lone and scripts.script(files[0]).is_empty:
        return files
    return [
        name
        for name in files
        if str(name) == _MANUALS_NAME and not scripts.may_touch_files(name)
        if not any(
            block.strings for block in _blocks_of(scripts, scripts.reached_from(name))
        )
    ]


def starts_by_itself(scripts: Scripts, entry: Path) -> bool:
    """Whether `python FILE` sets the game going, with no script of pyproject.toml."""
    blocks = _set_going_by(scripts, entry, function=None)
    return bool(_signs_in(blocks)) and mention(blocks, _TALKS)


def _plain_starter(
    scripts: Scripts, starters: list[Path], idle: list[Path]
) -> Path | None:
    """Return the one file to run, unless another has as good a claim."""
    starters = [name for name in starters if not _is_a_backup(name)] or starters
    for main in filter(_is_a_main, starters):
        others = set(starters) - {main}
        if all(_gives_way(other, main, scripts) for other in others):
            return main
    if len(starters) != 1 or not _is_only_the_game(scripts, starters[0]):
        return None
    # A main file with a game of its own may start it in a way that cannot be seen.
    mains = filter(_is_a_main, idle)
    has_no_rival = all(starters[0] in scripts.reached_from(main) for main in mains)
    return starters[0] if has_no_rival else None


def _gives_way(other: Path, main: Path, scripts: Scripts) -> bool:
    """Whether `main` is plainly the one to run, although `other` starts a game too."""
    is_a_part = other in scripts.reached_from(main) or other.stem == "__main__"
    return is_a_part and _is_only_the_game(scripts, main)


def _idle_among(
    scripts: Scripts, programs: list[Path], starters: list[Path]
) -> list[Path]:
    """Return the files that hold or import the game, but that nothing starts."""
    games = [name for name in programs if _is_only_the_game(scripts, name)]
    imported = _imported_by(scripts, games)
    return [
        name
        for name in games
        if name not in imported and name not in starters
        if _is_the_game(scripts, name, _blocks_of(scripts, scripts.reached_from(name)))
    ]


def _imported_by(scripts: Scripts, files: list[Path]) -> set[Path]:
    return {module for name in files for module in scripts.reached_from(name)[1:]}


def _is_a_main(name: Path) -> bool:
    return name.stem.lower() in _MAINS


def _is_a_backup(name: Path) -> bool:
    return bool(re.search(_BACKUP, name.as_posix()))


def _is_only_the_game(scripts: Scripts, name: Path) -> bool:
    """Whether a file holds the game, or else has no means of its own to touch files."""
    is_a_part = bool(_signs_in(scripts.script(name).blocks))
    return is_a_part or not scripts.may_touch_files_itself(name)


def _without_tests(scripts: Scripts, files: list[Path]) -> list[Path]:
    return [name for name in files if not _is_a_test(scripts.script(name))]


def _is_a_test(script: Script) -> bool:
    """Whether a file uses the tools of a test or of a grader."""
    has_pipes = mention(script.blocks, names("os.popen"))
    return (
        has_pipes
        or script.starts_programs
        or not script.packages.isdisjoint(_TOOLS_OF_TESTING)
    )


def _is_the_game(scripts: Scripts, entry: Path, blocks: Collection[Block]) -> bool:
    """Whether this code is the game, rather than a script that quotes its sentences.

    One sign is enough under the manual's name, or in code that can do no harm.
    """
    signs = _signs_in(blocks)
    if entry.name == _MANUALS_NAME or not scripts.may_touch_files(entry):
        return bool(signs)
    return len(signs) > 1 and mention(blocks, _READS)


def _starts_the_game(scripts: Scripts, entry: Path, least_signs: int) -> bool:
    blocks = _set_going_by(scripts, entry, scripts.declared_function(entry))
    return (
        len(_signs_in(blocks)) >= least_signs
        and mention(blocks, _TALKS)
        and _is_the_game(scripts, entry, blocks)
    )


def _may_start_the_game(scripts: Scripts, entry: Path) -> bool:
    """Whether a file leads to the game's dialogue, or loads code by its name."""
    blocks = _set_going_by(scripts, entry, scripts.declared_function(entry))
    talks = bool(_signs_in(blocks)) or mention(blocks, _READS | _CALLS_BY_NAME)
    program = _blocks_of(scripts, scripts.reached_from(entry))
    has_call = any(block.has_call for block in blocks)
    if has_call and scripts.script(entry).loads_by_name:
        return True
    return has_call and talks and bool(_signs_in(program))


def _set_going_by(scripts: Scripts, entry: Path, function: str | None) -> set[Block]:
    """Return the code that a file's top level, or this function, leads to by name."""
    program = list(map(scripts.script, scripts.reached_from(entry)))
    top, *others = program[0].blocks
    reached = {top, *(block for block in others if block.has_call and not block.name)}
    if function:
        reached.add(Block(names={Name("", word) for word in function.split(".")}))
    homes: dict[str, list[Script]] = defaultdict(list)
    for script in program:
        for word in script.definitions:
            homes[word].append(script)
    queue = [(program[0], block) for block in reached]
    for home, block in queue:  # This list grows as the names are followed.
        leads = [(home, word) for word in block.own_words]
        # Each word that may lead to any file is followed only once.
        for word in block.other_words:
            leads += product(homes.pop(word, ()), [word])
        for script, word in leads:
            new_blocks = set(script.definitions.get(word, ())) - reached
            reached |= new_blocks
            queue += product([script], new_blocks)
    return reached


def _blocks_of(scripts: Scripts, files: list[Path]) -> list[Block]:
    return [block for name in files for block in scripts.script(name).blocks]


def _signs_in(blocks: Collection[Block]) -> set[str]:
    """Name each of the game's sentences that this code has, and its parts as one."""
    signs = {sentence for block in blocks for sentence in block.sentences}
    has_parts = len(_PARTS & {block.name for block in blocks}) > 1
    return signs | {"parts"} if has_parts else signs
