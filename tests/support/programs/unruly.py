"""Programs that hang, flood, die or leave children."""

import os
import subprocess
import sys
import time

from learner import ASK_MOVE, ASK_SIZE, GREETING, Learner, run


class DiesAtOnce(Learner):
    def greet(self):
        sys.exit("no module named \x1b[2Jbridge")


class DiesAfterGreeting(Learner):
    def prompt(self, question):
        sys.exit(3)


class SaysNothing(Learner):
    def main(self):
        time.sleep(600)


class HangsAfterGreeting(Learner):
    def prompt(self, question):
        time.sleep(600)


class Buffers(Learner):
    def main(self):
        sys.stdin.read()
        self.say(GREETING)
        self.say(ASK_SIZE)


class LosesHangul(Learner):
    def write(self, text):
        os.write(1, text.encode("ascii", "replace"))


class IsReadAsCp949(Learner):
    def write(self, text):
        super().write(text.encode().decode("cp949", "replace").replace("\ufffd", "?"))


class CannotEncode(Learner):
    def write(self, text):
        text.encode("cp1252")


class LacksTheJar(Learner):
    def read(self):
        sys.exit(
            "java.lang.NoClassDefFoundError: camp/nextstep/edu/missionutils/Console"
        )


class LacksTheModule(Learner):
    def main(self):
        sys.exit("Error: Cannot find module '@woowacourse/mission-utils'")


class OnlyExports(Learner):
    def main(self):
        pass


class GetsNoInput(Learner):
    def read(self):
        sys.exit("java.util.NoSuchElementException: No line found")


class FloodsAtOnce(Learner):
    def main(self):
        while True:
            self.say("y")


class HangsAtEveryAnswer(Learner):
    def read(self):
        time.sleep(600)


class ClosesItsInput(Learner):
    def read(self):
        os.close(0)
        time.sleep(600)


class CrashesMidway(Learner):
    def is_safe(self, lane):
        raise IndexError("\x1b[2J\x07 out of range")


class CrashesAfterUnendedQuestion(Learner):
    def attempt(self):
        self.write(ASK_MOVE)
        os._exit(1)


class EndlessLine(Learner):
    def show_move(self):
        while True:
            self.write("\x07" * 1000)


class Trickles(Learner):
    def show_move(self):
        while True:
            self.say("...")
            time.sleep(0.01)


class StartsChildren(Learner):
    """Writes its own id and its children's to the file named by its second argument."""

    def greet(self):
        sleeper = [sys.executable, "-S", "-c", "import time; time.sleep(600)"]
        escapes = [False, sys.platform == "linux"]
        children = [subprocess.Popen(sleeper, start_new_session=new) for new in escapes]
        with open(sys.argv[2], "a") as file:
            print(os.getpid(), *(child.pid for child in children), file=file)
        super().greet()


class StartsChildrenAndHangs(StartsChildren, HangsAtEveryAnswer):
    pass


if __name__ == "__main__":
    run(globals())
