"""Turns an exception of the checker's own into an obstacle with a remedy."""

import os
from traceback import extract_tb

from ..terminal.screen import WriteFailed
from ..terminal.text import Text
from .results.records import Obstacle, Stopped
from .text.excerpts import short

_UNREADABLE = Text(
    "폴더나 파일을 읽고 복사하지 못했습니다. 권한과 디스크 공간을 확인해주세요. ({})",
    "A folder or a file could not be read or copied. Check its permissions, and the"
    " disk space. ({})",
)
_BUG = Text(
    "검사기 자체의 버그로 검사가 멈췄습니다. 코드의 잘못이 아닙니다. 입력한 명령과 함께"
    " 이 내용을 검사기 개발자에게 알려주세요: {}",
    "A bug in the checker stopped this check, which is no fault of the code. Please"
    " report this to the checker's developers, with the command that you typed: {}",
)


def obstacle_of(error: Exception) -> Obstacle:
    if isinstance(error, Stopped):
        return error.obstacle
    if isinstance(error, WriteFailed):  # The checker's own screen is gone.
        raise error
    if isinstance(error, OSError):
        return Obstacle("unreadable-folder", _UNREADABLE.format(error))
    return _obstacle_of_bug(error)


def _obstacle_of_bug(error: Exception) -> Obstacle:
    from importlib.metadata import version  # It is slow to load.

    frames = extract_tb(error.__traceback__)
    own_frames = [frame for frame in frames if "bridge_crossing" in frame.filename]
    frame = (own_frames or frames)[-1]
    place = f"{os.path.basename(frame.filename)}:{frame.lineno}"
    details = f"{version('bridge-crossing')}, {place}, {type(error).__name__}: {error}"
    return Obstacle("checker-bug", _BUG.format(short(details)))
