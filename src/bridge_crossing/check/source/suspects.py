"""Looks in the source for the line that decides a fault, and says what that line is.

Each search starts from the lines that the trace saw running, or from a name that the
exercise fixes. Its sentence claims no more than its pattern has matched.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

from ...terminal.text import Text
from ..excerpts import short_name
from ..results import Evidence, Pointer, SourceLine, Suspect
from .listing import Listing

Finder = Callable[[Listing, Evidence], list[Pointer]]

_CALLED = Text("이 코드를 호출한 곳은 {}입니다.", "That code was called at {}.")
_CALLS_THE_VIEW = Text("뷰를 호출한 곳은 {}입니다.", "The view was called at {}.")
_LEADS_THERE = Text(
    "이 동작으로 이어지는 호출은 {}입니다.", "The call at {} leads to this."
)
_CONDITION = Text(
    "이 입력을 거부한 조건은 {}에 있습니다.",
    "This answer was refused by the test at {}.",
)
_LOOP = Text("수를 뽑는 반복문은 {}에 있습니다.", "The loop that draws is at {}.")
_LANE_NUMBERS = Text(
    "위와 아래의 수를 정한 곳은 {}입니다.", "A lane gets its number at {}."
)
_RETRY = Text("retry는 {}에 있습니다.", "retry is at {}.")
_WORDS = Text("이 문구가 적힌 곳은 {}입니다.", "These words are written at {}.")
_STARTS = Text("{} 값을 처음 정하는 곳은 {{}}입니다.", "{} starts at {{}}.")
_GROWS = Text("{} 값을 늘리는 곳은 {{}}입니다.", "{} grows at {{}}.")

_LOOP_HEAD = r"\b(for|while|do|repeat|range\w*|limit)\b|Array[.(]|List\(|\d\.\."
_TEST = r"\b(if|elif|while|case|when|require|check)\b| \? |&&"
# This matches `UP = 1` and `UPPER("U", 1)`, but not the generator's own bounds.
_LANE_NUMBER = r"""^(?!.*INCLUSIVE)(?=.*((?i:up|down|lower)|["'][UD]["'])).*\b[01]\b"""
# This finds the name in `tries++`, `++tries`, `tries += 1` and `tries = tries + 1`.
_GROWING_NAME = re.compile(r"\b(\w+) ?(?:\+\+|\+=|=.*\1 ?\+ ?1)|\+\+(?:\w*[.#])*(\w+)")
# A count of attempts has a name like one of these, and the first is the surer.
_NAMES_OF_A_COUNT = (
    "(?i)tr[yi](?!ng|dge)|attempt",
    "(?i)^(?!.*(move|step|pos|ind|current|progress|stage)).*(count|cnt|total|play|time)",
)
# These are contexts of a search. Each is matched against a file's name and a function.
_OUTSIDE_VIEWS = r"(?i)^(?!\S*view)"
_OF_AN_END = (
    "(?s:.*)(end|finish|clear|succe|win|last|cross|over|complet|done|arriv|reach)"
)
_VALIDATION = (r"throw|raise|require\(|ERROR|(?i:valid|check|exception)", "(?i)view")


@dataclass(frozen=True)
class _Search:
    """A search for the nearest line that matches a pattern."""

    sentence: Text
    pattern: str
    start: str = ""  # The search keeps to the function of this name, and what it uses.
    contexts: tuple[str, ...] = ("",)  # Each is tried if those before it find nothing.
    wants_the_string: bool = False  # A constant is wanted itself, and not its use.

    def __call__(self, listing: Listing, evidence: Evidence) -> list[Pointer]:
        starts = listing.named(self.start) or listing.running(evidence.stack)
        lines = [*listing.leading_to(starts), *([] if self.start else listing.code)]
        for context, line in product(self.contexts, lines):
            code = listing.code[line]
            if not self.wants_the_string:
                code = "" if line in listing.constants else listing.text_of([line])
            if re.search(self.pattern, code):
                function = listing.text_of(listing.function_at(line).lines)
                if re.search(context, f"{line.file} {function}"):
                    return [Pointer(self.sentence, [line])]
        return []


def first_of(lines: list[SourceLine], sentence: Text) -> list[Pointer]:
    return [Pointer(sentence, [line]) for line in lines[:1]]


def _as_seen(listing: Listing, evidence: Evidence) -> list[Pointer]:
    """Return the trace's own places, past any function that only prints or reads."""
    places = []
    for place in evidence.where:
        stack = list(place.stack)
        while place.may_be_a_helper and stack[1:] and _is_helper(stack[0], listing):
            del stack[0]
        places.append(place._replace(stack=stack))
    return places


def _is_helper(line: SourceLine, listing: Listing) -> bool:
    """Whether a line is the whole body of a function, and has no text of its own."""
    function = listing.function_at(line)
    statements = listing.matching(r"^\s*[^@\s})]", function.lines)
    # A line makes text of its own if it has Hangul, or prints what another call builds.
    has_text = listing.matching(r"[가-힣]|\([^()]*\w\([^)]", [line])
    return bool(function.name) and len(statements) <= 2 and not has_text


def _outside_views(listing: Listing, evidence: Evidence) -> list[SourceLine]:
    return [
        line
        for line in evidence.stack
        if "view" not in f"{line.file}{listing.function_at(line).owner}".lower()
    ]


def _view_call(listing: Listing, evidence: Evidence) -> list[Pointer]:
    """Return the first line outside the views, if a view has printed or read."""
    lines = _outside_views(listing, evidence)
    return first_of(lines, _CALLS_THE_VIEW) if lines[:1] != evidence.stack[:1] else []


def _decision(listing: Listing, evidence: Evidence) -> list[Pointer]:
    """Return the first line outside the views whose function chooses anything."""
    deciding = [
        line
        for line in _outside_views(listing, evidence)
        if listing.matching(_TEST, listing.function_at(line).lines)
    ]
    return first_of(deciding, _LEADS_THERE) or _view_call(listing, evidence)


def _caller(listing: Listing, evidence: Evidence) -> list[Pointer]:
    return first_of(evidence.stack[1:], _CALLED)


def _condition(listing: Listing, evidence: Evidence) -> list[Pointer]:
    """Return the test that leads to the line that has thrown or complained."""
    tests = listing.matching(_TEST, listing.enclosing(evidence.stack[:2]))
    return first_of(tests, _CONDITION)


def _loop(listing: Listing, evidence: Evidence) -> list[Pointer]:
    return first_of(
        listing.matching(_LOOP_HEAD, listing.enclosing(evidence.stack)), _LOOP
    )


def _lane_number(listing: Listing, evidence: Evidence) -> list[Pointer]:
    used = listing.leading_to(listing.named("makeBridge"))
    constants = filter(listing.constants.__contains__, used)
    return first_of(listing.matching(_LANE_NUMBER, constants), _LANE_NUMBERS)


def _retry(listing: Listing, evidence: Evidence) -> list[Pointer]:
    """Return BridgeGame's retry and what it resets, if the program calls it."""
    calls = listing.matching(r"[.:]retry\b|^\s*retry\(.*;", listing.code)
    for function in map(listing.function_at, listing.named("retry")):
        # The template's retry often stays empty, beside another function of its name.
        if re.search(r"\{\s*\}\W*$", listing.text_of(function.lines)):
            is_called = listing.matching(r"(?i)game[.:]+retry", calls)
        else:
            is_called = calls
        if is_called and (function.owner, function.name) == ("BridgeGame", "retry"):
            return first_of(function.lines, _RETRY) + _RESET(listing, evidence)
    return []


def _count(listing: Listing, evidence: Evidence) -> list[Pointer]:
    """Return where the count starts and grows. Before any R, its start comes first."""
    for pattern, line in product(_NAMES_OF_A_COUNT, listing.leading_to(evidence.stack)):
        found = _GROWING_NAME.search(listing.code[line])
        if found and re.search(pattern, name := found[1] or found[2]):
            sets = listing.matching(
                rf"{name}[^=+]*= ?[\w.]+[;,]?\s*$", listing.named(name)
            )
            declared = listing.matching(f"int {name};", listing.named(name))
            start = first_of(sets + declared, _STARTS.format(short_name(name)))
            growth = first_of([line], _GROWS.format(short_name(name)))
            return growth + start if "R" in evidence.answers else start + growth
    return []


def _words(listing: Listing, evidence: Evidence) -> list[Pointer]:
    """Return the nearest line that holds the first Korean words of what was printed."""
    printed = " ".join(place.text for place in evidence.where)
    words = re.search("[가-힣][가-힣 ]{2,12}[가-힣]", printed)
    search = words and _Search(_WORDS, words[0], wants_the_string=True)
    return search(listing, evidence) if search else []


_RESET = _Search(
    Text("상태를 되돌리는 곳은 {}입니다.", "Some state is reset at {}."),
    r"""^\s*[\w.#]+(\.(clear|pop|remove\w*|setLength)\(| = (\[|new |0|""|''))""",
    start="retry",
    contexts=("(?i)retry|reset|clear|init",),
)
FINDERS: dict[Suspect, Finder] = {
    Suspect.AS_SEEN: _as_seen,
    Suspect.CALLER: _caller,
    Suspect.VIEW_CALL: _view_call,
    Suspect.DECISION: _decision,
    Suspect.CONDITION: _condition,
    Suspect.LOOP: _loop,
    Suspect.LANE_NUMBERS: _lane_number,
    Suspect.RETRY: _retry,
    Suspect.COUNT: _count,
    Suspect.WORDS: _words,
    Suspect.LANES: _Search(
        Text("U와 D를 정하는 곳은 {}입니다.", "U or D is chosen at {}."),
        r"""["'][UD]{1,2}["']""",
        start="makeBridge",
    ),
    Suspect.MOVE: _Search(
        Text("칸을 비교하는 곳은 {}입니다.", "A step is compared at {}."),
        r"^(?=.*(equals|[=!]=)).*(get\w*\(\w|\w\[|charAt|(?i:bridge|answer))",
        start="move",
    ),
    Suspect.CROSSING: _Search(
        Text("길이를 비교하는 곳은 {}입니다.", "A length is compared at {}."),
        r"^(?!.*(for ?\(|\b(0|3|20)\b))(?=.*([=!<>]=| [<>] |\bis[A-Z]\w+\(\w))"
        r".*(?i:size|len)",
        contexts=(_OUTSIDE_VIEWS + _OF_AN_END, "성공|printResult"),
    ),
    Suspect.MAP_CALL: _Search(
        Text("printMap을 호출하는 곳은 {}입니다.", "printMap is called at {}."),
        r"\.print_?[Mm]ap\(",
        contexts=(_OUTSIDE_VIEWS,),
    ),
    Suspect.RESULT_CALL: _Search(
        Text("printResult를 호출하는 곳은 {}입니다.", "printResult is called at {}."),
        r"\.print_?[Rr]esult\(",
    ),
    Suspect.OUTCOME: _Search(
        Text("성공과 실패를 고르는 곳은 {}입니다.", "The outcome is chosen at {}."),
        r"실패|성공(?! ?여부)",
    ),
    Suspect.MARKS: _Search(
        Text("O와 X를 정하는 곳은 {}입니다.", "A mark is chosen at {}."),
        r"""["'`][ |\[]*[OX][ |\]]*["'`]""",
    ),
    Suspect.SEPARATORS: _Search(
        Text("지도의 기호가 적힌 곳은 {}입니다.", "The map's signs are written at {}."),
        r"""["'`] *[\[|] *["'`$%{]|["'`}s] *\](\\n)?["'`]""",
        wants_the_string=True,
    ),
    Suspect.RANGE_TEST: _Search(
        Text("범위를 검사하는 곳은 {}입니다.", "The range is tested at {}."),
        r"^(?!.*[가-힣])(?=.*([<>]|\bin\b|match|test\()).*\b(3|2[01]?)\b",
        contexts=_VALIDATION,
    ),
    Suspect.NUMBER_TEST: _Search(
        Text("숫자인지 검사하는 곳은 {}입니다.", "The digits are tested at {}."),
        r"(?i)isNaN|isInteger|isDigit|isNumeric|0-9|\\d|parseInt|toInt|Number\(|typeof",
        contexts=_VALIDATION,
    ),
    Suspect.MOVE_TEST: _Search(
        Text("U와 D를 검사하는 곳은 {}입니다.", "The move is tested at {}."),
        r"""["'\[(/|^](U|D|UD\w*)["'\])/|,]""",
        contexts=_VALIDATION,
    ),
    Suspect.COMMAND_TEST: _Search(
        Text("R과 Q를 검사하는 곳은 {}입니다.", "R or Q is tested at {}."),
        r"""["'\[(/|^](R|Q|RQ\w*)["'\])/|,]""",
        contexts=_VALIDATION,
    ),
}
