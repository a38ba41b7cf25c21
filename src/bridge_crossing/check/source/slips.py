"""Names a beginner's slip, if play shows its effect and the source has its form."""

import re
from typing import NamedTuple

from ...terminal.text import Text
from ..results import Evidence, Pointer, SourceLine, Suspect
from .listing import Listing
from .suspects import Finder, first_of

_COMPARED = Text("문자열을 비교하는 곳은 {}입니다.", "Strings are compared at {}.")
_LOOP = Text("그 반복문은 {}에 있습니다.", "That loop is at {}.")
_GOES_ON = Text(
    "답을 기다리지 않고 넘어가는 곳은 {}입니다.", "The program does not wait at {}."
)
# This finds the last name, or the string, on each side of an == or a !=.
_COMPARISON = re.compile(r"""(\w+|")(?:\([^()]*\))?\s*[=!]=\s*(?:[\w()]+\.)*(\w+|")""")
# This matches `size = view.readBridgeSize()` and `make(view.readBridgeSize())`.
_USES_A_READ = re.compile(r"(?:[^=>]=|\w\()\s*[\w.#]*read\w*\(\)")
# This matches a line, and those below it that are indented further or only close it.
_STATEMENT = re.compile(r"([ \t]*)\S.*(\n\1[ \t})].*)*")


class Slip(NamedTuple):
    cause: Text
    find: Finder


def _string_comparison(listing: Listing, evidence: Evidence) -> list[Pointer]:
    """Return the == of strings that can have met an answer, nearest to its read."""
    has_command = not {"R", "Q"}.isdisjoint(evidence.answers)
    lines = [
        line
        for line in [
            *listing.leading_to(listing.running(evidence.stack)),
            *listing.code,
        ]
        for sides in _COMPARISON.findall(listing.code[line])
        if line.file.endswith(".java") and "null" not in sides
        if any(_is_a_string(side, line, listing) for side in sides)
        if has_command or not re.search('"[RQ]"', listing.text_of([line]))
    ]
    return first_of(lines, _COMPARED)


def _is_a_string(name: str, line: SourceLine, listing: Listing) -> bool:
    """Whether this name is declared a String, in the line's function or as a member."""
    if name in ('"', "readLine"):
        return True
    for lines in (listing.function_at(line).lines, listing.named(name)):
        code = "\n".join(listing.code[one] for one in lines)
        if declared := re.search(rf"(\w+)>? {name} ?[,;=:()]", code):
            return declared[0].startswith("String ")
    return False


def _loop_round_a_read(listing: Listing, evidence: Evidence) -> list[Pointer]:
    blocks = listing.enclosing(evidence.stack)
    return first_of(listing.matching(r"^\s*(while|for|do)\b", blocks), _LOOP)


def _early_use(listing: Listing, evidence: Evidence) -> list[Pointer]:
    """Return a call that leads to readLine, if the code after it needs the answer."""
    for line in reversed(evidence.stack):
        lines = listing.function_at(line).lines
        rest = "\n".join(
            listing.code.get(later, "") for later in lines if later >= line
        )
        statement = _STATEMENT.match(rest)
        if statement and line.file.endswith("js") and "await" not in rest:
            names_set = re.findall(r"([\w.#]+) = ", statement[0])
            names_after = re.findall(r"[\w.#]+", rest[statement.end() :])
            first_line = rest.partition("\n")[0]
            if _USES_A_READ.search(first_line) or {*names_set} & {*names_after}:
                return first_of([line], _GOES_ON)
    return []


def _helper_that_asks(listing: Listing, evidence: Evidence) -> list[Pointer]:
    """Return the call that has asked again, unless its own line decides to ask."""
    if listing.matching(r"\bif\b|&&|\|\|", evidence.stack[:1]):
        return []
    return first_of(evidence.stack, _GOES_ON)


SLIPS = {
    Suspect.STRING_IDENTITY: Slip(
        Text(
            "Java의 ==와 !=는 문자열의 내용이 아니라 같은 객체인지를 비교해서, 입력받은"
            ' "U"도 "U"와 다르다고 봅니다. `a.equals(b)`나 `!a.equals(b)`로'
            " 바꿔주세요.",
            "In Java, == and != ask whether two strings are one object, so a typed"
            ' "U" is not == "U". Write `a.equals(b)`, or `!a.equals(b)`.',
        ),
        _string_comparison,
    ),
    Suspect.LOOP_ROUND_A_READ: Slip(
        Text(
            "readLine은 답을 기다리지 않고 바로 반환되므로, 반복문이 답 없이 계속"
            " 돕니다. 반복문을 지우고, 콜백 끝에서 질문하는 함수를 다시 호출해주세요.",
            "readLine returns at once, so this loop runs on with no answer. In place of"
            " the loop, end the callback by calling the function that asks again.",
        ),
        _loop_round_a_read,
    ),
    Suspect.EARLY_USE: Slip(
        Text(
            "readLine은 답이 오기 전에 반환되므로, 답은 return이나 바깥 변수로 꺼낼 수"
            " 없습니다. 콜백을 받아 넘겨주고, 답이 필요한 일은 그 안에서 해주세요:"
            " `readBridgeSize(callback) { Console.readLine(question, callback); }`"
            " `InputView.readBridgeSize((answer) => { ... });`",
            "readLine returns before the answer comes, so neither return nor an outer"
            " variable can pass it on. Take a callback, and use the answer inside it:"
            " `readBridgeSize(callback) { Console.readLine(question, callback); }`"
            " `InputView.readBridgeSize((answer) => { ... });`",
        ),
        _early_use,
    ),
    Suspect.HELPER_THAT_ASKS: Slip(
        Text(
            "이 줄에서 호출한 함수가 다시 질문하지만, 그 안의 return은 그 함수만"
            " 끝냅니다. 호출한 쪽도 return해야 합니다. 그 함수가 올바른 입력인지를"
            " 반환하게 하고, 아니면 여기서 return해주세요.",
            "The function that this line calls asks again, but a return in it leaves"
            " only that function. The caller must return too: have the function say"
            " whether the answer was good, and return here if it was not.",
        ),
        _helper_that_asks,
    ),
}
