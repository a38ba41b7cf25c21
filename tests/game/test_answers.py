"""Answers as people really bring them. The bridge is UUU."""

import os
from io import BufferedReader, RawIOBase

import pytest
from running import (
    ASK_MOVE,
    ASK_RETRY,
    ASK_SIZE,
    BAD_SIZE,
    CLEAN_WIN,
    call,
    lines,
    run,
)

from bridge_crossing.terminal.keyboard import Keyboard

CLEAN = "3\nU\nU\nU\n"
UP_OR_DOWN = "[ERROR] U 또는 D 중 하나를 입력해주세요.\n"
HARMLESS = {
    "CRLF": b"3\r\nU\r\nU\r\nU\r\n",
    "CR": b"3\rU\rU\rU\r",
    "mixed line ends": b"3\rU\nU\r\nU\n",
    "no final line end": b"3\nU\nU\nU",
    "UTF-8 mark": b"\xef\xbb\xbf3\nU\nU\nU\n",
    "UTF-8 mark in joined files": b"3\n\xef\xbb\xbfU\nU\nU\n",
    "UTF-16 LE": b"\xff\xfe3\0\n\0U\0\n\0U\0\n\0U\0\n\0",
    "UTF-16 BE, CRLF": b"\xfe\xff" + "3\r\nU\r\nU\r\nU\r\n".encode("utf-16-be"),
    "spaces": " 3 \nU\t\n\u00a0U\n\u3000U\u200b\n".encode(),
    "full width": "３\nＵ\nU\nU\n".encode(),
    "leading zeros": b"03\nU\nU\nU\n",
    "many leading zeros": b"0" * 5000 + CLEAN.encode(),
    "answers left over": b"3\nU\nU\nU\nQ\n\xff",
    "a long line left over": CLEAN.encode() + b"x" * 70_000,
}


def play(typed):
    return call("--bridge", "UUU", typed=typed)


@pytest.mark.parametrize("typed", HARMLESS.values(), ids=HARMLESS)
def test_same_result_as_clean_input(typed):
    assert play(typed) == (0, CLEAN_WIN, "")


class Trickle(RawIOBase):
    def __init__(self, data):
        self._bytes = iter(data)

    def readable(self):
        return True

    def readinto(self, buffer):
        for byte in self._bytes:
            buffer[0] = byte
            return 1
        return 0


@pytest.mark.parametrize("typed", HARMLESS.values(), ids=HARMLESS)
def test_same_answers_a_byte_at_a_time(typed):
    reader = Keyboard(BufferedReader(Trickle(typed)))
    assert [reader.read().lstrip("0") for _ in range(4)] == ["3", "U", "U", "U"]


@pytest.mark.parametrize(
    "answer",
    ["", "2", "21", "0", "-3", "+3", "3.0", "1_0", "3 4", "²", "③", "٣", "9" * 5000],
    ids=lambda answer: ascii(answer[:5]),
)
def test_not_a_length(answer):
    shown = CLEAN_WIN.replace(ASK_SIZE, ASK_SIZE + BAD_SIZE + ASK_SIZE)
    assert play(f"{answer}\n{CLEAN}".encode()) == (0, shown, "")


def capital(letter):
    return f"[ERROR] 소문자는 사용할 수 없습니다. 대문자 {letter}로 입력해주세요.\n"


def hangul(first, second):
    return (
        "[ERROR] 한/영 키를 눌러 영문으로 바꾼 뒤 "
        f"{first} 또는 {second}를 입력해주세요.\n"
    )


@pytest.mark.parametrize(
    ("answer", "error"),
    [
        (b"u", capital("U")),
        (b"d", capital("D")),
        ("ｕ".encode(), capital("U")),
        *((letter.encode(), hangul("U", "D")) for letter in "ㅕㅇ여"),
        *((bad, UP_OR_DOWN) for bad in [b"R", b"Q", b"r", b"", b"UU", b"UD"]),
        *((bad, UP_OR_DOWN) for bad in [b"\x1b[A", b"\0", b"\xff", b"\xe3\x85U"]),
        (b"\xe3\x85", UP_OR_DOWN),
        (b"U\x0bU", UP_OR_DOWN),
        ("U\u2028U".encode(), UP_OR_DOWN),
    ],
)
def test_a_bad_move(answer, error):
    shown = CLEAN_WIN.replace(ASK_MOVE, ASK_MOVE + error + ASK_MOVE, 1)
    assert play(b"3\n" + answer + b"\nU\nU\nU\n") == (0, shown, "")


@pytest.mark.parametrize(
    ("answer", "error"),
    [
        ("r", capital("R")),
        ("q", capital("Q")),
        *((letter, hangul("R", "Q")) for letter in "ㄱㄲㅂㅃ"),
        *((bad, "[ERROR] R 또는 Q 중 하나를 입력해주세요.\n") for bad in ["U", ""]),
    ],
)
def test_a_bad_command(answer, error):
    status, out, _ = play(lines(3, "D", answer, "Q"))
    assert status == 0
    assert out.endswith(
        f"{ASK_RETRY}{error}{ASK_RETRY}"
        "최종 게임 결과\n[   ]\n[ X ]\n\n게임 성공 여부: 실패\n총 시도한 횟수: 1\n"
    )


def test_there_is_no_limit_to_bad_answers_or_retries():
    typed = b"a\n" * 3000 + b"3\n" + b"a\n" * 3000 + b"D\na\nR\n" * 3000 + b"U\nU\nU\n"
    status, out, _ = play(typed)
    assert (status, out.count("[ERROR]")) == (0, 9000)
    assert out.endswith("게임 성공 여부: 성공\n총 시도한 횟수: 3001\n")


@pytest.mark.parametrize(
    "env",
    [
        {"PYTHONIOENCODING": "utf-8:strict"},
        {"PYTHONIOENCODING": "ascii"},
        {"PYTHONIOENCODING": "cp1252"},
        pytest.param(
            {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
            marks=pytest.mark.skipif(
                os.name == "nt", reason="Windows keeps its code page under any LC_ALL"
            ),
        ),
    ],
    ids=str,
)
def test_any_locale_reads_a_mark_survives_a_broken_byte_and_writes_utf8(env):
    typed = b"\xef\xbb\xbf3\n\xff\n" + "Ｕ\nU\nU\n".encode()
    shown = CLEAN_WIN.replace(ASK_MOVE, ASK_MOVE + UP_OR_DOWN + ASK_MOVE, 1)
    assert run("--bridge", "UUU", typed=typed, env=env) == (0, shown, "")


def test_korean_windows_reads_and_writes_cp949():
    typed = "３\nㅕ\n".encode("cp949") + b"\xa4\nU\nU\nU\n"
    errors = ASK_MOVE + hangul("U", "D") + ASK_MOVE + UP_OR_DOWN + ASK_MOVE
    env = {"PYTHONIOENCODING": "cp949"}
    done = run("--bridge", "UUU", typed=typed, env=env, encoding="cp949")
    assert done == (0, CLEAN_WIN.replace(ASK_MOVE, errors, 1), "")
