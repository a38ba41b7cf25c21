from io import BytesIO, StringIO

import pytest
from running import ASK_MOVE, ASK_RETRY, ASK_SIZE

from bridge_crossing import BridgeGame
from bridge_crossing.game.views import InputView, OutputView
from bridge_crossing.terminal.keyboard import Keyboard
from bridge_crossing.terminal.screen import Screen


def input_view(typed, shown):
    return InputView(Keyboard(BytesIO(typed)), Screen(shown))


def test_each_question_is_asked_and_answered():
    shown = StringIO()
    view = input_view(b"20\nD\nQ\n", shown)
    answers = view.read_bridge_size(), view.read_moving(), view.read_game_command()
    assert answers == (20, "D", "Q")
    assert shown.getvalue() == ASK_SIZE + ASK_MOVE + ASK_RETRY


@pytest.mark.parametrize(
    "method", ["read_bridge_size", "read_moving", "read_game_command"]
)
def test_a_bad_answer_raises_value_error(method):
    with pytest.raises(ValueError, match="3 to 20|Enter"):
        getattr(input_view(b"x\n", StringIO()), method)()


def test_the_map_and_the_result():
    shown, game = StringIO(), BridgeGame("UDD")
    game.move("D")
    view = OutputView(Screen(shown))
    view.print_map(game)
    view.print_result(game)
    assert shown.getvalue() == (
        "[   ]\n[ X ]\n\n"
        "최종 게임 결과\n[   ]\n[ X ]\n\n게임 성공 여부: 실패\n총 시도한 횟수: 1\n"
    )
