"""The branches that only Windows takes, against stand-ins for its system calls."""

import ctypes
import errno
import io
import runpy
import sys
from types import SimpleNamespace

import pytest

from bridge_crossing.check.process import program
from bridge_crossing.cli.main import main
from bridge_crossing.terminal import colour


@pytest.mark.parametrize("modern", [True, False])
def test_a_console_gets_colour_only_if_it_agrees_to_escape_codes(monkeypatch, modern):
    asked = []

    def get_mode(console, mode):
        mode._obj.value = 3
        return 1

    def set_mode(console, mode):
        asked.append((console.value, mode))
        return modern

    kernel32 = SimpleNamespace(GetConsoleMode=get_mode, SetConsoleMode=set_mode)
    console = SimpleNamespace(isatty=lambda: True, fileno=lambda: 1)
    with monkeypatch.context() as patch:
        patch.delenv("NO_COLOR", raising=False)
        patch.delenv("TERM", raising=False)
        patch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), False)
        patch.setitem(sys.modules, "msvcrt", SimpleNamespace(get_osfhandle={1: 77}.get))
        patch.setattr(sys, "platform", "win32")
        coloured = runpy.run_path(colour.__file__)["wants_colour"](console, "auto")
    assert (coloured, asked) == (modern, [(77, 7)])


@pytest.mark.parametrize(
    ("name", "found"),
    [("npm", "npm.cmd"), ("./gradlew", "gradlew.bat"), ("npm.cmd", "npm.cmd")],
)
def test_a_script_resolves_to_the_file_that_windows_runs(
    name, found, tmp_path, monkeypatch
):
    for file in ("npm", "npm.cmd", "gradlew", "gradlew.bat"):
        (tmp_path / file).touch(0o755)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("PATHEXT", ".COM;.EXE;.BAT;.CMD")
    monkeypatch.setattr(program, "sys", SimpleNamespace(platform="win32"))
    assert program.find_executable(name) == str(tmp_path / found)


def test_a_pipe_with_no_reader_is_an_invalid_argument(monkeypatch):
    class Pipe(io.StringIO):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    errors = io.StringIO()
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", Pipe())
        patch.setattr(sys, "stderr", errors)
        patch.setattr(sys, "platform", "win32")
        status = main([])
    assert (status, errors.getvalue()) == (141, "")
