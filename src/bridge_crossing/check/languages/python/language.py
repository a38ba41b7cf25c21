"""Python, for which the exercise has no template, no library and no tests."""

import json
import os
import re
import shutil
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from itertools import chain, islice
from pathlib import Path

from ....terminal.text import Text
from ...facts.records import names
from ...facts.store import FactStore
from ...process.program import USUAL_MEMORY_LIMIT, find_executable
from ...project.files import (
    check_limits,
    files_under,
    is_environment,
    is_own_folder,
    named_paths,
    real_path,
    visible_in,
)
from ...project.scratch_copy import ScratchCopy
from ...results.ids import RuleId
from ...results.records import Obstacle, Stopped, Tool
from ...text.files import text_in
from ..build import Build
from ..project import TEST_OR_OUTPUT_FOLDER, Fit, Project
from ..vocabulary import ASK_LENGTH, GREET, Vocabulary
from .code import SYNTAX
from .entries import Choice, choice_among, empty_start, has_a_game, possible_entries
from .scripts import Script, Scripts, code_of, scripts_in

_FILES_AT_A_GLANCE = 100
# Unlike `python -m`, this leaves the current folder off the front of the import path.
_RUN_MODULE = (
    "import sys; del sys.path[0]; import runpy;"
    " runpy.run_module(sys.argv.pop(), run_name='__main__', alter_sys=True)"
)
# This does what the command of a `[project.scripts]` entry does.
_CALL_FUNCTION = (
    "import sys; del sys.path[0]; function, module = sys.argv.pop(), sys.argv.pop();"
    " __import__(module); sys.exit(eval(function, vars(sys.modules[module]))())"
)
_COMPILE = "import sys; compile(open(sys.argv[1], 'rb').read(), '', 'exec')"
_IN_AN_ENVIRONMENT = ("bin/python", "Scripts/python.exe", "python.exe")
_ABOUT_ITSELF = (
    "import json, sys; print(*sys.version_info[:2], json.dumps(sys.executable))"
)
# These are minor versions. An old Python on PATH is likely the system's own.
_OLDEST_OWN, _OLDEST_ON_PATH = 8, 10
_NO_HANGUL = Text(
    "Python의 출력 인코딩으로는 쓸 수 없는 글자가 있습니다. 환경 변수"
    " PYTHONIOENCODING을 utf-8로 지정해주세요.",
    "Python's output encoding cannot carry this text. Set the environment variable"
    " PYTHONIOENCODING to utf-8.",
)
_EMPTY_BLOCK = Text(
    "{}: 문법 오류가 있습니다({}). 콜론(:)으로 끝나는 줄 아래에는 들여쓴 줄이 있어야"
    " 합니다. 아직 쓸 내용이 없다면 들여쓰고 `pass`라고 적어주세요.",
    "{} has a syntax error ({}). A line that ends with a colon needs an indented line"
    " below it. If you have nothing to put there yet, write an indented `pass`.",
)

_PARTS = ("InputView", "OutputView", "BridgeMaker", "BridgeGame")
_WRITE_CLASS = Text("{} 클래스를 만들어주세요.", "Write the class {}.")
_IMPORT_RANDOM = Text(
    "`import random` 줄을 다음 클래스가 있는 파일의 맨 위에 적어주세요:",
    "Write `import random` at the top of the file that has:",
)
_CALL_VIEWS = Text(
    "파일 끝에서 다음 뷰에 새로 적은 메서드를 차례로 호출해주세요:",
    "At the end of the file, call the new method of each of these views:",
)
_MAKE_BRIDGE = Text(
    "길이를 읽은 뒤에 int()로 바꿔서, 그 길이로 다리를 만들어주세요.",
    "Once the length is read, convert it with int(), and make the bridge from it.",
)


class PythonProject(Project):
    language = "Python"
    folder = ""
    suffixes = (".py",)
    not_source = (
        rf"{TEST_OR_OUTPUT_FOLDER}"
        r"|(^|/)([Tt]est[_A-Z][^/]*|[^/]*(_t|T)ests?|(conf)?tests?)\.py$"
    )
    has_template = False
    signs_of_a_wrong_command = {
        "UnicodeEncodeError": Obstacle("unreadable", _NO_HANGUL)
    }
    slips_on_the_line_above = {r"\A.*expected an indented block": _EMPTY_BLOCK}
    sign_of_ended_input = "EOFError"
    noted_rules = {RuleId.NO_ELSE, RuleId.NO_TERNARY}
    absent_rules = {
        RuleId.NO_EXIT,
        RuleId.LIBRARY_USE,
        RuleId.EXCEPTIONS,
        RuleId.SUPPLIED_PARTS,
    }
    reads = names(
        "input builtins.input stdin.read stdin.readline stdin.readlines sys.stdin"
    )
    vocabulary = Vocabulary(
        main="",
        read="input",
        draw="random.randint(0, 1)",
        exception="ValueError",
        declarations={name: _WRITE_CLASS.format(name) for name in _PARTS},
        import_library=_IMPORT_RANDOM,
        library_users=("BridgeMaker",),
        greet=GREET.format("print"),
        ask_length=ASK_LENGTH.format("input()"),
        call_views=_CALL_VIEWS,
        make_bridge=_MAKE_BRIDGE,
    )
    syntax = SYNTAX

    @classmethod
    def fit(cls, root: Path, store: FactStore) -> Fit:
        homes = [root, root / "src", root / "src/main", root / "src/main/python"]
        inner = filter(is_own_folder, chain.from_iterable(map(visible_in, homes)))
        files = [
            file.relative_to(root)
            for folder in [root, *inner]
            for file in visible_in(folder)
            if file.suffix == ".py"
        ]
        sources = islice(filter(cls.is_source, files), _FILES_AT_A_GLANCE)
        if has_a_game(map(scripts_in(root, store).named, sources)):
            return Fit.CERTAIN
        return Fit.POSSIBLE if files else Fit.NONE

    @cached_property
    def sources(self) -> list[Path]:
        """What the game imports. A practice file beside it is no part of it."""
        sources = super().sources
        with suppress(Stopped):  # The limit is reported once the project is chosen.
            check_limits(self.root, sources)
            if len(self.entries) != 1:
                return sources or self.entries
            loaded = _loaded_by(self._choice.scripts[0], sources)
            return [name for name in self.files if name in loaded]
        return sources

    @property
    def entries(self) -> list[Path]:
        return _names_of(self._choice.scripts)

    @property
    def sources_in_doubt(self) -> set[Path]:
        programs = [set(start.program) for start in self._choice.scripts]
        if len(programs) < 2:
            return set()
        return set(self.sources).difference(_names_of(set.intersection(*programs)))

    @property
    def shows_the_exercise(self) -> bool:
        if not self.named_file:
            return self._choice.is_plain
        # A script that shares code with this one may be what really starts that game.
        files = visible_in(self.root / self.named_file.parent)
        rivals = [
            script
            for script in self._sources_among(
                file.relative_to(self.root) for file in files
            )
            if set(self.files).intersection(_names_of(script.program))
        ]
        return choice_among(rivals, rivals) == self._choice

    @property
    def other_entries(self) -> list[Path]:
        if self.named_file:
            return []
        possible = possible_entries(self._sources_among(self.files), self._scripts)
        return [name for name in _names_of(possible) if name not in self.entries]

    @cached_property
    def _choice(self) -> Choice:
        if self.named_file:
            return Choice([self._folder.named(self.named_file)], is_plain=True)
        sources = self._sources_among(self.files)
        choice = choice_among(sources, self._scripts)
        empty = [] if choice.is_plain else empty_start(sources)
        if empty and set(choice.scripts) <= set(empty):
            return Choice(empty, is_plain=True)
        return choice

    @property
    def _scripts(self) -> list[Script]:
        """All the Python files, even those that are named as tests."""
        return [self._folder.named(name) for name in self.files if name.suffix == ".py"]

    def _sources_among(self, names: Iterable[Path]) -> list[Script]:
        return [self._folder.named(name) for name in names if self.is_source(name)]

    @cached_property
    def _folder(self) -> Scripts:
        """The project's scripts. They are kept, since they compare by identity."""
        return scripts_in(self.root, self.store)

    @classmethod
    def started_by(cls, file: Path, store: FactStore) -> Project:
        """Return the project that this one file starts."""
        top = next(top for top in file.parents if not (top / "__init__.py").exists())
        program = scripts_in(top, store).named(file.relative_to(top)).program
        code = "".join(text_in(top / script.name) for script in program)
        # `src/game.py` may open `data/a.json`, or import `src.views`.
        root, unfound = top, {path[0] for path in named_paths(code)}
        packages = set().union(*(script.packages for script in program))
        unfound |= packages & {folder.name for folder in file.parents}
        for folder in _working_folders(top):
            if found := unfound.intersection(path.name for path in folder.glob("*")):
                root, unfound = folder, unfound - found
        entry = file.relative_to(root)
        sources = filter(cls.is_source, files_under(root, "", ()))
        loaded = _loaded_by(scripts_in(root, store).named(entry), sources)
        return cls(root, store, sorted(loaded), entry)

    def build(self, copy: ScratchCopy) -> Build:
        (start,) = self._choice.scripts
        entry = start.name
        for name in self.sources:  # Python itself must judge each file's encoding.
            shutil.copyfile(self.root / name, copy.folder / name)
        top, module = _top_folder_and_module(copy, start, self.root.name)
        arguments = [str(copy.folder / entry)]
        first_folders = [str(Path(__file__).with_name("stand_in"))]
        # An entry that needs its package, as `from . import views` does, is started as
        # a module. Any other is started just as `python game.py` starts it.
        function = start.declared_function
        if function and not start.set_going("").shows_the_dialogue:
            dotted = ".".join(module).removesuffix(".__init__")
            arguments = ["-c", _CALL_FUNCTION, dotted, function]
            first_folders.append(str(top))
        elif len(module) > 1 and start.needs_its_package:
            arguments = ["-c", _RUN_MODULE, ".".join(module)]
            first_folders.append(str(top))
        first_folders += filter(None, [os.environ.get("PYTHONPATH")])
        # An editor puts the project's top folder, or its src, on the import path too.
        last_folders = [
            top,
            *(copy.folder / name for name in ("", "src", entry.parent)),
        ]
        python = _interpreter(copy, self.root, entry)
        program = copy.program(
            [python, "-B", "-u", *arguments],
            USUAL_MEMORY_LIMIT,
            PYTHONPATH=os.pathsep.join(first_folders),
            PYTHONHASHSEED="0",
            PYTHONIOENCODING="utf-8",
            BRIDGE_CROSSING_FOLDERS=os.pathsep.join(map(str, last_folders)),
        )
        return Build(
            program,
            loaded_files=_names_of(start.program),
            syntax_check=[python, "-I", "-c", _COMPILE],
            may_touch_files=start.may_touch_files(),
        )


def _names_of(scripts: Iterable[Script]) -> list[Path]:
    return [script.name for script in scripts]


def _loaded_by(start: Script, sources: Iterable[Path]) -> set[Path]:
    """Return the files that a script imports, and every source if it loads by name."""
    loaded = set(_names_of(start.program))
    return loaded.union(sources) if code_of(start.program).loads_by_name else loaded


def _top_folder_and_module(
    copy: ScratchCopy, start: Script, package: str
) -> tuple[Path, list[str]]:
    """Return `src` and ["game", "main"] for the package's `src/game/main.py`."""
    top = copy.folder / start.top_folder
    module = [*start.name.relative_to(start.top_folder).with_suffix("").parts]
    is_relative = len(module) == 1 and "" in start.packages

    if (is_relative or (top / "__init__.py").exists()) and package.isidentifier():
        # The project's folder is itself a package, but its copy has another name.
        copy.write(f"../packages/{package}/__init__.py", f"__path__ = [{str(top)!a}]")
        return copy.scratch / "packages", [package, *module]
    return top, module


def _working_folders(folder: Path) -> list[Path]:
    """Return this folder, and those above it from which the user may start its game."""
    here = real_path(".")
    return [folder] + [
        above
        for above in folder.parents
        if above.is_relative_to(here) or above / "src" == folder
    ]


def _interpreter(copy: ScratchCopy, root: Path, entry: Path) -> str:
    """Return the project's own Python, or else the one that the user would start."""
    folders = [root / folder for folder in entry.parents]
    in_environments = [
        str(environment / file)
        for folder in folders + _working_folders(root)[1:]
        for environment in filter(is_environment, sorted(folder.glob("*")))
        for file in _IN_AN_ENVIRONMENT
    ]
    # An environment on Windows has no python3, so the order of PATH decides first.
    on_path = [
        os.path.join(folder or ".", name)
        for folder in os.get_exec_path()
        for name in ("python3", "python")
    ]
    for name in [*in_environments, *on_path, sys.executable]:
        path = find_executable(name)
        # A Windows stub, or an environment from another machine, gives no answer.
        # With -I, the query imports no file of the learner's, such as a json.py.
        answer = copy.output_of([path, "-I", "-B", "-c", _ABOUT_ITSELF]) if path else ""
        if about := re.search(r"(?m)^3 (\d+) (.+)", answer):
            minor, python = int(about[1]), str(json.loads(about[2]))
            oldest = _OLDEST_OWN if name in in_environments else _OLDEST_ON_PATH
            if minor >= oldest:
                copy.tools.append(Tool(f"Python 3.{minor}", python))
                return python
    return sys.executable
