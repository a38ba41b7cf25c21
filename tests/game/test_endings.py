"""Games that end early, with no traceback."""

import os
import signal
import subprocess
import sys
import time

import pytest
from running import (
    ASK_MOVE,
    ASK_RETRY,
    ASK_SIZE,
    CLEAN_WIN,
    PATIENCE,
    call,
    let_it_block,
    posix_only,
    read_until,
    run,
    start,
)

ENDED = "[ERROR] 게임 도중에 입력이 끝났습니다. 다시 실행해 끝까지 답해주세요.\n"
TOO_LONG = "[ERROR] 한 줄은 65,536자를 넘을 수 없습니다. 한 줄에 하나씩 답해주세요.\n"
CANNOT_WRITE = "[ERROR] 출력할 수 없습니다. 출력 대상과 디스크 공간을 확인해주세요. ("
needs_dev_full = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")


@pytest.mark.parametrize(
    ("typed", "question"), [(b"", ASK_SIZE), (b"3\n", ASK_MOVE), (b"3\nD\n", ASK_RETRY)]
)
def test_input_ends_at_a_question(typed, question):
    status, out, err = run("--bridge", "UUU", typed=typed)
    assert (status, err) == (1, ENDED)
    assert out.endswith(question)


@posix_only
def test_input_is_closed():
    status, _, err = run(stdin=None, preexec_fn=lambda: os.close(0))
    assert (status, err) == (1, ENDED)


@posix_only
def test_input_cannot_be_read(tmp_path):
    with open(tmp_path / "write-only", "wb") as file:
        status, _, err = run(stdin=file)
    assert (status, err) == (1, ENDED)


@pytest.mark.parametrize("letter", ["x", "가"])
def test_the_line_limit_counts_characters(letter):
    rest = b"\n3\nU\nU\nU\n"
    assert call("--bridge", "UUU", typed=letter.encode() * 65_536 + rest).status == 0
    status, _, err = call("--bridge", "UUU", typed=letter.encode() * 65_537 + rest)
    assert (status, err) == (1, TOO_LONG)


@posix_only
def test_an_endless_line():
    with open("/dev/zero", "rb") as zeros:
        status, _, err = run(stdin=zeros)
    assert (status, err) == (1, TOO_LONG)


@needs_dev_full
@pytest.mark.parametrize("options", [[], ["--help"], ["--version"]])
def test_the_disk_is_full(options):
    with open("/dev/full", "wb") as full:
        status, _, err = run(*options, stdout=full)
    assert (status, err) == (1, CANNOT_WRITE + "No space left on device)\n")


@needs_dev_full
def test_neither_stream_can_be_written():
    with open("/dev/full", "wb") as full:
        assert run(stdout=full, stderr=full).status == 1


@posix_only
def test_output_is_closed():
    status, _, err = run(stdout=None, preexec_fn=lambda: os.close(1))
    assert (status, err) == (1, CANNOT_WRITE + "Bad file descriptor)\n")


@pytest.mark.parametrize("options", [[], ["--help"]])
def test_the_reader_goes_away(options):
    reading, writing = os.pipe()
    os.close(reading)
    done = run(*options, stdout=writing)
    os.close(writing)
    assert done == (141, "", "")


@posix_only
def test_ctrl_c():
    with start() as game:
        read_until(game.stdout.fileno(), ASK_SIZE)
        let_it_block()
        game.send_signal(signal.SIGINT)
        assert game.wait(PATIENCE) == 130
        assert game.communicate() == (b"\n", b"")


@posix_only
@pytest.mark.parametrize("gap", [0, 0.0001, 0.0005, 0.001, 0.002, 0.004])
def test_ctrl_c_again_and_again(gap):
    with start() as game:
        read_until(game.stdout.fileno(), ASK_SIZE)
        let_it_block()
        for _ in range(3):
            game.send_signal(signal.SIGINT)
            time.sleep(gap)
        assert game.wait(PATIENCE) == 130
        assert game.communicate() == (b"\n", b"")


def test_only_a_failed_write_is_called_one(monkeypatch):
    def no_entropy():
        raise OSError(5, "No entropy")

    monkeypatch.setattr("bridge_crossing.cli.main.Setup", no_entropy)
    error = "[ERROR] 운영체제 오류로 계속할 수 없습니다. ([Errno 5] No entropy)\n"
    assert call() == (1, "", error)


@posix_only
@pytest.mark.parametrize("line_end", [b"\n", b"\r\n", b"\r"])
def test_a_driver_that_waits_for_each_question_never_hangs(line_end):
    shown = ""
    with start("--bridge", "UUU", stderr=subprocess.STDOUT, bufsize=0) as game:
        for question, answer in [(ASK_SIZE, b"3"), *[(ASK_MOVE, b"U")] * 3]:
            shown += read_until(game.stdout.fileno(), question)
            game.stdin.write(answer + line_end)
        assert game.wait(PATIENCE) == 0
        assert shown + game.stdout.read().decode() == CLEAN_WIN
