"""A project's check against its build and its launches alone. `benchmark.py` runs it.

The launches alone are the check's own games, each with its answers piped in at once.
"""

import subprocess
import sys
import tempfile
import time
from contextlib import nullcontext
from pathlib import Path
from statistics import median
from unittest import mock

from bridge_crossing.check.checking import Settings, check_folder
from bridge_crossing.check.process.process import Process
from bridge_crossing.check.process.program import Program

CHECK = "bridge_crossing.check"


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
    Recorded.games, times = [], []
    watcher = mock.Mock(playing=lambda *_: times.append(time.perf_counter()))
    with (
        tempfile.TemporaryDirectory() as scratch,
        mock.patch(f"{CHECK}.checking.scratch_folder", lambda: nullcontext(scratch)),
        mock.patch(f"{CHECK}.play.launcher.Process", Recorded),
    ):
        check_folder(str(folder), Settings([], 10, False, "play"), watcher)
        build, replayed = times[0] - checked, time.perf_counter()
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
