"""Python, for which the exercise has no template, no library and no tests."""

import json
import os
import re
import shutil
import sys
import tokenize
from collections.abc import Iterator
from contextlib import suppress
from io import StringIO
from pathlib import Path

from ...terminal.text import Text
from ..excerpts import as_typed, listed
from ..ids import RuleId
from ..process.memory import MIB, MemoryLimit
from ..process.program import find_executable
from ..project.files import is_environment, is_own_folder, visible_in
from ..project.layout import TEST_OR_OUTPUT_FOLDER, Fit, Layout, Project
from ..project.scratch_copy import ScratchCopy
from ..results import Obstacle, Stopped, Tool
from .grammar import Grammar, names, words
from .language import STAND_INS, Build, Language
from .python_scripts import Scripts
from .vocabulary import CATCH_IN_A_LOOP, Vocabulary

_FILES_AT_A_GLANCE = 100
# Unlike `python -m`, this leaves the current folder off the front of the import path.
_RUN_MODULE = (
    "import sys; del sys.path[0]; import runpy;"
    " runpy.run_module(sys.argv.pop(), run_name='__main__', alter_sys=True)"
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
_WHICH_ENTRY = Text(
    "게임을 시작하는 파일이 어느 것인지 알 수 없습니다: {}. 이렇게 파일을 하나"
    " 적어주세요: {}",
    "Any of these files may start the game: {}. Name one, as in: {}",
)


class Python(Language):
    name = "Python"
    folder = ""
    suffixes = (".py",)
    not_source = re.compile(
        rf"{TEST_OR_OUTPUT_FOLDER}|(^|/)(test_[^/]*|[^/]*_test|(conf)?tests?)\.py$"
    )
    has_template = False
    signs_of_a_wrong_command = {
        "UnicodeEncodeError": Obstacle("unreadable", _NO_HANGUL)
    }
    sign_of_ended_input = "EOFError"
    noted_rules = {RuleId.NO_ELSE, RuleId.NO_TERNARY}
    absent_rules = {
        RuleId.NO_EXIT,
        RuleId.LIBRARY_USE,
        RuleId.EXCEPTIONS,
        RuleId.SUPPLIED_PARTS,
    }
    receivers = {"self", "cls"}
    reads = names("input stdin.read stdin.readline stdin.readlines sys.stdin")
    vocabulary = Vocabulary(
        print="print",
        read="input()",
        draw="random.randint(0, 1)",
        exception="ValueError",
        prepare=Text(
            "OutputView, InputView, BridgeMaker, BridgeGame 클래스를 만들어주세요.",
            "Write the classes OutputView, InputView, BridgeMaker and BridgeGame.",
        ),
        start=Text(
            "파일 끝에서 두 뷰를 차례로 호출해주세요.",
            "At the end of the file, call the two views in that order.",
        ),
        make_bridge=Text(
            "파일 맨 위에 `import random`을 적고, 길이를 int()로 바꿔서 다리를"
            " 만들어주세요.",
            "Write `import random` at the top, and make the bridge from the length,"
            " converted with int().",
        ),
        catch=CATCH_IN_A_LOOP,
    )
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
        not_branching={"conditional_expression"},  # `no-ternary` reports this one.
        ternaries={"conditional_expression"},
        imports={"import_statement", "import_from_statement"},
        assignments={"assignment"},
        bodies={":"},
        parameter_lists={"parameters", "lambda_parameters"},
        not_parameters={"positional_separator", "keyword_separator"},
        name_givers={"pair": "key"},
        supertypes={"argument_list"},
    )

    def fit(self, root: Path) -> Fit:
        inner = filter(is_own_folder, visible_in(root) + visible_in(root / "src"))
        files = (
            file.relative_to(root)
            for folder in [root, *inner]
            for file in visible_in(folder)
        )
        scripts = list(filter(self.is_source, files))[:_FILES_AT_A_GLANCE]
        found = Scripts(root)
        if found.read_input(scripts) and found.show_the_exercise(scripts):
            return Fit.CERTAIN
        return Fit.POSSIBLE if scripts else Fit.NONE

    def entries(self, project: Project[Layout]) -> list[Path]:
        if project.named_file:
            return [project.named_file]
        scripts = Scripts(project.root)
        games = scripts.games_among(project.sources)
        return scripts.entries_among(games or project.sources)

    def shows_the_exercise(self, project: Project[Layout]) -> bool:
        return bool(Scripts(project.root).games_among(project.sources))

    def script_at(self, file: Path) -> Project[Language] | None:
        if file.suffix != ".py":
            return None
        root = next(top for top in file.parents if not (top / "__init__.py").exists())
        entry = file.relative_to(root)
        return Project(root, self, sorted(Scripts(root).reached_from(entry)), entry)

    def spellings(self, code: str) -> Iterator[str]:
        """Indent the lines inside brackets, which the grammar may otherwise refuse."""
        yield code
        lines, depth = code.split("\n"), 0
        with suppress(SyntaxError, tokenize.TokenError):
            for token in tokenize.generate_tokens(StringIO(code).readline):
                if token.type == tokenize.OP:
                    depth += (token.string in "([{") - (token.string in ")]}")
                elif token.type == tokenize.NL and depth:
                    next_line = token.end[0]
                    lines[next_line] = " " * 80 + lines[next_line]
            yield "\n".join(lines)

    def build(self, copy: ScratchCopy) -> Build:
        entry, *others = self.entries(copy.project)
        if others:
            files = [name.as_posix() for name in (entry, *others)]
            command = as_typed(["bridge-crossing", "check", files[0]])
            remedy = _WHICH_ENTRY.format(listed(files), command)
            raise Stopped(Obstacle("needs-command", remedy))
        for name in copy.sources:  # Python itself must judge each file's encoding.
            shutil.copyfile(copy.project.root / name, copy.folder / name)
        top, module = _top_folder_and_module(copy, entry)
        arguments = [str(copy.folder / entry)]
        first_folders = [str(STAND_INS / "python")]
        # An entry that needs its package, as `from . import views` does, is started as
        # a module. Any other is started just as `python game.py` starts it.
        own_import = rf"(?m)^\s*(from|import) +(\.|{re.escape(module[0])}\b)"
        imports_package = re.search(own_import, copy.text_of(entry))
        if len(module) > 1 and (imports_package or entry.stem == "__main__"):
            arguments = ["-c", _RUN_MODULE, ".".join(module)]
            first_folders.append(str(top))
        first_folders += filter(None, [os.environ.get("PYTHONPATH")])
        # An editor puts the project's top folder, or its src, on the import path too.
        last_folders = [
            top,
            *(copy.folder / name for name in ("", "src", entry.parent)),
        ]
        python = _interpreter(copy, entry)
        program = copy.program(
            [python, "-B", "-u", *arguments],
            PYTHONPATH=os.pathsep.join(first_folders),
            PYTHONHASHSEED="0",
            PYTHONIOENCODING="utf-8",
            BRIDGE_CROSSING_FOLDERS=os.pathsep.join(map(str, last_folders)),
        )
        return Build(
            program._replace(memory_limit=MemoryLimit(growth=256 * MIB)),
            loaded_files=Scripts(copy.project.root).reached_from(entry),
            syntax_check=[python, "-I", "-c", _COMPILE],
        )


def _top_folder_and_module(copy: ScratchCopy, entry: Path) -> tuple[Path, list[str]]:
    """Return `src` and ["game", "main"] for the package's `src/game/main.py`."""
    top, module = copy.folder / entry.parent, [entry.stem]
    while top != copy.folder and (
        (top / "__init__.py").exists() or module == ["__main__"]
    ):
        top, module = top.parent, [top.name, *module]
    package = copy.project.root.name
    if (top / "__init__.py").exists() and package.isidentifier():
        # The project's folder is itself a package, but its copy has another name.
        copy.write(f"../packages/{package}/__init__.py", f"__path__ = [{str(top)!a}]")
        return copy.scratch / "packages", [package, *module]
    return top, module


def _interpreter(copy: ScratchCopy, entry: Path) -> str:
    """Return the project's own Python, or else the one that the user would start."""
    in_environments = [
        str(environment / file)
        for folder in entry.parents
        for environment in filter(
            is_environment, sorted((copy.project.root / folder).iterdir())
        )
        for file in _IN_AN_ENVIRONMENT
    ]
    for name in [*in_environments, "python3", "python", sys.executable]:
        path = find_executable(name)
        # A Windows stub, or an environment from another machine, gives no answer.
        answer = copy.output_of([path, "-B", "-c", _ABOUT_ITSELF]) if path else ""
        if about := re.search(r"(?m)^3 (\d+) (.+)", answer):
            minor, python = int(about[1]), str(json.loads(about[2]))
            oldest = _OLDEST_OWN if name in in_environments else _OLDEST_ON_PATH
            if minor >= oldest:
                copy.tools.append(Tool(f"Python 3.{minor}", python))
                return python
    return sys.executable
