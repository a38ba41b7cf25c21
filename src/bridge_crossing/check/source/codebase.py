"""Gathers the facts of a project's files, for the design rules."""

from collections.abc import Iterator, Set
from dataclasses import replace

from ...terminal.text import Text
from ..facts.records import AnyFact, Fact, FileFacts, Function, Import, Name, Use, names
from ..languages.project import Project
from ..project.files import too_large
from ..results.records import SourceFault
from ..text.excerpts import LABELLED, short_name

# A wildcard import, such as `import static System.*`, may bring these in.
_LIBRARY_MEMBERS = names(
    "Console.readLine System.exit System.in Math.random Randoms.pickNumberInRange"
)
_TOO_DEEP = Text(
    "{}:{}: 식이나 블록이 1,000단계 넘게 이어집니다. 여러 문장으로 나눠주세요.",
    "{}:{} has an expression or blocks over 1,000 levels deep. Split it up.",
)


class Codebase:
    """The facts of each of a project's sources that parses."""

    def __init__(self, project: Project) -> None:
        for file in project.facts:
            if file.too_deep_line:
                raise too_large(_TOO_DEEP.format(file.name, file.too_deep_line))
        self.project = project
        self.files = [file for file in project.facts if not file.error_line]
        self.is_whole = len(self.files) == len(project.facts)
        self.declared = {name_of(function) for function in self.all(Function)}
        self.files = list(map(self._with_wildcards_resolved, self.files))

    def all(self, kind: type[AnyFact]) -> Iterator[AnyFact]:
        return (fact for file in self.files for fact in file.of(kind))

    def uses_of(self, wanted: Set[Name]) -> list[Use]:
        return [use for use in self.all(Use) if use.name in wanted]

    def _with_wildcards_resolved(self, file: FileFacts) -> FileFacts:
        """Give a bare name, such as `exit`, the owner that a wildcard import has."""
        owners = [
            imported.module.rpartition(".")[2]
            for imported in file.of(Import)
            if "*" in imported.members
        ]
        if not owners:
            return file
        known = _LIBRARY_MEMBERS | self.declared
        meant = {
            Name("", name.member): name
            for owner in reversed(owners)
            for name in known
            if name.qualifier == owner
        }
        facts = [
            replace(fact, name=meant[fact.name])
            if isinstance(fact, Use) and fact.name in meant
            else fact
            for fact in file.facts
        ]
        return FileFacts(file.name, facts)


def name_of(function: Function) -> Name:
    """Return a function's name, with the class round it as the qualifier."""
    classes = function.scope.classes
    return Name(classes[-1].name if classes else "", function.name)


def fault_at(fact: Fact, message: Text, is_doubtful: bool = False) -> SourceFault:
    """Return a fault at a fact's line, with its function's name before the message."""
    function = fact.scope.function
    label = short_name(function) if isinstance(function, str) else function
    labelled = LABELLED.format(label, message)
    return SourceFault(fact.scope.file, fact.line, labelled, is_doubtful)
