"""Measure start-up, scaling, memory and the checker, each against its own baseline.

uv run python tools/benchmark.py

It needs uv, a POSIX system, and javac, kotlinc, node and npm on PATH. It compares with
checkstyle and eslint (8) if they are there. The runs of a ratio are alternated.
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
from statistics import mean, median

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
CHECKSTYLE = """<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" "">
<module name="Checker"><module name="TreeWalker">
<module name="MethodLength"><property name="max" value="12"/></module>
<module name="ParameterNumber"><property name="max" value="3"/></module>
<module name="NestedIfDepth"/><module name="AvoidInlineConditionals"/>
</module></module>"""
ESLINT = """{"parserOptions": {"ecmaVersion": 2022}, "rules": {"max-depth": [2, 2],
"max-lines-per-function": [2, 12], "max-params": [2, 3]}}"""
# Each row has a language, a kind of hang, and the text that the hanging code follows.
HANGS = [
    (
        "java",
        "a thread that never ends",
        "output.printGreeting();",
        "new Thread(() -> java.util.concurrent.locks.LockSupport.park()).start();",
    ),
    ("java", "an endless loop", "void move(String lane) {", "while (lane != null) {}"),
    ("javascript", "a timer that never ends", "play() {", "setInterval(() => {}, 99);"),
    ("javascript", "an endless loop", "move(lane) {", "for (;;) {}"),
    (
        "python",
        "endless standard error",
        "def move(self, lane):",
        "\n        while True: print(lane, file=__import__('sys').stderr)",
    ),
]
# Each of these goes before a line of a faulty Python game's `main`.
BULK = {
    "a string of 280 KB": f"    text = '{'a' * 280_000}'\n",
    "400,000 empty lines": "\n" * 400_000,
    "a function of 4,000 lines": "    size = len(game.path) + 1\n" * 4000,
}
LINTERS = {
    "java": ("checkstyle", CHECKSTYLE, []),
    "javascript": ("eslint", ESLINT, ["--no-eslintrc"]),
}


def run(*command: object, status: int = 0, **options: object) -> bytes:
    words = [str(word) for word in command]
    done = subprocess.run(words, env=ENVIRONMENT, **options)
    assert done.returncode == status, words
    return done.stdout


def install(folder: Path, installer: str) -> Path:
    """Return the `bin` folder of a clean environment that holds the package."""
    if installer == "uv":
        run("uv", "venv", "-q", "--python", sys.executable, folder)
        run("uv", "pip", "install", "-q", "--compile-bytecode", "-p", folder, ROOT)
    else:
        run(sys.executable, "-m", "venv", folder)
        run(folder / "bin/pip", "install", "-qq", "--disable-pip-version-check", ROOT)
    return folder / "bin"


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


def start_up(bins: dict[str, Path], answers: Path) -> None:
    for installer, folder in bins.items():
        game = timed(answers, folder / "bridge-crossing")
        bare = timed(answers, folder / "python", "-c", "pass")
        compare(f"3-step game / bare Python, {installer}", 200, "ms", game, bare)


def scaling(game: Path, scratch: Path) -> None:
    command = (game, "--bridge", "UUU")
    short = written(scratch / "short", f"3\n{WIN}")
    for name, pair in {"falls and retries": "D\nR\n", "bad answers": "x\nu\n"}.items():
        many = written(scratch / "many", f"3\n{pair * 500_000}{WIN}")
        few = written(scratch / "few", f"3\n{pair * 50_000}{WIN}")
        times = timed(many, *command), timed(few, *command)
        compare(f"1,000,000 / 100,000 {name}", 5, "ms", *times)
        peaks = weighed(many, *command), weighed(short, *command)
        compare(f"1,000,000 {name} / 3-step game", 3, "MiB", *peaks)


def launches_of(tally: Path) -> int:
    count = len(tally.read_text())
    tally.write_text("")
    return count


def checker(game: Path, answers: Path, tally: Path) -> None:
    counted = ("sh", "-c", 'echo >> "$0"; exec "$1"', written(tally, ""), game)
    check = timed(answers, game, "check", "--strict", "--", *counted)
    launch = timed(answers, *counted)
    samples = []
    for _ in range(60):
        took = check()  # Any verdict but a pass stops the benchmark.
        launches = launches_of(tally)
        alone = sum(launch() for _ in range(launches))
        launches_of(tally)
        samples.append((launches, took, alone, took / (1.25 * alone + 300)))
    launches, took, alone, share = zip(*samples, strict=True)
    print(f"a command: launches mean {mean(launches):.1f}, most {max(launches)}")
    print(f"  check {median(took):.0f} ms, its launches alone {median(alone):.0f} ms")
    print(f"  check / (1.25 x launches alone + 300 ms) = {median(share):.2f}")


def against_jest(game: Path, answers: Path, scratch: Path) -> None:
    folder = shutil.copytree(PROJECTS / "javascript", scratch / "with jest")
    shutil.copytree(JEST, scratch / "jest")
    npm = ["npm", "install", "--silent", "--no-package-lock"]
    subprocess.run(npm, cwd=scratch / "jest", check=True)
    shutil.copy(JEST / "public.test.js", folder)
    (folder / "node_modules").symlink_to(scratch / "jest" / "node_modules")
    check = timed(answers, game, "check", folder)
    for jest in (["node", "node_modules/jest/bin/jest.js"], ["npx", "jest"]):
        tests = timed(answers, *jest, cwd=folder, stderr=subprocess.DEVNULL)
        compare(f"a JavaScript project / {jest[0]} jest", 40, "ms", check, tests)
    for language in ("java", "kotlin", "python"):
        other = timed(answers, game, "check", PROJECTS / language)
        compare(f"a {language} project / the JavaScript one", 5, "ms", other, check)


def many_folders(game: Path, answers: Path) -> None:
    folder = PROJECTS / "java"
    single = timed(answers, game, "check", folder)
    ten = timed(answers, game, "check", *[folder] * 10)
    compare(
        "10 folders / one by one",
        3,
        "ms",
        ten,
        lambda: sum(single() for _ in range(10)),
    )
    source = (game, "check", "--only", "source")
    peaks = (weighed(answers, *source, *[folder] * count) for count in (100, 10))
    compare("100 folders / 10, --only source", 1, "MiB", *peaks)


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
        compare(f"{name} / time-out", 3, "ms", check, lambda: 10_000)


def bulky_sources(game: Path, answers: Path, scratch: Path) -> None:
    """Time a game that counts attempts from 0, so that a line is searched for too."""

    def check(name: str, bulk: str) -> Callable[[], float]:
        changes = {'"", 1': '"", 0', "    play(game)": f"{bulk}    play(game)"}
        folder = rewritten("python", scratch / name, changes)
        return timed(answers, game, "check", folder, status=1)

    plain = check("no bulk", "")
    for name, bulk in BULK.items():
        compare(f"{name} / none", 5, "ms", check(name, bulk), plain)


def writing_game(game: Path, answers: Path, scratch: Path) -> None:
    """Compare a game that appends to a log with one that does not, in a full folder."""
    checks = []
    for name, first_line in {
        "log": "open('log', 'a').write('.')\n",
        "none": "",
    }.items():
        folder = shutil.copytree(PROJECTS / "python", scratch / name)
        written(folder / "game.py", first_line + (folder / "game.py").read_text())
        for number in range(3000):
            written(folder / f"{number}.txt", "text")
        checks.append(timed(answers, game, "check", folder))
    compare("beside 3,000 files, a log / no log", 9, "ms", *checks)


def grown(language: str, folder: Path, times: int) -> Path:
    """A copy of a project, with its source this many times over."""
    shutil.copytree(PROJECTS / language, folder)
    for source in [path for path in (folder / "src").rglob("*") if path.is_file()]:
        for number in range(1, times):
            (source.parent / f"copy{number}").mkdir(exist_ok=True)
            shutil.copy(source, source.parent / f"copy{number}")
    return folder


def small_methods(folder: Path, files: int) -> Path:
    shutil.copytree(PROJECTS / "java", folder)
    for file in range(files):
        methods = (f"int m{n}(int a) {{ return a + {n}; }}\n" for n in range(26_000))
        written(
            folder / f"src/main/A{file}.java", f"class A{file} {{{''.join(methods)}}}"
        )
    return folder


def source(game: Path, answers: Path, scratch: Path) -> None:
    def read(folder: Path) -> Callable[[], float]:
        return timed(answers, game, "check", "--only", "source", folder)

    for language, (linter, settings, flags) in LINTERS.items():
        folder = grown(language, scratch / language, 4)
        if not shutil.which(linter):
            print(f"{linter} is not on PATH, so there is no comparison with it")
            continue
        rules = written(scratch / f"{linter}-rules", settings)
        theirs = timed(answers, linter, *flags, "-c", rules, folder / "src")
        compare(f"--only source / {linter}", 15, "ms", read(folder), theirs)
    sizes = (read(grown("java", scratch / f"java{n}", n)) for n in (200, 20))
    compare("--only source, 10 times the source", 3, "ms", *sizes)
    full = [small_methods(scratch / f"{count} MiB", count) for count in (8, 1)]
    compare("--only source, 8 files of 1 MiB / one", 3, "ms", *map(read, full))
    peaks = (
        weighed(answers, game, "check", "--only=source", folder) for folder in full
    )
    compare("--only source, 8 files of 1 MiB / one", 1, "MiB", *peaks)


def main() -> None:
    print(f"Python {platform.python_version()}, {platform.platform()}; medians")
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        bins = {tool: install(scratch / tool, tool) for tool in ("uv", "pip")}
        answers = written(scratch / "answers", ANY_GAME)
        start_up(bins, answers)
        scaling(bins["uv"] / "bridge-crossing", scratch)
        checker(bins["uv"] / "bridge-crossing", answers, scratch / "tally")
        against_jest(bins["uv"] / "bridge-crossing", answers, scratch)
        many_folders(bins["uv"] / "bridge-crossing", answers)
        hangs(bins["uv"] / "bridge-crossing", answers, scratch)
        bulky_sources(bins["uv"] / "bridge-crossing", answers, scratch)
        writing_game(bins["uv"] / "bridge-crossing", answers, scratch)
        source(bins["uv"] / "bridge-crossing", answers, scratch)


if __name__ == "__main__":
    main()
