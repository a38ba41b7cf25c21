"""The names that a file's code mentions, traced back through its imports."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from ..languages import Name
from .syntax_tree import Scope, SyntaxTree

_DOTS = (".", "?.", "::", "#")
_IN_A_CHAIN = {*_DOTS, "<import>", "<from>", "<static>", "<new>", "'", '"', "`"}


class NameUse(NamedTuple):
    name: Name
    file: str
    line: int
    scope: Scope
    is_call: bool  # Or what a loop runs over, which uses it as much.
    is_caught: bool  # It stands in the head of a `catch`.


def mentions_in(tree: SyntaxTree) -> Iterator[NameUse]:
    """Works on the parser's tokens, so that no comment or string holds a name."""
    words, starts = [token.word for token in tree.tokens], tree.starts
    origins: dict[str, Name] = {}
    for node, scope in tree.spots(tree.grammar.imports, tree.grammar.assignments):
        if scope.is_import or scope.is_top_level:
            first = bisect_left(starts, node.start_byte)
            last = bisect_left(starts, node.end_byte)
            origins |= _bindings(words[first : min(last, first + 200)])

    def true_name(word: str) -> str:
        return origins[word].member if word in origins else word

    words, is_caught = ["", "", "", *words, "", ""], False
    for place, (_, line, scope) in enumerate(tree.tokens):
        lead, before, dot, word, after, beyond = words[place : place + 6]
        is_caught = word == "<catch>" or (is_caught and word != "{")
        if not (_is_name(word) or (word == "*" and scope.is_import)):
            continue
        if dot in _DOTS and (dot != "::" or _is_name(before)):
            name = Name(true_name(before), word)
        else:
            qualifier, member = origins.get(word, ("", word))
            name, lead = Name(true_name(qualifier), member), dot
        is_call = after == "(" or dot == "::" or (after, beyond) == ("::", "<new>")
        is_looped = lead == "<in>" and after != "."
        yield NameUse(name, tree.name, line, scope, is_call or is_looped, is_caught)


def _is_name(word: str) -> bool:
    return word[:1].isalpha() or word[:1] in ("_", "$")


def _bindings(words: list[str]) -> dict[str, Name]:
    """The names that an import or an assignment makes, and what each stands for."""
    if words[0] == "<from>" and "<import>" in words:
        module, _, targets = _split(words, "<import>")
        return _picked(targets, _final(module).member)
    targets, separator, value = _split(words, "=", "<from>")
    if not separator:
        path, _, alias = _split(words, "<as>")
        return {(alias or [_final(path).member])[0]: _final(path)}
    whole, _, parts = _split(targets, "{")
    bindings = _picked(parts, _final(value).member)
    if names := list(filter(_is_name, whole)):
        bindings[names[0]] = _final(value)
    return bindings


def _picked(words: list[str], owner: str) -> dict[str, Name]:
    """Read `a, b as c` or `a, b: c`."""
    items = (
        list(filter(_is_name, item.split())) for item in " ".join(words).split(",")
    )
    return {item[-1]: Name(owner, item[0]) for item in items if item}


def _final(words: list[str]) -> Name:
    """The last two names of the chain that these words start with."""
    if words[:1] == ["require"]:
        words = [word for word in words[1:] if word not in ("(", ")")]
    chain = takewhile(lambda word: _is_name(word) or word in _IN_A_CHAIN, words)
    return Name(*["", "", *filter(_is_name, chain)][-2:])


def _split(words: list[str], *separators: str) -> tuple[list[str], str, list[str]]:
    for place, word in enumerate(words):
        if word in separators:
            return words[:place], word, words[place + 1 :]
    return words, "", []
