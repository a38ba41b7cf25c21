"""Runs tree-sitter's parsers within a time limit, and reads single nodes."""

import sys
from functools import cache
from importlib import import_module
from time import process_time

import tree_sitter
from tree_sitter import Node

from ..languages.grammar import undisguised

_CHUNK = 512  # The parser gets this many bytes between two looks at the clock.


class Unparsed(Exception):
    """The parser refused the file at this line, or ran out of time there."""

    def __init__(self, line: int, ran_out_of_time: bool = False) -> None:
        self.line, self.ran_out_of_time = line, ran_out_of_time


def parse(code: bytes, module: str, deadline: float) -> Node:
    """Return the root of the tree, or raise Unparsed.

    Broken code can keep a parser busy for minutes, so at the deadline its input ends.
    """
    cut_at: list[int] = []

    def read(offset: int, _: object) -> bytes:
        if deadline and process_time() > deadline:
            cut_at.append(offset)
        return b"" if cut_at else code[offset : offset + _CHUNK]

    root = _parser(module).parse(read).root_node
    deadline = 0  # Each node's text is later fetched through `read` too.
    if cut_at:
        raise Unparsed(code.count(b"\n", 0, cut_at[0]) + 1, ran_out_of_time=True)
    if root.has_error:
        raise Unparsed(line_of(_innermost_error(root)))
    return root


def _innermost_error(node: Node) -> Node:
    """Return the first error that holds no other. An outer one may span a class."""
    while inner := next((child for child in node.children if child.has_error), None):
        node = inner
    return node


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
