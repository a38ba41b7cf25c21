"""JavaScript, which is run by Node."""

import json
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from ....terminal.text import Text
from ...facts.parsing import Syntax, disguised
from ...facts.records import Import, names
from ...facts.store import FactStore
from ...process.program import find_executable
from ...process.protocol import AS_PLAYED
from ...project.files import visible_in
from ...project.scratch_copy import ScratchCopy
from ...results.ids import RuleId
from ...results.records import Obstacle, Stopped, Tool
from ..build import Build
from ..project import TEST_OR_OUTPUT_FOLDER, Fit, Project
from ..template import SHARED_PARTS, Part, Template
from ..vocabulary import Vocabulary
from .dialect import OLDEST_NODE, Dialect, dialect_of
from .imports import other_packages
from .library import LIBRARY, install_stand_in
from .loading import REMEDIES, SLIPS, load
from .resolving import APP
from .runtime import built_ins_after, library_features, node_features
from .vocabulary import vocabulary_in

_LIBRARY = f"node_modules/{LIBRARY}"
# Some programs start on a bridge of 99999999999 steps. Node's own limit on its heap
# would slow each start, since any such option voids its cache of compiled code.
_MOST_MEMORY = 384 * 1024 * 1024
_WITHOUT_FILES = {"readline", "util", "console", "process"}
_NO_NODE = Obstacle(
    "missing-tool",
    Text(
        "PATH에서 쓸 수 있는 Node.js 14 이상을 찾지 못했습니다. 설치한 뒤 터미널을 새로"
        " 열어주세요.",
        "No working Node.js 14 or later is on PATH. Install one, and open a new"
        " terminal.",
    ),
)
_NOT_INSTALLED = Text(
    "과제 라이브러리가 설치되어 있지 않습니다. npm install을 실행하거나, 프로젝트"
    " 폴더에서 bridge-crossing check만 입력해주세요.",
    "The exercise's library is not installed. Run npm install, or a plain"
    " bridge-crossing check in the project's folder.",
)


_PARTS = [
    part._replace(may_be_a_file=True)
    for part in [Part("App", must_stay=True), *SHARED_PARTS]
]


def _spellings(code: str) -> Iterator[str]:
    """Respell a variable called `using`, which the grammar takes for a keyword."""
    yield code
    yield re.sub(r"\busing\b(?! +\w)", disguised("using"), code)


class JavaScriptProject(Project):
    language = "JavaScript"
    folder = "src"
    build_files = ("package.json",)
    suffixes = (".js", ".cjs", ".mjs")
    not_source = rf"{TEST_OR_OUTPUT_FOLDER}|\.(test|spec)\..?js$"
    signs_of_a_wrong_command = {
        f"Cannot find (module|package) '{LIBRARY}'": Obstacle(
            "ended-early", _NOT_INSTALLED
        )
    }

    template = Template(_PARTS, "src/{}.js", maker_parameters=2, maker_fields=0)
    noted_rules = {RuleId.NO_ELSE}
    absent_rules = {RuleId.NO_TERNARY}
    exits = names("process.exit process.abort process.reallyExit")
    streams = names("process.stdin")
    draws = names("Math.random")
    prints = names(
        "console.log console.info console.warn console.error console.debug stdout.write"
    )
    remedies_for_loading = REMEDIES
    slips_on_the_line_above = SLIPS
    syntax = Syntax("javascript", _spellings)

    @classmethod
    def fit(cls, root: Path, store: FactStore) -> Fit:
        scripts = {
            path.stem for path in visible_in(root / "src") if path.suffix == ".js"
        }
        if any(part.name in scripts for part in _PARTS):
            return Fit.CERTAIN
        return Fit.POSSIBLE if scripts else Fit.NONE

    @cached_property
    def dialect(self) -> Dialect:
        return dialect_of(self)

    @property
    def parts(self) -> list[Part]:
        app, *others = _PARTS
        return [app._replace(methods=(self.dialect.start,)), *others]

    def vocabulary_for(self, awaits: bool | None = None) -> Vocabulary:
        if awaits is None:
            awaits = not self.dialect.library.is_first
        return vocabulary_in(
            self.dialect, awaits, {file.stem: file for file in self.facts}
        )

    @property
    def has_public_tests(self) -> bool:
        return self.dialect.has_public_tests

    def build(self, copy: ScratchCopy) -> Build:
        node, dialect = _node_command(copy), self.dialect
        loaded, faults = load(self, dialect, copy)
        lacking = library_features(dialect)
        # The game is played past a fault that `required-runtime` names at its line.
        filled_in = {
            name for name, feature in lacking.items() if feature.found_among(loaded)
        }
        if dialect.has_babel and dialect.library.is_first:  # Babel finds any export.
            filled_in |= {"Console", "Random"}
        install_stand_in(copy.folder / _LIBRARY, dialect.library, filled_in)
        if dialect.library.is_first and not dialect.is_a_module:
            # A map of exports makes each game load Node's resolver of ES modules.
            copy.write(f"{_LIBRARY}/package.json", json.dumps({"name": LIBRARY}))
        packages, syntax_check = other_packages(loaded), [*node, "--check"]
        if packages and dialect.is_a_module:  # `import` ignores NODE_PATH.
            node += ["--no-warnings", "--loader", f"./{_LIBRARY}/packages.mjs"]
        self._describe_to_the_launcher(copy, packages)
        # An editor may have added an import of Jest, or of another installed package.
        installed = str(self.root / "node_modules")
        game, tests = (
            copy.program([*node, *arguments], _MOST_MEMORY, NODE_PATH=installed)
            for arguments in (
                ["--require", f"./{_LIBRARY}/launcher.js", APP],
                [f"{_LIBRARY}/public-tests.js", *built_ins_after(dialect.node)],
            )
        )
        test_order = ["maker", "game", "error"]
        if not dialect.has_public_tests:  # `bridge-numbers` still needs the maker.
            tests, test_order = tests.given(AS_PLAYED, "1"), ["maker"]
        return Build(
            game,
            tests,
            test_order,
            runtime_faults=faults,
            newer_features=[*node_features(dialect.node), *lacking.values()],
            loaded_files=[Path(file.name) for file in loaded],
            syntax_check=syntax_check,
            may_touch_files=any(
                package.module not in _WITHOUT_FILES for package in packages
            ),
        )

    def _describe_to_the_launcher(
        self, copy: ScratchCopy, packages: list[Import]
    ) -> None:
        """Write what the launcher needs to start the game, and to place an error."""
        dialect = self.dialect
        apps = self.facts_of(APP).classes_named("App")
        about = {
            "library": dialect.library.version[0],
            "isModule": dialect.is_a_module,
            "start": dialect.start,
            "app": str(apps[0].source_line) if apps else "",
            "export": self.vocabulary_for().export.format("App"),
            "packages": {
                package.module: str(package.source_line) for package in packages
            },
            "declared": list(dialect.manifest.packages.keys() - {LIBRARY}),
        }
        copy.write(f"{_LIBRARY}/project.json", json.dumps(about))


def _node_command(copy: ScratchCopy) -> list[str]:
    """Return Node with its options, or raise Stopped if it is missing or too old."""
    if not (node := find_executable("node")):
        raise Stopped(_NO_NODE)
    found = re.match(r"v(\d+)", copy.output_of([node, "--version"]))
    version = int(found[1]) if found else 0
    if version < OLDEST_NODE:
        raise Stopped(_NO_NODE)
    copy.tools.append(Tool(f"Node {version}", node))
    return [node]
