"""A correct Python game in three modules, none of which starts it."""

VIEWS = """\
GREETING = "다리 건너기 게임을 시작합니다."
ASK_RETRY = "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)"


class InputView:
    def ask(self, question, answers):
        while (answer := input(question + "\\n")) not in answers:
            print("[ERROR] 잘못된 입력입니다.")
        return answer

    def read_bridge_size(self):
        sizes = [str(number) for number in range(3, 21)]
        return int(self.ask("다리의 길이를 입력해주세요.", sizes))

    def read_moving(self):
        return self.ask("이동할 칸을 선택해주세요. (위: U, 아래: D)", ["U", "D"])

    def read_game_command(self):
        return self.ask(ASK_RETRY, ["R", "Q"])


class OutputView:
    def greet(self):
        print(GREETING)

    def print_map(self, shown):
        for lane in "UD":
            print("[", " | ".join(shown.row(lane)), "]")

    def print_result(self, ended):
        print("최종 게임 결과")
        self.print_map(ended)
        print("게임 성공 여부:", ["성공", "실패"][ended.has_fallen()])
        print("총 시도한 횟수:", ended.attempts)
"""
MODEL = """\
import random


class BridgeGame:
    def __init__(self, size):
        self.bridge = ["DU"[random.randint(0, 1)] for step in range(size)]
        self.path, self.attempts = [], 1

    def move(self, direction):
        self.path.append(direction)

    def retry(self):
        self.path, self.attempts = [], self.attempts + 1

    def has_fallen(self):
        return self.path != self.bridge[: len(self.path)]

    def row(self, wanted):
        cells = []
        for chosen, safe in zip(self.path, self.bridge):
            cells.append([" ", "XO"[chosen == safe]][chosen == wanted])
        return cells
"""
CONTROLLER = """\
from model import BridgeGame
from views import InputView, OutputView


class Controller:
    def run(self):
        OutputView().greet()
        state = BridgeGame(InputView().read_bridge_size())
        while state.path != state.bridge and self.goes_on(state):
            state.move(InputView().read_moving())
            OutputView().print_map(state)
        OutputView().print_result(state)

    def goes_on(self, played):
        if played.has_fallen() and InputView().read_game_command() == "R":
            played.retry()
        return not played.has_fallen()
"""
MODULES = {"views.py": VIEWS, "model.py": MODEL, "controller.py": CONTROLLER}
IMPORT = "from controller import Controller\n"
