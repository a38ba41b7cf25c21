"""Looks in the source for a line that may decide a fault.

A search can only guess, so its sentence calls the line likely, and claims no more than
the word that it has found.
"""

import re
from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass
from itertools import chain, pairwise

from ...terminal.text import Text
from ..facts.records import (
    Assignment,
    Call,
    Control,
    Fact,
    Function,
    Keyword,
    Literal,
    Package,
    Use,
    Variable,
    words,
)
from ..play.contract import Stage
from ..results.records import Pointer
from ..text.excerpts import short_name
from .code import Code, Statement, variables_in, words_in
from .record import Clues

LIKELY = Text(
    "짐작되는 곳은 {0}입니다. 이 줄의 `{1}` 부분을 살펴봐주세요.",
    "A likely place is {}, which has `{}`.",
)
ALSO_LIKELY = Text(
    "{0}의 `{1}` 부분도 함께 살펴봐주세요.", "Another is {}, which has `{}`."
)
_EQUALITIES = words("== === != !==")
_COMPARISONS = _EQUALITIES | words("< > <= >= in equals") | {"not in"}
_MAKER = " make_?[Bb]ridge$"
_VALIDATION = "(?i)valid|check|exception|error"
_ENDING = "(?i) .*(end|finish|clear|succe|win|last|cross|over|complet|done|arriv|reach)"
_FALLING = "(?i)fail|fall|correct|wrong|safe|alive|dead|succe|mov(e)?able"
_NOTHING = "(?!)"  # This pattern matches no text.


@dataclass(frozen=True, kw_only=True)
class Search:
    """A search for the nearest statement that has any one of the things asked for."""

    literal: str = _NOTHING  # A string or number, or a constant's value, matches this.
    name: str = _NOTHING
    call: str = _NOTHING
    keywords: Set[str] = frozenset()
    # The search starts from each function whose name, or file's name, has this pattern.
    inside: str = _NOTHING
    outside: str = _NOTHING  # It passes over the functions and files with this pattern.
    # If any are given, the statement also has one of these keywords or calls.
    beside: Set[str] = frozenset()
    wants_constants: bool = False  # A constant is wanted itself, and not its use.

    def __call__(self, clues: Clues) -> Pointer | None:
        code = clues.code
        nearest = code.leading_to(clues.running_functions)
        at_home = [
            statement
            for statement in nearest + code.statements
            if re.search(self.inside, statement.place)
        ]
        return next(self.among(code.leading_to(at_home) + nearest, code), None)

    def among(self, statements: Iterable[Statement], code: Code) -> Iterator[Pointer]:
        for statement in statements:
            if code.is_a_constant(statement) and not self.wants_constants:
                continue
            if re.search(self.outside, statement.place):
                continue
            calls = (call.word for call in statement.of(Call))
            if self.beside and self.beside.isdisjoint([*statement.keywords, *calls]):
                continue
            for fact in statement.facts:
                if word := self._wanted_in(fact, code):
                    yield _likely(statement, word)

    def _wanted_in(self, fact: Fact, code: Code) -> str | None:
        """Return the part of a fact's text that the search asks for, if any."""
        if isinstance(fact, Literal):
            found = re.search(self.literal, fact.text)
            return found[0] if found else None
        if isinstance(fact, Keyword):
            return fact.word if fact.word in self.keywords else None
        if not isinstance(fact, Use | Variable):
            return None
        values = [] if self.wants_constants else code.values_of(fact.word)
        is_wanted = (
            re.fullmatch(self.name, fact.word)
            or (isinstance(fact, Call) and re.fullmatch(self.call, fact.word))
            or any(re.search(self.literal, value) for value in values)
        )
        return fact.word if is_wanted else None


def _likely(statement: Statement, word: str) -> Pointer:
    return Pointer(LIKELY, statement.line, short_name(word))


lanes = Search(literal="^[UD]{1,2}$", inside=_MAKER)
step_comparison = Search(keywords=_EQUALITIES, call="equals", inside=" move$")
crossing = Search(
    name=r"(?i)\w*(size|length|len)",
    beside={*_COMPARISONS, "return"},
    inside=_ENDING,
)
small_mark = Search(literal=r"^[ |\[]*[ox][ |\]]*$", wants_constants=True)
separators = Search(literal=r"^[ \[\]]*\|[ \[\]|]*$", wants_constants=True)
range_test = Search(
    literal="^(3|2[01]?)$", beside={*_COMPARISONS, "range"}, inside=_VALIDATION
)
number_test = Search(
    call="(?i)is_?(NaN|Integer|Digit|Numeric)|parseInt|toInt|Number",
    literal=r"0-9|\\d",
    inside=_VALIDATION,
)
new_game = Search(call="BridgeGame")
map_call = Search(call="print_?[Mm]ap", inside="(?i)game|control|app")
result_call = Search(call="print_?[Rr]esult", inside="(?i)game|control|app")
row_choice = Search(
    literal="^[UD]{1,2}$", inside="(?i)map", outside="(?i)input|read|valid|maker"
)
validation = Search(keywords={"throw", "raise"})
_retry_test = Search(literal="^R$", beside=_COMPARISONS, outside=_VALIDATION)
own_draw = Search(call="next(Int|Boolean|Double)|random", inside="Maker|Generator")


def letter_test(clues: Clues) -> Pointer | None:
    """Find the two good letters of the question that the bad answer was given to."""
    letters = "RQrq" if clues.stage is Stage.COMMAND else "UDud"
    is_no_sentence = "(?!.*[가-힣])"
    literal = rf"^{is_no_sentence}.*\b[{letters}]+\b.*"
    return Search(literal=literal, inside=_VALIDATION)(clues)


def wording(clues: Clues) -> Pointer | None:
    """Find the string that holds the first Korean words of what was printed."""
    printed = re.search("(?=[가-힣 ]{4})[가-힣]+( [가-힣]+){0,2}", clues.mark.text)
    return Search(literal=printed[0], wants_constants=True)(clues) if printed else None


def retry(clues: Clues) -> Pointer | None:
    """Find BridgeGame's retry or, if nothing calls that, the test for R."""
    if "retry" in words_in(clues.code.statements):
        for statement in clues.code.named("retry"):
            if "BridgeGame" in statement.body.classes:
                return _likely(statement, "retry")
        return None
    return next(_retry_test.among(clues.code.statements, clues.code), None)


def other_package(clues: Clues) -> Pointer | None:
    """Find the package line of a class that the tests look for in `bridge`."""
    for file in clues.code.files.values():
        for package in file.of(Package):
            is_needed = file.stem in ("BridgeMaker", "BridgeNumberGenerator")
            if is_needed and package.name != "bridge":
                return Pointer(LIKELY, package.source_line, short_name(package.name))
    return None


def deciding_test(clues: Clues) -> Pointer | None:
    """Find the function that a test calls, in the running code that chooses."""
    code = clues.code
    for statement in clues.running_functions:
        for call in statement.of(Call) if statement.of(Control) else ():
            if re.search(_FALLING, call.word) and (body := code.named(call.word)):
                return _likely(body[0], call.word)
    return None


def count_start(clues: Clues) -> Pointer | None:
    """Find where the variable behind the printed count gets its first value."""
    name, setters = _setters_of_the_count(clues)
    starts = [statement for statement in setters if not statement.adds]
    starts.sort(key=lambda statement: not statement.of(Literal))
    return _likely(starts[0], name) if starts else None


def count_growth(clues: Clues) -> Pointer | None:
    """Find where the variable behind the printed count grows."""
    name, setters = _setters_of_the_count(clues)
    return next((_likely(setter, name) for setter in setters if setter.adds), None)


def _setters_of_the_count(clues: Clues) -> tuple[str, list[Statement]]:
    """Return the growing variable that the print leads to, and all that sets it."""
    code, own = clues.code, clues.running_functions
    reached = chain(*(code.leading_to([frame]) for frame in clues.running))
    for name in dict.fromkeys(words_in(reached)):
        setters = [
            statement
            for statement in code.named(name) + own
            if name in statement.assigned
            if not any(control.is_a_loop for control in statement.of(Control))
        ]
        changes = (change for setter in setters for change in setter.of(Assignment))
        if any(change.adds and name in change.targets for change in changes):
            return name, setters
    return "", []


def string_comparison(clues: Clues) -> Pointer | None:
    """Find Java's == or != beside a string, the nearest to the read first."""
    code = clues.code
    variables = (
        fact for statement in code.statements for fact in statement.of(Variable)
    )
    strings = {variable.word for variable in variables if variable.holds_text}
    # No answer has met a comparison with R or Q before the question that takes them.
    unmet = set() if clues.stage is Stage.COMMAND else {"R", "Q"}

    def is_a_string(fact: Fact) -> bool:
        if isinstance(fact, Literal):
            return not fact.text[:1].isdigit()
        if isinstance(fact, Call):
            return fact.word == "readLine"
        return isinstance(fact, Use) and fact.word in strings

    for statement in code.leading_to(clues.running_functions + code.statements):
        if "null" in statement.keywords or unmet.intersection(statement.texts):
            continue
        for pair in pairwise(statement.facts):
            keywords = {fact.word for fact in pair if isinstance(fact, Keyword)}
            signs = keywords & _EQUALITIES
            if signs and any(map(is_a_string, pair)):
                return _likely(statement, min(signs))
    return None


def early_use(clues: Clues) -> Pointer | None:
    """Find a call that leads to Node's readLine, if later code needs its answer."""
    for call in reversed(clues.running):
        body = clues.code.bodies[call.body]
        callbacks = (function for function in call.of(Function) if not function.name)
        end = max(
            (callback.last_line for callback in callbacks), default=call.line.number
        )
        inside = [
            statement
            for statement in body
            if call.line.number < statement.line.number <= end
        ]
        names = call.assigned.union(*(statement.assigned for statement in inside))
        names -= variables_in(inside)
        later = words_in(statement for statement in body if statement.line.number > end)
        is_awaited = any("await" in statement.keywords for statement in body)
        used = next((word for word in later if word in names), None)
        if call.line.file.endswith("js") and used and not is_awaited:
            return _likely(call, used)
    return None
