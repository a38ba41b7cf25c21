"""Reads from a Python file's syntax tree what it imports, defines and mentions.

The parser goes on past a syntax error, so a half-written file is read like any other.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from tree_sitter import Node

from .grammar import words
from .parsing import is_comment, parse, text_of, walk

PARSER = "tree_sitter_python"
IMPORTS = {"import_statement", "import_from_statement"}
# A name in one of these roles is given a value there.
VARIABLES = words(
    "assignment.left for_statement.left for_in_clause.left named_expression.name"
    " parameters lambda_parameters default_parameter.name typed_parameter"
    " typed_default_parameter.name pattern_list tuple_pattern list_pattern"
    " list_splat_pattern dictionary_splat_pattern as_pattern_target"
)
_DEFINITIONS = ("function_definition", "class_definition")


@dataclass(eq=False)
class Block:
    """A function, a class, a top-level assignment, or the rest of the top level.

    A class has its `__init__`, which runs when the class is called. Each other method
    is a block of its own.
    """

    name: str = ""  # Only a function or a class has one.
    variables: set[str] = field(default_factory=set)
    # `f(a=sys.stdin)` gives the names `f`, `sys` and `sys.stdin`.
    names: set[str] = field(default_factory=set)
    # These names follow a dot, and may belong to the project's own modules or objects.
    members: set[str] = field(default_factory=set)
    strings: list[str] = field(default_factory=list)
    has_call: bool = False

    @property
    def outer_names(self) -> set[str]:
        """The names that this block uses, apart from a function's own variables."""
        return self.names - self.variables if self.name else self.names


class Script:
    """One Python file."""

    def __init__(self, text: str) -> None:
        self.top = Block()
        self.blocks = [self.top]
        self.definitions: dict[str, list[Block]] = defaultdict(list)
        self.imports: set[str] = set()  # `from a import b` gives `a.b`.
        root = parse(text.encode(), PARSER)
        self.is_empty = all(map(is_comment, root.children))
        blocks = [self.top]  # This holds the block of each node round the current one.
        for node, depth, role in walk(root):
            blocks[depth:] = [self._block_of(node, blocks[depth - 1])]
            self._read(node, role, blocks[-1])
        for block in self.blocks[1:]:
            for name in [block.name] if block.name else block.variables:
                self.definitions[name].append(block)
        if root.has_error:  # A missing quote may have turned a string into code.
            self.blocks.append(Block(strings=re.split("['\"]", text)[1:]))

    @property
    def loads_by_name(self) -> bool:
        """Whether this file can load code that none of its imports names."""
        packages = {module.partition(".")[0] for module in self.imports}
        has_loader = not packages.isdisjoint({"importlib", "runpy", "pkgutil"})
        return has_loader or mention(self.blocks, {"__import__", "exec"})

    def _block_of(self, node: Node, outer: Block) -> Block:
        if node.type in _DEFINITIONS:
            name = text_of(node.child_by_field_name("name") or node)
            block = outer if name.startswith("__") and outer.name else Block(name)
        elif node.type == "assignment" and outer is self.top:
            block = Block()
        elif node.type in IMPORTS:
            self._read_import(node)
            return Block()  # To import a name is not to use it.
        else:
            return outer
        self.blocks += [block] if block is not outer else []
        return block

    def _read(self, node: Node, role: str, block: Block) -> None:
        block.has_call |= node.type == "call"
        if node.type == "string_content":
            block.strings.append(text_of(node))
        if node.type != "identifier" or role.endswith("_definition.name"):
            return
        if role in VARIABLES:
            block.variables.add(text_of(node))
        elif role == "attribute.attribute":
            before = node.prev_named_sibling
            owner = text_of(before) if before and before.type == "identifier" else ""
            if owner in sys.stdlib_module_names:
                block.names.add(f"{owner}.{text_of(node)}")
            else:
                block.members.add(text_of(node))
        elif role != "keyword_argument.name":
            block.names.add(text_of(node))

    def _read_import(self, statement: Node) -> None:
        package = statement.child_by_field_name("module_name")
        prefix = f"{text_of(package)}." if package else ""
        if package:  # This is all that `from a import *` gives.
            self.imports.add(prefix)
        for member in statement.children_by_field_name("name"):
            name = text_of(member.child_by_field_name("name") or member)
            self.imports.add(prefix + name)
            if alias := member.child_by_field_name("alias"):
                self.blocks.append(Block(text_of(alias), members={name}))


def mention(blocks: Iterable[Block], names: set[str]) -> bool:
    """Whether any of these blocks uses one of these names."""
    return any(names & block.outer_names for block in blocks)


@lru_cache(maxsize=256)
def script_of(text: str) -> Script:
    """Return the script with this text. One check asks about each file many times."""
    return Script(text)
