"""A bad answer must throw, and what is caught must be specific."""

import re
from collections.abc import Iterator

from ...terminal.text import Text
from ..languages import words
from ..results import Place
from .calls import offences
from .codebase import Codebase, Offence

_TOO_BROAD = words("Exception Throwable")
_SUBCLASSES = words(
    "NumberFormatException InvalidParameterException PatternSyntaxException"
    " IllegalFormatException"
)
_THROWERS = words("require requireNotNull valueOf enumValueOf checkArgument")
# Nearly every program converts a number. That counts where its exception is caught.
_CONVERSIONS = words("parseInt parseLong toInt toLong")
_NUMBERS = words("Integer Long Short Double BigInteger")
_NEVER_THROW = words("String Character Boolean")
_THROWERS_OF_ANYTHING = words("assert reject")

_CATCHES_ALL = Text(
    "이 catch는 {} 타입을 모두 잡습니다. IllegalArgumentException처럼 명확한 타입을"
    " 잡아주세요.",
    "This line catches {}. Catch a specific type, such as IllegalArgumentException.",
)
_NEVER_THROWS = Text(
    "프로그램이 어디에서도 {} 던지지 않습니다. 잘못된 입력이면 던지고, 그것을 잡아서"
    " [ERROR] 메시지를 출력해주세요.",
    "Nothing in the program throws {}. Throw one at a bad answer, and print the"
    " [ERROR] line where you catch it.",
)
_NAMED = Text("{}을", "an {}")
_ANYTHING = Text("예외를", "an error")


def wrong_exceptions(codebase: Codebase) -> Iterator[Offence]:
    if wanted := codebase.language.exception:
        own = {one.name.member for file in codebase.files for one in file.classes}
        broad = _TOO_BROAD - own
        caught = (one for one in codebase.code if one.is_caught)
        yield from offences((o for o in caught if o.name.member in broad), _CATCHES_ALL)
        throws = _throws(codebase, wanted)
    else:
        throws = any(file.throws for file in codebase.files) or any(
            not _THROWERS_OF_ANYTHING.isdisjoint(one.name) for one in codebase.code
        )
    if not throws and codebase.is_whole:
        file = min(codebase.files, key=lambda one: one.stem != "InputView")
        what = _NAMED.format(wanted) if wanted else _ANYTHING
        yield Offence(Place(file.name, 1, _NEVER_THROWS.format(what)))


def _throws(codebase: Codebase, wanted: str) -> bool:
    """Whether any code may throw this exception, or one of its subclasses."""
    family = [wanted, *_SUBCLASSES]
    classes = [declared for file in codebase.files for declared in file.classes]
    for name in family:
        for declared in classes:
            supertypes = re.findall(r"\w+", " ".join(declared.supertypes))
            if name in supertypes and declared.name.member not in family:
                family.append(declared.name.member)
    own_subclasses = set(family) - _SUBCLASSES - {wanted}
    files_that_throw = {file.name for file in codebase.files if file.throws}
    caught = {mention.name.member for mention in codebase.code if mention.is_caught}
    is_handled = not caught.isdisjoint(
        [*family, *_TOO_BROAD, "RuntimeException"]
    ) or any(mention.name.member == "runCatching" for mention in codebase.code)
    for mention in codebase.code:
        qualifier, member = mention.name
        # To declare `class Bad : IllegalArgumentException()` is not to throw one.
        is_in_subclass = not own_subclasses.isdisjoint(mention.scope.owners)
        if mention.is_caught or (
            is_in_subclass and mention.file not in files_that_throw
        ):
            continue
        if member in _CONVERSIONS or qualifier in _NUMBERS:
            may_throw = is_handled
        else:
            may_throw = member in family or (
                member in _THROWERS and qualifier not in _NEVER_THROW
            )
        if (may_throw and mention.is_call) or member in own_subclasses:
            return True
    return False
