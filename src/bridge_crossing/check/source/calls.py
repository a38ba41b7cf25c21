"""The rules about what the code calls, and from where."""

from collections.abc import Iterable, Iterator, Set

from ...terminal.text import Text
from ..languages import Name, names, words
from .codebase import Codebase, Offence, offence, plain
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
    "{} 대신 Console.print로 출력해주세요. 과제의 테스트는 그 출력만 봅니다.",
    "This line prints with {}. Use Console.print, which is all that the exercise's"
    " tests see.",
)


def exits(codebase: Codebase) -> Iterator[Offence]:
    """As in `Runtime.getRuntime().exit(0)`, with or without a variable between."""
    language, own = codebase.language, {name.member for name in codebase.declared}
    for mentions in codebase.mentions.values():
        has_holder = any(one.name.member in language.exit_holders for one in mentions)
        for mention in mentions:
            qualifier, member = mention.name
            is_foreign = qualifier not in ("", "this", "<this>") and member not in own
            is_held = has_holder and mention.is_call and member in _EXITS and is_foreign
            if is_held or (
                mention.name in language.exits and not mention.scope.is_import
            ):
                yield from offences([mention], _EXIT)


def views_in_game(codebase: Codebase) -> Iterator[Offence]:
    methods = {
        member
        for file in codebase.files
        for (owner, member), *_ in file.functions
        if plain(owner or file.stem) in _VIEWS
    }
    for file, mentions in codebase.mentions.items():
        views = [one for one in mentions if _names_a_view(one, methods)]
        code = [one for one in views if not one.scope.is_import]
        is_games_file = plain(file.stem) == "bridgegame"
        has_class = any(one.name.member == "BridgeGame" for one in file.classes)
        if has_class or not is_games_file:
            uses = (one for one in views if "BridgeGame" in one.scope.owners)
            yield from offences(uses, _USES_VIEW)
        elif codebase.language.template:  # With none, that file may be the program.
            yield from offences(code, _USES_VIEW)
        if is_games_file and not code:
            yield from offences(views, _IMPORTS_VIEW, is_doubtful=True)


def input_elsewhere(codebase: Codebase) -> Iterator[Offence]:
    readers = _files_that_call(codebase, _STREAM_READS)
    streams = _uses(codebase, codebase.language.streams)
    reads = [
        *_uses(codebase, _LIBRARY_READS),
        *(one for one in streams if one.file in readers),
        *_plain_reads(codebase),
    ]
    elsewhere = (read for read in reads if not _is_in("inputview", read))
    return offences(elsewhere, _READS_ELSEWHERE)


def library_bypasses(codebase: Codebase) -> Iterator[Offence]:
    language = codebase.language
    yield from offences(_plain_reads(codebase), _OWN_INPUT)
    if _files_that_call(codebase, _STREAM_READS):
        yield from offences(_uses(codebase, language.streams), _OWN_INPUT)
    yield from offences(_own_draws(codebase), _OWN_RANDOM)
    yield from offences(_uses(codebase, language.prints), _OWN_OUTPUT)


def _uses(codebase: Codebase, wanted: Set[Name]) -> list[NameUse]:
    return [one for one in codebase.code if one.name in wanted]


def _files_that_call(codebase: Codebase, methods: Set[str]) -> set[str]:
    """A Scanner or a Random that is made and forgotten does nothing."""
    calls = (one for one in codebase.code if one.is_call and one.name.member in methods)
    return {one.file for one in calls if one.name not in _LIBRARY_READS}


def _plain_reads(codebase: Codebase) -> list[NameUse]:
    uses = _uses(codebase, codebase.language.reads - codebase.declared)
    return [one for one in uses if one.is_call]


def _own_draws(codebase: Codebase) -> Iterator[NameUse]:
    language, drawers = codebase.language, _files_that_call(codebase, _RANDOM_DRAWS)
    for mention in codebase.code:
        qualifier, member = name = mention.name
        if qualifier in _LIBRARY_RANDOM and member.startswith(("pick", "shuffle")):
            in_generator = _is_in("bridgerandomnumbergenerator", mention)
            is_supplied = in_generator and member != "shuffle"
            if not is_supplied and name not in codebase.declared:
                yield mention
        elif name in language.draws:
            yield mention
        if member in language.random_types and mention.file in drawers:
            yield mention


def offences(
    uses: Iterable[NameUse], message: Text, is_doubtful: bool = False
) -> Iterator[Offence]:
    for (qualifier, member), file, line, scope, *_ in uses:
        # The word before a class, or before exitProcess, is only the end of a package.
        is_in_package = member[0].isupper() or qualifier == "system"
        is_bare = (
            is_in_package or plain(member) in _VIEWS or not qualifier.isidentifier()
        )
        shown = member if is_bare else f"{qualifier}.{member}"
        yield offence(file, line, scope, message.format(shown), is_doubtful)


def _names_a_view(mention: NameUse, methods: set[str]) -> bool:
    """A variable called `outputView` holds one. A method or a table's key need not."""
    qualifier, member = mention.name
    if plain(qualifier) in _VIEWS and not mention.scope.is_import:
        is_class = qualifier[0].isupper() and not qualifier.isupper()
        return is_class or member in methods
    if plain(member) not in _VIEWS or member.isupper():
        return plain(qualifier) in _VIEWS
    if mention.is_call:
        return member[0].isupper()
    return mention.scope.is_import or not qualifier[:1].isupper()


def _is_in(part: str, mention: NameUse) -> bool:
    """`ConsoleInputView`, or a class that implements `InputView`, is the input view."""
    holders = (mention.file, *mention.scope.owners, *mention.scope.supertypes)
    return any(part in plain(holder) for holder in holders)
