"""Play a game on a real pseudo-terminal, and print its screen as an SVG picture.

uv run python tools/picture.py > docs/game.svg
"""

import os
import re
import subprocess
import sys
from contextlib import suppress
from html import escape

ANSWERS = ["3", "U", "d", "D", "U", "Q"]
QUESTION = re.compile(r"^(?!.*ERROR).*주세요.*\r\n\Z".encode(), re.MULTILINE)
COLOURS = {"31": "#ff7b72", "32": "#56d364"}
LINE_HEIGHT = 20


def play() -> str:
    keyboard, device = os.openpty()
    command = [sys.executable, "-m", "bridge_crossing", "--bridge", "UDD"]
    env = os.environ | {"TERM": "xterm", "NO_COLOR": "", "PYTHONUTF8": "1"}
    with subprocess.Popen(command, stdin=device, stdout=device, env=env):
        os.close(device)
        screen = b""
        for answer in ANSWERS:
            screen += until_question(keyboard)
            os.write(keyboard, f"{answer}\r".encode())
        screen += until_question(keyboard)
    os.close(keyboard)
    return f"$ bridge-crossing --bridge UDD\n{screen.decode()}"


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


def picture(screen: str) -> str:
    lines = screen.splitlines()
    texts = "".join(
        f'<text x="16" y="{8 + number * LINE_HEIGHT}">{painted(line)}</text>\n'
        for number, line in enumerate(lines, start=1)
        if line
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="600"'
        f' height="{24 + len(lines) * LINE_HEIGHT}" fill="#e6edf3" font-size="14"'
        ' font-family="D2Coding, Menlo, Consolas, monospace">\n'
        '<rect width="100%" height="100%" rx="8" fill="#0d1117"/>\n'
        f"{texts}</svg>\n"
    )


if __name__ == "__main__":
    sys.stdout.buffer.write(picture(play()).encode())
