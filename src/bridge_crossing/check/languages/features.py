"""Describes what a learner may use, but the project's declared version lacks."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ...terminal.text import Text
from ..facts.records import (
    Assignment,
    Call,
    Definition,
    Fact,
    FileFacts,
    Keyword,
    Use,
    Variable,
    names,
)

DELETE = Text("이 호출을 지우기", "nothing; delete this call")
NOT_IN_VERSION = Text(
    "{}: {}에는 없습니다. 이렇게 바꿔주세요: {}", "{} is not in {}. Write instead: {}"
)

Finder = Callable[[FileFacts], Iterable[Fact]]


class NewerFeature(NamedTuple):
    """One method or piece of syntax, and how to find it in a file."""

    found_in: Finder
    name: str
    lacked_by: str  # This is a version, such as "Node 14".
    older: Text | str  # This is what to write instead.
    own_name: str | None = None  # A project that defines this name means its own.
    is_fatal: bool = False

    def found_among(self, files: Sequence[FileFacts]) -> list[Fact]:
        """Return each use, unless the files have something of their own by its name."""
        uses = [fact for file in files for fact in self.found_in(file)]
        is_own = uses and any(
            self.own_name in _names_defined_in(file) for file in files
        )
        return [] if is_own else uses


def _names_defined_in(file: FileFacts) -> set[str]:
    return {
        *(definition.name for definition in file.of(Definition)),
        *(variable.word for variable in file.of(Variable)),
    }.union(*(assignment.targets for assignment in file.of(Assignment)))


def keyword(word: str) -> Finder:
    return lambda file: (fact for fact in file.of(Keyword) if fact.word == word)


def member(word: str, kind: type[Use] = Call) -> Finder:
    """Find the calls, or other uses, of a member with this name, on any object."""
    return lambda file: (
        found for found in file.of(kind) if found.is_a_member and found.word == word
    )


def use(dotted_names: str) -> Finder:
    """Find the uses of any of these names, such as "Object.hasOwn"."""
    wanted = names(dotted_names)
    return lambda file: (fact for fact in file.of(Use) if fact.name in wanted)
