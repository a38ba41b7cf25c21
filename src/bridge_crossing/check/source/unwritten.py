"""Tells a part of the game that is not written from one that is only never called."""

import re

from ..results import Milestone
from .listing import Listing

# Code that matches all of a milestone's patterns has that part.
_SIGNS = {
    Milestone.LENGTH: ("게임을 시작", "길이를 입력"),
    Milestone.BRIDGE: (r"(generateRandomNumber|\.generate|\brand\w+|\bchoices?)\(",),
    Milestone.MOVE: (
        "이동할 칸",
        r"""["'`] ?\| ?["'`]|[^|]\| ?["'`$%{]|["'`] ?\|[^|]""",
    ),
    Milestone.CROSSING: ("최종 게임 결과",),
    Milestone.RETRY: ("다시 시도",),
    Milestone.BAD_ANSWERS: (r"\[ERROR\]",),
}


def is_written(milestone: Milestone, listing: Listing) -> bool:
    """Whether the source has this part. A constant counts only once it is used."""
    code = listing.text_of(listing.code.keys() - listing.constants)
    return all(re.search(sign, code) for sign in _SIGNS.get(milestone, ()))
