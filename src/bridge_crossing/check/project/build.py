"""A project built afresh in a scratch folder, with a stand-in for its library."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ...terminal.text import Text
from ..process.program import Program
from ..results import Obstacle, Stopped
from .folder import Language, Project
from .jvm import build_java, build_kotlin
from .node import prepare_javascript
from .scratch import scratch_folder
from .workshop import Workshop

_BUILDERS = {
    Language.JAVA: build_java,
    Language.KOTLIN: build_kotlin,
    Language.JAVASCRIPT: prepare_javascript,
}
_NEEDS_COMMAND = Obstacle(
    "needs-command",
    Text(
        "Python에는 정해진 시작 파일이 없어서 실행 명령이 필요합니다. 게임만 검사하려면"
        " bridge-crossing check -- python game.py, 소스까지 검사하려면"
        " bridge-crossing check . -- python game.py처럼 입력해주세요.",
        "Python has no template, so give the command that starts your game:"
        " bridge-crossing check -- python game.py to play it, or"
        " bridge-crossing check . -- python game.py to read its source too.",
    ),
)


@contextmanager
def built(project: Project, seconds: float) -> Iterator[Program]:
    """The program lasts as long as the block. Each step of the build gets `seconds`."""
    if project.language not in _BUILDERS:
        raise Stopped(_NEEDS_COMMAND)
    with scratch_folder() as name:
        workshop = Workshop(project, Path(name).resolve(), seconds)
        yield _BUILDERS[project.language](workshop)
