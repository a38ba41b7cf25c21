"""Run the command on a real pseudo-terminal, and print its screen as an SVG picture.

uv run python tools/picture.py > docs/game.svg
uv run python tools/picture.py en > docs/check.svg
uv run python tools/picture.py ko > docs/check.ko.svg
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from html import escape
from pathlib import Path

PROJECT = Path(__file__).parent.parent / "tests/support/projects/javascript"
# With these changes, the project accepts a lower-case move and has too many parameters.
FAULTS = {"/^[UD]$/": "/^[UD]$/i", "pattern, then) {": "pattern, then, tries) {"}
ENVIRONMENT = {"TERM": "xterm", "NO_COLOR": "", "PYTHONUTF8": "1", "COLUMNS": "80"}
ANSWERS = ["3", "U", "d", "D", "U", "Q"]
QUESTION = re.compile(r"^(?!.*ERROR).*주세요.*\r\n\Z".encode(), re.MULTILINE)
COLOURS = {"31": "#ff7b72", "32": "#56d364"}
LINE_HEIGHT = 20


def play() -> str:
    keyboard, device = os.openpty()
    command = [sys.executable, "-m", "bridge_crossing", "--bridge", "UDD"]
    env = os.environ | ENVIRONMENT
    with subprocess.Popen(command, stdin=device, stdout=device, env=env):
        os.close(device)
        screen = b""
        for answer in ANSWERS:
            screen += until_question(keyboard)
            os.write(keyboard, f"{answer}\r".encode())
        screen += until_question(keyboard)
    os.close(keyboard)
    return f"$ bridge-crossing --bridge UDD\n{screen.decode()}"


def check(language: str) -> str:
    words = ["check", "--lang", "en"] if language == "en" else ["check"]
    keyboard, device = os.openpty()
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(PROJECT, Path(scratch, "bridge"))
        view = folder / "src/InputView.js"
        for old, new in FAULTS.items():
            view.write_bytes(view.read_bytes().replace(old.encode(), new.encode()))
        command, env = [sys.executable, "-m", "bridge_crossing", *words], os.environ
        with subprocess.Popen(
            command, stdout=device, cwd=folder, env=env | ENVIRONMENT
        ):
            os.close(device)
            screen = b""
            while more := until_question(keyboard):
                screen += more
    os.close(keyboard)
    # The line of progress has been written over by the time that the report comes.
    report = screen.decode().replace("\r\n", "\n").rpartition("\r")[2]
    return f"$ bridge-crossing {' '.join(words)}\n{report}"


def until_question(keyboard: int) -> bytes:
    seen = b""
    with suppress(OSError):  # Linux reports the end of the game as an error.
        while not QUESTION.search(seen) and (chunk := os.read(keyboard, 4096)):
            seen += chunk
    return seen


def painted(line: str) -> str:
    return re.sub(
        r"\x1b\[(3[12])m(.*?)\x1b\[0m",
        lambda match: f'<tspan fill="{COLOURS[match[1]]}">{match[2]}</tspan>',
        escape(line).replace(" ", "&#160;"),
    )


def picture(screen: str, width: int) -> str:
    lines = screen.splitlines()
    texts = "".join(
        f'<text x="16" y="{8 + number * LINE_HEIGHT}">{painted(line)}</text>\n'
        for number, line in enumerate(lines, start=1)
        if line
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}"'
        f' height="{24 + len(lines) * LINE_HEIGHT}" fill="#e6edf3" font-size="14"'
        ' xml:space="preserve" font-family="D2Coding, Menlo, Consolas, monospace">\n'
        '<rect width="100%" height="100%" rx="8" fill="#0d1117"/>\n'
        f"{texts}</svg>\n"
    )


if __name__ == "__main__":
    svg = picture(check(sys.argv[1]), 720) if sys.argv[1:] else picture(play(), 600)
    sys.stdout.buffer.write(svg.encode())
