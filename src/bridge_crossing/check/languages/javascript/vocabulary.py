"""The words of advice in each of JavaScript's dialects."""

from collections.abc import Mapping

from ....terminal.text import Text
from ...facts.records import FileFacts, Import, Variable
from ..vocabulary import MAKE_FILE, Vocabulary, pieces
from .dialect import Dialect
from .library import LIBRARY
from .resolving import APP, path_from

# Each kind of module has its own way to import, and to export.
_IN_COMMON_JS = 'const {} = require("{}");', "module.exports = {};"
_IN_A_MODULE = 'import {} from "{}";', "export default {};"
# Node lets no ES module import a part of library 1 by its name.
_WHOLE_LIBRARY_IMPORT = 'import Utils from "{}"; const {{ {} }} = Utils;'

_GREETING = 'printStart() {{ {}.print("다리 건너기 게임을 시작합니다.\\n"); }},'
_QUESTION = '"다리의 길이를 입력해주세요.\\n"'
_GENERATOR = "BridgeRandomNumberGenerator"
_GENERATE = "const generate = () => Random.pickNumberInRange(0, 1);"
_MAKE_BRIDGE = "const bridge = BridgeMaker.makeBridge(Number(answer), {}.generate);"
_DECLARATIONS = {
    "InputView": "const InputView = {};",
    "OutputView": "const OutputView = { printMap() {}, printResult() {} };",
    "BridgeMaker": "const BridgeMaker = { makeBridge(size, generateRandomNumber) {} };",
    "BridgeGame": "class BridgeGame { move() {} retry() {} }",
}

_IMPORT_LIBRARY = Text(
    "`{}` 줄을 다음 파일의 맨 위에 적어주세요:", "Write `{}` at the top of:"
)
_ADD_METHOD = Text("{}에 메서드를 추가해주세요: {}", "Add a method to {}: {}")
_WRITE_METHOD = Text(
    "InputView에 {} 메서드와 그 본문을 적어주세요: {}",
    "In InputView, write {} with this body: {}",
)
_START_WITH_AWAIT = Text(
    "App의 {} 앞에 async를 붙이고, 그 안에 적어주세요:",
    "In App's {}, which must be async, write:",
)
_START_WITH_A_CALLBACK = Text("App의 {}에 적어주세요:", "In App's {}, write:")
_IN_THE_CALLBACK = Text(
    "{} 답이 필요한 일은 모두 콜백 안에서 합니다.",
    "{} All that needs the answer goes in the callback.",
)
_AFTER_THE_LENGTH = Text(
    "길이를 answer에 받은 뒤에 적어주세요: {}",
    "Once the length is in answer, write: {}",
)
_LOOP = Text(
    "반복은 while로 합니다. 입력을 읽는 함수를 호출할 때마다 앞에 await를, 그 호출이"
    " 있는 함수 앞에는 async를 붙여주세요.",
    "Repeat with a while loop. Put await before every call that leads to a read, and"
    " async before the function that it is in.",
)
_NO_LOOP = Text(
    "반복은 while 없이, 콜백 끝에서 이동을 다시 묻는 것으로 합니다.",
    "To repeat, use no while: ask for the next move from inside the callback.",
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
    dialect: Dialect, awaits: bool, files: Mapping[str, FileFacts]
) -> Vocabulary:
    """Return the words of one dialect. `files` has each source by its stem."""
    file_import, export = _IN_A_MODULE if dialect.is_a_module else _IN_COMMON_JS

    def file_of(part: str) -> FileFacts:
        return files.get(part) or FileFacts(f"src/{part}.js")

    def import_of(name: str) -> str:
        if dialect.is_a_module and dialect.library.is_first and not dialect.has_babel:
            return _WHOLE_LIBRARY_IMPORT.format(LIBRARY, name)
        return file_import.format(f"{{ {name} }}", LIBRARY)

    code = {name: [line, export.format(name)] for name, line in _DECLARATIONS.items()}
    code[_GENERATOR] = [import_of("Random"), _GENERATE, export.format("{ generate }")]
    library_import = import_of("Console")
    # The generator gets a shorter name, so that its lines fit on the screen.
    generator = _name_in(file_of("App"), _GENERATOR) or "numbers"
    imports = {
        name: file_import.format(
            generator if name == _GENERATOR else name,
            path_from(APP, file_of(name).name),
        )
        for name in code
    }
    console = _console_in(file_of("InputView"))
    if awaits:
        head = "async readBridgeSize() {},"
        body = f"return await {console}.readLineAsync({_QUESTION});"
        call = "const answer = await InputView.readBridgeSize();"
    else:
        head = "readBridgeSize(callback) {},"
        body = f"{console}.readLine({_QUESTION}, callback);"
        call = "InputView.readBridgeSize((answer) => {});"
    ask = _WRITE_METHOD.format(pieces(head), pieces(body))
    greeting = _GREETING.format(_console_in(file_of("OutputView")))
    call_views = _START_WITH_AWAIT if awaits else _START_WITH_A_CALLBACK
    return Vocabulary(
        main=dialect.start,
        read="Console.readLineAsync" if awaits else "Console.readLine",
        draw="generateRandomNumber()",
        exception="Error",
        declarations={
            name: MAKE_FILE.format(f"src/{name}.js", pieces(*lines))
            for name, lines in code.items()
        },
        import_library=_IMPORT_LIBRARY.format(library_import),
        library_users=("OutputView", "InputView"),
        greet=_ADD_METHOD.format("OutputView", pieces(greeting)),
        ask_length=ask if awaits else _IN_THE_CALLBACK.format(ask),
        call_views=call_views.format(dialect.start),
        make_bridge=_AFTER_THE_LENGTH.format(pieces(_MAKE_BRIDGE.format(generator))),
        catch=_CATCH_IN_A_LOOP if awaits else _CATCH_IN_THE_CALLBACK,
        view_calls={
            "OutputView": "`OutputView.printStart();`",
            "InputView": f"`{call}`",
        },
        imports=imports,
        repeat=_LOOP if awaits else _NO_LOOP,
        must_close=dialect.library.is_first,
        awaits=awaits,
        library_import=library_import,
        file_import=file_import,
        export=export,
    )


def _console_in(file: FileFacts) -> str:
    """Return `MissionUtils.Console` for a file that has loaded the library so."""
    name = _name_in(file, LIBRARY)
    has_console = any(found.word == "Console" for found in file.of(Variable))
    is_bare = has_console or name in (None, "Console", "Random")
    return "Console" if is_bare else f"{name}.Console"


def _name_in(file: FileFacts, module: str) -> str | None:
    """Return the name under which a file has loaded a whole module, if it has."""
    for imported in file.of(Import):
        if module in imported.module and set(imported.members) <= {"MissionUtils"}:
            return next(iter(imported.variables), None)
    return None
