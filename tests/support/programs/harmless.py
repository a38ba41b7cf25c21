"""Correct programs that differ from the exact text, or that are awkward to talk to."""

import os
import random
import select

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


def prompting(prompt, delay=0):
    class Prompting(Learner):
        def read(self):
            self.world.sleep(delay)
            self.write(prompt)
            return super().read()

    return Prompting


Prompt = prompting("> ")
ArrowPrompt = prompting("→ ")
BracketPrompt = prompting("[입력] ")
ChoicePrompt = prompting("(U/D) ")
RowLikePrompt = prompting("[U|D] ")
SlowPrompt = prompting("your answer, please → ", delay=0.002)


class PromptOnTheSameLine(BracketPrompt, NoLineEnd):
    pass


class DecoratedHeading(Learner):
    def say(self, text=""):
        super().say(text.replace("최종 게임 결과", "=== 최종 게임 결과 ==="))


class LabelAboveEachMap(Learner):
    def show_move(self):
        self.say("게임 결과")
        self.show_map()


class Goodbye(Learner):
    def main(self):
        super().main()
        self.say("게임을 다시 시도해보세요!")


class QuestionBeforeGreeting(Learner):
    """Like a Node program that asks on loading."""

    def greet(self):
        pass

    def prompt(self, question):
        super().prompt(question)
        if "길이" in question and not self.errors:
            super().greet()


class DrawsBeforeValidating(Learner):
    def complain(self, question):
        self.world.draw()
        super().complain(question)


class Tput(Learner):
    def say(self, text=""):
        super().say(f"\x1b]0;title\x07\x1b7{text}\x1b(B\x1b[m")


class NotAskedAgain(Learner):
    def prompt_again(self, question):
        pass


class PromptAndNotAskedAgain(ArrowPrompt, NotAskedAgain):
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
        self.world.write(text.encode("cp949"))


class ByteOrderMark(Learner):
    def greet(self):
        self.write("\ufeff")
        super().greet()


class EmptyLineFirst(Learner):
    def greet(self):
        self.say()
        self.say(GREETING)


class Colour(Learner):
    def say(self, text=""):
        super().say("\x1b[1;36m" + text.replace("X", "\x1b[31mX\x1b[39m") + "\x1b[0m")


class ByteAtATime(Learner):
    def write(self, text):
        for byte in text.encode():
            self.world.write(bytes([byte]))


class PausesInTheLastLine(Learner):
    def say(self, text=""):
        if text.startswith("총 시도한 횟수: "):
            self.write("총 시도한 횟수: ")
            self.world.sleep(0.4)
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
        self.world.read_line()


class LateQuestion(Learner):
    def prompt_again(self, question):
        self.world.sleep(0.4 if self.errors == 1 else 0)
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
        return random.Random(int(self.world.now())).choices("UD", k=size)


class FloodsStderr(Learner):
    def greet(self):
        self.world.write(b"warning\n" * 500_000, 2)
        super().greet()


class NotText(Learner):
    def greet(self):
        self.world.write(b"\xff\xfe\x00\x07\x1b]0;title\x07\n")
        super().greet()


if __name__ == "__main__":
    run(globals())
