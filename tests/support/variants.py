"""Projects that play rightly, and how the exercise would take each of them."""

from typing import NamedTuple

from folders import project, write

MAKER, GAME, ERROR = "다리 생성 테스트", "기능 테스트", "예외 테스트"
ALL = [MAKER, GAME, ERROR]
READ = "Console.readLine(`${question}\\n`, hear)"
LIBRARY = 'const { Console } = require("@woowacourse/mission-utils");'
UNRUNNABLE = "because required-runtime fails"


class Variant(NamedTuple):
    language: str
    changes: list
    tests: list = []  # The public tests that fail.
    cause: str = ""
    lapse: str = ""  # How the first place of required-runtime starts.
    files: dict = {}

    def made_in(self, parent):
        return write(project(parent, self.language, *self.changes), self.files)


VARIANTS = {
    "java": Variant("java", []),
    "a loop that catches the end of input": Variant(
        "java",
        [("catch (IllegalArgumentException", "catch (RuntimeException")],
        [ERROR],
        "catches that too",
    ),
    "a static count": Variant(
        "java",
        [
            ("int attempts = 1;", "static int attempts;"),
            (
                "output.printGreeting();",
                "output.printGreeting(); BridgeGame.attempts++;",
            ),
        ],
        [GAME],
        "passes by itself",
    ),
    "main throws": Variant(
        "java", [("args) {", "args) throws Exception {")], ALL, "no throws clause"
    ),
    "another constructor": Variant(
        "java",
        [("Maker(BridgeNumberGenerator", "Maker(BridgeRandomNumberGenerator")],
        ALL,
        "BridgeMaker's constructor",
    ),
    "another method of Randoms": Variant(
        "java",
        [
            ("Randoms.pickNumberInRange", "Randoms.pickNumberInList"),
            ("pickNumberInRange(0, 1)", "pickNumberInList(java.util.List.of(0, 1))"),
        ],
        [GAME],
        "mocks all of Randoms",
    ),
    "Stream.toList": Variant(
        "java",
        [("return lanes;", "return lanes.stream().toList();")],
        ALL,
        UNRUNNABLE,
        "BridgeMaker.java:18: toList is not in JDK 11. Write instead: .collect(",
    ),
    "a record": Variant(
        "java",
        [("int attempts = 1;", "int attempts = 1; record Step(int a) {}")],
        ALL,
        UNRUNNABLE,
        "BridgeGame.java:8: record is not in JDK 11. Write instead: a class",
    ),
    "Console.close": Variant(
        "java",
        [
            (
                "printResult(game);",
                "printResult(game); camp.nextstep.edu.missionutils.Console.close();",
            )
        ],
        ALL,
        UNRUNNABLE,
        "Application.java:18: Console.close() is not in mission-utils 1.0.0",
    ),
    "a byte-order mark": Variant(
        "java",
        [
            (
                "package bridge;\n\npublic class App",
                "\ufeffpackage bridge;\n\npublic class App",
            )
        ],
        ALL,
        UNRUNNABLE,
        "Application.java:1: This file starts with a byte-order mark",
    ),
    "JDK 17 with the first library": Variant(
        "java",
        [],
        [GAME],
        "loses the tests' input",
        files={"build.gradle": "'mission-utils:1.0.0'\nJavaLanguageVersion.of(17)"},
    ),
    "kotlin": Variant("kotlin", []),
    "a top-level count": Variant(
        "kotlin",
        [
            ("    var attempts = 1\n", ""),
            ("game.attempts", "attempts"),
            ("fun main() {", "var attempts = 0\nfun main() {\nattempts++"),
        ],
        [GAME],
        "passes by itself",
    ),
    "main with arguments": Variant(
        "kotlin",
        [("fun main()", "fun main(args: Array<String>)")],
        ALL,
        "or parameter added",
    ),
    "an open range": Variant(
        "kotlin",
        [("game.path.indices", "(0..<game.path.size)")],
        ALL,
        UNRUNNABLE,
        "Views.kt:38: ..< is not in Kotlin 1.6. Write instead: until",
    ),
    "javascript": Variant("javascript", []),
    "a promise": Variant(
        "javascript",
        [
            (
                READ,
                "new Promise((r) => Console.readLine(`${question}\\n`, r)).then(hear)",
            )
        ],
        [GAME, ERROR],
        "as soon as play() returns",
    ),
    "readLine taken out": Variant(
        "javascript",
        [
            ("function check", "const { readLine } = Console;\nfunction check"),
            ("Console.readLine(", "readLine("),
        ],
        [GAME, ERROR],
        "taken out of Console",
    ),
    "App in an object": Variant(
        "javascript",
        [("exports = App;", "exports = { App };")],
        [GAME, ERROR],
        "module.exports = App",
    ),
    "a maker that is a class": Variant(
        "javascript",
        [
            (
                "const BridgeMaker = {\n  makeBridge:",
                "class BridgeMaker {\n  makeBridge =",
            ),
            ("[draw()]),", "[draw()]);"),
            ("BridgeMaker.makeBridge", "new BridgeMaker().makeBridge"),
        ],
        [MAKER],
        "not a class",
    ),
    "console.log": Variant(
        "javascript",
        [("Console.print(error", "console.log(error")],
        [ERROR],
        "only Console.print",
    ),
    "replaceAll": Variant(
        "javascript",
        [('lanes.join("")', 'lanes.join().replaceAll(",", "")')],
        [GAME],
        UNRUNNABLE,
        "BridgeGame.js:3: replaceAll is not in Node 14. Write instead: .replace(",
    ),
    "at, where no public test goes": Variant(
        "javascript",
        [("+= 1;", "+= [1].at(0);")],
        lapse="BridgeGame.js:14: at is not in Node 14",
    ),
    "an at of its own, and a file that nothing loads": Variant(
        "javascript",
        [
            ("  retry() {", "  at() { return 1; }\n  retry() {"),
            ("+= 1;", "+= this.at();"),
        ],
        files={"src/old.js": "a.replaceAll(b, c);"},
    ),
    "the export MissionUtils": Variant(
        "javascript",
        [
            ("const { Random } =", "const { MissionUtils } ="),
            ("Random.pick", "MissionUtils.Random.pick"),
        ],
        [GAME],
        UNRUNNABLE,
        "BridgeRandomNumberGenerator.js:1: { MissionUtils } is not in mission-utils 1",
    ),
    "the library's dist": Variant(
        "javascript",
        [(LIBRARY, LIBRARY.replace('utils"', 'utils/dist/mission-utils"'))],
    ),
    **{
        f"the library's {path}": Variant(
            "javascript",
            [(LIBRARY, LIBRARY.replace('utils"', f'utils/{path}"'))],
            ALL,
            UNRUNNABLE,
            f"InputView.js:1: @woowacourse/mission-utils/{path} cannot be loaded",
        )
        for path in ("src/index", "dist/mission-utils.cjs", "index")
    },
    "the library by its path": Variant(
        "javascript", [(LIBRARY, LIBRARY.replace('"@', '"../node_modules/@'))]
    ),
    "letter case": Variant(
        "javascript",
        [('"./InputView"', '"./inputView"')],
        ALL,
        UNRUNNABLE,
        "App.js:4: ./inputView is not the file's letter case",
    ),
}


def assert_is_judged(report, variant):
    tests, runtime = report.rules["public-tests"], report.rules["required-runtime"]
    failed = ["required-runtime"] * bool(variant.lapse) + ["public-tests"] * bool(
        variant.tests
    )
    assert report.having("failed") == failed, report.error
    assert sorted(tests.get("tests", [])) == sorted(variant.tests)
    assert variant.cause in tests.get("cause", "")
    for place in runtime.get("places", [])[:1]:
        name = place["file"].rpartition("/")[2]
        assert f"{name}:{place['line']}: {place['message']}".startswith(variant.lapse)
    assert report.rules["greeting"]["status"] == "passed"
