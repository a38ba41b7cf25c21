"""Runs tree-sitter's parsers within a time limit, and reads single nodes."""

import math
import sys
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from time import process_time

import tree_sitter
from tree_sitter import Node

from .grammar import undisguised

_CHUNK = 512  # The parser gets this many bytes between two looks at the clock.
SECONDS_FOR_A_FILE = 3  # This is many times what the largest ordinary file takes.


def parse(code: bytes, module: str, seconds: float = SECONDS_FOR_A_FILE) -> Node:
    """Return the root of the tree, errors and all.

    Broken code can keep a parser busy for minutes, so the code is cut off after these
    seconds of processor time.
    """
    deadline = process_time() + seconds

    def read(offset: int, _: object) -> bytes:
        return b"" if process_time() > deadline else code[offset : offset + _CHUNK]

    root = _parser(module).parse(read).root_node
    deadline = math.inf  # Each node's text is later fetched through `read` too.
    return root


def first_error(node: Node) -> Node:
    """Return the first error that holds no other. An outer one may span a class."""
    while inner := next((child for child in node.children if child.has_error), None):
        node = inner
    return node


def walk(root: Node) -> Iterator[tuple[Node, int, str]]:
    """Yield each node in the code's order, with its depth and its role.

    A role is the parent's type and any field's name, such as `assignment.left`.
    Comments and docstrings are left out.
    """
    cursor, parents = root.walk(), [""]
    while node := cursor.node:
        if not (is_comment(node) or _is_a_docstring(node)):
            field = cursor.field_name
            yield node, len(parents), f"{parents[-1]}.{field}" if field else parents[-1]
            if cursor.goto_first_child():
                parents.append(node.type)
                continue
        while not cursor.goto_next_sibling():
            if not cursor.goto_parent():
                return
            parents.pop()


def _is_a_docstring(node: Node) -> bool:
    is_a_statement = node.type == "expression_statement"
    return is_a_statement and [part.type for part in node.children] == ["string"]


@cache
def _parser(module: str) -> tree_sitter.Parser:
    return tree_sitter.Parser(tree_sitter.Language(import_module(module).language()))


def text_of(node: Node) -> str:
    # A large project repeats each name many times, and one copy is enough.
    return sys.intern(undisguised((node.text or b"").decode().strip("`")))


def line_of(node: Node) -> int:
    return node.start_point[0] + 1


def is_comment(node: Node) -> bool:
    return node.type.endswith("comment")


def is_else_if(node: Node) -> bool:
    before = node.prev_sibling if node.type.startswith("if_") else None
    while before and is_comment(before):
        before = before.prev_sibling
    return before is not None and before.type == "else"
