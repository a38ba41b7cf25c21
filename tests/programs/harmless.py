"""Correct programs that differ from the exact text, or that are awkward to talk to."""

import os
import random
import select
import sys
import time

from learner import ASK_MOVE, ASK_RETRY, GREETING, Learner, run

Exact = Learner


class NoEmptyLines(Learner):
    def say(self, text=""):
        if text:
            super().say(text)


class MoreEmptyLines(Learner):
    def say(self, text=""):
        super().say(text + "\n")


class TrailingSpaces(Learner):
    def say(self, text=""):
        super().say(text and text + "  ")


class Slips(Learner):
    def say(self, text=""):
        text = text.replace("해주세요", "해 주세요").replace("선택", "입력")
        super().say(text.replace("시작합니다.", "시작합니다"))


class NoLineEnd(Learner):
    def prompt(self, question):
        self.write(question)


class Prompt(Learner):
    def read(self):
        self.write("> ")
        return super().read()


class NotAskedAgain(Learner):
    def prompt_again(self, question):
        pass


class Echo(Learner):
    def read(self):
        answer = super().read()
        self.say(answer or "''")
        return answer


class Debugging(Learner):
    def show_move(self):
        self.say(f"{self.bridge} {self.position}")
        self.say(str([int(lane == "U") for lane in self.bridge]))
        self.show_map()
        self.say("[0, 0]")


class DebuggingInKorean(Learner):
    def show_move(self):
        self.show_map()
        self.say(f"시도한 횟수: {self.attempts}\n성공 여부: {self.crossed()}")
        self.say(f"게임 상태: {self.outcome()}\n선택한 칸: {self.cells[-1][0]}")


class SecondErrorLine(Learner):
    def complain(self, question):
        super().complain(question)
        self.say("[ERROR] 다시 입력해주세요.")


class TwoErrorLinesAndNoQuestion(SecondErrorLine, NotAskedAgain):
    pass


class QuestionsTwice(Learner):
    def prompt(self, question):
        self.say(question)
        self.say(question)


class GreetsAgain(Learner):
    def retry(self):
        self.say(GREETING)
        super().retry()


class ErrorQuotesQuestion(Learner):
    def complain(self, question):
        self.say(f"[ERROR] {ASK_RETRY if question == ASK_MOVE else question}")


class Crlf(Learner):
    def write(self, text):
        super().write(text.replace("\n", "\r\n"))


class Cp949(Learner):
    def write(self, text):
        os.write(1, text.encode("cp949"))


class Colour(Learner):
    def say(self, text=""):
        super().say("\x1b[1;36m" + text.replace("X", "\x1b[31mX\x1b[39m") + "\x1b[0m")


class ByteAtATime(Learner):
    def write(self, text):
        for byte in text.encode():
            os.write(1, bytes([byte]))


class PausesInTheLastLine(Learner):
    def say(self, text=""):
        if text.startswith("총 시도한 횟수: "):
            self.write("총 시도한 횟수: ")
            time.sleep(0.4)
        super().say(text.removeprefix("총 시도한 횟수: "))


class JavaLibrary(Learner):
    def read(self):
        self.say("unable to determine if the scanner is closed.")
        return super().read()


class JavaLibraryAndNoLineEnd(JavaLibrary, NoLineEnd):
    pass


class WaitsForInputToClose(Learner):
    """Like Node."""

    def main(self):
        super().main()
        sys.stdin.read()


class LateQuestion(Learner):
    def prompt_again(self, question):
        time.sleep(0.4 if self.errors == 1 else 0)
        self.prompt(question)


class DropsEarlyLines(LateQuestion):
    """Like Node's `readline`."""

    def prompt(self, question):
        if select.select([0], [], [], 0)[0]:
            os.read(0, 1000)
        super().prompt(question)

    def read(self):
        return os.read(0, 1000).decode().removesuffix("\n")


class SeededByTheClock(Learner):
    def make_bridge(self, size):
        random.seed(int(time.time()))
        return super().make_bridge(size)


class FloodsStderr(Learner):
    def greet(self):
        sys.stderr.write("warning\n" * 500_000)
        super().greet()


class NotText(Learner):
    def greet(self):
        os.write(1, b"\xff\xfe\x00\x07\x1b]0;title\x07\n")
        super().greet()


if __name__ == "__main__":
    run(globals())
