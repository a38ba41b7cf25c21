"""JavaScript, run by Node."""

import json
import re
import shutil
from collections.abc import Iterator

from ...terminal.text import Text
from ..process.program import Program, find_executable
from ..results import Obstacle, Stopped
from ..workshop import Workshop
from . import (
    SHARED_PARTS,
    STAND_INS,
    Grammar,
    Language,
    Part,
    Template,
    disguised,
    names,
    words,
)

_LIBRARY = "node_modules/@woowacourse/mission-utils"
_HEAP = "--max-old-space-size=256"  # Some start on a bridge of 99999999999 steps.
_NO_NODE = Obstacle(
    "missing-tool",
    Text(
        "node 명령을 찾지 못했습니다. Node.js 14 이상을 설치하고"
        " 터미널을 새로 열어주세요.",
        "There is no node command. Install Node.js 14 or later,"
        " and open a new terminal.",
    ),
)


_PARTS = [Part("App", ("play",), stays=True), *SHARED_PARTS]


class JavaScript(Language):
    name = "JavaScript"
    folder = "src"
    suffixes = (".js", ".cjs", ".mjs")
    signs = (["src/*.js"], ["src/App.js"])
    template = Template(
        [part._replace(is_a_file=True) for part in _PARTS], "src/{}.js", 2, "npx jest"
    )
    noted_rules = {"no-else"}
    absent_rules = {"no-ternary"}
    exits = names("process.exit")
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

    def spellings(self, code: bytes) -> Iterator[bytes]:
        """Its grammar takes a variable called `using` for the keyword."""
        yield code
        yield re.sub(rb"\busing\b(?! +\w)", disguised("using").encode(), code)

    def build(self, workshop: Workshop) -> Program:
        if not (node := find_executable("node")):
            raise Stopped(_NO_NODE)
        library = workshop.copy / _LIBRARY
        shutil.copytree(STAND_INS / "node", library, copy_function=shutil.copyfile)
        manifest = workshop.copy / "package.json"
        if not manifest.exists():  # An older Node would take every file for CommonJS.
            codes = ((workshop.copy / one).read_bytes() for one in workshop.sources)
            is_module = any(re.search(rb"(?m)^(im|ex)port ", code) for code in codes)
            kind = "module" if is_module else "commonjs"
            manifest.write_text(json.dumps({"type": kind}))
        command = [node, _HEAP, "--require", f"./{_LIBRARY}/launcher.js", "src/App.js"]
        # An editor may have added an import of Jest, or of another installed package.
        return workshop.program(command, NODE_PATH=str(workshop.root / "node_modules"))
