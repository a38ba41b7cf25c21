"""Finds a JDK that works, wherever people keep one, and runs its tools."""

import os
import re
from collections.abc import Sequence
from glob import escape, glob
from pathlib import Path
from typing import NamedTuple

from ....terminal.text import Text
from ...process.program import find_executable
from ...project.files import real_path
from ...project.scratch_copy import Errors, ScratchCopy
from ...results.records import Obstacle, Stopped, Tool
from ...text.files import text_in

# With these options a JVM starts quickly, and writes UTF-8 on every system.
JVM_OPTIONS = [
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
]
# A compiler starts sooner if the JVM does not verify the compiler's own classes. Newer
# JVMs warn of that option, and may drop it one day.
WITHOUT_VERIFYING = [
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:-PrintWarnings",
    "-XX:-BytecodeVerificationRemote",
]
# IntelliJ, Gradle and version managers keep their JDKs in these folders.
_USERS_FOLDERS = (
    "~/.jdks",
    "~/Library/Java/JavaVirtualMachines",
    "~/.gradle/jdks",
    "~/.sdkman/candidates/java",
    "~/.asdf/installs/java",
    "~/.local/share/mise/installs/java",
)
_SYSTEM_FOLDERS = (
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
# A compiler's errors quote the copy, where the checker has added these to some lines.
_ADDED_CODE = r' standin\.Marks\.caught\(\w+\);|@file:Suppress\("NO_ELSE_IN_WHEN"\) '


class Jdk(NamedTuple):
    version: int
    javac: str
    home: Path

    def errors_of(
        self, command: Sequence[str], copy: ScratchCopy, *jvm_options: str
    ) -> Errors:
        """Run javac, kotlinc or Gradle on this JDK, and return its errors, if any."""
        # Every JVM that a tool starts reads this variable. The user's own -D settings
        # stay in it, because Gradle may need them to get through a proxy.
        users_options = os.environ.get("JAVA_TOOL_OPTIONS", "")
        options = [
            *re.findall(r'(?<!\S)-D(?:"[^"]*"|\S)+', users_options),
            *JVM_OPTIONS,
            *jvm_options,
            "-Duser.language=en",
            "-Dkotlin.compiler.execution.strategy=in-process",
            f'-Djava.io.tmpdir="{copy.scratch}"',
        ]
        errors = copy.errors_of(
            command, JAVA_TOOL_OPTIONS=" ".join(options), JAVA_HOME=str(self.home)
        )
        return [re.sub(_ADDED_CODE, "", line) for line in errors]


def find_jdk(copy: ScratchCopy, oldest: int, newest: int | None = None) -> Jdk:
    """Return the first JDK that starts and has such a version, or raise Stopped."""
    other_versions = set()
    for javac in compilers():
        # A JDK's own file is quicker to read. A stub, as on macOS, has none and fails.
        about = text_in(home_of(javac) / "release") or copy.output_of(
            [javac, "-J-XshowSettings:properties", "-J-Xint", "-version"]
        )
        if not (found := re.search(r'(?:javac |JAVA_VERSION=")(?:1\.)?(\d+)', about)):
            continue
        version = int(found[1])
        if oldest <= version <= (newest or version):
            named = re.search(r"java\.home = (.+)", about)
            home = (
                Path(named[1]) if named and os.path.isdir(named[1]) else home_of(javac)
            )
            if (tool := Tool(f"JDK {version}", str(home))) not in copy.tools:
                copy.tools.append(tool)
            return Jdk(version, javac, home)
        other_versions.add(version)
    needed = _BETWEEN.format(oldest, newest) if newest else _FROM.format(oldest)
    others = ", ".join(map(str, sorted(other_versions)))
    remedy = _NO_JDK.format(needed, others and _OTHERS.format(others), oldest)
    raise Stopped(Obstacle("missing-tool", remedy))


def home_of(javac: str) -> Path:
    return real_path(javac).parent.parent


def compilers() -> list[str]:
    """Return each `javac` on this machine once, with the user's own choice first."""
    folders = [folder or "." for folder in os.get_exec_path()]
    if home := os.environ.get("JAVA_HOME", "").strip('"'):
        folders.insert(0, os.path.join(home, "bin"))
    for parent in _USERS_FOLDERS + _SYSTEM_FOLDERS:
        parent = escape(os.path.expanduser(os.path.expandvars(parent)))
        for pattern in _HOMES:
            folders += sorted(glob(os.path.join(parent, pattern, "bin")))
    by_real_path: dict[Path, str] = {}
    for folder in folders:
        if javac := find_executable(os.path.join(folder, "javac")):
            by_real_path.setdefault(real_path(javac), javac)
    return list(by_real_path.values())
