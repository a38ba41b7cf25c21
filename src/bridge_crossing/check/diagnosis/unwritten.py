"""Tells a part of the game that is not written from one that is only never called."""

from ..results import Milestone
from .code import Code
from .searches import Search

# Code in which each of a milestone's searches finds something has that part.
_SIGNS = {
    Milestone.LENGTH: [Search(literal="게임을 시작"), Search(literal="길이를 입력")],
    Milestone.BRIDGE: [Search(call=r"generate(RandomNumber)?|rand\w+|choices?")],
    Milestone.MOVE: [
        Search(literal="이동할 칸"),
        Search(literal=r"^[^가-힣A-Z0-9]*\|"),
    ],
    Milestone.CROSSING: [Search(literal="최종 게임 결과")],
    Milestone.RETRY: [Search(literal="다시 시도")],
    Milestone.BAD_ANSWERS: [Search(literal=r"\[ERROR\]")],
}


def is_written(milestone: Milestone, code: Code) -> bool:
    """Whether the source has this part. A constant counts only once it is used."""
    searches = _SIGNS.get(milestone, [])
    return all(search.first_among(code.statements, code) for search in searches)
