"""A correct program in a learner's style. Each neighbour changes one thing in it.

Run one as `python faulty.py NAME`.
"""

import os
import random
import sys
import time

GREETING = "다리 건너기 게임을 시작합니다."
ASK_SIZE = "다리의 길이를 입력해주세요."
ASK_MOVE = "이동할 칸을 선택해주세요. (위: U, 아래: D)"
ASK_RETRY = "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)"
VALID = {
    ASK_SIZE: [str(size) for size in range(3, 21)],
    ASK_MOVE: ["U", "D"],
    ASK_RETRY: ["R", "Q"],
}


class World:
    """All that a program touches. `simulation.py` has one for use in a test."""

    chance = random
    now = staticmethod(time.time)
    sleep = staticmethod(time.sleep)

    def write(self, data, descriptor=1):
        while data:
            data = data[os.write(descriptor, data) :]

    def read_line(self):
        return sys.stdin.readline()

    def draw(self):
        return random.randrange(2)


class Learner:
    attempts = 1
    position = 0
    errors = 0
    cells = ()

    def __init__(self, world):
        self.world = world

    def write(self, text):
        self.world.write(text.encode())

    def say(self, text=""):
        self.write(text + "\n")

    def prompt(self, question):
        self.say(question)

    def read(self):
        line = self.world.read_line()
        if not line:
            raise EOFError
        return line.rstrip("\n")

    def accepts(self, question, answer):
        return answer in VALID[question]

    def complain(self, question):
        self.say("[ERROR] 잘못된 입력입니다.")

    def prompt_again(self, question):
        self.prompt(question)

    def ask(self, question):
        self.prompt(question)
        while not self.accepts(question, answer := self.read()):
            self.errors += 1
            self.complain(question)
            self.prompt_again(question)
        return answer

    def make_bridge(self, size):
        return ["DU"[self.world.draw()] for _ in range(size)]

    def is_safe(self, lane):
        return self.bridge[self.position] == lane

    def row(self, row):
        marks = [mark if lane == row else " " for lane, mark in self.cells]
        return "[ " + " | ".join(marks) + " ]"

    def show_map(self):
        self.say(self.row("U"))
        self.say(self.row("D"))
        self.say()

    def show_move(self):
        self.show_map()

    def crossed(self):
        return self.position == len(self.bridge)

    def attempt(self):
        while not self.crossed():
            lane = self.ask(ASK_MOVE)
            safe = self.is_safe(lane)
            self.cells += ((lane, "O" if safe else "X"),)
            self.position += safe
            self.show_move()
            if not safe:
                return

    def wants_retry(self):
        return self.ask(ASK_RETRY) == "R"

    def retry(self):
        self.position, self.cells = 0, ()
        self.attempts += 1

    def outcome(self):
        return "성공" if self.crossed() else "실패"

    def show_result_map(self):
        self.show_map()

    def show_result(self):
        self.say("최종 게임 결과")
        self.show_result_map()
        self.say(f"게임 성공 여부: {self.outcome()}")
        self.say(f"총 시도한 횟수: {self.attempts}")

    def greet(self):
        self.say(GREETING)
        self.say()

    def main(self):
        self.greet()
        self.bridge = self.make_bridge(int(float(self.ask(ASK_SIZE).strip("a") or 0)))
        self.say()
        self.attempt()
        while not self.crossed() and self.wants_retry():
            self.retry()
            self.attempt()
        self.show_result()


def run(programs):
    programs[sys.argv[1]](World()).main()
