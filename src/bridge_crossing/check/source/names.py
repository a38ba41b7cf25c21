"""The names that a file's code mentions, traced back through its imports."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import takewhile
from pathlib import PurePosixPath
from typing import NamedTuple

from .walk import Source, Spot, text_of

_DOTS = (".", "?.", "::", "#")


class Name(NamedTuple):
    """`Console.readLine` is the qualifier `Console` and the member `readLine`."""

    qualifier: str
    member: str


class Mention(NamedTuple):
    name: Name
    spot: Spot
    is_call: bool


class Names:
    """Works on the parser's tokens, so that no comment or string holds a name."""

    def __init__(self, source: Source) -> None:
        self._tokens = source.tokens
        self._starts = [token.node.start_byte for token in source.tokens]
        self._words = [self._word(place) for place in range(len(source.tokens))]
        self._origins: dict[str, Name] = {}
        for spot in source.spots(source.grammar.imports + source.grammar.assignments):
            if spot.scope.is_import or spot.scope.is_top_level:
                self._origins |= _bindings(self._words_of(spot))

    def mentions(self) -> Iterator[Mention]:
        words = ["", "", *self._words, ""]
        for place, token in enumerate(self._tokens):
            before, dot, word, after = words[place : place + 4]
            if _is_name(word) or (word == "*" and token.scope.is_import):
                is_call = after == "(" or dot == "::"
                yield Mention(self._resolve(before, dot, word), token, is_call)

    def _resolve(self, before: str, dot: str, word: str) -> Name:
        if dot in _DOTS and (dot != "::" or _is_name(before)):
            return Name(self._origin(before).member, word)
        origin = self._origin(word)
        return Name(self._origin(origin.qualifier).member, origin.member)

    def _origin(self, word: str) -> Name:
        return self._origins.get(word, Name("", word))

    def _word(self, place: int) -> str:
        """A name, the name of an imported file, or for anything else a token type."""
        node = self._tokens[place].node
        if "identifier" in node.type:
            return text_of(node).lstrip("#")
        if node.type == "string_fragment" and self._names_a_module(place):
            return PurePosixPath(text_of(node)).stem.replace("-", "_")
        if node.type.isidentifier():
            return f"<{node.type}>"
        return node.type

    def _names_a_module(self, place: int) -> bool:
        before = [one.node.text for one in self._tokens[max(place - 3, 0) : place - 1]]
        return before[-1:] == [b"from"] or before == [b"require", b"("]

    def _words_of(self, spot: Spot) -> list[str]:
        ends = spot.node.start_byte, spot.node.end_byte
        first, last = (bisect_left(self._starts, end) for end in ends)
        return self._words[first : min(last, first + 200)]


def _is_name(word: str) -> bool:
    return word[:1].isalpha() or word[:1] in ("_", "$")


def _bindings(words: list[str]) -> dict[str, Name]:
    """The names that an import or an assignment makes, and what each stands for."""
    if words[0] == "<from>" and "<import>" in words:
        module, _, targets = _split(words, "<import>")
        return _picked(targets, _final(module).member)
    targets, separator, value = _split(words, "=", "<from>")
    if separator:
        return _assigned(targets, _final(value))
    path, _, alias = _split(words, "<as>")
    return {(alias or [_final(path).member])[0]: _final(path)}


def _assigned(targets: list[str], value: Name) -> dict[str, Name]:
    whole, _, parts = _split(targets, "{")
    bindings = _picked(parts, value.member)
    if names := list(filter(_is_name, whole)):
        bindings[names[0]] = value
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
    chain = takewhile(_may_be_in_a_chain, words)
    return Name(*["", "", *filter(_is_name, chain)][-2:])


def _may_be_in_a_chain(word: str) -> bool:
    keywords = ("<import>", "<from>", "<static>", "<new>")
    return _is_name(word) or word in (*_DOTS, *keywords, "'", '"', "`")


def _split(words: list[str], *separators: str) -> tuple[list[str], str, list[str]]:
    for place, word in enumerate(words):
        if word in separators:
            return words[:place], word, words[place + 1 :]
    return words, "", []
