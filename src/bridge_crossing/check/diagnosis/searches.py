"""Looks in the source for a line that may decide a fault.

A search can only guess, so its sentence calls the line likely, and claims no more than
the word that it has matched. Each pattern is for one word of a `Statement`.
"""

import re
from collections.abc import Iterable, Set
from dataclasses import dataclass
from functools import partial
from itertools import chain, pairwise

from ...terminal.text import Text
from ..excerpts import short_name
from ..languages.grammar import NONE, words
from ..play.contract import Stage
from ..process.protocol import RAN_ON
from ..results import Pointer
from ..source.statements import Statement
from .code import Code
from .record import Clues
from .traced import LOOPS, SENTENCES

_LIKELY = Text(
    "짐작되는 곳은 `{1}` 부분이 있는 {0}입니다.",
    "A likely place is {}, which has `{}`.",
)
_COMPARISONS = words("== === != !== < > <= >= <in> equals(")
_MAKER = " make_?[Bb]ridge$"
_VALIDATION = "(?i)valid|check|exception|error"


@dataclass(frozen=True)
class Search:
    """A search for the nearest statement with a word that matches a pattern."""

    pattern: str
    # The search starts from each function whose name, or file's name, has this pattern.
    home: str = "^$"
    beside: Set[str] = NONE  # If any are given, the statement has one of these words.
    wants_constants: bool = False  # A constant is wanted itself, and not its use.

    def __call__(self, clues: Clues) -> Pointer | None:
        code = clues.code
        nearest = list(code.leading_to(clues.running_functions))
        at_home = (
            statement
            for statement in nearest + code.statements
            if re.search(self.home, f"{statement.line.file} {statement.function.name}")
        )
        return self.first_among(chain(code.leading_to(at_home), nearest), code)

    def first_among(
        self, statements: Iterable[Statement], code: Code
    ) -> Pointer | None:
        for statement in statements:
            is_unwanted = code.is_a_constant(statement) and not self.wants_constants
            is_apart = self.beside and self.beside.isdisjoint(statement.words)
            if is_unwanted or is_apart:
                continue
            for word in statement.words:
                if found := re.search(self.pattern, word):
                    return _likely(statement, found[0])
                values = [] if self.wants_constants else code.values_of(word)
                if any(re.search(self.pattern, value) for value in values):
                    return _likely(statement, word)
        return None


def _likely(statement: Statement, word: str) -> Pointer:
    return Pointer(
        _LIKELY, statement.line, short_name(word.removeprefix('"').removesuffix("("))
    )


lanes = Search('^"[UD]{1,2}$', home=_MAKER)
step_comparison = Search("^(equals[(]|[=!]==?)$", home=" move$")
crossing = Search(
    r"(?i)^\w*(size|length|len)[(]?$",
    beside={*_COMPARISONS, "<return>"},
    home="(?i) .*(end|finish|clear|succe|win|last|cross|over|complet|done|arriv|reach)",
)
small_mark = Search(r'^"[ |\[]*[ox][ |\]]*$', wants_constants=True)
separators = Search(r'^"[ \[\]]*\|[ \[\]|]*$', wants_constants=True)
range_test = Search('^"(3|2[01]?)$', beside=_COMPARISONS | {"range("}, home=_VALIDATION)
number_test = Search(
    r"(?i)^(is_?(NaN|Integer|Digit|Numeric)|parseInt|toInt|Number)[(]|0-9|\\d",
    home=_VALIDATION,
)


def letter_test(clues: Clues) -> Pointer | None:
    """Find the two good letters of the question that the bad answer was given to."""
    letters = "RQrq" if clues.stage is Stage.COMMAND else "UDud"
    return Search(rf'^"(?!.*[가-힣]).*\b[{letters}]+\b.*', home=_VALIDATION)(clues)


def wording(clues: Clues) -> Pointer | None:
    """Find the string that holds the first Korean words of what was printed."""
    printed = re.search("[가-힣][가-힣 ]{2,12}[가-힣]", clues.mark.text)
    return Search(printed[0], wants_constants=True)(clues) if printed else None


def retry(clues: Clues) -> Pointer | None:
    """Find BridgeGame's retry, if the program uses it. The template's is often idle."""
    if Search("^retry[(]?$").first_among(clues.code.statements, clues.code):
        for statement in clues.code.named("retry"):
            if "BridgeGame" in statement.function.classes:
                return _likely(statement, "retry")
    return None


def _count(clues: Clues, adds: bool) -> Pointer | None:
    """Find where the growing variable behind the printed count starts, or grows."""
    code, own = clues.code, clues.running_functions
    reached = (one for frame in clues.running for one in code.leading_to([frame]))
    for name in dict.fromkeys(word for one in reached for word in one.words):
        setters = [
            one
            for one in code.named(name) + own
            if name in one.assigned and LOOPS.isdisjoint(one.words)
        ]
        if any(one.adds for one in setters):
            setters.sort(key=lambda one: not one.literals)  # `int n;` sets nothing.
            return next(
                (_likely(one, name) for one in setters if one.adds == adds), None
            )
    return None


count_start, count_growth = partial(_count, adds=False), partial(_count, adds=True)


def string_comparison(clues: Clues) -> Pointer | None:
    """Find Java's == or != beside a string, the nearest to the read first."""
    code = clues.code
    pairs = (
        pair for statement in code.statements for pair in pairwise(statement.words)
    )
    strings = {"readLine(", *(name for kind, name in pairs if kind == "String")}
    # No answer has met a comparison with null, nor one with R or Q before its question.
    others = {"<null_literal>"}
    if clues.stage is not Stage.COMMAND:
        others |= {'"R', '"Q'}
    for statement in code.leading_to(clues.running_functions + code.statements):
        for pair in pairwise(statement.words):
            signs = {"==", "!="}.intersection(pair)
            has_text = any(word in strings or re.match(r'"\D', word) for word in pair)
            if signs and has_text and others.isdisjoint(statement.words):
                return _likely(statement, min(signs))
    return None


def early_use(clues: Clues) -> Pointer | None:
    """Find a call that leads to Node's readLine, if later code needs its answer."""
    for call in reversed(clues.running):
        body = clues.code.bodies[call.function]
        inside = [one for one in body if call in (one, one.outer)]
        names = {name for one in inside for name in one.assigned}
        names -= {name for one in inside[1:] for name in one.declared}
        is_used = any(
            names.intersection(one.words) for one in body if one.line > inside[-1].line
        )
        is_awaited = any("<await>" in one.words for one in body)
        if call.line.file.endswith("js") and is_used and not is_awaited:
            return Pointer(SENTENCES[RAN_ON], call.line)
    return None
