"""What Java and Kotlin have in common: their folders, names and template."""

import os
import re
from pathlib import Path

from ...terminal.text import Text
from ..project.layout import Fit
from .grammar import names
from .language import Language
from .template import SHARED_PARTS, Part, Template
from .vocabulary import CATCH_IN_A_LOOP, Vocabulary


class JvmLanguage(Language):
    folder = "src/main"
    not_source = re.compile("$^")  # Gradle compiles every file, whatever it is called.
    exits = names("System.exit")
    exit_holders = {"getRuntime"}
    exception = "IllegalArgumentException"
    streams = names("System.in System.console")
    draws = names("Math.random")
    random_types = {"Random", "SecureRandom", "ThreadLocalRandom", "SplittableRandom"}

    def fit(self, root: Path) -> Fit:
        return Fit.CERTAIN if os.path.isdir(root / self.folder) else Fit.NONE


_PREPARE = Text(
    "InputView의 package 줄 아래에 적어주세요: `{}`",
    "Below InputView's package line, write: `{}`",
)
_START = Text(
    "{}에서 두 뷰를 만들어 차례로 호출해주세요.",
    "In {}, make the two views, and call them in that order.",
)
_MAKE_BRIDGE = Text(
    "main에서 `{}`을 만들고, 길이를 정수로 바꿔 그 makeBridge에 넘겨주세요.",
    "In main, make a `{}`, and give its makeBridge the length, as an integer.",
)


def vocabulary_with(print: str, import_line: str, main: str, maker: str) -> Vocabulary:
    return Vocabulary(
        print,
        read="Console.readLine()",
        draw="bridgeNumberGenerator.generate()",
        exception="IllegalArgumentException",
        prepare=_PREPARE.format(import_line),
        start=_START.format(main),
        make_bridge=_MAKE_BRIDGE.format(maker),
        catch=CATCH_IN_A_LOOP,
    )


def template_in(path: str) -> Template:
    parts = [
        Part("Application", ("main",), must_stay=True, may_be_a_file=True),
        Part("BridgeNumberGenerator", ("generate",), must_stay=True),
        *SHARED_PARTS,
    ]
    return Template(parts, path, maker_parameters=1, maker_fields=1)
