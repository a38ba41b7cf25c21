"""Programs with one fault each."""

import contextlib
import random
import sys

from learner import ASK_MOVE, ASK_RETRY, ASK_SIZE, GREETING, VALID, Learner, run


def misprint(right, wrong):
    class Misprint(Learner):
        def say(self, text=""):
            super().say(text.replace(right, wrong))

    return Misprint


def never_asks(silent):
    class NeverAsks(Learner):
        def prompt(self, question):
            if question != silent:
                super().prompt(question)

    return NeverAsks


def accepting(asked, bad):
    class Accepting(Learner):
        def accepts(self, question, answer):
            return (question, answer) == (asked, bad) or answer in VALID[question]

    return Accepting


def refusing(good):
    class Refusing(Learner):
        def accepts(self, question, answer):
            return answer != good and answer in VALID[question]

    return Refusing


def ends_at_bad_answer(asked, survives=0):
    class Ends(Learner):
        seen = 0

        def complain(self, question):
            self.seen += question == asked
            if question == asked and self.seen > survives > 0:
                raise ValueError("[ERROR] 잘못된 입력입니다.")
            super().complain(question)
            if question == asked and not survives:
                sys.exit()

    return Ends


NoGreeting = misprint("다리 건너기 게임을 시작합니다.", "")
NoLengthQuestion = never_asks(ASK_SIZE)
NoMoveQuestion = never_asks(ASK_MOVE)
NoRetryQuestion = never_asks(ASK_RETRY)


class PositionSurvives(Learner):
    def retry(self):
        self.cells = ()
        self.attempts += 1


class MapSurvives(Learner):
    def retry(self):
        self.position = 0
        self.attempts += 1


class ResumesAtTheFall(Learner):
    def retry(self):
        self.cells = self.cells[:-1]
        self.attempts += 1


class GameOverFlagSurvives(Learner):
    def crossed(self):
        return super().crossed() or (self.attempts > 1 and self.position == 1)


class NewBridge(Learner):
    def retry(self):
        super().retry()
        self.bridge = self.make_bridge(len(self.bridge))


class RetryAsksForLength(Learner):
    def retry(self):
        self.main()


class OneRetryOnly(Learner):
    def wants_retry(self):
        return self.attempts == 1 and super().wants_retry()


class ThirdRetryCrashes(Learner):
    def retry(self):
        assert self.attempts < 3
        super().retry()


class AttemptsFromZero(Learner):
    attempts = 0


class AttemptsReset(Learner):
    def retry(self):
        super().retry()
        self.attempts = 1


class AttemptsCountFalls(Learner):
    def wants_retry(self):
        again = super().wants_retry()
        self.attempts += not again
        return again


class AttemptsCountBadCommands(Learner):
    def complain(self, question):
        super().complain(question)
        self.attempts += question == ASK_RETRY


class LastFallWins(Learner):
    def crossed(self):
        return len(self.cells) == len(self.bridge)


class LastFallEnds(Learner):
    def wants_retry(self):
        return len(self.cells) < len(self.bridge) and super().wants_retry()


class LastFallAndQuitWins(Learner):
    def outcome(self):
        return "성공" if len(self.cells) == len(self.bridge) else "실패"


QuitSucceeds = misprint("실패", "성공")
WinFails = misprint(": 성공", ": 실패")


class QuitPlaysOn(Learner):
    def wants_retry(self):
        return bool(self.ask(ASK_RETRY))


class QuitCrashes(Learner):
    def wants_retry(self):
        return {"R": True}[self.ask(ASK_RETRY)]


class QuitHasNoResult(Learner):
    def wants_retry(self):
        return super().wants_retry() or sys.exit()


class RetryQuestionAfterWin(Learner):
    def show_result(self):
        if self.crossed():
            self.ask(ASK_RETRY)
        super().show_result()


class RetryQuestionAfterResult(Learner):
    def show_result(self):
        super().show_result()
        if self.crossed():
            self.ask(ASK_RETRY)


class ResultTwice(Learner):
    def show_result(self):
        super().show_result()
        super().show_result()


class ResultAtRetry(Learner):
    def retry(self):
        self.show_result()
        super().retry()


class ResultAtFall(Learner):
    def wants_retry(self):
        self.show_result()
        return super().wants_retry() or sys.exit()


class NoWinningMap(Learner):
    def show_move(self):
        if not self.crossed():
            self.show_map()


class NoResultMap(Learner):
    def show_result_map(self):
        pass


SmallX = misprint("X", "x")
ZeroForO = misprint(" O ", " 0 ")
ShortCell = misprint("   ", "  ")


class TightMap(Learner):
    def row(self, row):
        return super().row(row).replace("[ ", "[").replace(" ]", "]")


class RowsSwapped(Learner):
    def row(self, row):
        return super().row({"U": "D", "D": "U"}[row])


class FallInSafeRow(Learner):
    def show_move(self):
        if self.cells[-1][1] == "X":
            self.cells = (*self.cells[:-1], (self.bridge[self.position], "X"))
        self.show_map()


OutcomeTwice = misprint(": 성공", ": 성공성공")
SpaceBeforeColon = misprint("횟수:", "횟수 :")
NoHeading = misprint("최종 게임 결과", "")
EndsAtBadLength = ends_at_bad_answer(ASK_SIZE)
EndsAtBadMove = ends_at_bad_answer(ASK_MOVE)
EndsAtBadCommand = ends_at_bad_answer(ASK_RETRY)
SurvivesOneBadLength = ends_at_bad_answer(ASK_SIZE, survives=1)
SurvivesOneBadMove = ends_at_bad_answer(ASK_MOVE, survives=1)
SurvivesOneBadCommand = ends_at_bad_answer(ASK_RETRY, survives=1)


class StopsReadingAfterError(Learner):
    def prompt_again(self, question):
        self.world.sleep(600)


class StackTrace(Learner):
    def complain(self, question):
        self.say("Error: [ERROR] 잘못된 입력입니다.\n    at read (src/Input.js:9:11)")


class LibraryMessage(Learner):
    def complain(self, question):
        self.say('For input string: "a"')


class ErrorOnStderr(Learner):
    def complain(self, question):
        self.world.write(b"[ERROR] wrong\n", 2)


class SkipsEmptyLines(Learner):
    def read(self):
        return super().read() or self.read()


class NoErrorLine(Learner):
    def complain(self, question):
        pass


Accepts2 = accepting(ASK_SIZE, "2")
Accepts21 = accepting(ASK_SIZE, "21")
AcceptsFraction = accepting(ASK_SIZE, "3.5")
AcceptsEmptyLength = accepting(ASK_SIZE, "")
AcceptsSmallU = accepting(ASK_MOVE, "u")
AcceptsRAsMove = accepting(ASK_MOVE, "R")
AcceptsUU = accepting(ASK_MOVE, "UU")
AcceptsSmallR = accepting(ASK_RETRY, "r")
AcceptsUAsCommand = accepting(ASK_RETRY, "U")
Refuses3 = refusing("3")
Refuses20 = refusing("20")
RefusesD = refusing("D")


class BadMoveTakesAStep(Learner):
    def complain(self, question):
        super().complain(question)
        if question == ASK_MOVE:
            self.position += 1
            self.cells += (("U", "O"),)


class RAsMoveStartsOver(Learner):
    def accepts(self, question, answer):
        if (question, answer) == (ASK_MOVE, "R"):
            self.position, self.cells = 0, ()
        return super().accepts(question, answer)


class KeepsTheBadCommand(Learner):
    def wants_retry(self):
        errors = self.errors
        return super().wants_retry() and errors == self.errors


class OneStepShort(Learner):
    def make_bridge(self, size):
        return super().make_bridge(size - 1)


class OneStepLong(Learner):
    def make_bridge(self, size):
        return super().make_bridge(size + 1)


class AlwaysThreeSteps(Learner):
    def make_bridge(self, size):
        return super().make_bridge(3)


class FixedSeed(Learner):
    def make_bridge(self, size):
        return random.Random(size).choices("UD", k=size)


class OneDrawForAll(Learner):
    def make_bridge(self, size):
        return super().make_bridge(1) * size


class NeverFalls(Learner):
    def is_safe(self, lane):
        return True


class NeverFallsAtTheEnd(Learner):
    def is_safe(self, lane):
        return self.position == len(self.bridge) - 1 or super().is_safe(lane)


class AlwaysFalls(Learner):
    def is_safe(self, lane):
        return False


class CrashesAfterResult(Learner):
    def main(self):
        super().main()
        raise RuntimeError("too late")


class RunsOn(Learner):
    def main(self):
        super().main()
        self.world.sleep(600)


class FloodsAfterBadAnswer(Learner):
    def complain(self, question):
        with contextlib.suppress(OSError):
            while True:
                super().complain(question)
                self.prompt(question)


AnotherGreeting = misprint("다리 건너기 게임", "숫자 야구 게임")
Accepts1 = accepting(ASK_SIZE, "1")
Accepts30 = accepting(ASK_SIZE, "30")
Accepts3a = accepting(ASK_SIZE, "3a")
AcceptsBarAsMove = accepting(ASK_MOVE, "|")
AcceptsCommaAsCommand = accepting(ASK_RETRY, ",")
Refuses13 = refusing("13")


class LateGreeting(Learner):
    def greet(self):
        pass

    def make_bridge(self, size):
        self.say(GREETING)
        return super().make_bridge(size)


class AttemptsInOneDigit(Learner):
    def show_result(self):
        self.attempts %= 10
        super().show_result()


class FirstWinHasNoResult(Learner):
    def show_result(self):
        if self.attempts > 1 or not self.crossed():
            super().show_result()


class FirstWinFails(Learner):
    def outcome(self):
        return "실패" if self.attempts == 1 else super().outcome()


class FirstWinCountsZero(Learner):
    def show_result(self):
        self.attempts -= self.attempts == 1 and self.crossed()
        super().show_result()


class LaterWinFails(Learner):
    def outcome(self):
        return "실패" if self.attempts > 1 else super().outcome()


class UpNeverGivesWay(Learner):
    def is_safe(self, lane):
        return lane == "U" or super().is_safe(lane)


class DownNeverGivesWayAtTheEnd(Learner):
    def is_safe(self, lane):
        is_last = self.position == len(self.bridge) - 1
        return (is_last and lane == "D") or super().is_safe(lane)


class LowerFallIsSafeInResult(Learner):
    def show_result_map(self):
        self.say(self.row("U"))
        self.say(self.row("D").replace("X", "O"))


class RetryQuestionPrintedAfterWin(Learner):
    def show_result(self):
        if self.crossed():
            self.say(ASK_RETRY)
        super().show_result()


class WrongCountBehindADebuggingLine(Learner):
    def show_result(self):
        self.say(f"총 시도한 횟수: {self.attempts}")
        self.attempts += 1
        super().show_result()


class WrongOutcomeBeforeADebuggingLine(WinFails):
    def show_result(self):
        super().show_result()
        self.write(f"성공 여부: {self.outcome()}\n")


class LabelBeforeError(Learner):
    def complain(self, question):
        self.say("오류 발생: [ERROR] 잘못된 입력입니다.")


class PromptLikeLabelBeforeError(Learner):
    def complain(self, question):
        self.say("> [ERROR] 잘못된 입력입니다.")


class HugeNumberEscapes(Learner):
    def read(self):
        self.answer = super().read()
        return self.answer

    def complain(self, question):
        if len(self.answer) > 10:
            self.escape()
        else:
            super().complain(question)

    def escape(self):
        self.say(f'For input string: "{self.answer}"')


class HugeNumberCrashes(HugeNumberEscapes):
    def escape(self):
        raise OverflowError(self.answer)


class SignCrashes(Learner):
    def accepts(self, question, answer):
        if answer == "-":
            raise ValueError(answer)
        return super().accepts(question, answer)


class EmptyLineCrashes(Learner):
    def accepts(self, question, answer):
        return answer[0] and super().accepts(question, answer)


class EndsAtBadCommandOnLastStep(Learner):
    def complain(self, question):
        super().complain(question)
        if question == ASK_RETRY and len(self.cells) == len(self.bridge):
            sys.exit()


class ThirteenIsTwelve(Learner):
    def make_bridge(self, size):
        return super().make_bridge(size - (size == 13))


class ResultShowsTheBestAttempt(Learner):
    best = ()

    def show_move(self):
        self.best = max(self.cells, self.best, key=len)
        self.show_map()

    def show_result_map(self):
        self.cells = self.best
        self.show_map()


class ThreeFaults(SmallX, Accepts21, AttemptsFromZero):
    pass


if __name__ == "__main__":
    run(globals())
