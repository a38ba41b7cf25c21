"""JavaScript, which is run by Node."""

import json
import re
import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from ...terminal.text import Text
from ..facts.parsing import Syntax, disguised
from ..facts.records import FileFacts, Import, Use, names
from ..facts.store import FactStore
from ..ids import RuleId
from ..process.program import find_executable
from ..process.protocol import AS_PLAYED, LIBRARY_VERSION
from ..project.files import visible_in
from ..project.layout import TEST_OR_OUTPUT_FOLDER, Fit, Layout, Project
from ..project.scratch_copy import ScratchCopy
from ..results import Obstacle, Stopped, Tool
from ..text_files import text_in
from .javascript_imports import LIBRARY, follow_imports, other_packages
from .javascript_runtime import built_ins_after, library_features, node_features
from .language import STAND_INS, Build, Language
from .template import SHARED_PARTS, Part, Template
from .vocabulary import Vocabulary

_LIBRARY = f"node_modules/{LIBRARY}"
_HEAP = "--max-old-space-size=256"  # Some start on a bridge of 99999999999 steps.
_TEMPLATES_NODE, _NODE_OF_LIBRARY_2 = 14, 18
_DECLARED_NODE = re.compile(r'"engines":\{[^}]*"node":"[^\d"<]*(\d+)')
_NO_NODE = Obstacle(
    "missing-tool",
    Text(
        "PATH에서 쓸 수 있는 Node.js 14 이상을 찾지 못했습니다. 설치한 뒤 터미널을 새로"
        " 열어주세요.",
        "No working Node.js 14 or later is on PATH. Install one, and open a new"
        " terminal.",
    ),
)
_BAD_MANIFEST = Text(
    "package.json:{}: 올바른 JSON이 아닙니다. 이 줄과 윗줄에 쉼표가 남거나 빠지지"
    " 않았는지, 주석이 없는지 확인해주세요.",
    "package.json:{} is not valid JSON. Look there, and a line above, for a comma too"
    " many or too few, or a comment.",
)
_NOT_INSTALLED = Text(
    "과제 라이브러리가 설치되어 있지 않습니다. npm install을 실행하거나, 프로젝트"
    " 폴더에서 bridge-crossing check만 입력해주세요.",
    "The exercise's library is not installed. Run npm install, or a plain"
    " bridge-crossing check in the project's folder.",
)
_PARTS = [Part("App", ("play",), must_stay=True), *SHARED_PARTS]


def _spellings(code: str) -> Iterator[str]:
    """Respell a variable called `using`, which the grammar takes for a keyword."""
    yield code
    yield re.sub(r"\busing\b(?! +\w)", disguised("using"), code)


class JavaScript(Language):
    name = "JavaScript"
    folder = "src"
    build_files = ("package.json",)
    suffixes = (".js", ".cjs", ".mjs")
    not_source = re.compile(rf"{TEST_OR_OUTPUT_FOLDER}|\.(test|spec)\..?js$")
    signs_of_a_wrong_command = {
        f"Cannot find (module|package) '{LIBRARY}'": Obstacle(
            "ended-early", _NOT_INSTALLED
        )
    }
    template = Template(
        [part._replace(may_be_a_file=True) for part in _PARTS],
        "src/{}.js",
        maker_parameters=2,
        maker_fields=0,
    )
    noted_rules = {RuleId.NO_ELSE}
    absent_rules = {RuleId.NO_TERNARY}
    exits = names("process.exit process.abort process.reallyExit")
    streams = names("process.stdin")
    draws = names("Math.random")
    prints = names(
        "console.log console.info console.warn console.error console.debug stdout.write"
    )
    vocabulary = Vocabulary(
        print="Console.print",
        read="readBridgeSize(callback) { Console.readLine(question, callback); }",
        draw="generateRandomNumber()",
        exception="Error",
        prepare=Text(
            "InputView.js와 OutputView.js 맨 위에 적어주세요: `{}`",
            "At the top of InputView.js and OutputView.js, write: `{}`",
        ).format(f'const {{ Console }} = require("{LIBRARY}");'),
        start=Text(
            'App.js에서 `require("./InputView")`처럼 두 뷰를 불러와 play에서'
            " 호출해주세요. 답이 필요한 일은 모두 콜백에서 이어갑니다:"
            " `InputView.readBridgeSize((answer) => { ... });`",
            'In App.js, load the views, as in `require("./InputView")`, and call them'
            " in play. All that needs an answer goes on inside the callback:"
            " `InputView.readBridgeSize((answer) => { ... });`",
        ),
        make_bridge=Text(
            "App.js에서 BridgeMaker와 BridgeRandomNumberGenerator를 불러와"
            " 호출해주세요: `{}`",
            "In App.js, load BridgeMaker and BridgeRandomNumberGenerator, and call:"
            " `{}`",
        ).format("makeBridge(Number(answer), BridgeRandomNumberGenerator.generate)"),
        catch=Text(
            "readLine의 콜백 안에서 그 예외를 잡아 메시지를 출력하고, 같은 질문을 다시"
            " 한 뒤 return해주세요.",
            "Catch it inside readLine's callback, print its message, ask the same"
            " question again, and return.",
        ),
        finish=Text(
            "반복은 while 없이, 콜백 끝에서 이동을 다시 묻는 것으로 합니다. 라이브러리"
            " 1에서는 결과를 출력한 뒤 Console.close()를 호출해주세요.",
            "To repeat, use no while: ask for the next move from inside the callback."
            " With library 1, call Console.close() after the result.",
        ),
    )
    syntax = Syntax("javascript", _spellings)

    def fit(self, root: Path, store: FactStore) -> Fit:
        scripts = {
            path.stem for path in visible_in(root / "src") if path.suffix == ".js"
        }
        if any(part.name in scripts for part in _PARTS):
            return Fit.CERTAIN
        return Fit.POSSIBLE if scripts else Fit.NONE

    def has_public_tests(self, project: Project[Layout]) -> bool:
        """Whether the project has version 1 of the library, and no Babel modules."""
        manifest, code = _manifest_of(project), project.facts
        has_babel = '"babel":' in manifest or any(project.root.glob("*babel*"))
        is_translated = has_babel and _has_module_syntax(code)
        return _library_version(manifest, code) == 1 and not is_translated

    def build(self, copy: ScratchCopy) -> Build:
        node = _node_command(copy)
        shutil.copytree(
            STAND_INS / "node", copy.folder / _LIBRARY, copy_function=shutil.copyfile
        )
        manifest, code = _manifest_of(copy.project), copy.project.facts
        _write_manifest(copy, code)

        library = _library_version(manifest, code)
        declared = _TEMPLATES_NODE if library == 1 else _NODE_OF_LIBRARY_2
        if engine := _DECLARED_NODE.search(manifest):
            declared = max(int(engine[1]), _TEMPLATES_NODE)
        loaded_files, wrong_imports = follow_imports(copy, library)
        imports = other_packages(map(copy.project.facts_of, loaded_files))
        packages, syntax_check = {one.module for one in imports}, [*node, "--check"]
        if packages and _has_module_syntax(code):  # `import` ignores NODE_PATH.
            node += ["--no-warnings", "--loader", f"./{_LIBRARY}/packages.mjs"]
        # An editor may have added an import of Jest, or of another installed package.
        program = partial(
            copy.program, NODE_PATH=str(copy.project.root / "node_modules")
        )
        tests = program(
            [*node, f"{_LIBRARY}/public-tests.js", *built_ins_after(declared)]
        )
        test_order = ["maker", "game", "error"]
        if not self.has_public_tests(copy.project):  # `bridge-numbers` needs the maker.
            tests, test_order = tests.given(AS_PLAYED, "1"), ["maker"]
        game = program([*node, "--require", f"./{_LIBRARY}/launcher.js", "src/App.js"])
        return Build(
            game.given(LIBRARY_VERSION, str(library)),
            tests,
            test_order,
            runtime_faults=wrong_imports,
            newer_features=[*node_features(declared), *library_features(library)],
            loaded_files=loaded_files,
            syntax_check=syntax_check,
            may_touch_files=bool(packages - {"readline", "util", "console", "process"}),
        )


def _node_command(copy: ScratchCopy) -> list[str]:
    """Return Node with its options, or raise Stopped if it is missing or too old."""
    if not (node := find_executable("node")):
        raise Stopped(_NO_NODE)
    found = re.match(r"v(\d+)", copy.output_of([node, "--version"]))
    version = int(found[1]) if found else 0
    if version < _TEMPLATES_NODE:
        raise Stopped(_NO_NODE)
    copy.tools.append(Tool(f"Node {version}", node))
    return [node, _HEAP]


def _manifest_of(project: Project[Layout]) -> str:
    """Return the text of package.json, without its spaces."""
    return "".join(text_in(project.root / "package.json").split())


def _has_module_syntax(files: list[FileFacts]) -> bool:
    return any(
        file.has_keyword("export") or any(not one.is_a_call for one in file.of(Import))
        for file in files
    )


def _library_version(manifest: str, code: list[FileFacts]) -> int:
    """Take the version that package.json names, or else the one that the code needs."""
    if named := re.search(r'"@woowacourse/mission-utils":"[~^=v]*(\d)', manifest):
        return int(named[1])
    is_latest = '"@woowacourse/mission-utils"' in manifest
    awaits = any(use.word == "readLineAsync" for file in code for use in file.of(Use))
    return 2 if is_latest or awaits or _has_module_syntax(code) else 1


def _write_manifest(copy: ScratchCopy, code: list[FileFacts]) -> None:
    """Give the copy a package.json that Node can read, or raise Stopped."""
    # With no package.json, an older Node would take every file for CommonJS.
    manifest = {"type": "module" if _has_module_syntax(code) else "commonjs"}
    if (copy.folder / "package.json").exists():
        try:
            manifest = dict(json.loads(copy.text_of("package.json")))
        except (ValueError, TypeError) as error:
            remedy = _BAD_MANIFEST.format(getattr(error, "lineno", 1))
            raise Stopped(Obstacle("build-failed", remedy, is_fatal=True)) from error
    copy.write("package.json", json.dumps(manifest))
