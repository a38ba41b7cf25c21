"""Ways to run the command: in a real process, in a terminal, and in this process."""

import io
import os
import select
import shutil
import signal
import subprocess
import sys
import sysconfig
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import psutil
import pytest

from bridge_crossing.cli.main import main

ROOT = Path(__file__).parents[2]
COMMAND = shutil.which("bridge-crossing", path=sysconfig.get_path("scripts"))
PATIENCE = 240  # Seconds until a test gives up on a hang. No test measures speed.

GREETING = "다리 건너기 게임을 시작합니다.\n\n"
ASK_SIZE = "다리의 길이를 입력해주세요.\n"
ASK_MOVE = "이동할 칸을 선택해주세요. (위: U, 아래: D)\n"
ASK_RETRY = "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)\n"
BAD_SIZE = "[ERROR] 다리 길이는 3부터 20 사이의 숫자여야 합니다.\n"
CLEAN_WIN = (
    f"{GREETING}{ASK_SIZE}\n"
    f"{ASK_MOVE}[ O ]\n[   ]\n\n"
    f"{ASK_MOVE}[ O | O ]\n[   |   ]\n\n"
    f"{ASK_MOVE}[ O | O | O ]\n[   |   |   ]\n\n"
    "최종 게임 결과\n[ O | O | O ]\n[   |   |   ]\n\n"
    "게임 성공 여부: 성공\n총 시도한 횟수: 1\n"
)

posix_only = pytest.mark.skipif(
    os.name != "posix",
    reason="needs the signals, terminals, links or shell scripts of POSIX",
)


class Run(NamedTuple):
    status: int
    out: str
    err: str


def environment(**changes):
    """A user's environment, with no setting that could hide a missing flush."""
    dropped = ("PYTHON", "NO_COLOR", "LC_", "LANG")
    kept = {k: v for k, v in os.environ.items() if not k.startswith(dropped)}
    return kept | {"LANG": "C.UTF-8", "TERM": "xterm", "PYTHONUTF8": "1"} | changes


def heed_ctrl_c():
    """A shell starts background jobs, pytest among them, with SIGINT ignored."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def let_it_block():
    """Python misses a signal that lands just as a read begins, until the next one."""
    time.sleep(0.2)


def wait_until(has_happened):
    deadline = time.monotonic() + PATIENCE
    while not has_happened():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def start(*arguments, env=None, **streams):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    if os.name == "posix":
        streams.setdefault("preexec_fn", heed_ctrl_c)
    command = [COMMAND, *arguments]
    return subprocess.Popen(command, env=environment(**env or {}), **pipes | streams)


def still_running(process):
    """Return the commands of this process and of its descendants, a line each."""
    commands = []
    with suppress(psutil.Error):
        root = psutil.Process(process.pid)
        for member in [root, *root.children(recursive=True)]:
            commands.append(" ".join(member.cmdline()))
    return "\n".join(commands)


def run(*arguments, typed=b"", encoding="utf-8", **settings):
    """Run the installed command."""
    with start(*arguments, **settings) as process:
        try:
            streams = process.communicate(process.stdin and typed, PATIENCE)
        except subprocess.TimeoutExpired as error:
            message = f"These processes have not ended:\n{still_running(process)}"
            raise TimeoutError(message) from error
        finally:
            process.kill()
    texts = ((data or b"").decode(encoding) for data in streams)
    return Run(process.returncode, *(t.replace(os.linesep, "\n") for t in texts))


def call(*arguments, typed=b""):
    """Call the command's entry point, which is quick enough for thousands of runs."""
    stdin = io.TextIOWrapper(io.BytesIO(typed), encoding="utf-8")
    out, err = io.StringIO(), io.StringIO()
    with mock.patch.multiple(sys, stdin=stdin, stdout=out, stderr=err):
        status = main(list(arguments))
    return Run(status, out.getvalue(), err.getvalue())


def lines(*answers):
    return "".join(f"{answer}\n" for answer in answers).encode()


def read_until(descriptor, text):
    seen = b""
    while text.encode() not in seen.replace(b"\r\n", b"\n"):
        assert select.select([descriptor], [], [], PATIENCE)[0], seen
        chunk = os.read(descriptor, 4096)
        assert chunk, seen
        seen += chunk
    return seen.decode().replace("\r\n", "\n")


class Terminal:
    """The command on a real pseudo-terminal, which is its controlling terminal."""

    def __init__(self, *arguments, **env):
        import fcntl
        import termios

        self._keyboard, device = os.openpty()
        self._process = start(
            *arguments,
            env=env,
            start_new_session=True,
            preexec_fn=lambda: (heed_ctrl_c(), fcntl.ioctl(0, termios.TIOCSCTTY, 0)),
            **dict.fromkeys(("stdin", "stdout", "stderr"), device),
        )
        os.close(device)
        self.screen = ""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.wait()
        os.close(self._keyboard)

    def answer(self, question, keys):
        self.screen += read_until(self._keyboard, question)
        if keys == "\x03":
            let_it_block()
        os.write(self._keyboard, keys.encode())

    def finish(self):
        rest = b""
        with suppress(OSError):  # Linux reports the end as an error.
            while select.select([self._keyboard], [], [], PATIENCE)[0] and (
                chunk := os.read(self._keyboard, 4096)
            ):
                rest += chunk
        self.screen += rest.decode().replace("\r\n", "\n")
        return self._process.wait(PATIENCE)
