"""What Java and Kotlin have in common: their folders, names and template."""

import os
from pathlib import Path

from ...terminal.text import Text
from ..facts.records import names
from ..facts.store import FactStore
from ..project.layout import Fit
from ..results import Obstacle
from ..vocabulary import CATCH_IN_A_LOOP, Vocabulary, steps_of_the_views
from .language import Language
from .template import SHARED_PARTS, Part, Template

_NO_JAR = Text(
    "라이브러리 jar가 클래스 경로에 없습니다. -cp에 추가하거나, 프로젝트 폴더에서"
    " bridge-crossing check만 입력해주세요(jar 불필요).",
    "A library's jar is not on the class path. Add it to -cp, or run a plain"
    " bridge-crossing check in the project's folder, which needs no jar.",
)
_MISSING_CLASS = "(NoClassDefFoundError|ClassNotFoundException): (camp.nextstep|kotlin)"
_NO_VM = Text(
    "Java 자체가 시작되지 않았습니다. 코드의 잘못이 아니니, Java의 메시지를 보고"
    " 메모리나 Java 설정을 확인해주세요.",
    "Java itself did not start, which is no fault of the code. Read its message, and"
    " check the memory and Java's settings.",
)


class JvmLanguage(Language):
    folder = "src/main"
    build_files = ("build.gradle", "build.gradle.kts", "pom.xml")
    signs_of_a_wrong_command = {_MISSING_CLASS: Obstacle("missing-library", _NO_JAR)}
    signs_of_a_broken_runtime = {
        "initialization of VM": Obstacle("tool-failed", _NO_VM)
    }
    sign_of_ended_input = "No line found"
    exits = names("System.exit")
    exit_holders = {"getRuntime"}
    exception = "IllegalArgumentException"
    streams = names("System.in System.console")
    draws = names("Math.random")
    random_types = {"Random", "SecureRandom", "ThreadLocalRandom", "SplittableRandom"}

    def fit(self, root: Path, store: FactStore) -> Fit:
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
        read="Console.readLine",
        draw="bridgeNumberGenerator.generate()",
        exception="IllegalArgumentException",
        first_steps=[
            _PREPARE.format(import_line),
            *steps_of_the_views(print, "Console.readLine"),
            _START.format(main),
        ],
        make_bridge=[_MAKE_BRIDGE.format(maker)],
        catch=CATCH_IN_A_LOOP,
    )


def template_in(path: str) -> Template:
    parts = [
        Part("Application", ("main",), must_stay=True, may_be_a_file=True),
        Part("BridgeNumberGenerator", ("generate",), must_stay=True),
        *SHARED_PARTS,
    ]
    return Template(parts, path, maker_parameters=1, maker_fields=1, package="bridge")
