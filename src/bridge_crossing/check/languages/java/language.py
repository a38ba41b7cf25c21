"""Java, which is built by javac."""

import os
import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from pathlib import Path

from ....terminal.text import Text
from ...facts.parsing import Syntax
from ...project.scratch_copy import Errors, ScratchCopy
from ...results.records import SourceFault
from ..build import Build
from ..jvm.build import JvmBuild
from ..jvm.language import JvmProject, template_in, vocabulary_with
from ..jvm.test_libraries import CLASSES

_CALLS = Path(__file__).with_name("stand_in") / "PublicTestCalls.java"
_BYTE_ORDER_MARK = Text(
    "이 파일은 BOM으로 시작해서 javac가 거부합니다. BOM 없는 UTF-8로 저장해주세요.",
    "This file starts with a byte-order mark, which javac refuses. Save it as UTF-8"
    " without one.",
)
_DECLARATIONS = {
    "InputView": "public class InputView {}",
    "OutputView": "public class OutputView {\n"
    "public void printMap() {} public void printResult() {} }",
    "BridgeGame": "public class BridgeGame {\n"
    "public void move() {} public void retry() {} }",
    "BridgeNumberGenerator": "public interface BridgeNumberGenerator {\n"
    "int generate(); }",
    "BridgeRandomNumberGenerator": "import camp.nextstep.edu.missionutils.Randoms;\n"
    "public class BridgeRandomNumberGenerator\nimplements BridgeNumberGenerator {\n"
    "public int generate() { return Randoms.pickNumberInRange(0, 1); } }",
    "BridgeMaker": "import java.util.List;\npublic class BridgeMaker {\n"
    "private final BridgeNumberGenerator bridgeNumberGenerator;\n"
    "public BridgeMaker(BridgeNumberGenerator given) {\n"
    "bridgeNumberGenerator = given; }\n"
    "public List<String> makeBridge(int size) { return null; } }",
}


def _spellings(code: str) -> Iterator[str]:
    """Respell `import module` and a late `super()`, which Java's grammar lacks."""
    yield code
    code = re.sub(r"\bimport\s+module\b(?= )", "import", code).replace("\x1a", "")
    yield re.sub(r"(?<![.\w])(this|super)(?=\s*\()", "call", code)


class JavaProject(JvmProject):
    language = "Java"
    suffixes = (".java",)
    template = template_in("src/main/java/bridge/{}.java")
    vocabulary = vocabulary_with(
        template, _DECLARATIONS, "System.out.println", "new ", ";"
    )
    syntax = Syntax("java", _spellings, calls_variables=False)

    def build(self, copy: ScratchCopy) -> Build:
        jvm = JvmBuild(self, copy)
        class_path = os.pathsep.join([CLASSES, *jvm.test_libraries.jars])

        def javac(sources: list[str], as_declared: bool) -> Errors:
            release = ["--release", str(jvm.release)] if as_declared else []
            return jvm.javac(*release, "-cp", class_path, "-d", CLASSES, *sources)

        # The copy has lost each byte-order mark, so only the originals show them.
        marks = [
            SourceFault(name.as_posix(), 1, _BYTE_ORDER_MARK, is_fatal=True)
            for name in self.sources
            if (self.root / name).read_bytes().startswith(BOM_UTF8)
        ]
        # Newer syntax can give almost any error, and javac is quick.
        build = jvm.compiled(javac, _CALLS, "bridge.Application", "error")
        return build._replace(runtime_faults=[*build.runtime_faults, *marks])
