"""Every piece of code in a lesson works when it is pasted where the lesson says."""

import json
import re

import pytest
from checking import check_one_game
from folders import marks_of, needs, write
from screens import shown

GREETING, ASK = "다리 건너기 게임을 시작합니다.", "다리의 길이를 입력해주세요."


def lesson_of(folder, entry=""):
    """Return each step's sentence and its pieces of code, as a terminal shows them."""
    report = check_one_game(folder / entry, "play")
    screen = shown(report.found)
    for text in (screen, shown(report.found, "ko")):
        assert len(text.splitlines()) <= 22, text
    steps = re.findall(r"(?ms)^  \d\. (.*?)(?=^  \d\. |^$)", screen)
    return [(" ".join(step.split()), re.findall("(?s)`(.*?)`", step)) for step in steps]


def milestones_of(folder):
    return check_one_game(folder, "play").data["milestones"]


PARTS = {
    "InputView": "const InputView = {};",
    "OutputView": "const OutputView = {};",
    "BridgeMaker": "const BridgeMaker = { makeBridge(size, generateRandomNumber) {} };",
    "BridgeRandomNumberGenerator": "LIBRARY; const BridgeRandomNumberGenerator ="
    " { generate() { return Random.pickNumberInRange(0, 1); } };",
}
# These are a project's type, its way to export, and its way to take Random.
COMMON_JS = "commonjs", "module.exports =", 'const { Random } = require("{}")'
MODULE = "module", "export default", 'import { Random } from "{}"'


def javascript_template(library, is_a_module, has_parts):
    kind, export, random = MODULE if is_a_module else COMMON_JS
    package = "@woowacourse/mission-utils"
    method = "play" if library == 1 else "async run"
    parts = (PARTS if has_parts else {}) | {"App": f"class App {{ {method}() {{}} }}"}
    files = {
        "package.json": json.dumps(
            {"type": kind, "dependencies": {package: f"{library}"}}
        )
    }
    for name, code in parts.items():
        code = code.replace("LIBRARY", random.replace("{}", package))
        files[f"src/{name}.js"] = f"{code}\n{export} {name};"
    return files


# A step that starts with these words has its code pasted in this file, after this text.
PLACES = {
    "At the top of InputView.js and": [("InputView", "^"), ("OutputView", "^")],
    "At the top of App.js": [("App", "^")],
    "Add a method to OutputView": [("OutputView", "const OutputView = {")],
    "In InputView, write": [("InputView", "const InputView = {")],
    "In App's": [("App", r"(play|run)\(\) {")],
    "In BridgeMaker": [("BridgeMaker", r"generateRandomNumber\) {")],
    "Once the length": [("App", r"readBridgeSize\((\);|\(answer\) => {)")],
}


def code_of(sentence, pieces):
    """Return a step's pieces, with no more round them than its words ask for."""
    if sentence.startswith("In InputView, write"):
        return pieces[0].replace("{}", f"{{ {pieces[1]} }}")
    if sentence.startswith("In BridgeMaker"):
        return f'return Array.from({{ length: size }}, () => "DU"[{pieces[0]}]);'
    shows_the_bridge = sentence.startswith("Once the length")
    return "\n".join(pieces + ["console.log(bridge.length);"] * shows_the_bridge)


def follow_in_javascript(folder, steps):
    """Paste each step's pieces where its sentence says, and do nothing else."""
    for sentence, pieces in steps:
        if found := re.match(r"Make the file (\S+):", sentence):
            write(folder, {found[1]: code_of(sentence, pieces)})
        elif pieces:
            (places,) = (
                PLACES[start] for start in PLACES if sentence.startswith(start)
            )
            for name, before in places:
                text = (folder / f"src/{name}.js").read_text("utf-8")
                end, code = re.search(before, text).end(), code_of(sentence, pieces)
                write(folder, {f"src/{name}.js": f"{text[:end]}\n{code}\n{text[end:]}"})


@needs("node")
@pytest.mark.parametrize(
    ("library", "is_a_module", "has_parts"),
    [
        (1, False, True),
        (2, True, False),
        pytest.param(2, True, True, marks=pytest.mark.slow),
        pytest.param(2, False, False, marks=pytest.mark.slow),
        pytest.param(1, True, True, marks=pytest.mark.slow),
    ],
)
def test_javascript(library, is_a_module, has_parts, tmp_path):
    folder = write(tmp_path, javascript_template(library, is_a_module, has_parts))
    follow_in_javascript(folder, lesson_of(folder, "src/App.js"))
    assert milestones_of(folder) == [1]
    follow_in_javascript(folder, lesson_of(folder))
    report = check_one_game(folder, "play")
    assert report.data["milestones"] == [1, 2]
    assert report.rules["move-question"]["actual"] == ["3"]


# $0 and $1 take the first lesson's pieces, and $2 and $3 the second's. A line that
# starts with #1 or #2 is written in that lesson.
SKELETONS = {
    "python": (
        "game.py",
        "#2$3\n#1print('GREETING'), print('ASK')\n#1size = int($1)\n"
        "#2bridge = ['DU'[$2] for _ in range(size)]",
    ),
    "java": (
        "src/main/java/bridge/Application.java",
        "package bridge;\n#1$0\nimport java.util.*;\n"
        "interface BridgeNumberGenerator { int generate(); }\n"
        "class BridgeRandomNumberGenerator implements BridgeNumberGenerator {"
        " public int generate() {"
        " return camp.nextstep.edu.missionutils.Randoms.pickNumberInRange(0, 1); } }\n"
        "class BridgeMaker { final BridgeNumberGenerator bridgeNumberGenerator;"
        " BridgeMaker(BridgeNumberGenerator given) { bridgeNumberGenerator = given; }"
        " List<String> makeBridge(int size) { List<String> all = new ArrayList<>();\n"
        '#2while (all.size() < size) all.add($2 == 1 ? "U" : "D");\nreturn all; } }\n'
        "public class Application { public static void main(String[] args) {\n"
        '#1System.out.println("GREETING\\nASK"); int size = Integer.parseInt($1);\n'
        "#2$3.makeBridge(size);\n} }",
    ),
    "kotlin": (
        "src/main/kotlin/bridge/Application.kt",
        "package bridge\n#1$0\n"
        "interface BridgeNumberGenerator { fun generate(): Int }\n"
        "class BridgeRandomNumberGenerator : BridgeNumberGenerator {"
        " override fun generate() ="
        " camp.nextstep.edu.missionutils.Randoms.pickNumberInRange(0, 1) }\n"
        "class BridgeMaker(val bridgeNumberGenerator: BridgeNumberGenerator) {\n"
        "fun makeBridge(size: Int): List<String> {\n"
        '#2if (size > 0) return List(size) { listOf("D", "U")[$2] }\n'
        "return listOf()\n}\n}\nfun main() {\n"
        '#1println("GREETING\\nASK"); val size = $1.toInt()\n'
        "#2$3.makeBridge(size)\n}\n",
    ),
}


@pytest.mark.parametrize(
    "language",
    [pytest.param(one, marks=marks_of(one, ["java", "kotlin"])) for one in SKELETONS],
)
def test_a_language_whose_reads_wait(language, tmp_path):
    name, skeleton = SKELETONS[language]
    skeleton = skeleton.replace("GREETING", GREETING).replace("ASK", ASK)
    pieces = [""] * (language == "python")  # Python's first lesson needs no import.
    for lesson in (1, 2):
        write(tmp_path, {name: re.sub(r"(?m)^#\d.*", "", skeleton)})
        pieces += [code for _, codes in lesson_of(tmp_path) for code in codes]
        assert len(pieces) == 2 * lesson
        skeleton = skeleton.replace(f"#{lesson}", "")
        for number, code in enumerate(pieces):
            skeleton = skeleton.replace(f"${number}", code)
    assert milestones_of(write(tmp_path, {name: skeleton})) == [1, 2]
