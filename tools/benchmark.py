"""Measure start-up, scaling, memory and the checker, each against its own baseline.

uv run python tools/benchmark.py

It needs uv, a POSIX system, and javac, kotlinc, node and npm on PATH. The runs of a
ratio are alternated.
"""

import os
import platform
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

ROOT = Path(__file__).parent.parent
UNSET = ("PYTHON", "NODE_EXTRA_CA_CERTS")  # The second slows Node's start.
ENVIRONMENT = {k: v for k, v in os.environ.items() if not k.startswith(UNSET)}
# Whatever the bridge, this is a whole game: an answer out of place is refused.
ANY_GAME = "3\nU\nQ\nU\nQ\nU\nQ\n"
WIN = "U\nU\nU\n"
# A child's peak starts at its parent's size, so the parent has to be small.
PEAK_MEMORY = """
import os, sys
quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
pid = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet)
_, status, usage = os.wait4(pid, 0)
assert status == 0
print(usage.ru_maxrss / (1024 * 1024 if sys.platform == "darwin" else 1024))
"""
PROJECTS = ROOT / "tests" / "support" / "projects"
JEST = ROOT / "tests" / "real_tools" / "jest"
# Each row has a language, a kind of hang, and the text that the hanging code follows.
HANGS = [
    ("java", "an endless loop", "void move(String lane) {", "while (lane != null) {}"),
    ("javascript", "an endless loop", "move(lane) {", "for (;;) {}"),
    ("javascript", "a timer that never ends", "play() {", "setInterval(() => {}, 99);"),
]


def run(*command: object, status: int = 0, **options: object) -> bytes:
    words = [str(word) for word in command]
    done = subprocess.run(words, env=ENVIRONMENT, **options)
    assert done.returncode == status, words
    return done.stdout


def install(folder: Path) -> Path:
    """Return the game's command, in a clean environment that holds the package."""
    run("uv", "venv", "-q", "--python", sys.executable, folder)
    run("uv", "pip", "install", "-q", "--compile-bytecode", "-p", folder, ROOT)
    return folder / "bin" / "bridge-crossing"


def timed(answers: Path, *command: object, **options: object) -> Callable[[], float]:
    def milliseconds() -> float:
        with answers.open("rb") as typed:
            began = time.perf_counter()
            run(*command, stdin=typed, stdout=subprocess.DEVNULL, **options)
            return (time.perf_counter() - began) * 1000

    return milliseconds


def weighed(answers: Path, *command: object) -> Callable[[], float]:
    def mebibytes() -> float:
        with answers.open("rb") as typed:
            parent = [sys.executable, "-S", "-c", PEAK_MEMORY]
            return float(run(*parent, *command, stdin=typed, stdout=subprocess.PIPE))

    return mebibytes


def compare(title: str, runs: int, unit: str, *pair: Callable[[], float]) -> None:
    samples = [[measure() for measure in pair] for _ in range(runs)]
    ours, base = map(median, zip(*samples, strict=True))
    print(f"{title:44}{ours:9.1f} / {base:7.1f} {unit:3} = {ours / base:5.2f}")


def written(path: Path, text: str) -> Path:
    path.write_text(text)
    return path


def start_up(game: Path, answers: Path) -> None:
    bare = timed(answers, game.with_name("python"), "-c", "pass")
    compare("3-step game / bare Python", 200, "ms", timed(answers, game), bare)


def scaling(game: Path, scratch: Path) -> None:
    command, fall_and_retry = (game, "--bridge", "UUU"), "D\nR\n"
    short = written(scratch / "short", f"3\n{WIN}")
    many = written(scratch / "many", f"3\n{fall_and_retry * 500_000}{WIN}")
    few = written(scratch / "few", f"3\n{fall_and_retry * 50_000}{WIN}")
    times = timed(many, *command), timed(few, *command)
    compare("1,000,000 answers / 100,000", 3, "ms", *times)
    peaks = weighed(many, *command), weighed(short, *command)
    compare("1,000,000 answers / 3-step game", 1, "MiB", *peaks)


def against_jest(game: Path, answers: Path, scratch: Path) -> None:
    folder = shutil.copytree(PROJECTS / "javascript", scratch / "with jest")
    shutil.copytree(JEST, scratch / "jest")
    npm = ["npm", "install", "--silent", "--no-package-lock"]
    subprocess.run(npm, cwd=scratch / "jest", check=True)
    shutil.copy(JEST / "public.test.js", folder)
    (folder / "node_modules").symlink_to(scratch / "jest" / "node_modules")
    check = timed(answers, game, "check", folder)
    jest = ["node", "node_modules/jest/bin/jest.js"]
    tests = timed(answers, *jest, cwd=folder, stderr=subprocess.DEVNULL)
    compare("a JavaScript project / Jest", 40, "ms", check, tests)
    for language in ("java", "kotlin", "python"):
        other = timed(answers, game, "check", PROJECTS / language)
        compare(f"a {language} project / the JavaScript one", 5, "ms", other, check)


def rewritten(language: str, folder: Path, changes: dict[str, str]) -> Path:
    """Copy a project, and replace each of these texts in it."""
    shutil.copytree(PROJECTS / language, folder)
    for file in filter(Path.is_file, folder.rglob("*")):
        for old, new in changes.items():
            file.write_bytes(file.read_bytes().replace(old.encode(), new.encode()))
    return folder


def hangs(game: Path, answers: Path, scratch: Path) -> None:
    for language, kind, text, hang in HANGS:
        name = f"{language}, {kind}"
        folder = rewritten(language, scratch / name, {text: text + hang})
        check = timed(answers, game, "check", folder, status=1)
        compare(f"{name} / time-out", 1, "ms", check, lambda: 10_000)


def grown(language: str, folder: Path, times: int) -> Path:
    """A copy of a project, with its source this many times over."""
    shutil.copytree(PROJECTS / language, folder)
    for source in [path for path in (folder / "src").rglob("*") if path.is_file()]:
        for number in range(1, times):
            (source.parent / f"copy{number}").mkdir(exist_ok=True)
            shutil.copy(source, source.parent / f"copy{number}")
    return folder


def source(game: Path, answers: Path, scratch: Path) -> None:
    folders = [grown("java", scratch / f"java{times}", times) for times in (200, 20)]
    commands = [(game, "check", "--only", "source", folder) for folder in folders]
    title = "--only source, 10 times the source"
    compare(title, 3, "ms", *(timed(answers, *command) for command in commands))
    compare(title, 1, "MiB", *(weighed(answers, *command) for command in commands))


def main() -> None:
    print(f"Python {platform.python_version()}, {platform.platform()}; medians")
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        game = install(scratch / "environment")
        answers = written(scratch / "answers", ANY_GAME)
        start_up(game, answers)
        scaling(game, scratch)
        against_jest(game, answers, scratch)
        hangs(game, answers, scratch)
        source(game, answers, scratch)


if __name__ == "__main__":
    main()
