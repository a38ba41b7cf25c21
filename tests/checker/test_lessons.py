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
    steps = re.findall(r"(?ms)^  \d\. (.*?)(?=^  \S|^$)", screen)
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
    if is_a_module and library == 1:
        random = 'import Utils from "{}"; const { Random } = Utils'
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
    "Write `": [("InputView", "^"), ("OutputView", "^")],
    "At the top of App.js": [("App", "^")],
    "Add a method to OutputView": [("OutputView", "const OutputView = {")],
    "In InputView, write": [("InputView", "const InputView = {")],
    "`printStart`": [("App", r"(play|run)\(\) {")],
    "`readBridgeSize`": [("App", r"printStart\(\);")],
    "In App's": [("App", r"(play|run)\(\) {")],
    "In BridgeMaker": [("BridgeMaker", r"generateRandomNumber\) {")],
    "Once the length": [("App", r"readBridgeSize\((\);|\(answer\) => {)")],
}


CALLS = {
    "printStart": "OutputView.printStart();",
    "readBridgeSize": "const answer = await InputView.readBridgeSize();",
}


def code_of(sentence, pieces):
    """Return a step's pieces, with no more round them than its words ask for."""
    if sentence.startswith("In InputView, write"):
        return pieces[0].replace("{}", f"{{ {pieces[1]} }}")
    if "nothing calls it" in sentence:
        return CALLS[pieces[0]]
    if sentence.startswith("In BridgeMaker"):
        return f'return Array.from({{ length: size }}, () => "DU"[{pieces[0]}]);'
    shows_the_bridge = sentence.startswith("Once the length")
    return "\n".join(pieces + ["console.log(bridge.length);"] * shows_the_bridge)


def follow_in_javascript(folder, steps):
    """Paste each step's pieces where its sentence says, and do nothing else."""
    for sentence, pieces in steps:
        if sentence.startswith("`makeBridge`"):
            continue  # A later step gives that call's code.
        if found := re.match(r"Make the file (\S+):", sentence):
            write(folder, {found[1]: code_of(sentence, pieces)})
        elif pieces:
            (places,) = (
                PLACES[start] for start in PLACES if sentence.startswith(start)
            )
            for name, before in places:
                if sentence.startswith("Write `") and name not in sentence:
                    continue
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
    for _ in range(4):  # A long lesson takes two screens.
        follow_in_javascript(folder, lesson_of(folder, "src/App.js"))
        report = check_one_game(folder / "src/App.js", "play")
        if "makeBridge(" in (folder / "src/App.js").read_text("utf-8"):
            break
    assert report.data["milestones"] == [1, 2]
    assert report.rules["move-question"]["actual"] == ["3"]


def test_python(tmp_path):
    write(tmp_path, {"game.py": ""})
    (read,) = [code for _, codes in lesson_of(tmp_path) for code in codes]
    start = f"print('{GREETING}'), print('{ASK}')\nsize = int({read})\n"
    write(tmp_path, {"game.py": start})
    library, draw = [code for _, codes in lesson_of(tmp_path) for code in codes]
    bridge = f"bridge = ['DU'[{draw}] for _ in range(size)]"
    write(tmp_path, {"game.py": f"{library}\n{start}{bridge}"})
    assert milestones_of(tmp_path) == [1, 2]


# Each has its entry, that file's code, and a bridge that is made with a piece of code.
NEWER_TEMPLATES = {
    "java": (
        "src/main/java/calculator/Application.java",
        "package calculator;\npublic class Application {\n"
        "public static void main(String[] args) {\nMAIN\n} }",
        'System.out.println("GREETING\\nASK"); READ;',
        "return null;",
        'return java.util.stream.Stream.generate(() -> List.of("D", "U").get(DRAW))'
        ".limit(size).collect(java.util.stream.Collectors.toList());",
    ),
    "kotlin": (
        "src/main/kotlin/calculator/Application.kt",
        "package calculator\nfun main() {\nMAIN\n}",
        'println("GREETING\\nASK"); READ;',
        "return listOf()",
        'return List(size) { listOf("D", "U")[DRAW] }',
    ),
}


@pytest.mark.parametrize(
    "language",
    [pytest.param(name, marks=marks_of(name, [name])) for name in NEWER_TEMPLATES],
)
def test_a_newer_template_leads_to_the_bridge(language, tmp_path):
    entry, code, start, stub, bridge = NEWER_TEMPLATES[language]
    write(tmp_path, {entry: code.replace("MAIN", "")})
    step = check_one_game(tmp_path / entry, "play").data["next"]
    assert (step["file"], step["line"]) == (entry, 1)
    package = re.search("`(package bridge;?)`", step["message"])[1]
    read = "camp.nextstep.edu.missionutils.Console.readLine()"
    start = (
        start.replace("GREETING", GREETING).replace("ASK", ASK).replace("READ", read)
    )
    code = package + code[code.index("\n") :]
    write(tmp_path, {entry: code.replace("MAIN", start)})
    for _ in range(3):  # A long lesson takes more than one screen.
        for sentence, pieces in lesson_of(tmp_path):
            if found := re.match(r"Make the file (\S+):", sentence):
                write(tmp_path, {found[1]: "\n".join(pieces)})
            elif sentence.startswith("In BridgeMaker"):
                draw = bridge.replace("DRAW", pieces[0])
            elif sentence.startswith("Once the length"):
                start += f"{pieces[0]}.makeBridge(3);"
        if "makeBridge" in start:
            break
    (maker,) = tmp_path.rglob("BridgeMaker.*")
    maker.write_text(maker.read_text().replace(stub, draw))
    write(tmp_path, {entry: code.replace("MAIN", start)})
    assert milestones_of(tmp_path) == [1, 2]
