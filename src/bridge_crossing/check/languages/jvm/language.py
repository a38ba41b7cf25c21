"""What Java and Kotlin have in common: their folders, names and template."""

import os
from pathlib import Path

from ....terminal.text import Text
from ...facts.records import names
from ...facts.store import FactStore
from ...results.records import Obstacle
from ..project import Fit, Project
from ..template import SHARED_PARTS, Part, Template
from ..vocabulary import ASK_LENGTH, GREET, MAKE_FILE, Vocabulary, pieces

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


class JvmProject(Project):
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

    @classmethod
    def fit(cls, root: Path, store: FactStore) -> Fit:
        return Fit.CERTAIN if os.path.isdir(root / cls.folder) else Fit.NONE

    @property
    def entries(self) -> list[Path]:
        """The Application that is there, though it may be in another folder."""
        (usual,) = super().entries
        found = [name for name in self.sources if name.name == usual.name]
        return [usual] if usual in found else found[:1] or [usual]


_IMPORT_LIBRARY = Text(
    "`{}` 줄을 다음 파일의 package 줄 아래에 적어주세요:",
    "Write `{}` below the package line of:",
)
_CALL_VIEWS = Text(
    "main에서 다음 뷰를 만들고, 새로 적은 메서드를 차례로 호출해주세요:",
    "In main, make each of these views, and call its new method:",
)
_MAKE_BRIDGE = Text(
    "길이를 읽은 뒤에 `{}`을 만들고, 길이를 정수로 바꿔 그 makeBridge에 넘겨주세요.",
    "Once the length is read, make a `{}`, and give its makeBridge the length, as an"
    " integer.",
)


def vocabulary_with(
    template: Template, declarations: dict[str, str], print: str, new: str, end: str
) -> Vocabulary:
    """Return a language's words. `new` makes an object, and `end` ends a statement."""
    return Vocabulary(
        main="main",
        read="Console.readLine",
        draw="bridgeNumberGenerator.generate()",
        exception="IllegalArgumentException",
        declarations={
            name: MAKE_FILE.format(
                template.path.format(name),
                pieces(f"package bridge{end}", *code.splitlines()),
            )
            for name, code in declarations.items()
        },
        import_library=_IMPORT_LIBRARY.format(
            f"import camp.nextstep.edu.missionutils.Console{end}"
        ),
        library_users=("InputView",),
        greet=GREET.format(print),
        ask_length=ASK_LENGTH.format("Console.readLine()"),
        call_views=_CALL_VIEWS,
        make_bridge=_MAKE_BRIDGE.format(
            f"{new}BridgeMaker({new}BridgeRandomNumberGenerator())"
        ),
    )


def template_in(path: str) -> Template:
    parts = [
        Part("Application", ("main",), must_stay=True, may_be_a_file=True),
        Part("BridgeNumberGenerator", ("generate",), must_stay=True),
        *SHARED_PARTS,
    ]
    return Template(parts, path, maker_parameters=1, maker_fields=1, package="bridge")
