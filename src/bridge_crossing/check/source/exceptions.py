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
WATCHED_WORDS = {
    "runCatching",
    *_TOO_BROAD,
    *_THROWERS,
    *_CONVERSIONS,
    *_THROWERS_OF_ANYTHING,
}

_CATCHES_ALL = Text(
    "{} 타입으로 잡고 있습니다. IllegalArgumentException처럼 명확한 타입을 잡아주세요.",
    "catches {}. Catch a specific type, such as IllegalArgumentException.",
)
_NEVER_THROWS = Text(
    "어디에서도 {} 발생시키지 않습니다. 잘못된 입력이면 던지고, 그것을 잡아서 [ERROR]"
    " 메시지를 출력해주세요.",
    "nothing in the program throws {}. Throw one at a bad answer, and print the [ERROR]"
    " line where you catch it.",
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
    family = [wanted, *_SUBCLASSES]
    classes = [one for file in codebase.files for one in file.classes]
    for name in family:
        heirs = (
            c for c in classes if name in re.findall(r"\w+", " ".join(c.supertypes))
        )
        family += {heir.name.member for heir in heirs}.difference(family)
    # The uses of a class with any other name are not kept, so it is given the doubt.
    if any(not name.endswith(("Exception", "Error")) for name in family):
        return True
    nets = {*family, *_TOO_BROAD, "RuntimeException"}
    catches = any(
        one.name.member == "runCatching" or (one.is_caught and one.name.member in nets)
        for one in codebase.code
    )
    for qualifier, member in (one.name for one in codebase.code if one.is_call):
        if member in _CONVERSIONS or qualifier in _NUMBERS:
            if catches:
                return True
        elif member in family or (
            member in _THROWERS and qualifier not in _NEVER_THROW
        ):
            return True
    return False
