"""The design rules about what the code calls, and from where."""

from collections.abc import Iterable, Iterator, Set

from ...terminal.text import Text
from ..excerpts import short_name
from ..languages.grammar import names, words
from ..results import Faults
from .codebase import Codebase, plain
from .names import NameUse

_VIEWS = ("inputview", "outputview")
_LIBRARY_READS = names("Console.readLine Console.readLineAsync")
_LIBRARY_RANDOM = ("Randoms", "Random")
_EXITS = words("exit halt")
_STREAM_READS = words("nextLine nextInt next readLine read question on once")
_RANDOM_DRAWS = words("nextInt nextBoolean nextDouble nextLong nextFloat ints")

_EXIT = Text(
    "이 줄에 {} 호출이 있습니다. return으로 빠져나와 프로그램이 저절로 끝나게"
    " 해주세요.",
    "This line calls {}. Return instead, and let the program end by itself.",
)
_USES_VIEW = Text(
    "BridgeGame 안에서 뷰({})를 사용합니다. 값만 반환하고, 뷰는 BridgeGame을 쓰는"
    " 쪽에서 호출해주세요.",
    "BridgeGame uses {}. Return a value, and let the caller use the view.",
)
_IMPORTS_VIEW = Text(
    "이 줄에 쓰지 않는 {} import가 있습니다. 지워주세요.",
    "This line imports {}, which is never used. Delete it.",
)
_READS_ELSEWHERE = Text(
    "이 줄은 InputView 밖에서 입력을 읽습니다({}). InputView의 메서드로 옮겨주세요.",
    "This line reads input outside InputView, with {}. Move that to a method of"
    " InputView.",
)
_OWN_INPUT = Text(
    "{} 대신 라이브러리의 Console.readLine으로 입력을 받아주세요.",
    "This line reads with {}. Use the library's Console.readLine.",
)
_OWN_RANDOM = Text(
    "{} 대신 BridgeRandomNumberGenerator의 generate()로 수를 뽑아주세요.",
    "This line draws with {}. Use generate() of BridgeRandomNumberGenerator.",
)
_OWN_OUTPUT = Text(
    "이 줄은 {} 호출로 출력합니다. 디버깅용이라면 지워주세요. 게임의 출력이라면 과제의"
    " 테스트가 볼 수 있도록 Console.print를 써주세요.",
    "This line prints with {}. Delete it, if it is for debugging. Otherwise use"
    " Console.print, which is all that the exercise's tests see.",
)


def exits(codebase: Codebase) -> Faults:
    """Find `System.exit(0)`, and `runtime.exit(0)` in a file that has `getRuntime`."""
    language = codebase.language
    exit_methods = _EXITS - {name.member for name in codebase.declared}
    yield from faults_at(codebase.uses_of(language.exits), _EXIT)
    for file in codebase.files:
        if any(use.name.member in language.exit_holders for use in file.uses):
            calls = [
                use
                for use in file.uses
                if use.is_call and use.name.member in exit_methods
                if use.name.qualifier not in ("", "this", "<this>")
            ]
            yield from faults_at(calls, _EXIT)


def views_in_game(codebase: Codebase) -> Faults:
    view_methods = {
        function.name.member
        for file in codebase.files
        for function in file.functions
        if plain(function.name.qualifier or file.stem) in _VIEWS
    }
    for file in codebase.files:
        views = [use for use in file.uses if _names_a_view(use, view_methods)]
        in_code = [use for use in views if not use.scope.is_import]
        is_games_file = plain(file.stem) == "bridgegame"
        if not is_games_file or file.classes_named("BridgeGame"):
            yield from faults_at(
                (use for use in views if "BridgeGame" in use.scope.classes), _USES_VIEW
            )
        elif codebase.language.has_template:  # Python's bridge_game.py may be it all.
            yield from faults_at(in_code, _USES_VIEW)
        if is_games_file and not in_code:
            yield from faults_at(views, _IMPORTS_VIEW, is_doubtful=True)


def input_elsewhere(codebase: Codebase) -> Faults:
    readers = _files_that_call(codebase, _STREAM_READS)
    reads = [
        *codebase.uses_of(_LIBRARY_READS),
        *(
            use
            for use in codebase.uses_of(codebase.language.streams)
            if use.scope.file in readers
        ),
        *_built_in_reads(codebase),
    ]
    return faults_at(
        (use for use in reads if not _is_in("inputview", use)), _READS_ELSEWHERE
    )


def library_bypasses(codebase: Codebase) -> Faults:
    yield from faults_at(_built_in_reads(codebase), _OWN_INPUT)
    if _files_that_call(codebase, _STREAM_READS):
        yield from faults_at(codebase.uses_of(codebase.language.streams), _OWN_INPUT)
    yield from faults_at(_own_draws(codebase), _OWN_RANDOM)
    yield from faults_at(codebase.uses_of(codebase.language.prints), _OWN_OUTPUT)


def faults_at(
    uses: Iterable[NameUse], message: Text, is_doubtful: bool = False
) -> Faults:
    """Yield a fault at each use, with the name that it uses filled into the message."""
    for use in uses:
        qualifier, member = use.name
        # The word before a class, or before exitProcess, is only the end of a package.
        is_in_package = member[0].isupper() or qualifier == "system"
        is_bare = (
            is_in_package or plain(member) in _VIEWS or not qualifier.isidentifier()
        )
        shown = member if is_bare else f"{qualifier}.{member}"
        yield use.scope.fault(use.line, message.format(short_name(shown)), is_doubtful)


def _files_that_call(codebase: Codebase, methods: Set[str]) -> set[str]:
    """Return the files that call any of these methods. An unused Scanner is fine."""
    return {
        use.scope.file
        for use in codebase.uses
        if use.is_call and use.name.member in methods and use.name not in _LIBRARY_READS
    }


def _built_in_reads(codebase: Codebase) -> list[NameUse]:
    """Find calls such as `readln()`, unless the project has its own of that name."""
    uses = codebase.uses_of(codebase.language.reads - codebase.declared)
    return [use for use in uses if use.is_call]


def _own_draws(codebase: Codebase) -> Iterator[NameUse]:
    """Find each random number that does not come from the supplied generator."""
    language, drawers = codebase.language, _files_that_call(codebase, _RANDOM_DRAWS)
    for use in codebase.uses:
        qualifier, member = use.name
        if qualifier in _LIBRARY_RANDOM and member.startswith(("pick", "shuffle")):
            is_supplied = (
                _is_in("bridgerandomnumbergenerator", use) and member != "shuffle"
            )
            if not is_supplied and use.name not in codebase.declared:
                yield use
        elif use.name in language.draws or (
            member in language.random_types and use.scope.file in drawers
        ):
            yield use


def _names_a_view(use: NameUse, view_methods: set[str]) -> bool:
    """Whether a use is of a view, as `OutputView.print()` and `outputView` are.

    A table's key, such as `ERROR.INPUT_VIEW` or `Messages.outputView`, is not.
    """
    qualifier, member = use.name
    if plain(qualifier) in _VIEWS and not use.scope.is_import:
        is_class = qualifier[0].isupper() and not qualifier.isupper()
        return is_class or member in view_methods
    if plain(member) not in _VIEWS or member.isupper():
        return plain(qualifier) in _VIEWS
    if use.is_call:
        return member[0].isupper()  # A constructor makes a view, but a method need not.
    return use.scope.is_import or not qualifier[:1].isupper()


def _is_in(part: str, use: NameUse) -> bool:
    """Whether a use is in this part, as one in `ConsoleInputView` is in InputView."""
    holders = (use.scope.file, *use.scope.classes, *use.scope.supertypes)
    return part in plain(" ".join(holders))
