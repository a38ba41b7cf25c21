"""The steps of each lesson that differ between JavaScript's dialects."""

from collections.abc import Mapping

from ...terminal.text import Text
from ..vocabulary import Vocabulary
from .javascript_dialect import Dialect
from .javascript_library import LIBRARY
from .javascript_resolving import APP, path_from

# Each pair below has the form for CommonJS, and then the one for an ES module.
_LIBRARY_IMPORT = ('const {{ {} }} = require("{}");', 'import {{ {} }} from "{}";')
_FILE_IMPORT = ('const {} = require("{}");', 'import {} from "{}";')
_EXPORT = ("module.exports = {};", "export default {};")
# Node lets no ES module import a part of library 1 by its name.
_WHOLE_LIBRARY_IMPORT = 'import Utils from "{}"; const {{ {} }} = Utils;'

_GREETING = 'printStart() { Console.print("다리 건너기 게임을 시작합니다.\\n"); },'
_QUESTION = '"다리의 길이를 입력해주세요.\\n"'
_GENERATOR = "BridgeRandomNumberGenerator"
_GENERATE = "const generate = () => Random.pickNumberInRange(0, 1);"
_MAKE_BRIDGE = (
    "const bridge = BridgeMaker.makeBridge(Number(answer), numbers.generate);"
)
# The lessons give this part a shorter name, so that its lines fit on the screen.
_VARIABLES = {_GENERATOR: "numbers"}

_MAKE_FILE = Text("src/{}.js 파일을 만들어주세요: {}", "Make the file src/{}.js: {}")
_AT_THE_TOP = Text("{} 맨 위에 적어주세요: {}", "At the top of {}, write: {}")
_BOTH_VIEWS = Text("InputView.js와 OutputView.js", "InputView.js and OutputView.js")
_ADD_METHOD = Text("{}에 메서드를 추가해주세요: {}", "Add a method to {}: {}")
_WRITE_METHOD = Text(
    "InputView에 {} 메서드와 그 본문을 적어주세요: {}",
    "In InputView, write {} with this body: {}",
)
_START_WITH_AWAIT = Text(
    "App의 {} 앞에 async를 붙이고, 그 안에 적어주세요: {}",
    "In App's {}, which must be async, write: {}",
)
_START_WITH_A_CALLBACK = Text(
    "App의 {}에 적어주세요. 답이 필요한 일은 모두 중괄호 안에서 이어갑니다: {}",
    "In App's {}, write this. All that needs the answer goes between the braces: {}",
)
_AFTER_THE_LENGTH = Text(
    "길이를 answer에 받은 뒤에 적어주세요: {}",
    "Once the length is in answer, write: {}",
)
_LOOP = Text(
    "반복은 while로 합니다. 입력을 읽게 되는 호출마다 앞에 await를, 그 호출이 있는"
    " 함수 앞에는 async를 붙여주세요.",
    "Repeat with a while loop. Put await before every call that leads to a read, and"
    " async before the function that it is in.",
)
_NO_LOOP = Text(
    "반복은 while 없이, 콜백 끝에서 이동을 다시 묻는 것으로 합니다.",
    "To repeat, use no while: ask for the next move from inside the callback.",
)
_CLOSE = Text(
    "결과를 출력한 뒤에는 `Console.close();`를 호출해주세요.",
    "After the result, call `Console.close();`",
)
_CATCH_IN_A_LOOP = Text(
    "while 안의 try에서 await로 답을 읽고 검증한 뒤 return해주세요. catch에서는 예외의"
    " 메시지만 출력하면 같은 질문이 되풀이됩니다.",
    "In a while loop, have a try await the answer, validate it and return it. Have its"
    " catch print the message, so that the loop asks again.",
)
_CATCH_IN_THE_CALLBACK = Text(
    "readLine의 콜백 안에서 그 예외를 잡아 메시지를 출력하고, 같은 질문을 다시 한 뒤"
    " return해주세요.",
    "Catch it inside readLine's callback, print its message, ask the same question"
    " again, and return.",
)


def vocabulary_in(
    dialect: Dialect, awaits: bool, files: Mapping[str, str]
) -> Vocabulary:
    """Return the words of one dialect. `files` has each source's path by its stem."""
    code = _Code(dialect, files)
    closing = [_CLOSE] if dialect.library.is_first else []
    return Vocabulary(
        read="Console.readLineAsync" if awaits else "Console.readLine",
        draw="generateRandomNumber()",
        exception="Error",
        first_steps=_first_steps(code, dialect.start, awaits),
        before_the_bridge=[
            *code.new_file(
                _GENERATOR,
                code.library_import("Random"),
                _GENERATE,
                exported="{ generate }",
            ),
            *code.new_file(
                "BridgeMaker",
                "const BridgeMaker = { makeBridge(size, generateRandomNumber) {} };",
            ),
        ],
        make_bridge=[
            code.imports_in_app("BridgeMaker", _GENERATOR),
            _AFTER_THE_LENGTH.format(_pieces(_MAKE_BRIDGE)),
        ],
        before_the_move=code.new_file(
            "BridgeGame", "class BridgeGame { move() {} retry() {} }"
        ),
        after_the_crossing=[_LOOP] if awaits else [_NO_LOOP, *closing],
        catch=_CATCH_IN_A_LOOP if awaits else _CATCH_IN_THE_CALLBACK,
        awaits=awaits,
        library_import=code.library_import("Console"),
        file_import=_FILE_IMPORT[dialect.is_a_module],
        export=_EXPORT[dialect.is_a_module],
    )


class _Code:
    """Writes the imports and exports of one project."""

    def __init__(self, dialect: Dialect, files: Mapping[str, str]) -> None:
        self._dialect, self._files = dialect, files
        self._is_a_module = dialect.is_a_module

    def library_import(self, name: str) -> str:
        if (
            self._is_a_module
            and self._dialect.library.is_first
            and not self._dialect.has_babel
        ):
            return _WHOLE_LIBRARY_IMPORT.format(LIBRARY, name)
        return _LIBRARY_IMPORT[self._is_a_module].format(name, LIBRARY)

    def imports_in_app(self, *names: str) -> Text:
        lines = []
        for name in names:
            path = path_from(APP, self._files.get(name, f"src/{name}.js"))
            variable = _VARIABLES.get(name, name)
            lines.append(_FILE_IMPORT[self._is_a_module].format(variable, path))
        return _AT_THE_TOP.format("App.js", _pieces(*lines))

    def new_file(self, name: str, *lines: str, exported: str = "") -> list[Text]:
        """Return the step that makes a part's file, if the template had none."""
        export = _EXPORT[self._is_a_module].format(exported or name)
        step = _MAKE_FILE.format(name, _pieces(*lines, export))
        return [] if name in self._files else [step]


def _first_steps(code: _Code, start: str, awaits: bool) -> list[Text]:
    if awaits:
        head = "async readBridgeSize() {},"
        body = f"return await Console.readLineAsync({_QUESTION});"
        call = "const answer = await InputView.readBridgeSize();"
    else:
        head = "readBridgeSize(callback) {},"
        body = f"Console.readLine({_QUESTION}, callback);"
        call = "InputView.readBridgeSize((answer) => {});"
    in_app = _START_WITH_AWAIT if awaits else _START_WITH_A_CALLBACK
    return [
        *code.new_file("InputView", "const InputView = {};"),
        *code.new_file(
            "OutputView", "const OutputView = { printMap() {}, printResult() {} };"
        ),
        _AT_THE_TOP.format(_BOTH_VIEWS, _pieces(code.library_import("Console"))),
        _ADD_METHOD.format("OutputView", _pieces(_GREETING)),
        _WRITE_METHOD.format(_pieces(head), _pieces(body)),
        code.imports_in_app("InputView", "OutputView"),
        in_app.format(start, _pieces("OutputView.printStart();", call)),
    ]


def _pieces(*lines: str) -> str:
    return " ".join(f"`{line}`" for line in lines)
