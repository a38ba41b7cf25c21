"""Finds the Python file that is plainly the game, among the scripts around it.

A script that imports the game, or that talks about it, may do anything at all. So what
counts is the code that a file sets going when it is started. To run a file unasked
takes good evidence. To offer it as a line to type takes very little.
"""

from collections.abc import Iterable
from typing import NamedTuple

from .code import Code
from .scripts import Script, code_of

_MANUALS_NAME = "game.py"


class Choice(NamedTuple):
    """The files that could start the game, with the likeliest first."""

    scripts: list[Script]
    is_plain: bool  # Whether they are plainly the game. Only a single such file is run.


def has_a_game(scripts: Iterable[Script]) -> bool:
    """Whether these files, taken together, show the exercise and read input."""
    code = code_of(_without_tests(scripts))
    return bool(code.signs) and code.reads


def choice_among(sources: list[Script], scripts: list[Script]) -> Choice:
    """Choose the source to run, or else list each of the scripts that could be run."""
    programs = _without_tests(sources)
    imported = _imported_by(programs)
    # A module that tries out one question of its own does not start the whole game.
    starters = [
        script
        for script in programs
        if _starts_the_game(script, least_signs=1 + (script in imported))
    ]
    idle = _idle_among(programs, starters)
    if entry := _plain_starter(starters, idle):
        return Choice([entry], is_plain=True)
    possible = possible_entries(sources, scripts)
    if starters:
        return Choice(possible, is_plain=len(possible) > 1)
    # A learner has yet to write, or has misspelt, the call that starts the game.
    for script in idle:
        has_no_rival = set(possible) <= set(script.program)
        if has_no_rival and (script.is_a_main or script.code.signs):
            return Choice([script], is_plain=True)
    return Choice(possible, is_plain=False)


def possible_entries(sources: list[Script], scripts: list[Script]) -> list[Script]:
    """Return every script that could start the game, with the likeliest first."""
    if not code_of(scripts).signs:
        return []
    # A beginner may have called the whole game test.py, but a real test never reads.
    starters = [
        script
        for script in scripts
        if script in sources or not script.is_a_test or script.code.reads
        if _may_start_the_game(script)
    ]
    starters.sort(key=lambda script: (script not in sources, script.is_a_backup))
    idle = _idle_among(_without_tests(sources), starters)
    if likely := starters + _mains_among(idle):
        return likely
    # A main file may fail to reach the game only because its import is misspelt.
    imported = _imported_by(idle)
    return [main for main in _mains_among(sources) if main not in imported] + idle


def empty_start(sources: list[Script]) -> list[Script]:
    """Return the script that a learner begins with. To run one does no harm.

    That is a lone empty file, or a `game.py` that has no text of any exercise yet.
    """
    is_lone = len(sources) == 1 and sources[0].name.stem != "__init__"
    if is_lone and not sources[0].facts.facts:
        return sources
    return [
        script
        for script in sources
        if str(script.name) == _MANUALS_NAME and not script.may_touch_files()
        if not any(block.strings for block in code_of(script.program).blocks)
    ]


def _plain_starter(starters: list[Script], idle: list[Script]) -> Script | None:
    """Return the one file to run, unless another has as good a claim."""
    starters = [script for script in starters if not script.is_a_backup] or starters
    for main in _mains_among(starters):
        has_only_its_parts = all(
            other in main.program or other.name.stem == "__main__" for other in starters
        )
        if starters == [main] or (has_only_its_parts and _is_only_the_game(main)):
            return main
    if len(starters) != 1 or not _is_only_the_game(starters[0]):
        return None
    # A main file with a game of its own may start it in a way that cannot be seen.
    has_no_rival = all(starters[0] in main.program for main in _mains_among(idle))
    return starters[0] if has_no_rival else None


def _idle_among(programs: list[Script], starters: list[Script]) -> list[Script]:
    """Return the files that hold or import the game, but that nothing starts."""
    games = list(filter(_is_only_the_game, programs))
    started = _imported_by(games).union(starters)
    return [
        script
        for script in games
        if script not in started and _is_the_game(script, code_of(script.program))
    ]


def _imported_by(scripts: list[Script]) -> set[Script]:
    return {module for script in scripts for module in script.program[1:]}


def _mains_among(scripts: list[Script]) -> list[Script]:
    return [script for script in scripts if script.is_a_main]


def _without_tests(scripts: Iterable[Script]) -> list[Script]:
    return [script for script in scripts if not script.is_a_test]


def _is_only_the_game(script: Script) -> bool:
    """Whether a file holds the game, or else has no means of its own to touch files."""
    return bool(script.code.signs) or not script.may_touch_files(alone=True)


def _is_the_game(entry: Script, code: Code) -> bool:
    """Whether this code is the game, rather than a script that quotes its sentences.

    One sign is enough under the manual's name, or in code that can do no harm.
    """
    if entry.name.name == _MANUALS_NAME or not entry.may_touch_files():
        return bool(code.signs)
    return len(code.signs) > 1 and code.reads


def _starts_the_game(entry: Script, least_signs: int) -> bool:
    code = entry.set_going(entry.declared_function)
    has_enough = len(code.signs) >= least_signs and code.shows_the_dialogue
    return has_enough and _is_the_game(entry, code)


def _may_start_the_game(entry: Script) -> bool:
    """Whether a file leads to the game's dialogue, or loads code by its name."""
    code = entry.set_going(entry.declared_function)
    is_near = code.may_lead_to_the_dialogue and bool(code_of(entry.program).signs)
    has_call = any(block.has_call for block in code.blocks)
    return has_call and (is_near or entry.code.loads_by_name)
