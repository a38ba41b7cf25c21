"""Gathers the facts of a project's files, for the design rules."""

from collections.abc import Iterator, Set

from ...terminal.text import Text
from ..facts.records import AnyFact, Fact, FileFacts, Function, Import, Name, Use, names
from ..languages.language import Language
from ..project.files import too_large
from ..project.layout import Project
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

    def __init__(self, project: Project[Language]) -> None:
        for file in project.facts:
            if file.too_deep_line:
                raise too_large(_TOO_DEEP.format(file.name, file.too_deep_line))
        self.project, self.language = project, project.language
        self.files = [file for file in project.facts if not file.error_line]
        self.is_whole = len(self.files) == len(project.facts)
        self.declared = {name_of(function) for function in self.all(Function)}
        for file in self.files:
            self._resolve_wildcards(file)

    def all(self, kind: type[AnyFact]) -> Iterator[AnyFact]:
        return (fact for file in self.files for fact in file.of(kind))

    def uses_of(self, wanted: Set[Name]) -> list[Use]:
        return [use for use in self.all(Use) if use.name in wanted]

    def _resolve_wildcards(self, file: FileFacts) -> None:
        """Give a bare name, such as `exit`, the owner that a wildcard import has."""
        for imported in file.of(Import):
            if "*" in imported.members:
                owner = imported.module.rpartition(".")[2]
                for use in file.of(Use):
                    name = Name(owner, use.name.member)
                    is_known = name in _LIBRARY_MEMBERS or name in self.declared
                    if is_known and not use.name.qualifier:
                        use.name = name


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
