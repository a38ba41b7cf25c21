"""A JDK that works, wherever people and their tools keep one."""

import os
import re
from collections.abc import Iterator
from glob import escape, glob
from pathlib import Path
from typing import NamedTuple

from ...terminal.text import Text
from ..process.program import find_executable
from ..project.files import real_path
from ..project.scratch_copy import ScratchCopy
from ..results import Obstacle, Stopped, Tool

# Each holds JDKs: IntelliJ's, Gradle's and version managers', and then the system's.
_OWN_SHELVES = (
    ".jdks",
    "Library/Java/JavaVirtualMachines",
    ".gradle/jdks",
    ".sdkman/candidates/java",
    ".asdf/installs/java",
    ".local/share/mise/installs/java",
)
_SYSTEM_SHELVES = (
    "/usr/lib/jvm",
    "/usr/java",
    "/Library/Java/JavaVirtualMachines",
    "/opt/homebrew/opt",
    "/usr/local/opt",
    "$GRADLE_USER_HOME/jdks",
    "$ProgramFiles/Java",
    "$ProgramFiles/Eclipse Adoptium",
    "$ProgramFiles/Amazon Corretto",
    "$ProgramFiles/Microsoft",
    "$ProgramFiles/Zulu",
)
_HOMES = ("*", "*/Contents/Home", "*/jdk*", "*/jdk*/Contents/Home")
_NO_JDK = Text(
    "쓸 수 있는 JDK {0} 버전을 찾지 못했습니다. {1}JDK {2} 버전을 설치하고, PATH나"
    " JAVA_HOME에 등록한 뒤 터미널을 새로 열어주세요.",
    "No working JDK {0} was found. {1}Install a JDK {2}, put it on PATH or in"
    " JAVA_HOME, and open a new terminal.",
)
_FROM = Text("{} 이상", "{} or later")
_BETWEEN = Text(
    "{}~{}(이 프로젝트의 Gradle이 지원하는 범위)", "from {} to {}, as its Gradle needs,"
)
_OTHERS = Text(
    "이 컴퓨터에는 JDK {} 버전만 있습니다. ", "This machine has only JDK {}. "
)


class Jdk(NamedTuple):
    version: int
    javac: str
    home: Path

    @property
    def java(self) -> str:
        """The one beside `javac` is sure to read its class files."""
        return find_executable(str(self.home / "bin" / "java")) or "java"


def find_jdk(workshop: ScratchCopy, oldest: int, newest: int | None = None) -> Jdk:
    """The first that starts, and is of one of these versions."""
    others = set()
    for javac in compilers():
        # A stub, such as the one that macOS comes with, fails this.
        about = workshop.ask(
            [javac, "-J-XshowSettings:properties", "-J-Xint", "-version"]
        )
        if not (found := re.search(r"javac (?:1\.)?(\d+)", about)):
            continue
        if oldest <= (version := int(found[1])) <= (newest or version):
            named = re.search(r"java\.home = (.+)", about)
            is_readable = named and os.path.isdir(named[1])
            home = Path(named[1]) if named and is_readable else home_of(javac)
            if (tool := Tool(f"JDK {version}", str(home))) not in workshop.tools:
                workshop.tools.append(tool)
            return Jdk(version, javac, home)
        others.add(version)
    needed = _BETWEEN.format(oldest, newest) if newest else _FROM.format(oldest)
    seen = _OTHERS.format(", ".join(map(str, sorted(others)))) if others else ""
    raise Stopped(Obstacle("missing-tool", _NO_JDK.format(needed, seen, oldest)))


def home_of(javac: str) -> Path:
    return real_path(Path(javac)).parent.parent


def compilers() -> Iterator[str]:
    """Each `javac` once, the user's own choice first."""
    seen = set()
    for name in _names():
        if (javac := find_executable(name)) and os.path.realpath(javac) not in seen:
            seen.add(os.path.realpath(javac))
            yield javac


def _names() -> Iterator[str]:
    if home := os.environ.get("JAVA_HOME", "").strip('"'):
        yield os.path.join(home, "bin", "javac")
    yield from (os.path.join(folder or ".", "javac") for folder in os.get_exec_path())
    own = (os.path.expanduser(f"~/{shelf}") for shelf in _OWN_SHELVES)
    for shelf in [*own, *map(os.path.expandvars, _SYSTEM_SHELVES)]:
        for pattern in _HOMES:
            for home in sorted(glob(os.path.join(escape(shelf), pattern))):
                yield os.path.join(home, "bin", "javac")
