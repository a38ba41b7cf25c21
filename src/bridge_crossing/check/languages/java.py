"""Java, which is built by javac."""

import os
import re
from codecs import BOM_UTF8
from collections.abc import Iterator

from ...terminal.text import Text
from ..facts.parsing import Syntax
from ..project.scratch_copy import Errors, ScratchCopy
from ..results import SourceFault
from .jvm import JvmLanguage, template_in, vocabulary_with
from .jvm_build import JvmBuild
from .jvm_test_libraries import CLASSES
from .language import Build

_BYTE_ORDER_MARK = Text(
    "이 파일은 BOM으로 시작해서 javac가 거부합니다. BOM 없는 UTF-8로 저장해주세요.",
    "This file starts with a byte-order mark, which javac refuses. Save it as UTF-8"
    " without one.",
)


def _spellings(code: str) -> Iterator[str]:
    """Respell `import module` and a late `super()`, which Java's grammar lacks."""
    yield code
    code = re.sub(r"\bimport\s+module\b(?= )", "import", code).replace("\x1a", "")
    yield re.sub(r"(?<![.\w])(this|super)(?=\s*\()", "call", code)


class Java(JvmLanguage):
    name = "Java"
    suffixes = (".java",)
    template = template_in("src/main/java/bridge/{}.java")
    vocabulary = vocabulary_with(
        print="System.out.println",
        import_line="import camp.nextstep.edu.missionutils.Console;",
        main="Application.main",
        maker="new BridgeMaker(new BridgeRandomNumberGenerator())",
    )
    syntax = Syntax("java", _spellings, calls_variables=False)

    def build(self, copy: ScratchCopy) -> Build:
        jvm = JvmBuild(copy)
        class_path = os.pathsep.join([CLASSES, *jvm.test_libraries.jars])

        def javac(sources: list[str], as_declared: bool) -> Errors:
            release = ["--release", str(jvm.release)] if as_declared else []
            return jvm.javac(*release, "-cp", class_path, "-d", CLASSES, *sources)

        # The copy has lost each byte-order mark, so only the originals show them.
        marks = [
            SourceFault(name.as_posix(), 1, _BYTE_ORDER_MARK, is_fatal=True)
            for name in copy.sources
            if (copy.project.root / name).read_bytes().startswith(BOM_UTF8)
        ]
        # Newer syntax can give almost any error, and javac is quick.
        build = jvm.compiled(javac, "java", "bridge.Application", "error")
        return build._replace(runtime_faults=[*build.runtime_faults, *marks])
