"""`makeBridge` called by itself, as the exercise's first public test calls it."""

from ...terminal.text import Text
from .. import excerpts
from ..process.process import run_to_end
from ..process.program import MAKER_ONLY, NUMBERS
from ..results import Evidence
from .launcher import Launcher

_CALL = "makeBridge(3) = "
_EXPECTED = f"{_CALL}[U, D, D]"
_CAUSE = Text(
    "게임은 맞게 진행되지만, 과제의 테스트는 1, 0, 0을 내는 생성기로 makeBridge만 따로"
    " 호출합니다. 넘겨받은 생성기만 써서 U와 D의 목록을 반환해주세요.",
    "The game plays rightly, but the exercise's tests call makeBridge by itself, with a"
    " generator of 1, 0, 0. Use only that generator, and return a list of U and D.",
)


def fault_of_maker(launcher: Launcher) -> Evidence | None:
    """The library's own numbers are the opposite, in case the maker draws those."""
    alone = launcher.program.given(MAKER_ONLY, "1").given(NUMBERS, "011")
    process, seconds = launcher.start(alone), launcher.patience.timeout
    exit_code, output, error_output = run_to_end(process, seconds)
    said = [line for line in excerpts.lines_of(output) if line.startswith(_CALL)]
    if _EXPECTED in said or not (said or exit_code):
        return None
    return _evidence(said, error_output)


def _evidence(said: list[str], error_output: bytes) -> Evidence:
    stderr = excerpts.end(excerpts.lines_of(error_output))
    actual = excerpts.beginning(said)
    return Evidence([], [_EXPECTED], actual, "UDD", stderr=stderr, cause=_CAUSE)
