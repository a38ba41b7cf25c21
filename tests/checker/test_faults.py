"""Each fault fails its own rule and no other, on a short game, with a true cause."""

import faulty
import pytest
from learner import ASK_MOVE, ASK_SIZE, Learner
from simulation import simulate

UNASKED = "reads without asking"
LAST_STEP = "The number of moves alone"
NO_LOOP = "does not go back to the question"
ONLY_ONCE = "survives only one bad answer"
LINGERS = "only after a bad answer"
RANGE = "Check both bounds"
BEFORE = "prints something before [ERROR]"
NEVER = "never fell"
AFTER_WIN = "before printing the retry question"
NO_RESULT = "ends before it prints '최종 게임 결과'"
OUTCOME = "The outcome of this game is"
# The words that the likely cause must hold. With none, no cause may be given.
FAULTS = {
    "greeting": {
        "NoGreeting": "leaves out the greeting",
        "AnotherGreeting": "words it differently",
        "LateGreeting": "only after the length",
    },
    "length-question": {"NoLengthQuestion": UNASKED},
    "valid-length": {
        "Refuses3": "both 3 and 20",
        "Refuses20": "both 3 and 20",
        "Refuses13": "at '13', which is a good",
    },
    "move-question": {"NoMoveQuestion": UNASKED},
    "move": {
        "NoWinningMap": "Print the map before it tests",
        "RefusesD": "at 'D', which is a good",
    },
    "map": {
        "SmallX": "capital O and X",
        "ZeroForO": "capital O and X",
        "TightMap": "Join the cells",
        "ShortCell": "An empty cell is one space",
        "RowsSwapped": "the upper row comes first",
        "FallInSafeRow": "the row that the player chose",
    },
    "retry-question": {"NoRetryQuestion": UNASKED},
    "retry": {"RetryAsksForLength": "starts the whole game again"},
    "retry-again": {
        "OneRetryOnly": "does not ask about a retry",
        "ThirdRetryCrashes": "",
    },
    "retry-reset": {
        "PositionSurvives": "compare a move with another step",
        "MapSurvives": "Empty the map at R",
        "ResumesAtTheFall": "Empty the map at R",
        "GameOverFlagSurvives": "whatever ends the game",
    },
    "same-bridge": {"NewBridge": "neither makes nor changes the bridge"},
    "one-safe-panel": {
        "NeverFalls": "U and D both give O",
        "NeverFallsAtTheEnd": NEVER,
        "DownNeverGivesWayAtTheEnd": f"D {NEVER}",
        "UpNeverGivesWay": "U and D both give O",
        "AlwaysFalls": "U and D both give X",
    },
    "last-step-fall": {
        "LastFallWins": LAST_STEP,
        "LastFallEnds": LAST_STEP,
        "LastFallAndQuitWins": LAST_STEP,
    },
    "bridge-length": {
        "OneStepShort": "after 2 of 3 steps",
        "OneStepLong": "not too long",
        "AlwaysThreeSteps": "after 3 of ",
        "ThirteenIsTwelve": "after 12 of 13 steps",
    },
    "random-bridge": {"FixedSeed": "same bridge", "OneDrawForAll": "same lane"},
    "quit": {
        "QuitPlaysOn": "Leave the loop at Q",
        "QuitCrashes": "",
        "QuitHasNoResult": NO_RESULT,
    },
    "win": {
        "RetryQuestionAfterWin": AFTER_WIN,
        "RetryQuestionAfterResult": AFTER_WIN,
        "RetryQuestionPrintedAfterWin": AFTER_WIN,
        "FirstWinHasNoResult": NO_RESULT,
    },
    "result-once": {
        "ResultTwice": "more than once",
        "ResultAtRetry": "before the game is over",
        "ResultAtFall": "before the game is over",
    },
    "result-map": {
        "NoResultMap": "no map under the heading",
        "LowerFallIsSafeInResult": "",
        "ResultShowsTheBestAttempt": "an earlier attempt",
    },
    "result-text": {
        "OutcomeTwice": "the form '게임 성공 여부: (성공 or 실패)'",
        "SpaceBeforeColon": "the form '총 시도한 횟수: (the count)'",
        "NoHeading": "the form '최종 게임 결과'",
    },
    "outcome": {
        "QuitSucceeds": OUTCOME,
        "WinFails": OUTCOME,
        "FirstWinFails": OUTCOME,
        "LaterWinFails": "wrong only after a retry",
        "WrongOutcomeBeforeADebuggingLine": OUTCOME,
    },
    "exit": {"CrashesAfterResult": "", "RunsOn": "left running"},
    "bad-move": {
        "AcceptsSmallU": "ignore case",
        "AcceptsRAsMove": "is one of U, D",
        "AcceptsUU": "the whole of it",
        "AcceptsBarAsMove": "a | or a comma",
    },
    "bad-command": {
        "AcceptsSmallR": "ignore case",
        "AcceptsUAsCommand": "is one of R, Q",
        "AcceptsCommaAsCommand": "a | or a comma",
    },
    "bad-length": {
        "Accepts1": RANGE,
        "Accepts2": RANGE,
        "Accepts21": RANGE,
        "Accepts30": RANGE,
        "AcceptsFraction": "accepts the length '3.5'. Before you convert",
        "Accepts3a": "is all digits",
        "AcceptsEmptyLength": "accepts an empty line",
    },
    "error-line": {
        "StackTrace": BEFORE,
        "LabelBeforeError": BEFORE,
        "PromptLikeLabelBeforeError": BEFORE,
        "LibraryMessage": "conversion's own message",
        "HugeNumberEscapes": "too large",
        "ErrorOnStderr": "standard error",
        "NoErrorLine": "prints no message",
        "SkipsEmptyLines": "prints no message",
    },
    "error-recovery": {
        "EndsAtBadLength": NO_LOOP,
        "EndsAtBadMove": NO_LOOP,
        "EndsAtBadCommand": NO_LOOP,
        "EndsAtBadCommandOnLastStep": NO_LOOP,
        "StopsReadingAfterError": NO_LOOP,
        "SurvivesOneBadLength": ONLY_ONCE,
        "SurvivesOneBadMove": ONLY_ONCE,
        "SurvivesOneBadCommand": ONLY_ONCE,
        "HugeNumberCrashes": "too large",
        "SignCrashes": "a sign alone",
        "EmptyLineCrashes": "An empty line",
    },
    "error-state": {
        "BadMoveTakesAStep": LINGERS,
        "RAsMoveStartsOver": LINGERS,
        "KeepsTheBadCommand": LINGERS,
    },
    "attempts": {
        "AttemptsFromZero": "start at 0",
        "FirstWinCountsZero": "start at 0",
        "AttemptsReset": "must not reset it",
        "AttemptsCountFalls": "add 1 only at R",
        "WrongCountBehindADebuggingLine": "add 1 only at R",
        "AttemptsCountBadCommands": "only after a bad answer",
        "AttemptsInOneDigit": "",
    },
    "endless-output": {"FloodsAfterBadAnswer": "without reading a new answer"},
}
RULE_OF = {name: rule for rule, programs in FAULTS.items() for name in programs}
LONG_ONLY = {"Refuses20", "Refuses13", "AlwaysThreeSteps", "ThirteenIsTwelve"}


# On a bridge that is set, these show sooner, or for certain.
WHEN_SET = {
    "AlwaysThreeSteps": ("bridge-length", "after 3 of 4 steps"),
    "FixedSeed": ("bridge-numbers", "one number a step"),
    "OneDrawForAll": ("bridge-numbers", "one number a step"),
}


def cases():
    """Each rule's first program, checked as a folder, is in every run."""
    for seed, (name, rule) in enumerate(RULE_OF.items()):
        for stand_in, way in [(False, "command"), (True, "folder")]:
            is_quick = stand_in and name == next(iter(FAULTS[rule]))
            marks = [] if is_quick else [pytest.mark.slow]
            yield pytest.param(seed, name, stand_in, marks=marks, id=f"{name}-{way}")


@pytest.mark.parametrize(("seed", "name", "stand_in"), list(cases()))
def test_one_fault_fails_one_rule(seed, name, stand_in):
    rule, words = RULE_OF[name], FAULTS[RULE_OF[name]][name]
    if stand_in:
        rule, words = WHEN_SET.get(name, (rule, words))
    report = simulate(getattr(faulty, name), seed, stand_in)
    assert (report.having("failed"), report.verdict) == ([rule], "fail")

    failure = report.rules[rule]
    assert words in failure["cause"]
    assert bool(failure["cause"]) == bool(words)
    lengths = {str(length) for length in range(4, 21)} & set(failure["answers"])
    assert bool(lengths) == (name in LONG_ONLY)


def test_every_faulty_program_is_tried():
    programs = {name for name, value in vars(faulty).items() if isinstance(value, type)}
    assert programs == {Learner.__name__, "ThreeFaults", *RULE_OF}


def test_a_hang_is_seen_on_a_bridge_that_cannot_be_set():
    class Swapped(faulty.StopsReadingAfterError):
        def make_bridge(self, size):
            return ["UD"[self.world.draw()] for _ in range(size)]

    report = simulate(Swapped, stand_in=True)
    assert report.having("failed") == ["bridge-numbers", "error-recovery"]


def test_with_a_stand_in_a_program_that_never_asks_is_played_on():
    report = simulate(faulty.NoMoveQuestion, stand_in=True)
    assert (report.having("failed"), report.having("passed")[-1]) == (
        ["move-question"],
        "endless-output",
    )
    assert {"win", "quit", "bad-move", "attempts"} <= set(report.having("passed"))


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.slow
def test_luck_does_not_hide_a_fault_of_the_first_attempt(seed):
    report = simulate(faulty.FirstWinHasNoResult, seed)
    assert report.having("failed") == ["win"]
    assert len(report.rules["win"]["answers"]) == 4


def test_faults_do_not_hide_each_other_or_the_other_rules():
    report = simulate(faulty.ThreeFaults)
    assert report.having("failed") == ["map", "bad-length", "attempts"]
    # A program that accepts 21 is never given the huge lengths that these two need.
    assert report.having("not_checked") == ["error-line", "error-recovery"]


def test_a_rule_whose_situations_were_not_all_seen_is_not_checked():
    report = simulate(faulty.NeverFalls)
    unreached = {"retry-question", "retry", "last-step-fall", "quit", "bad-command"}
    assert unreached <= set(report.having("not_checked"))
    assert {"greeting", "bad-move", "bad-length"} <= set(report.having("passed"))


@pytest.mark.slow
def test_the_evidence_is_the_shortest_game():
    failure = simulate(faulty.Accepts21).rules["bad-length"]
    assert failure["answers"] == ["21"]
    assert failure["expected"] == ["[ERROR] ...", "다리의 길이를 입력해주세요."]
    assert failure["actual"] == ["", "이동할 칸을 선택해주세요. (위: U, 아래: D)"]
    failure = simulate(faulty.HugeNumberEscapes).rules["error-line"]
    assert failure["answers"] == ["99999999999"]


def test_hangs_cannot_keep_a_check_going_for_ever():
    class Stalls(Learner):
        def make_bridge(self, size):
            self.say("[ O ]\n" * (size % 5) + "ERROR\n" * (size % 2) + "." * (size % 3))
            self.world.sleep(600)

    assert simulate(Stalls).seconds < 80


@pytest.mark.parametrize("stand_in", [False, True], ids=["command", "folder"])
class TestNoVerdictFromABrokenGame:
    def test_a_refusal_counts_only_if_it_could_have_accepted(self, stand_in):
        class Deaf(faulty.AcceptsFraction):
            def accepts(self, question, answer):
                is_deaf = self.errors and question == ASK_SIZE
                return not is_deaf and super().accepts(question, answer)

        report = simulate(Deaf, stand_in=stand_in)
        assert report.having("failed") == ["bad-length", "error-recovery"]
        assert report.rules["bad-length"]["answers"] == ["3.5"]

    def test_to_refuse_everything_passes_no_rule_of_refusal(self, stand_in):
        class RefusesAll(Learner):
            def accepts(self, question, answer):
                return False

        report = simulate(RefusesAll, stand_in=stand_in)
        assert report.having("failed") == ["valid-length"]
        assert "bad-length" in report.having("not_checked")

    def test_a_crash_inside_the_result_fails_one_rule(self, stand_in):
        class CrashesAtTheOutcome(Learner):
            def say(self, text=""):
                if text.startswith("게임 성공 여부"):
                    raise TypeError
                super().say(text)

        report = simulate(CrashesAtTheOutcome, stand_in=stand_in)
        assert report.having("failed") == ["result-text"]

    def test_a_fall_is_read_from_a_map_with_commas(self, stand_in):
        class Commas(Learner):
            def row(self, row):
                return super().row(row).replace(" | ", ",")

            def wants_retry(self):
                return True

        report = simulate(Commas, stand_in=stand_in)
        assert report.having("failed") == ["map", "retry-question"]

    def test_a_move_with_no_map_says_nothing_of_the_bridge(self, stand_in):
        class Swallows(Learner):
            def attempt(self):
                while self.ask(ASK_MOVE):
                    self.say("cells.at is not a function")

        report = simulate(Swallows, stand_in=stand_in)
        assert report.having("failed") == ["move"]


def test_the_bridge_that_a_failure_names_agrees_with_what_it_expects():
    class Swapped(faulty.SmallX):
        def make_bridge(self, size):
            return ["UD"[self.world.draw()] for _ in range(size)]

    results = {
        result.id: result for result in simulate(Swapped, stand_in=True).found.results
    }
    wrong_map, numbers = results["map"].evidence, results["bridge-numbers"].evidence
    assert (wrong_map.answers, wrong_map.expected[1]) == (("3", "D"), "[ X ]")
    assert wrong_map.bridge == "U??"
    assert (numbers.bridge, numbers.expected[1]) == ("DUD", "[ O ]")


@pytest.mark.parametrize("stand_in", [False, True], ids=["command", "folder"])
def test_a_little_output_just_before_the_time_out_is_no_flood(stand_in):
    class Dawdles(Learner):
        def make_bridge(self, size):
            self.world.sleep(9.5)
            self.say("...")
            self.world.sleep(600)

    assert simulate(Dawdles, stand_in=stand_in).having("failed") == ["move-question"]


def test_a_second_result_counts_though_the_last_map_cannot_be_read():
    class OldCellsAndResults(Learner):
        def row(self, row):
            is_late = self.attempts > 1 and self.crossed()
            return "[ X ]" * is_late + super().row(row)

        def outcome(self):
            return "실패" if self.attempts > 1 else super().outcome()

        def show_result(self):
            for _ in range(1 + (self.attempts > 1 and self.crossed())):
                super().show_result()

    report = simulate(OldCellsAndResults, stand_in=True)
    assert "result-once" in report.having("failed")


@pytest.mark.parametrize("mark", ["O", "X"])
@pytest.mark.parametrize("stand_in", [False, True], ids=["command", "folder"])
@pytest.mark.slow
def test_one_move_that_always_ends_alike_is_not_blamed_on_the_bridge(mark, stand_in):
    class OneMove(Learner):
        def attempt(self):
            self.cells = ((self.ask(ASK_MOVE), mark),)
            self.show_map()
            raise SystemExit

    report = simulate(OneMove, stand_in=stand_in)
    assert f"U and D both give {mark}." in report.rules["one-safe-panel"]["cause"]
    assert not {"bridge-numbers", "random-bridge"} & set(report.having("failed"))
