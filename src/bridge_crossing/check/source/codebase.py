"""A project's parsed files, and what the rules ask of them all."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...terminal.text import Text
from ..project.folder import Language
from ..results import Place
from .names import Mention, Name, Names
from .walk import Source, Spot, line_of

# What a wildcard import brings in from outside the project.
_LIBRARY_MEMBERS = {
    Name("Console", "readLine"),
    Name("System", "exit"),
    Name("System", "in"),
    Name("Math", "random"),
    Name("Randoms", "pickNumberInRange"),
}


class Offence(NamedTuple):
    place: Place
    is_doubtful: bool = False  # Not every reading of the exercise forbids it.


def offence(source: Source, spot: Spot, message: Text) -> Offence:
    """The message starts with the name of the function that holds the spot."""
    named = Text("{}: {}", "{}: {}").format(spot.scope.function, message)
    return Offence(Place(source.name, line_of(spot.node), named))


def doubtful(found: Offence) -> Offence:
    return found._replace(is_doubtful=True)


class Codebase:
    def __init__(
        self, language: Language, sources: list[Source], is_whole: bool
    ) -> None:
        self.language = language
        self.sources = sources
        self.is_whole = is_whole  # Whether every file parsed.
        self._members = {n for one in sources for n in _declared(one)}
        self.mentions = {source: list(self._mentions(source)) for source in sources}

    def code(self) -> Iterator[tuple[Source, Mention]]:
        """Every mention outside an import."""
        for source, mentions in self.mentions.items():
            yield from (
                (source, one) for one in mentions if not one.spot.scope.is_import
            )

    def declares(self, name: Name) -> bool:
        """Whether this is a function of the project's own, by its class or by none."""
        return name in self._members

    def _can_be_imported(self, name: Name) -> bool:
        return name in _LIBRARY_MEMBERS or self.declares(name)

    def _mentions(self, source: Source) -> Iterator[Mention]:
        mentions = list(Names(source).mentions())
        wildcards = [one.name.qualifier for one in mentions if one.name.member == "*"]
        own = {name.member: name for name in _declared(source)}
        for mention in mentions:
            yield mention._replace(name=self._owned(mention.name, own, wildcards))

    def _owned(
        self, name: Name, own: dict[str, Name], wildcards: Iterable[str]
    ) -> Name:
        """A bare name may be the file's own, or come from a wildcard import."""
        if name.qualifier:
            return name
        if name.member in own:
            return Name("this", name.member)
        imported = (Name(owner, name.member) for owner in wildcards)
        return next(filter(self._can_be_imported, imported), name)


def _declared(source: Source) -> Iterator[Name]:
    for _, scope, _ in source.spots(source.grammar.functions):
        yield Name(("", *scope.owners)[-1], str(scope.function))
