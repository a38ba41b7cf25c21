"""JavaScript, run by Node."""

import json
import re
import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from tree_sitter import Node

from ...terminal.text import Text
from ..process.program import AS_PLAYED, find_executable
from ..project.files import text_in, visible_in
from ..project.scratch_copy import ScratchCopy
from ..results import Obstacle, Stopped, Tool
from . import (
    SHARED_PARTS,
    STAND_INS,
    Build,
    Fit,
    Grammar,
    Language,
    Part,
    Template,
    disguised,
    names,
    words,
)
from .javascript_runtime import built_ins_after, mend_imports, novelties

_LIBRARY = "node_modules/@woowacourse/mission-utils"
# An editor may complete an import to any of the real library's own files.
_LIBRARY_FILES = ("dist/mission-utils.js", "dist/mission-utils.cjs", "src/index.js")
_HEAP = "--max-old-space-size=256"  # Some start on a bridge of 99999999999 steps.
# This spares a tenth of each launch. A newer Node might refuse it.
_NO_REHASH, _LAST_NODE_TRIED = "--no-rehash-snapshot", 26
_TEMPLATES_NODE, _NODE_OF_VERSION_2 = 14, 18
_MODULE_SYNTAX = re.compile(r"(?m)^(im|ex)port ")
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
_DATA = words(
    "array object string template_string number null true false new_expression"
)
_PARTS = [Part("App", ("play",), stays=True), *SHARED_PARTS]


class JavaScript(Language):
    name = "JavaScript"
    folder = "src"
    suffixes = (".js", ".cjs", ".mjs")
    template = Template(
        [part._replace(is_a_file=True) for part in _PARTS],
        "src/{}.js",
        2,
        0,
    )
    noted_rules = {"no-else"}
    absent_rules = {"no-ternary"}
    exits = names("process.exit process.abort process.reallyExit")
    exit_holders = {"process"}
    streams = names("process.stdin")
    draws = names("Math.random")
    prints = names(
        "console.log console.info console.warn console.error console.debug stdout.write"
    )
    grammar = Grammar(
        "tree_sitter_javascript",
        functions=words(
            "function_declaration function_expression method_definition arrow_function"
            " generator_function generator_function_declaration"
        ),
        classes={"class_declaration", "class", "object"},  # A view is a plain object.
        controls=words(
            "if_statement for_statement for_in_statement while_statement do_statement"
            " switch_statement try_statement"
        ),
        branches={"else"},
        imports={"import_statement"},
        assignments={"variable_declarator"},
        bodies={"statement_block"},
        parameter_lists={"formal_parameters"},
        supertypes={"class_heritage"},
        properties={"pair", "shorthand_property_identifier"},
        mixins={"spread_element"},
    )

    def fit(self, root: Path) -> Fit:
        scripts = {
            path.name for path in visible_in(root / "src") if path.suffix == ".js"
        }
        if scripts & {f"{part.name}.js" for part in _PARTS}:
            return Fit.CERTAIN
        return Fit.POSSIBLE if scripts else Fit.NONE

    def instance_fields(self, declaration: Node) -> list[Node]:
        """Only a property that plainly holds data: any other may be a method."""
        members = (declaration.child_by_field_name("body") or declaration).children
        values = (member.child_by_field_name("value") for member in members)
        return [value for value in values if value and value.type in _DATA]

    def spellings(self, code: bytes) -> Iterator[bytes]:
        """Its grammar takes a variable called `using` for the keyword."""
        yield code
        yield re.sub(rb"\busing\b(?! +\w)", disguised("using").encode(), code)

    def has_public_tests(self, root: Path, sources: list[Path]) -> bool:
        """Version 2 has none for this exercise. Modules with Babel need other ones."""
        manifest = "".join(text_in(root / "package.json").split())
        codes = [text_in(root / name) for name in sources]
        has_babel = '"babel":' in manifest or any(root.glob("*babel*"))
        is_changed = has_babel and any(map(_MODULE_SYNTAX.search, codes))
        return _library_version(manifest, codes) == 1 and not is_changed

    def build(self, workshop: ScratchCopy) -> Build:
        node = find_executable("node") or "node"
        version = re.match(r"v(\d+)", workshop.ask([node, "--version"]))
        if not version or int(version[1]) < _TEMPLATES_NODE:
            raise Stopped(_NO_NODE)
        workshop.tools.append(Tool(f"Node {version[1]}", node))
        folder = workshop.copy / _LIBRARY
        shutil.copytree(STAND_INS / "node", folder, copy_function=shutil.copyfile)
        for name in _LIBRARY_FILES:
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text('module.exports = require("../index");')

        codes = list(map(workshop.text_of, workshop.sources))
        manifest = json.dumps(_manifest(workshop, codes), separators=(",", ":"))
        (workshop.copy / "package.json").write_text(manifest)
        library = _library_version(manifest, codes)
        engine = re.search(r'"engines":\{[^}]*"node":"[^\d"<]*(\d+)', manifest)
        usual = _TEMPLATES_NODE if library == 1 else _NODE_OF_VERSION_2
        declared = max(int(engine[1]), _TEMPLATES_NODE) if engine else usual
        loaded, lapses = mend_imports(workshop)
        # An editor may have added an import of Jest, or of another installed package.
        start = partial(workshop.program, NODE_PATH=str(workshop.root / "node_modules"))
        run = [node, _HEAP]
        if int(version[1]) <= _LAST_NODE_TRIED:
            run.append(_NO_REHASH)
        tests = start([*run, f"{_LIBRARY}/public-tests.js", *built_ins_after(declared)])
        has_tests = self.has_public_tests(workshop.root, workshop.sources)
        return Build(
            start([*run, "--require", f"./{_LIBRARY}/launcher.js", "src/App.js"]),
            tests if has_tests else tests.given(AS_PLAYED, "1"),
            ("maker", "game", "error") if has_tests else ("maker",),
            lapses=lapses,
            novelties=list(novelties(declared, library)),
            loaded=loaded,
        )


def _library_version(manifest: str, codes: list[str]) -> int:
    """The manifest has no spaces. If it names no version, the code shows one."""
    if named := re.search(r'"@woowacourse/mission-utils":"[~^=v]*(\d)', manifest):
        return int(named[1])
    if '"@woowacourse/mission-utils"' in manifest:  # Such as "latest".
        return 2
    is_new = ("readLineAsync" in code or _MODULE_SYNTAX.search(code) for code in codes)
    return 2 if any(is_new) else 1


def _manifest(workshop: ScratchCopy, codes: list[str]) -> dict[str, Any]:
    if not (workshop.copy / "package.json").exists():
        # An older Node would take every file for CommonJS.
        return {
            "type": "module" if any(map(_MODULE_SYNTAX.search, codes)) else "commonjs"
        }
    try:
        return dict(json.loads(workshop.text_of("package.json")))
    except (ValueError, TypeError) as error:
        remedy = _BAD_MANIFEST.format(getattr(error, "lineno", 1))
        raise Stopped(Obstacle("build-failed", remedy)) from error
