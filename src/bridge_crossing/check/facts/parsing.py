"""Runs tree-sitter's parsers and queries, within limits of time and of depth."""

import math
import re
from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module
from pathlib import Path
from time import process_time
from typing import NamedTuple

import tree_sitter
from tree_sitter import Node

_CHUNK = 512  # The parser gets this many bytes between two looks at the clock.
_DEEPEST_TREE = 1_000

Captures = dict[str, list[Node]]


class Syntax(NamedTuple):
    """How to parse one language."""

    name: str  # This names the parser's package, and the file in `queries/`.
    # This yields the forms of a file to try on a parser that refuses some valid code.
    # Each form keeps every statement on its own line.
    spellings: Callable[[str], Iterator[str]]
    calls_variables: bool = True  # In Java, `a()` never means the variable `a`.


def parse(code: bytes, syntax: Syntax, seconds: float) -> Node:
    """Return the root of the tree, errors and all.

    Broken code can keep a parser busy for minutes, so the code is cut off after these
    seconds of processor time.
    """
    deadline = process_time() + seconds

    def read(offset: int, _: object) -> bytes:
        return b"" if process_time() > deadline else code[offset : offset + _CHUNK]

    root = tree_sitter.Parser(_language(syntax.name)).parse(read).root_node
    deadline = math.inf  # A query's predicates fetch their text through `read` too.
    return root


def captures_in(root: Node, syntax: Syntax) -> Captures:
    """Return the nodes of each capture. `@not.a` takes a node out of `@a`."""
    captures = tree_sitter.QueryCursor(_query(syntax.name)).captures(root)
    for name, nodes in captures.items():
        if excluded := {node.id for node in captures.get(f"not.{name}", ())}:
            nodes[:] = (node for node in nodes if node.id not in excluded)
    return captures


def first_error(node: Node) -> Node:
    """Return the first error that holds no other. An outer one may span a class."""
    while inner := next((child for child in node.children if child.has_error), None):
        node = inner
    return node


def first_too_deep(root: Node) -> Node | None:
    """Return a node that is nested beyond the limit, on which a query would be slow."""
    pending = [(root, 1)]
    while pending:
        node, depth = pending.pop()
        if depth > _DEEPEST_TREE:
            return node
        if depth + node.descendant_count > _DEEPEST_TREE:
            pending += ((child, depth + 1) for child in reversed(node.children))
    return None


def line_of(node: Node) -> int:
    return node.start_point[0] + 1


def disguised(name: str) -> str:
    """Spell a name so that every parser accepts it, and none takes it for a keyword."""
    return f"_respelt_{name.encode().hex()}"


def undisguised(text: str) -> str:
    """Restore each name that `disguised` has respelt in this text."""
    return re.sub(
        "_respelt_((?:[0-9a-f]{2})+)",
        lambda found: bytes.fromhex(found[1]).decode(errors="replace"),
        text,
    )


@cache
def _language(name: str) -> tree_sitter.Language:
    return tree_sitter.Language(import_module(f"tree_sitter_{name}").language())


@cache
def _query(name: str) -> tree_sitter.Query:
    file = Path(__file__).with_name("queries") / f"{name}.scm"
    return tree_sitter.Query(_language(name), file.read_text(encoding="utf-8"))
