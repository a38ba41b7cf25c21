"""Two forms of valid Kotlin that its grammar refuses, respelt on the same lines."""

from collections.abc import Iterator

from tree_sitter import Node

from .walk import Source


def respelt(source: Source) -> bytes:
    code, pieces, done = b"\n".join(source.lines), [], 0
    for start, end, new in _edits([token.node for token in source.tokens]):
        pieces += [code[done:start], new]
        done = end
    return b"".join([*pieces, code[done:]])


def _edits(tokens: list[Node]) -> Iterator[tuple[int, int, bytes]]:
    for first, second, third in zip(tokens, tokens[1:], tokens[2:], strict=False):
        line_ends = third.start_point[0] - second.end_point[0]
        if line_ends and (first.type, third.type) == ("class", "("):
            yield second.end_byte, third.end_byte, b"(" + b"\n" * line_ends
        if not line_ends and _closes_a_body(second, third):  # class A { val a = 1 }
            yield third.start_byte, third.start_byte, b";"


def _closes_a_body(previous: Node, token: Node) -> bool:
    if token.type != "}" or previous.type in ("{", ";", "->", ","):
        return False
    return token.parent is None or token.parent.type != "interpolation"
