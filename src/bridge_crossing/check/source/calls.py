"""The design rules about what the code calls, and from where."""

import re
from collections.abc import Iterable, Iterator, Set

from ...terminal.text import Text
from ..facts.records import (
    Call,
    Fact,
    FileFacts,
    Function,
    Import,
    Use,
    Variable,
    names,
    words,
)
from ..results.records import Faults
from ..text.excerpts import short_name
from .codebase import Codebase, fault_at, name_of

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
    "{} 대신 라이브러리의 {} 호출로 입력을 받아주세요.",
    "This line reads with {}. Use the library's {}.",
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
    project = codebase.project
    exit_methods = _EXITS - {name.member for name in codebase.declared}
    yield from faults_at(codebase.uses_of(project.exits), _EXIT)
    for file in codebase.files:
        if any(call.name.member in project.exit_holders for call in file.of(Call)):
            calls = [
                call
                for call in file.of(Call)
                if call.is_a_member and call.word in exit_methods
                if call.name.qualifier != "this"
            ]
            yield from faults_at(calls, _EXIT)


def views_in_game(codebase: Codebase) -> Faults:
    view_methods = {
        function.name
        for file in codebase.files
        for function in file.of(Function)
        if _is_a_view(name_of(function).qualifier or file.stem)
    }
    for file in codebase.files:
        is_games_file = _plain(file.stem) == "bridgegame"
        has_class = bool(file.classes_named("BridgeGame"))
        if not (has_class or is_games_file):
            continue
        views = dict(_views_in(file, view_methods))
        in_code = [fact for fact in views if not isinstance(fact, Import)]
        if has_class:
            used = [fact for fact in views if "BridgeGame" in fact.scope.class_names]
        else:  # Python's bridge_game.py may be the whole program.
            used = in_code if codebase.project.has_template else []
        for fact in used:
            yield fault_at(fact, _USES_VIEW.format(short_name(views[fact])))
        for fact, view in views.items() if is_games_file and not in_code else []:
            yield fault_at(fact, _IMPORTS_VIEW.format(view), is_doubtful=True)


def input_elsewhere(codebase: Codebase) -> Faults:
    reads = [*codebase.uses_of(_LIBRARY_READS), *_built_in_reads(codebase)]
    if streams := codebase.uses_of(codebase.project.streams):
        readers = _files_that_call(codebase, _STREAM_READS)
        reads += (use for use in streams if use.scope.file in readers)
    return faults_at(
        (use for use in reads if not _is_in("inputview", use)), _READS_ELSEWHERE
    )


def library_bypasses(codebase: Codebase) -> Faults:
    read = codebase.project.vocabulary_for().read
    own_input = _OWN_INPUT.format("{}", read)
    yield from faults_at(_built_in_reads(codebase), own_input)
    if _files_that_call(codebase, _STREAM_READS):
        yield from faults_at(codebase.uses_of(codebase.project.streams), own_input)
    yield from faults_at(_own_draws(codebase), _OWN_RANDOM)
    yield from faults_at(codebase.uses_of(codebase.project.prints), _OWN_OUTPUT)


def faults_at(uses: Iterable[Use], message: Text) -> Faults:
    """Yield a fault at each use, with the name that it uses filled into the message."""
    for use in uses:
        yield fault_at(use, message.format(short_name(_as_shown(use))))


def _as_shown(use: Use) -> str:
    qualifier, member = use.name
    # The word before a class, or before exitProcess, is only the end of a package.
    is_in_package = member[0].isupper() or qualifier == "system"
    is_bare = is_in_package or _is_a_view(member) or not qualifier.isidentifier()
    return member if is_bare else f"{qualifier}.{member}"


def _files_that_call(codebase: Codebase, methods: Set[str]) -> set[str]:
    """Return the files that call any of these methods. An unused Scanner is fine."""
    return {
        call.scope.file
        for call in codebase.all(Call)
        if call.name.member in methods and call.name not in _LIBRARY_READS
    }


def _built_in_reads(codebase: Codebase) -> list[Call]:
    """Find calls such as `readln()`, unless the project has its own of that name."""
    reads = codebase.project.reads - codebase.declared
    return [call for call in codebase.all(Call) if call.name in reads]


def _own_draws(codebase: Codebase) -> Iterator[Use]:
    """Find each random number that does not come from the supplied generator."""
    project, drawers = codebase.project, _files_that_call(codebase, _RANDOM_DRAWS)
    for use in codebase.all(Use):
        qualifier, member = use.name
        if qualifier in _LIBRARY_RANDOM and member.startswith(("pick", "shuffle")):
            is_supplied = (
                _is_in("bridgerandomnumbergenerator", use) and member != "shuffle"
            )
            if not is_supplied and use.name not in codebase.declared:
                yield use
        elif use.name in project.draws or (
            member in project.random_types and use.scope.file in drawers
        ):
            yield use


def _views_in(file: FileFacts, view_methods: set[str]) -> Iterator[tuple[Fact, str]]:
    """Yield each fact that is about a view, with the name that it has for the view."""
    imported = {word for fact in file.of(Import) for word in fact.variables}
    for fact in file.facts:
        if isinstance(fact, Import):
            steps = [*re.split(r"[./]", fact.module), *fact.members, *fact.variables]
            yield from ((fact, step) for step in steps if _is_a_view(step))
        elif isinstance(fact, Variable) and fact.word not in imported:
            if _is_a_view(fact.word) and not fact.word.isupper():
                yield fact, fact.word
        elif isinstance(fact, Use) and _names_a_view(fact, view_methods):
            yield fact, _as_shown(fact)


def _names_a_view(use: Use, view_methods: set[str]) -> bool:
    """Whether a use is of a view, as `OutputView.print()` and `outputView` are.

    A table's key, such as `ERROR.INPUT_VIEW` or `Messages.outputView`, is not.
    """
    qualifier, member = use.name
    if _is_a_view(qualifier):
        is_class = qualifier[0].isupper() and not qualifier.isupper()
        return is_class or member in view_methods
    if not _is_a_view(member) or member.isupper():
        return False
    if isinstance(use, Call):
        return member[0].isupper()  # A constructor makes a view, but a method need not.
    return not qualifier[:1].isupper()


def _is_in(part: str, use: Use) -> bool:
    """Whether a use is in this part, as one in `ConsoleInputView` is in InputView."""
    supertypes = (name for outer in use.scope.classes for name in outer.supertypes)
    return part in _plain(
        " ".join([use.scope.file, *use.scope.class_names, *supertypes])
    )


def _is_a_view(word: str) -> bool:
    return _plain(word) in _VIEWS


def _plain(word: str) -> str:
    """Give `InputView`, `inputView`, `input_view` and `input-view` one spelling."""
    return word.replace("_", "").replace("-", "").lower()
