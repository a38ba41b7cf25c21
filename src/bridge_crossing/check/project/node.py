"""A JavaScript project made ready for Node."""

import json
import re
import shutil

from ...terminal.text import Text
from ..process.lookup import find_executable
from ..process.program import Program
from ..results import Obstacle, Stopped
from .workshop import STAND_INS, Workshop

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


def prepare_javascript(workshop: Workshop) -> Program:
    if not (node := find_executable("node")):
        raise Stopped(_NO_NODE)
    library = workshop.copy / _LIBRARY
    shutil.copytree(STAND_INS / "node", library, copy_function=shutil.copyfile)
    _declare_module_type(workshop)
    # An editor may have added an import of Jest, or of another installed package.
    installed = str(workshop.project.root / "node_modules")
    command = [node, _HEAP, "--require", f"./{_LIBRARY}/launcher.js", "src/App.js"]
    return workshop.program(command, NODE_PATH=installed)


def _declare_module_type(workshop: Workshop) -> None:
    """Without a package.json, an older Node takes every .js file for CommonJS."""
    manifest = workshop.copy / "package.json"
    if not manifest.exists():
        code = b"\n".join(
            (workshop.copy / one).read_bytes() for one in workshop.sources
        )
        manifest.write_text(json.dumps({"type": _module_type(code)}))


def _module_type(code: bytes) -> str:
    if re.search(rb"(?m)^(import|export) ", code):
        return "module"
    return "commonjs"
