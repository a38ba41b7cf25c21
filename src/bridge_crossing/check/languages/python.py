"""Python, which has no template."""

import json
import os
import re
import shutil
import sys
import tokenize
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from io import StringIO
from itertools import chain, islice
from pathlib import Path

from ...terminal.text import Text
from ..excerpts import listed
from ..process.program import find_executable
from ..project.files import (
    FILE_LIMIT,
    is_environment,
    is_own_folder,
    plain_bytes,
    visible_in,
)
from ..project.scratch_copy import ScratchCopy
from ..results import Obstacle, Stopped, Tool
from . import STAND_INS, Build, Fit, Grammar, Language, names, words

_AT_A_GLANCE = 100  # Files.
_IS_THE_GAME = 3
_READS = re.compile(r"(?<![\w.])input\b|\bsys\.stdin|from sys import.*stdin")
_GUARD = re.compile(r"(?m)^if\b.*__name__")
_IMPORT = re.compile(r"(?m)^[ \t]*(?:from +([\w.]+) +)?import +(\([^()]*|.*)")
# Unlike `python -m`, this leaves the current folder off the front of the import path.
_RUN_MODULE = (
    "import sys; del sys.path[0]; import runpy;"
    " runpy.run_module(sys.argv.pop(), run_name='__main__', alter_sys=True)"
)
_IN_AN_ENVIRONMENT = ("bin/python", "Scripts/python.exe", "python.exe")
_ABOUT_ITSELF = (
    "import json, sys; print(*sys.version_info[:2], json.dumps(sys.executable))"
)
_OLDEST_OWN, _OLDEST_SHARED = 8, 10  # Minor versions. A system may keep an old one.
_WHICH_ENTRY = Text(
    "게임을 시작하는 파일이 어느 것인지 알 수 없습니다: {}."
    " bridge-crossing check {}처럼 파일을 하나 적어주세요.",
    "Any of these files may start the game: {}. Name one, as in: bridge-crossing"
    " check {}",
)


class Python(Language):
    name = "Python"
    folder = ""
    suffixes = (".py",)
    noted_rules = {"no-else", "no-ternary"}
    absent_rules = {"no-exit", "library-use", "exceptions", "supplied-parts"}
    receivers = {"self", "cls"}
    reads = names("input stdin.read stdin.readline stdin.readlines sys.stdin")
    grammar = Grammar(
        "tree_sitter_python",
        functions={"function_definition"},
        lambdas={"lambda"},
        classes={"class_definition"},
        controls=words(
            "if_statement for_statement while_statement match_statement try_statement"
        ),
        doubtful_controls={"with_statement"},
        branches={"else", "elif", "match"},
        not_branching={"conditional_expression"},  # It has a rule of its own.
        ternaries={"conditional_expression"},
        imports={"import_statement", "import_from_statement"},
        assignments={"assignment"},
        bodies={":"},
        parameter_lists={"parameters", "lambda_parameters"},
        not_parameters={"positional_separator", "keyword_separator"},
        supertypes={"argument_list"},
    )

    def fit(self, root: Path) -> Fit:
        tops = [root, root / "src"]
        inner = (one for top in tops for one in visible_in(top) if is_own_folder(one))
        entries = (
            entry for folder in chain([root], inner) for entry in visible_in(folder)
        )
        names = (entry.relative_to(root) for entry in entries if entry.suffix == ".py")
        scripts = list(islice(filter(self.is_source, names), _AT_A_GLANCE))
        if _Scripts(root).rank(scripts) == _IS_THE_GAME:
            return Fit.CERTAIN
        return Fit.POSSIBLE if scripts else Fit.NONE

    def script_at(self, file: Path) -> tuple[Path, list[Path]] | None:
        if file.suffix not in self.suffixes:
            return None
        root = next(one for one in file.parents if not (one / "__init__.py").exists())
        return root, _Scripts(root).reached_from(file.relative_to(root))

    def spellings(self, code: bytes) -> Iterator[bytes]:
        """Its grammar minds the indentation of a line inside brackets."""
        yield code
        lines, depth = code.split(b"\n"), 0
        with suppress(SyntaxError, tokenize.TokenError):
            for token in tokenize.generate_tokens(StringIO(code.decode()).readline):
                if token.type == tokenize.OP:
                    depth += (token.string in "([{") - (token.string in ")]}")
                elif token.type == tokenize.NL and depth:
                    lines[token.end[0]] = b" " * 80 + lines[token.end[0]]
            yield b"\n".join(lines)

    def build(self, workshop: ScratchCopy) -> Build:
        entry = workshop.entry or _Scripts(workshop.root).entry_among(workshop.sources)
        for name in workshop.sources:  # Python itself must judge each file's encoding.
            shutil.copyfile(workshop.root / name, workshop.copy / name)
        arguments, top = _how_to_start(workshop, entry)
        # An editor puts the project's top folder, or its src, on the import path too.
        folders = [top, *(workshop.copy / name for name in ("", "src", entry.parent))]
        first_folders = (
            [STAND_INS / "python", top] if "-c" in arguments else [STAND_INS / "python"]
        )
        users_folders = os.environ.get("PYTHONPATH", "").split(os.pathsep)
        program = workshop.program(
            [_interpreter(workshop, entry), "-B", *arguments],
            PYTHONPATH=os.pathsep.join(
                map(str, [*first_folders, *filter(None, users_folders)])
            ),
            PYTHONHASHSEED="0",
            PYTHONIOENCODING="utf-8",
            PYTHONUNBUFFERED="1",
            BRIDGE_CROSSING_FOLDERS=os.pathsep.join(map(str, folders)),
        )
        return Build(program, loaded=_Scripts(workshop.root).reached_from(entry))


def _how_to_start(workshop: ScratchCopy, entry: Path) -> tuple[list[str], Path]:
    """Return Python's arguments, and the folder that holds the entry's top package.

    An entry that needs its package, as `from . import views` does, is started as a
    module. Any other is started as `python game.py` starts it.
    """
    top, names = workshop.copy / entry.parent, [entry.stem]
    while top != workshop.copy and (
        (top / "__init__.py").exists() or names == ["__main__"]
    ):
        top, names = top.parent, [top.name, *names]
    if (top / "__init__.py").exists() and workshop.root.name.isidentifier():
        # The project's folder is itself a package, but its copy has another name.
        top, names = workshop.scratch / "packages", [workshop.root.name, *names]
        (top / names[0]).mkdir(parents=True)
        (top / names[0] / "__init__.py").write_text(
            f"__path__ = [{str(workshop.copy)!a}]"
        )
    own_package = rf"(?m)^\s*(from|import) +(\.|{re.escape(names[0])}\b)"
    if len(names) > 1 and (
        entry.stem == "__main__" or re.search(own_package, workshop.text_of(entry))
    ):
        return ["-c", _RUN_MODULE, ".".join(names)], top
    return [str(workshop.copy / entry)], top


class _Scripts:
    """A project's files, by what they import and do. It needs no valid syntax."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._code = cache(self._read)
        self._imports = cache(self._imported_by)

    def entry_among(self, sources: list[Path]) -> Path:
        ranks = {name: self.rank(self.reached_from(name)) for name in sources}
        best = max(ranks.values())
        pool = [name for name in sources if ranks[name] == best]
        imported = {one for name in pool for one in self._imports(name) if one != name}
        tops = [name for name in pool if name not in imported]
        guarded = [name for name in pool if _GUARD.search(self._code(name))]
        candidates = (
            [name for name in pool if name.name == "__main__.py"]
            or [name for name in tops if name in guarded]
            or [name for name in pool if name in tops + guarded]
            or pool
        )
        if len(candidates) > 1:
            names = [name.as_posix() for name in candidates]
            remedy = _WHICH_ENTRY.format(listed(names), names[0])
            raise Stopped(Obstacle("needs-command", remedy))
        return candidates[0]

    def rank(self, files: list[Path]) -> int:
        """How much these look like the game: they read input, and hold its words."""
        code = "\n".join(map(self._code, files))
        return 2 * bool(_READS.search(code)) + ("다리" in code)

    def reached_from(self, entry: Path) -> list[Path]:
        reached = [entry]
        for name in reached:
            reached += [one for one in self._imports(name) if one not in reached]
        return reached

    def _read(self, name: Path) -> str:
        path = self._root / name
        if os.path.isfile(path) and path.stat().st_size <= FILE_LIMIT:
            with suppress(OSError):
                return re.sub("(?m)#.*", "", plain_bytes(path).decode())
        return ""

    def _imported_by(self, name: Path) -> list[Path]:
        modules = set()
        for package, members in _IMPORT.findall(self._code(name)):
            for member in re.findall(r"(?:^|[,(])\s*([\w.*]+)", members):
                parts = f"{package}.{member}".lstrip(".").split(".")
                if parts[0] == self._root.name:  # The folder itself may be the package.
                    modules.add(Path(*parts[1:]))
                modules |= {Path(*parts[:end]) for end in range(1, len(parts) + 1)}
        files = (
            folder / file
            for folder in [*name.parents, Path("src")]
            for module in modules
            for file in (f"{module}.py", module / "__init__.py")
        )
        return sorted({file for file in files if os.path.isfile(self._root / file)})


def _interpreter(workshop: ScratchCopy, entry: Path) -> str:
    """The project's own environment, or else the Python that the user would start."""
    folders = (workshop.root / one for one in entry.parents)
    own = (
        one
        for folder in folders
        for one in sorted(folder.iterdir())
        if is_environment(one)
    )
    places = [str(one / file) for one in own for file in _IN_AN_ENVIRONMENT]
    for name in [*places, "python3", "python", sys.executable]:
        if not (path := find_executable(name)):
            continue
        # A Windows stub, or an environment from another machine, fails this.
        answer = workshop.ask([path, "-B", "-c", _ABOUT_ITSELF])
        if about := re.search(r"(?m)^3 (\d+) (.+)", answer):
            minor, python = int(about[1]), json.loads(about[2])
            if minor >= (_OLDEST_OWN if name in places else _OLDEST_SHARED):
                workshop.tools.append(Tool(f"Python 3.{minor}", python))
                return str(python)
    return sys.executable
