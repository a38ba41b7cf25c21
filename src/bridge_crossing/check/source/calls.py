"""The rules about what the code calls, and from where."""

from collections.abc import Callable, Iterator

from ...terminal.text import Text
from ..project.folder import Language
from .codebase import Codebase, Offence, doubtful, offence
from .names import Mention, Name
from .walk import Source, Spot

Uses = Iterator[tuple[Source, Mention]]

_VIEWS = ("inputview", "outputview")
_EXITS = {
    Name("System", "exit"),
    Name("process", "exit"),
    Name("system", "exitProcess"),
}
_EXITS |= {Name("", "exitProcess")}
_LIBRARY_READS = {Name("Console", "readLine"), Name("Console", "readLineAsync")}
_STREAMS = {Name("System", "in"), Name("System", "console"), Name("process", "stdin")}
_STREAM_READS = {
    "nextLine",
    "nextInt",
    "next",
    "readLine",
    "read",
    "question",
    "on",
    "once",
}
_PLAIN_READS = {
    Language.KOTLIN: {"readLine", "readln", "readlnOrNull"},
    Language.PYTHON: {"input"},
}
_RANDOM_TYPES = {"Random", "SecureRandom", "ThreadLocalRandom", "SplittableRandom"}
_RANDOM_DRAWS = {
    "nextInt",
    "nextBoolean",
    "nextDouble",
    "nextLong",
    "nextFloat",
    "ints",
}
_PRINTS = {Name("console", one) for one in ("log", "info", "warn", "error", "debug")}
_PRINTS |= {Name("stdout", "write")}

_EXIT = Text(
    "{} 호출이 있습니다. return으로 빠져나와 프로그램이 저절로 끝나게 해주세요.",
    "calls {}. Return instead, and let the program end by itself.",
)
_USES_VIEW = Text(
    "BridgeGame 안에서 뷰({})를 사용합니다. 값만 반환하고, 뷰는 BridgeGame을 쓰는"
    " 쪽에서 호출해주세요.",
    "BridgeGame uses {}. Return a value, and let the caller use the view.",
)
_IMPORTS_VIEW = Text(
    "쓰지 않는 {} import가 있습니다. 지워주세요.",
    "imports {} and never uses it. Delete it.",
)
_READS_ELSEWHERE = Text(
    "InputView 밖에서 입력을 읽습니다({}). InputView의 메서드로 옮겨주세요.",
    "reads input outside InputView, with {}. Move that to a method of InputView.",
)
_OWN_INPUT = Text(
    "{} 대신 라이브러리의 Console.readLine으로 입력을 받아주세요.",
    "reads with {}. Use the library's Console.readLine.",
)
_OWN_RANDOM = Text(
    "{} 대신 BridgeRandomNumberGenerator의 generate()로 수를 뽑아주세요.",
    "draws with {}. Use generate() of BridgeRandomNumberGenerator.",
)
_OWN_OUTPUT = Text(
    "{} 대신 Console.print로 출력해주세요. 과제의 테스트는 그 출력만 봅니다.",
    "prints with {}. Use Console.print, which is all that the exercise's tests see.",
)


def exits(codebase: Codebase) -> Iterator[Offence]:
    return _offences(_uses(codebase, lambda one: one.name in _EXITS), _EXIT)


def views_in_game(codebase: Codebase) -> Iterator[Offence]:
    for source, mentions in codebase.mentions.items():
        is_in_game = _game_test(source)
        views = [one for one in mentions if _names_a_view(one)]
        uses = [(source, one) for one in views if is_in_game(one.spot)]
        yield from _offences(iter(uses), _USES_VIEW)
        yield from _idle_imports(source, views)


def input_elsewhere(codebase: Codebase) -> Iterator[Offence]:
    library = _uses(codebase, lambda one: one.name in _LIBRARY_READS)
    streams = _used_with(codebase, lambda one: one.name in _STREAMS, _STREAM_READS)
    reads = [*library, *streams, *_plain_reads(codebase)]
    elsewhere = (read for read in reads if not _is_in("inputview", *read))
    return _offences(elsewhere, _READS_ELSEWHERE)


def library_bypasses(codebase: Codebase) -> Iterator[Offence]:
    yield from _offences(_own_reads(codebase), _OWN_INPUT)
    draws = (one for one in _draws(codebase) if not _is_in_generator(*one))
    yield from _offences(draws, _OWN_RANDOM)
    if codebase.language is Language.JAVASCRIPT:
        prints = _uses(codebase, lambda one: one.name in _PRINTS)
        yield from _offences(prints, _OWN_OUTPUT)


def _own_reads(codebase: Codebase) -> Uses:
    yield from _plain_reads(codebase)
    if any(_is_one_of(_STREAM_READS, mention) for _, mention in codebase.code()):
        yield from _uses(codebase, lambda one: one.name in _STREAMS)


def _uses(codebase: Codebase, test: Callable[[Mention], object]) -> Uses:
    return ((source, mention) for source, mention in codebase.code() if test(mention))


def _used_with(
    codebase: Codebase, test: Callable[[Mention], object], methods: set[str]
) -> Uses:
    """A Scanner or a Random that is made and forgotten does nothing."""
    calls = _uses(codebase, lambda one: _is_one_of(methods, one))
    callers = {source for source, _ in calls}
    return (use for use in _uses(codebase, test) if use[0] in callers)


def _is_one_of(methods: set[str], mention: Mention) -> bool:
    is_library = mention.name in _LIBRARY_READS
    return mention.is_call and mention.name.member in methods and not is_library


def _offences(uses: Uses, message: Text) -> Iterator[Offence]:
    for source, mention in uses:
        yield offence(source, mention.spot, message.format(_shown(mention.name)))


def _shown(name: Name) -> str:
    if _plain(name.member) in _VIEWS or not name.qualifier.isidentifier():
        return name.member
    return ".".join(name)


def _plain(word: str) -> str:
    return word.replace("_", "").lower()


def _names_a_view(mention: Mention) -> bool:
    """A variable called `outputView` holds one. A method of that name need not."""
    qualifier, member = mention.name
    is_method = mention.is_call and member[:1].islower()
    return (_plain(member) in _VIEWS and not is_method) or _plain(qualifier) in _VIEWS


def _game_test(source: Source) -> Callable[[Spot], bool]:
    """A file of that name with no class of that name is the game as a whole."""
    has_class = any("BridgeGame" in token.scope.owners for token in source.tokens)
    if has_class or _plain(source.stem) != "bridgegame":
        return lambda spot: "BridgeGame" in spot.scope.owners
    is_script = source.name.endswith(".py")
    return lambda spot: not spot.scope.is_import and not is_script


def _idle_imports(source: Source, views: list[Mention]) -> Iterator[Offence]:
    imports = [one for one in views if one.spot.scope.is_import]
    if _plain(source.stem) == "bridgegame" and imports == views:
        uses = ((source, one) for one in imports)
        yield from map(doubtful, _offences(uses, _IMPORTS_VIEW))


def _is_in(part: str, source: Source, mention: Mention) -> bool:
    """`ConsoleInputView`, or a class that implements `InputView`, is the input view."""
    scope = mention.spot.scope
    names = (source.name, *scope.owners, *scope.supertypes)
    return any(part in _plain(name) for name in names)


def _is_in_generator(source: Source, mention: Mention) -> bool:
    is_library = mention.name.qualifier in ("Randoms", "Random")
    is_library &= mention.name.member.startswith("pick")
    return is_library and _is_in("bridgerandomnumbergenerator", source, mention)


def _plain_reads(codebase: Codebase) -> Uses:
    names = {Name("", member) for member in _PLAIN_READS.get(codebase.language, ())}
    names = {name for name in names if not codebase.declares(name)}
    yield from _uses(codebase, lambda one: one.is_call and one.name in names)
    if codebase.language is Language.PYTHON:
        yield from _uses(codebase, _reads_python_stdin)


def _reads_python_stdin(mention: Mention) -> bool:
    qualifier, member = mention.name
    if qualifier == "stdin":
        return member.startswith("read")
    holder = member == "stdin" and mention.spot.node.parent
    loop = holder and holder.parent
    return bool(loop and loop.type in ("for_statement", "for_in_clause"))


def _draws(codebase: Codebase) -> Uses:
    yield from _uses(codebase, lambda one: _is_a_draw(one, codebase))
    if codebase.language is not Language.JAVASCRIPT:
        yield from _used_with(codebase, _names_a_random_type, _RANDOM_DRAWS)


def _names_a_random_type(mention: Mention) -> bool:
    return mention.name.member in _RANDOM_TYPES


def _is_a_draw(mention: Mention, codebase: Codebase) -> bool:
    qualifier, member = mention.name
    if qualifier in ("Randoms", "Random") and member.startswith(("pick", "shuffle")):
        return not codebase.declares(mention.name)
    is_of_a_range = codebase.language is Language.KOTLIN and qualifier == ")"
    return member == "random" and (qualifier == "Math" or is_of_a_range)
