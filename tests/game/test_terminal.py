"""The game on a real pseudo-terminal, and its colours."""

import pytest
from running import (
    ASK_MOVE,
    ASK_RETRY,
    ASK_SIZE,
    GREETING,
    Terminal,
    lines,
    posix_only,
    run,
)

GREEN_O = "\x1b[32mO\x1b[0m"
RED_X = "\x1b[31mX\x1b[0m"
RED_ERROR = "\x1b[31m[ERROR]\x1b[0m"
ANSWERS = [(ASK_SIZE, 3), *((ASK_MOVE, move) for move in "xUU"), (ASK_RETRY, "Q")]


def screen(*options, **env):
    with Terminal("--bridge", "UDD", *options, **env) as terminal:
        for question, answer in ANSWERS:
            terminal.answer(question, f"{answer}\r")
        assert terminal.finish() == 0
        return terminal.screen


def expected(safe, unsafe, error):
    fall = f"[ {safe} | {unsafe} ]\n[   |   ]\n\n"
    return (
        f"{GREETING}{ASK_SIZE}3\n\n{ASK_MOVE}x\n"
        f"{error} U 또는 D 중 하나를 입력해주세요.\n"
        f"{ASK_MOVE}U\n[ {safe} ]\n[   ]\n\n{ASK_MOVE}U\n{fall}{ASK_RETRY}Q\n"
        f"최종 게임 결과\n{fall}게임 성공 여부: 실패\n총 시도한 횟수: 1\n"
    )


@posix_only
@pytest.mark.parametrize(
    ("options", "env"),
    [([], {}), (["--color", "always"], {"NO_COLOR": "1", "TERM": "dumb"})],
)
def test_a_coloured_game(options, env):
    assert screen(*options, **env) == expected(GREEN_O, RED_X, RED_ERROR)


@posix_only
@pytest.mark.parametrize(
    ("options", "env"),
    [([], {"NO_COLOR": "1"}), ([], {"TERM": "dumb"}), (["--color", "never"], {})],
)
def test_a_plain_game(options, env):
    assert screen(*options, **env) == expected("O", "X", "[ERROR]")


def test_a_pipe_gets_colour_only_when_asked():
    typed = lines(3, "x", "U", "U")
    assert "\x1b" not in "".join(run("--bridge", "UDD", typed=typed)[1:])
    _, out, err = run("--bridge", "UDD", "--color", "always", typed=typed)
    assert f"[ {GREEN_O} | {RED_X} ]" in out
    assert err.startswith(RED_ERROR)


@posix_only
@pytest.mark.parametrize(
    ("key", "status", "last"), [("\x03", 130, "^C\n"), ("\x04", 1, "답해주세요.\n")]
)
def test_ctrl_c_and_ctrl_d(key, status, last):
    with Terminal() as terminal:
        terminal.answer(ASK_SIZE, key)
        assert terminal.finish() == status
        assert terminal.screen.endswith(last)
        assert "Traceback" not in terminal.screen
