"""Finds a bridge that is drawn twice, or from too many or too few numbers."""

import re
from collections.abc import Sequence

from ..play.played import Finding
from ..process.protocol import DRAWS, MOST_MARKED_DRAWS, Mark
from ..results.ids import RuleId
from .record import Clues, Diagnosis, diagnosis
from .searches import own_draw
from .traced import loop

_MISCOUNT = diagnosis(
    "{1}칸짜리 다리에 프로그램이 수를 {0}개 뽑습니다. 반복문이 정확히 길이만큼 돌고, 한"
    " 번 돌 때 수를 하나만 뽑는지 확인해주세요.",
    "The program draws {} number(s) for {} steps. Have the loop go round exactly once"
    " for each step, and draw one number each time.",
    loop,
)
_TWO_CALLS = diagnosis(
    "{1}칸짜리 다리에 프로그램이 수를 {0}개 뽑습니다. 뽑는 호출이 두 군데 있으니, 한"
    " 번만 호출해 변수에 담고 그 값을 써주세요.",
    "The program draws {} numbers for {} steps, from two calls. Make one call, keep its"
    " result in a variable, and use that.",
)
_DRAWS_AGAIN = diagnosis(
    "프로그램이 게임 도중에 수를 다시 뽑아 다리가 바뀝니다. 다리는 길이를 받은 뒤 한"
    " 번만 만들고, 재시도할 때도 그 다리를 써주세요.",
    "The program draws again during the game, so its bridge changes. Make the bridge"
    " once, after the length, and keep it for every retry.",
)
_OWN_DRAW = diagnosis(
    "프로그램이 과제의 생성기가 아닌 곳에서 수를 뽑습니다. 칸마다 `{}` 호출로 뽑고,"
    " 생성기는 라이브러리의 pickNumberInRange(0, 1)를 쓰게 해주세요.",
    "The program takes no number from the exercise's generator. Draw each step with"
    " `{}`, and have the generator use the library's pickNumberInRange(0, 1).",
    own_draw,
)
_RULES_OF_THE_BRIDGE = (
    RuleId.BRIDGE_NUMBERS,
    RuleId.BRIDGE_LENGTH,
    RuleId.RANDOM_BRIDGE,
    RuleId.SAME_BRIDGE,
)


def wrong_draws(finding: Finding, clues: Clues) -> Diagnosis | None:
    """Return what is wrong with a game's draws, if that can be behind this fault."""
    fault, game, trace, _ = finding
    if fault.rule not in _RULES_OF_THE_BRIDGE or not fault.turn.is_clean:
        return None
    has_drawn = any(turn.reply.marked(DRAWS) for turn in game.turns)
    words = clues.vocabulary
    if words and words.main and not has_drawn and own_draw(clues):
        return _OWN_DRAW.format(words.draw)
    first, *others = (
        [mark for mark in trace.back(replies).marks if mark.word == DRAWS]
        for replies in reversed(range(len(fault.turn.due.answers)))
    )
    later = [mark for marks in others for mark in marks]
    # A program that draws each step only when it gets there makes no second bridge.
    if later and len(first) >= fault.turn.due.length:
        return _DRAWS_AGAIN.at(_apart_from(first[0], later[0]))
    return None if later else miscount(first, fault.turn.due.length)


def miscount(draws: Sequence[Mark], steps: int) -> Diagnosis | None:
    """Return what is wrong with the draws of one bridge, if their count is wrong."""
    if len(draws) in (0, steps) or len(draws) >= MOST_MARKED_DRAWS:
        return None
    other = next((mark for mark in draws if mark.stack != draws[0].stack), None)
    if other and len(draws) > steps:
        return _TWO_CALLS.format(len(draws), steps).at(_apart_from(draws[0], other))
    return _MISCOUNT.format(len(draws), steps).at(draws[0])


def _apart_from(first: Mark, later: Mark) -> Mark:
    """Cut a draw's stack to the calls that the first draw lacks, or to the maker's."""
    own = [line for line in later.stack if line not in first.stack]
    callers = [
        frame for frame in later.stack if not re.search("Maker|Generator", frame.file)
    ]
    return later._replace(stack=own or callers)
