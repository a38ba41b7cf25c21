"""A project's check against its build and its launches alone. `benchmark.py` runs it.

The launches alone are the check's own games, each with its answers piped in at once.
"""

import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from bridge_crossing.check.play.launcher import Launcher
from bridge_crossing.check.play.report import check_play
from bridge_crossing.check.process.process import Process
from bridge_crossing.check.process.program import Program
from bridge_crossing.check.project.build import built
from bridge_crossing.check.project.folder import find_project


class Recorded(Process):
    games: list[tuple[Program, list[str]]] = []

    def __init__(self, program: Program) -> None:
        super().__init__(program)
        self.games.append((program, []))

    def send(self, answer: str) -> None:
        self.games[-1][1].append(answer)
        super().send(answer)


def alone(program: Program, answers: list[str]) -> None:
    with program.popen() as process:
        process.communicate("".join(f"{answer}\n" for answer in answers).encode())
    assert process.returncode == 0


def sample(folder: Path) -> tuple[int, float, float, float, float]:
    began = time.perf_counter()
    command = [sys.executable, "-m", "bridge_crossing", "check", folder]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    checked = time.perf_counter()
    with built(find_project(folder), 300) as program:
        build = time.perf_counter() - checked
        Recorded.games = []
        check_play(Launcher(program, 10, Recorded), False, lambda done, total: None)
        replayed = time.perf_counter()
        for game in Recorded.games:
            alone(*game)
        launches = time.perf_counter() - replayed
    check, allowed = checked - began, build + 1.25 * launches + 0.3
    return len(Recorded.games), check, build, launches, check / allowed


if __name__ == "__main__":
    samples = [sample(Path(sys.argv[1])) for _ in range(5)]
    count, check, build, launches, share = map(median, zip(*samples, strict=True))
    print(f"{count} launches; check {check:.2f} s, build {build:.2f} s,", end=" ")
    print(f"launches alone {launches:.2f} s; share of the time allowed {share:.2f}")
