"""Tells a part of the game that is not written from one that is only never called."""

from ..results import Milestone
from .code import Code
from .searches import Search

# Code that has a word for each of a milestone's patterns has that part.
_SIGNS = {
    Milestone.LENGTH: ("게임을 시작", "길이를 입력"),
    Milestone.BRIDGE: (r"^(generate(RandomNumber)?|rand\w+|choices?)[(]",),
    Milestone.MOVE: ("이동할 칸", r'^"[^가-힣A-Z0-9]*\|'),
    Milestone.CROSSING: ("최종 게임 결과",),
    Milestone.RETRY: ("다시 시도",),
    Milestone.BAD_ANSWERS: (r"\[ERROR\]",),
}


def is_written(milestone: Milestone, code: Code) -> bool:
    """Whether the source has this part. A constant counts only once it is used."""
    searches = map(Search, _SIGNS.get(milestone, ()))
    return all(search.first_among(code.statements, code) for search in searches)
