"""The design rule `exceptions`: bad answers must throw, and catches be specific."""

from collections.abc import Iterator

from ...terminal.text import Text
from ..facts.following import reachable
from ..facts.records import Call, Catch, Class, Use, words
from ..results.records import Faults, SourceFault
from .calls import faults_at
from .codebase import Codebase

_TOO_BROAD = words("Exception Throwable")
_SUBCLASSES = words(
    "NumberFormatException InvalidParameterException PatternSyntaxException"
    " IllegalFormatException"
)
# These calls throw an IllegalArgumentException of their own.
_THROWERS = words("require requireNotNull valueOf enumValueOf checkArgument")
_NEVER_THROW = words("String Character Boolean")
# Nearly every program converts a number, which counts only if its exception is caught.
_CONVERSIONS = words("parseInt parseLong toInt toLong")
_NUMBERS = words("Integer Long Short Double BigInteger")
_THROWERS_OF_ANYTHING = words("assert reject")

_CATCHES_ALL = Text(
    "이 catch는 {} 타입을 모두 잡습니다. IllegalArgumentException처럼 명확한 타입을"
    " 잡아주세요.",
    "This line catches {}. Catch a specific type, such as IllegalArgumentException.",
)
_NEVER_THROWS_TYPE = Text(
    "프로그램이 어디에서도 {}을 던지지 않습니다. 잘못된 입력이면 던지고, 그것을 잡아서"
    " [ERROR] 메시지를 출력해주세요.",
    "Nothing in the program throws an {}. Throw one at a bad answer, and print the"
    " [ERROR] line where you catch it.",
)
_NEVER_THROWS = Text(
    "프로그램이 어디에서도 예외를 던지지 않습니다. 잘못된 입력이면 던지고, 그것을"
    " 잡아서 [ERROR] 메시지를 출력해주세요.",
    "Nothing in the program throws an error. Throw one at a bad answer, and print the"
    " [ERROR] line where you catch it.",
)


def wrong_exceptions(codebase: Codebase) -> Faults:
    if wanted := codebase.project.exception:
        too_broad = _TOO_BROAD - {declared.name for declared in codebase.all(Class)}
        catches = (
            catch for catch in codebase.all(Catch) if catch.name.member in too_broad
        )
        yield from faults_at(catches, _CATCHES_ALL)
        throws = _throws(codebase, wanted)
    else:
        throws = any(file.has_keyword("throw") for file in codebase.files) or any(
            _THROWERS_OF_ANYTHING.intersection(use.name) for use in codebase.all(Use)
        )
    if not throws and codebase.is_whole:
        file = min(codebase.files, key=lambda file: file.stem != "InputView")
        yield SourceFault(
            file.name, 1, _NEVER_THROWS_TYPE.format(wanted) if wanted else _NEVER_THROWS
        )


def _throws(codebase: Codebase, wanted: str) -> bool:
    """Whether any code may throw this exception, or one of its subclasses."""

    def subclasses_of(name: str) -> Iterator[str]:
        return (own.name for own in codebase.all(Class) if name in own.supertypes)

    supplied = {wanted, *_SUBCLASSES}
    family = set(reachable(supplied, subclasses_of))
    own_subclasses = family - supplied
    caught = {catch.name.member for catch in codebase.all(Catch)}
    is_handled = bool(caught & {*family, *_TOO_BROAD, "RuntimeException"}) or any(
        call.word == "runCatching" for call in codebase.all(Call)
    )

    def may_throw(use: Use) -> bool:
        qualifier, member = use.name
        if member in own_subclasses:
            return not isinstance(use, Catch)
        if not isinstance(use, Call):
            return False
        if member in _CONVERSIONS or qualifier in _NUMBERS:
            return is_handled
        return member in family or (
            member in _THROWERS and qualifier not in _NEVER_THROW
        )

    # To declare `class Bad : IllegalArgumentException()` is not to throw one.
    return any(
        own_subclasses.isdisjoint(use.scope.class_names) or file.has_keyword("throw")
        for file in codebase.files
        for use in filter(may_throw, file.of(Use))
    )
