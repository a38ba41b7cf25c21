"""Describes what a learner may use, but the project's declared version lacks."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ...terminal.text import Text
from ..facts.records import Call, Fact, FileFacts, Keyword, Name, Use

Finder = Callable[[FileFacts], Iterable[Fact]]


class NewerFeature(NamedTuple):
    """One method or piece of syntax, and how to find it in a file."""

    found_in: Finder
    name: str
    lacked_by: str  # This is a version, such as "Node 14".
    older: Text | str  # This is what to write instead.
    own_name: str | None = None  # A project that defines this name means its own.
    is_fatal: bool = False


def keyword(word: str) -> Finder:
    return lambda file: (one for one in file.of(Keyword) if one.word == word)


def method(word: str) -> Finder:
    """Find the calls of a method with this name, on any object."""
    return lambda file: (
        call for call in file.of(Call) if call.is_a_member and call.word == word
    )


def use(qualifier: str, member: str) -> Finder:
    name = Name(qualifier, member)
    return lambda file: (one for one in file.of(Use) if one.name == name)
