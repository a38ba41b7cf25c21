"""A learner's program at each stage, from the empty one to a pass.

The files of each language have gaps such as `$greet`. Each rung fills or rewrites some
of them, as a learner would who did what the rung before was told, or did half of it.
"""

import re
from string import Template
from typing import NamedTuple

from folders import write


class Rung(NamedTuple):
    name: str
    gaps: dict
    milestone: int | None  # The milestone that "Next" must name, or None for a pass.
    rule: str | None
    words: str


class Ladder(NamedTuple):
    files: dict
    rungs: list

    def build(self, folder, rung):
        gaps = {}
        for lower in self.rungs[: self.rungs.index(rung) + 1]:
            gaps |= lower.gaps
        texts = {name: Template(code) for name, code in self.files.items()}
        return write(folder, {n: t.substitute(Gaps(gaps)) for n, t in texts.items()})


class Gaps(dict):
    def __missing__(self, name):
        return ""


GREETING = "다리 건너기 게임을 시작합니다."
ASK_LENGTH = "다리의 길이를 입력해주세요."
ASK_MOVE = "이동할 칸을 선택해주세요. (위: U, 아래: D)"
ASK_RETRY = "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)"
LIBRARY = 'const { Console, Random } = require("@woowacourse/mission-utils");\n'

JAVASCRIPT_FILES = {
    "src/App.js": LIBRARY
    + """
const BridgeGame = require("./BridgeGame");
const BridgeMaker = require("./BridgeMaker");
const { generate } = require("./BridgeRandomNumberGenerator");
const InputView = require("./InputView");
const OutputView = require("./OutputView");
class App {
  play() { $greet $read_length }
  start(size) { $start }
  step(lane) { $step $after_map }
  decide(command) { $decide }
  end() { $result $close }
}
module.exports = App;
""",
    "src/BridgeGame.js": """
class BridgeGame {
  constructor(bridge) { Object.assign(this, { bridge, moves: [], attempts: 1 }); }
  move(lane) { this.moves.push([lane, $mark]); }
  retry() { $clear $count }
  hasFallen() { return this.moves.some(([, mark]) => mark === "X"); }
  isCrossed() { return !this.hasFallen() && this.moves.length === this.bridge.length; }
}
module.exports = BridgeGame;
""",
    "src/BridgeMaker.js": "module.exports = { makeBridge(size, draw) { $make } };",
    "src/BridgeRandomNumberGenerator.js": LIBRARY
    + "module.exports = { generate: () => Random.pickNumberInRange(0, 1) };",
    "src/InputView.js": LIBRARY
    + f"""
function ask(question, pattern, then) {{
  Console.readLine(question + "\\n", (answer) => {{ $validate then(answer); }});
}}
module.exports = {{
  readBridgeSize: (then) => ask("{ASK_LENGTH}", /^([3-9]|1[0-9]|20)$$/, then),
  readMoving: (then) => ask("{ASK_MOVE}", /^[UD]$$/, then),
  readGameCommand: (then) => ask("{ASK_RETRY}", /^[RQ]$$/, then),
}};
""",
    "src/OutputView.js": LIBRARY
    + """
const cells = (game, row) =>
  game.moves.map(([lane, mark]) => (lane === row ? mark : " "));
module.exports = {
  printMap(game) {
    for (const row of "UD") Console.print("[ " + cells(game, row).join(" | ") + " ]");
  },
  printResult(game) {
    Console.print("최종 게임 결과");
    this.printMap(game);
    Console.print("게임 성공 여부: " + (game.isCrossed() ? "성공" : "실패"));
    Console.print("총 시도한 횟수: " + game.attempts);
  },
};
""",
}
MOVE_ON = "InputView.readMoving((next) => this.step(next));"
ASK_AGAIN = "Console.print('[ERROR] 틀렸습니다.'); return ask(question, pattern, then);"
JAVASCRIPT = Ladder(
    JAVASCRIPT_FILES,
    [
        Rung(
            "empty", {}, 1, "greeting", "2. `readBridgeSize` (InputView.js:7) has the"
        ),
        Rung(
            "greets",
            {"greet": f'Console.print("{GREETING}");'},
            1,
            "length-question",
            f"before it prints '{ASK_LENGTH}'",
        ),
        Rung(
            "reads the length",
            {"read_length": "InputView.readBridgeSize((size) => this.start(size));"},
            2,
            "bridge-numbers",
            "In BridgeMaker, loop once for each step",
        ),
        Rung(
            "swaps 0 and 1",
            {"make": 'return Array.from({ length: size }, () => "UD"[draw()]);'},
            2,
            "bridge-numbers",
            "U for each 1 and D for each 0",
        ),
        Rung(
            "makes the bridge",
            {"make": 'return Array.from({ length: size }, () => "DU"[draw()]);'},
            3,
            "move-question",
            "before it prints '이동할 칸을",
        ),
        Rung(
            "prints O at any move",
            {
                "start": "this.game = new BridgeGame("
                "BridgeMaker.makeBridge(Number(size), generate));" + MOVE_ON,
                "step": "this.game.move(lane); OutputView.printMap(this.game);",
                "mark": '"O"',
            },
            3,
            "one-safe-panel",
            "U and D both give O. Compare the move with the bridge",
        ),
        Rung(
            "compares one move",
            {"mark": 'lane === this.bridge[this.moves.length] ? "O" : "X"'},
            4,
            "move-question",
            "does not come back to the question",
        ),
        Rung(
            "repeats",
            {
                "after_map": "if (this.game.isCrossed() || this.game.hasFallen())"
                " return this.end();" + MOVE_ON
            },
            4,
            "win",
            "before it prints '최종 게임 결과'",
        ),
        Rung(
            "prints the result",
            {"result": "OutputView.printResult(this.game);"},
            5,
            "retry-question",
            "go to the retry question",
        ),
        Rung(
            "keeps the old map",
            {
                "after_map": "if (this.game.isCrossed()) return this.end();"
                " if (this.game.hasFallen())"
                " return InputView.readGameCommand((command) => this.decide(command));"
                + MOVE_ON,
                "decide": 'if (command === "Q") return this.end(); this.game.retry();'
                + MOVE_ON,
            },
            5,
            "retry-reset",
            "Empty the map at R",
        ),
        Rung(
            "retries",
            {"clear": "this.moves = [];"},
            6,
            "exit",
            "Call Console.close() after the result",
        ),
        Rung(
            "closes",
            {"close": "Console.close();"},
            6,
            "attempts",
            "add 1 to it in retry",
        ),
        Rung(
            "counts",
            {"count": "this.attempts += 1;"},
            7,
            "bad-length",
            "validate each of the three answers",
        ),
        Rung(
            "validates the length",
            {
                "validate": 'if (question.includes("길이") && !pattern.test(answer))'
                f" {{ {ASK_AGAIN} }}"
            },
            7,
            "bad-move",
            "read at src/InputView.js:4.",
        ),
        Rung(
            "validates all",
            {"validate": f"if (!pattern.test(answer)) {{ {ASK_AGAIN} }}"},
            8,
            "exceptions",
            "Nothing in the program throws",
        ),
        Rung(
            "throws",
            {
                "validate": "try { if (!pattern.test(answer)) throw new Error(); }"
                f" catch {{ {ASK_AGAIN} }}"
            },
            None,
            None,
            "no rule fails",
        ),
    ],
)


def as_a_module(code):
    """Rewrite a CommonJS file of the ladder with import and export."""
    code = re.sub(
        r'const (.*?) = require\("(\./\w+)"\)', r'import \1 from "\2.js"', code
    )
    code = re.sub(r"const (.*?) = require\((.*?)\)", r"import \1 from \2", code)
    return code.replace("module.exports =", "export default")


MODULE_FILES = {name: as_a_module(code) for name, code in JAVASCRIPT_FILES.items()} | {
    "package.json": '{"type": "module",'
    ' "dependencies": {"@woowacourse/mission-utils": "^2.2.0"}}',
    "src/App.js": as_a_module(
        JAVASCRIPT_FILES["src/App.js"].partition("class")[0]
    ).replace("{ generate }", "Generator")
    + """class App {
  async run() { $greet $read_length $start $play $result }
  async step() { $step }
  async attempt() {
    while (!this.game.isCrossed() && !this.game.hasFallen()) await this.step();
  }
}
export default App;
""",
    "src/InputView.js": as_a_module(LIBRARY)
    + f"""
async function ask(question, pattern) {{
  while (true) {{
    const answer = await Console.readLineAsync(question + "\\n");
    $validate
  }}
}}
export default {{
  readBridgeSize: () => ask("{ASK_LENGTH}", /^([3-9]|1[0-9]|20)$$/),
  readMoving: () => ask("{ASK_MOVE}", /^[UD]$$/),
  readGameCommand: () => ask("{ASK_RETRY}", /^[RQ]$$/),
}};
""",
}
RETRIES = (
    "await this.attempt(); while (this.game.hasFallen()"
    ' && await InputView.readGameCommand() === "R")'
    " { this.game.retry(); await this.attempt(); }"
)
MODULES = Ladder(
    MODULE_FILES,
    [
        Rung("empty", {"mark": "0"}, 1, "greeting", "3. In App's run, which must be"),
        Rung(
            "reads the length",
            {
                "greet": f'Console.print("{GREETING}");',
                "read_length": "const size = await InputView.readBridgeSize();",
                "validate": "return answer;",
            },
            2,
            "bridge-numbers",
            "makeBridge(Number(answer), Generator.generate);",
        ),
        Rung(
            "makes the bridge",
            {
                "make": 'return Array.from({ length: size }, () => "DU"[draw()]);',
                "start": "this.game = new BridgeGame("
                "BridgeMaker.makeBridge(Number(size), Generator.generate));",
                "mark": 'lane === this.bridge[this.moves.length] ? "O" : "X"',
            },
            3,
            "move-question",
            "before it prints '이동할 칸을",
        ),
        Rung(
            "forgets an await",
            {
                "step": "this.game.move(InputView.readMoving());"
                " OutputView.printMap(this.game);",
                "play": "await this.step();",
            },
            3,
            "move",
            "the call of `readMoving` has no await",
        ),
        Rung(
            "takes one move",
            {
                "step": "this.game.move(await InputView.readMoving());"
                " OutputView.printMap(this.game);"
            },
            4,
            "move-question",
            "`attempt` (App.js:11) has the loop of moves, but nothing calls it.",
        ),
        Rung(
            "crosses",
            {
                "play": "await this.attempt();",
                "result": "OutputView.printResult(this.game);",
            },
            5,
            "retry-question",
            "go to the retry question",
        ),
        Rung(
            "retries",
            {"play": RETRIES, "clear": "this.moves = [];"},
            6,
            "attempts",
            "add 1 to it in retry",
        ),
        Rung(
            "counts",
            {"count": "this.attempts += 1;"},
            7,
            "bad-length",
            "In a while loop, have a try await the answer",
        ),
        Rung(
            "throws",
            {
                "validate": "try { if (pattern.test(answer)) return answer;"
                " throw new Error('[ERROR] 틀렸습니다.'); }"
                " catch (error) { Console.print(error.message); }"
            },
            8,
            "depth",
            "nested 3 deep",
        ),
        Rung(
            "keeps the design rules",
            {
                "validate": "try { return pattern.exec(answer)?.[0] ?? (() => {"
                " throw new Error('[ERROR] 틀렸습니다.'); })(); }"
                " catch (error) { Console.print(error.message); }"
            },
            None,
            None,
            "no rule fails",
        ),
    ],
)

PYTHON_FILES = {
    "game.py": "$imports$input_view$maker$game$greet$read_length$make$play$result"
}
INPUT_VIEW = f"""
class InputView:
    def ask(question, good_answers):
        while True:
            answer = input(question + "\\n")
            if CONDITION:
                return answer
            print("[ERROR] 틀렸습니다.")
    def read_bridge_size():
        return int(InputView.ask("{ASK_LENGTH}", list(map(str, range(3, 21)))))
    def read_moving():
        return InputView.ask("{ASK_MOVE}", ["U", "D"])
    def read_game_command():
        return InputView.ask("{ASK_RETRY}", ["R", "Q"])
"""
STEP = """
moves, attempts = [], 1
def has_fallen():
    return any(mark == "X" for _, mark in moves)
def print_map():
    for row in "UD":
        print("[", " | ".join(m if lane == row else " " for lane, m in moves), "]")
def step(lane):
    moves.append((lane, MARK))
    print_map()
"""
ATTEMPT = """
def attempt():
    while len(moves) < size and not has_fallen():
        step(InputView.read_moving())
attempt()
"""
RETRY = 'while has_fallen() and InputView.read_game_command() == "R":\n'
RESULT = """
print("최종 게임 결과")
print_map()
print("게임 성공 여부:", "실패" if has_fallen() else "성공")
print("총 시도한 횟수:", attempts)
"""
COMPARED = STEP.replace("MARK", '"O" if lane == bridge[len(moves)] else "X"')
VALIDATED = INPUT_VIEW.replace("CONDITION", "answer in good_answers")
PYTHON = Ladder(
    PYTHON_FILES,
    [
        Rung("empty", {}, 1, "greeting", "1. Write the class OutputView."),
        Rung(
            "asks without reading",
            {
                "greet": f'print("{GREETING}")\n',
                "read_length": f'print("{ASK_LENGTH}")\n',
            },
            1,
            "length-question",
            "ends without reading the answer",
        ),
        Rung(
            "reads the length",
            {
                "input_view": INPUT_VIEW.replace("CONDITION", "True"),
                "read_length": "size = InputView.read_bridge_size()\n",
            },
            2,
            "move-question",
            "draw a 0 or a 1 with `random.randint(0, 1)`",
        ),
        Rung(
            "misspells random",
            {
                "imports": "import random\n",
                "make": 'bridge = ["DU"[radom.randint(0, 1)] for _ in range(size)]\n',
            },
            2,
            "valid-length",
            "(NameError: name 'radom' is not defined)",
        ),
        Rung(
            "makes the bridge",
            {"make": 'bridge = ["DU"[random.randint(0, 1)] for _ in range(size)]\n'},
            3,
            "move-question",
            "3. Give BridgeMaker's bridge to a BridgeGame.",
        ),
        Rung(
            "prints O at any move",
            {
                "game": STEP.replace("MARK", '"O"'),
                "play": "step(InputView.read_moving())\n",
            },
            3,
            "one-safe-panel",
            "U and D both give O. Compare the move with the bridge",
        ),
        Rung(
            "compares one move",
            {"game": COMPARED},
            4,
            "move-question",
            "repeat the move and the map until",
        ),
        Rung(
            "repeats", {"play": ATTEMPT}, 4, "win", "before it prints '최종 게임 결과'"
        ),
        Rung("prints the result", {"result": RESULT}, 5, "retry-question", "At an X"),
        Rung(
            "asks without retrying",
            {"play": f"{ATTEMPT}{RETRY}    break\n"},
            5,
            "retry",
            "At R, reset the position",
        ),
        Rung(
            "retries",
            {"play": f"{ATTEMPT}{RETRY}    moves.clear()\n    attempt()\n"},
            6,
            "attempts",
            "add 1 to it in retry",
        ),
        Rung(
            "counts twice",
            {
                "play": f"{ATTEMPT}{RETRY}    moves.clear()\n"
                "    attempts += 2\n    attempt()\n"
            },
            6,
            "attempts",
            "add 1 only at R",
        ),
        Rung(
            "counts",
            {
                "play": f"{ATTEMPT}{RETRY}    moves.clear()\n"
                "    attempts += 1\n    attempt()\n"
            },
            7,
            "error-recovery",
            "Validate the answer before using it",
        ),
        Rung(
            "lets an empty line through",
            {
                "input_view": INPUT_VIEW.replace(
                    "CONDITION", "answer in good_answers or not answer"
                )
            },
            7,
            "error-recovery",
            "An empty line",
        ),
        Rung(
            "validates all",
            {"input_view": VALIDATED, "maker": "def unused(a, b, c, d): pass\n"},
            8,
            "parameters",
            "game.py:16: unused: This takes 4 parameters",
        ),
        Rung("keeps the design rules", {"maker": ""}, None, None, "no rule fails"),
    ],
)
