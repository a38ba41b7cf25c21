"""The classes that the exercise supplies, and what may not change in them."""

from collections.abc import Iterator
from typing import NamedTuple

from ...terminal.text import Text
from ..project.folder import Language
from ..results import Place
from .codebase import Codebase, Offence
from .shape import parameter_count
from .walk import Source, Spot, line_of, name_of, text_of

_MISSING = Text(
    "{}: 과제에서 제공한 것이 없습니다. 원래 이름으로 되돌려주세요.",
    "{}: the exercise supplies this, and it is gone. Bring it back under that name.",
)
_MOVED = Text(
    "{}: 위치를 바꿀 수 없습니다. 원래 자리({})로 되돌려주세요.",
    "{}: this may not be moved. Put it back in {}.",
)
_NO_METHOD = Text(
    "{}: {} 메서드가 없습니다. 이름을 바꿀 수 없으니 되돌려주세요.",
    "{}: it has no method {}, whose name may not change. Bring it back.",
)
_SIGNATURE = Text(
    "makeBridge: 파라미터가 {}개인데 {}개여야 합니다. 원래 시그니처로 되돌려주세요.",
    "makeBridge: {} parameters, where the exercise has {}. Restore its signature.",
)


class Part(NamedTuple):
    name: str
    methods: tuple[str, ...] = ()
    stays: bool = False


_SHARED = [
    Part("BridgeMaker", ("makeBridge",), stays=True),
    Part("BridgeRandomNumberGenerator", ("generate",), stays=True),
    Part("BridgeGame", ("move", "retry")),
    Part("InputView"),
    Part("OutputView", ("printMap", "printResult")),
]
_ON_THE_JVM = [
    Part("Application", ("main",), stays=True),
    Part("BridgeNumberGenerator", ("generate",), stays=True),
    *_SHARED,
]


class Template(NamedTuple):
    parts: list[Part]
    path: str  # Of a part's file.
    maker_parameters: int


_TEMPLATES = {
    Language.JAVA: Template(_ON_THE_JVM, "src/main/java/bridge/{}.java", 1),
    Language.KOTLIN: Template(_ON_THE_JVM, "src/main/kotlin/bridge/{}.kt", 1),
    Language.JAVASCRIPT: Template(
        [Part("App", ("play",), True), *_SHARED], "src/{}.js", 2
    ),
}


def changed_parts(codebase: Codebase) -> Iterator[Offence]:
    template = _TEMPLATES[codebase.language]
    for part in template.parts:
        homes = [one for one in codebase.sources if _holds(one, part)]
        faults = [list(_Home(home, part, codebase).faults()) for home in homes]
        if faults:
            yield from (Offence(place) for place in min(faults, key=len))
        if not homes and codebase.is_whole:
            path = template.path.format(part.name)
            yield Offence(Place(path, 1, _MISSING.format(part.name)))


def _holds(source: Source, part: Part) -> bool:
    """A JavaScript part, or Kotlin's `main`, may go by its file's name alone."""
    is_by_file = (
        not source.name.endswith((".java", ".kt")) or part.name == "Application"
    )
    return (is_by_file and source.stem == part.name) or bool(_inside(source, part))


def _inside(source: Source, part: Part) -> list[Spot]:
    owners = source.spots([*source.grammar.classes, "object"])
    return [spot for spot in owners if spot.scope.owners[-1:] == (part.name,)]


class _Home:
    """A file that holds a part."""

    def __init__(self, source: Source, part: Part, codebase: Codebase) -> None:
        self._source, self._part, self._codebase = source, part, codebase
        self._template = _TEMPLATES[codebase.language]
        self._declarations = _inside(source, part)

    def faults(self) -> Iterator[Place]:
        name, path = self._part.name, self._template.path.format(self._part.name)
        if self._part.stays and self._is_moved(path):
            yield self._place(_MOVED.format(name, path))
        for method in self._part.methods:
            if not self._has(method):
                yield self._place(_NO_METHOD.format(name, method))
        if name == "BridgeMaker":
            yield from self._signature()

    def _is_moved(self, path: str) -> bool:
        """On the JVM, it is the package that the exercise's tests go by."""
        if self._codebase.language is Language.JAVASCRIPT:
            return self._source.name != path
        packages = self._source.spots(["package_declaration", "package_header"])
        names = (text_of(one) for spot in packages for one in spot.node.named_children)
        return "bridge" not in names

    def _has(self, method: str) -> bool:
        """It may be inherited, or in JavaScript be a property that is set elsewhere."""
        inherits = any(spot.scope.supertypes for spot in self._declarations)
        if inherits or self._source.spots(["spread_element"]):
            return any(_functions(one, method) for one in self._codebase.sources)
        return bool(_functions(self._source, method)) or self._sets(method)

    def _sets(self, method: str) -> bool:
        keys = self._source.spots(["pair", "shorthand_property_identifier"])
        return any(text_of(one.node).partition(":")[0] == method for one in keys)

    def _signature(self) -> Iterator[Place]:
        makers = [spot.node for spot in _functions(self._source, "makeBridge")]
        counts, due = (
            list(map(parameter_count, makers)),
            self._template.maker_parameters,
        )
        if counts and due not in counts:
            message = _SIGNATURE.format(counts[0], due)
            yield Place(self._source.name, line_of(makers[0]), message)

    def _place(self, message: Text) -> Place:
        lines = (line_of(spot.node) for spot in self._declarations)
        return Place(self._source.name, next(lines, 1), message)


def _functions(source: Source, name: str) -> list[Spot]:
    """A callback has the scope of the function round it, but not its name."""
    named = ((one, name_of(one.node)) for one in source.spots(source.grammar.functions))
    return [one for one, own in named if own and _last_name(text_of(own)) == name]


def _last_name(name: str) -> str:
    """Of `OutputView.printMap`, or of a private `#move`."""
    return name.rpartition(".")[2].removeprefix("#")
