"""Sorts a Python file's facts by the function, class or assignment that they are in.

That shows which code a name sets going. A half-written file is read like any other.
"""

import re
import sys
import tokenize
from collections.abc import Collection, Iterator, Set
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from io import StringIO
from typing import NamedTuple

from ...facts.parsing import Syntax
from ...facts.records import (
    OWN,
    Assignment,
    Call,
    Command,
    Definition,
    FileFacts,
    Literal,
    Name,
    Use,
    Variable,
    names,
    words,
)
from ..signs import SENTENCE

_DECORATION = r"(\\[nt]|\W)*"  # This may stand before a string's sentence.
# This matches a command that only sets up the screen, and the name of a system.
_ABOUT_THE_SCREEN = (
    r"(?i)(\b(cls|clear|pause|color|chcp \d+|nul|nt|posix|win\w*|darwin|linux)\b|\W)*"
)
_ABOUT_THE_SYSTEM = words("os sys platform startswith lower")
# Another program may have one of these names, so it takes two to show the exercise.
_PARTS = words(
    "BridgeGame BridgeMaker BridgeNumberGenerator BridgeRandomNumberGenerator"
    " make_bridge read_bridge_size read_moving read_game_command"
)
_READS = names("input builtins.input stdin sys.stdin")
_CALLS_BY_NAME = names("getattr globals vars eval")  # These may lead anywhere.
_LOADERS = words(
    "import_module __import__ spec_from_file_location SourceFileLoader run_module"
    " run_path exec"
)


def _spellings(code: str) -> Iterator[str]:
    """Indent the lines inside brackets, which the grammar may otherwise refuse."""
    yield code
    lines, depth = code.split("\n"), 0
    with suppress(SyntaxError, tokenize.TokenError):
        for token in tokenize.generate_tokens(StringIO(code).readline):
            if token.type == tokenize.OP:
                depth += (token.string in "([{") - (token.string in ")]}")
            elif token.type == tokenize.NL and depth:
                next_line = token.end[0]
                lines[next_line] = " " * 80 + lines[next_line]
        yield "\n".join(lines)


SYNTAX = Syntax("python", _spellings)


@dataclass(eq=False)
class Block:
    """A function, a class, a top-level assignment, or the rest of the top level.

    A class has its `__init__`, which runs when the class is called. Each other method
    is a block of its own.
    """

    name: str = ""  # Only a function or a class has one.
    is_top: bool = False  # Whether this is the rest of the top level.
    variables: set[str] = field(default_factory=set)
    names: set[Name] = field(default_factory=set)
    strings: list[str] = field(default_factory=list)
    has_call: bool = False

    @cached_property
    def sentences(self) -> set[str]:
        """The game's sentences that these strings start with, unlike quoted code."""
        texts = (re.sub(_DECORATION, "", text, count=1) for text in self.strings)
        return {str(found.lastgroup) for found in map(SENTENCE.match, texts) if found}

    @property
    def defined_words(self) -> Collection[str]:
        """The words by which other code leads to this block."""
        if self.is_top:
            return ()
        return [self.name] if self.name else self.variables

    @cached_property
    def own_words(self) -> set[str]:
        """The words that lead to the file's own code, outside this block."""
        used = {member for qualifier, member in self.names if qualifier == OWN}
        return used - self.variables if self.name else used

    @cached_property
    def other_words(self) -> set[str]:
        """The words that may lead to code in any of the project's files."""
        return {
            member
            for qualifier, member in self.names
            if qualifier != OWN and qualifier not in sys.stdlib_module_names
        }


class Code(NamedTuple):
    """Some blocks, of one file or of several, taken together."""

    blocks: Collection[Block]

    @property
    def signs(self) -> set[str]:
        """Each of the game's sentences that this code has, and its parts as one."""
        signs = {sentence for block in self.blocks for sentence in block.sentences}
        has_parts = len(_PARTS & {block.name for block in self.blocks}) > 1
        return signs | {"parts"} if has_parts else signs

    @property
    def reads(self) -> bool:
        return self.uses(_READS)

    @property
    def shows_the_dialogue(self) -> bool:
        """Whether this code has a sign of the game, and prints or reads."""
        return bool(self.signs) and self.uses(_READS | names("print"))

    @property
    def may_lead_to_the_dialogue(self) -> bool:
        return bool(self.signs) or self.uses(_READS | _CALLS_BY_NAME)

    @property
    def loads_by_name(self) -> bool:
        """Whether this code can load a file that no import names."""
        return any(
            member in _LOADERS and qualifier != OWN
            for block in self.blocks
            for qualifier, member in block.names
        )

    def uses(self, names: Set[Name]) -> bool:
        return any(names & block.names for block in self.blocks)


def blocks_in(file: FileFacts) -> list[Block]:
    blocks: dict[Definition | Assignment | None, Block] = {}
    for fact in file.facts:
        scope, definition = fact.scope, fact.scope.definition
        if definition and definition.name.startswith("__") and scope.classes:
            definition = scope.classes[-1]
        key = definition or scope.constant
        if key not in blocks:
            blocks[key] = Block(definition.name if definition else "", not key)
        block = blocks[key]
        if isinstance(fact, Use):
            block.names.add(fact.name)
            block.has_call |= isinstance(fact, Call)
        elif isinstance(fact, Literal) and not fact.text.isdigit():
            block.strings.append(fact.text)
        elif isinstance(fact, Variable):
            block.variables.add(fact.word)
    return list(blocks.values())


def starts_programs(file: FileFacts) -> bool:
    """Whether a file uses `os.system` for anything but to set up its own screen."""
    last_lines = {command.line: command.last_line for command in file.of(Command)}
    return any(
        use.line not in last_lines  # The function is called under another name.
        or not _is_about_the_screen(range(use.line, last_lines[use.line] + 1), file)
        for use in file.of(Use)
        if use.name == Name("os", "system")
    )


def _is_about_the_screen(
    lines: range, file: FileFacts, is_a_value: bool = False
) -> bool:
    """Whether these lines, and their variables' values, hold only such a command."""
    for fact in file.facts:
        if fact.line not in lines:
            continue
        if isinstance(fact, Literal) and not re.fullmatch(_ABOUT_THE_SCREEN, fact.text):
            return False
        if isinstance(fact, Use) and _ABOUT_THE_SYSTEM.isdisjoint(fact.name):
            values = [
                range(assignment.line, assignment.line + 1)
                for assignment in file.of(Assignment)
                if fact.word in assignment.targets and not is_a_value
            ]
            if not (
                values
                and all(_is_about_the_screen(value, file, True) for value in values)
            ):
                return False
    return True
