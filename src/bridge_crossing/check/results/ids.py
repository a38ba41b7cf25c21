"""The ids of the rules and of the notes. They are public, and never change."""

from enum import Enum


class _Id(str, Enum):
    def __str__(self) -> str:
        return str(self.value)


class RuleId(_Id):
    """The id of a rule."""

    # These rules show in play.
    GREETING = "greeting"
    LENGTH_QUESTION = "length-question"
    VALID_LENGTH = "valid-length"
    MOVE_QUESTION = "move-question"
    MOVE = "move"
    MAP = "map"
    RETRY_QUESTION = "retry-question"
    RETRY = "retry"
    RETRY_AGAIN = "retry-again"
    RETRY_RESET = "retry-reset"
    SAME_BRIDGE = "same-bridge"
    ONE_SAFE_PANEL = "one-safe-panel"
    LAST_STEP_FALL = "last-step-fall"
    BRIDGE_LENGTH = "bridge-length"
    RANDOM_BRIDGE = "random-bridge"
    BRIDGE_NUMBERS = "bridge-numbers"
    QUIT = "quit"
    WIN = "win"
    RESULT_ONCE = "result-once"
    RESULT_MAP = "result-map"
    RESULT_TEXT = "result-text"
    OUTCOME = "outcome"
    EXIT = "exit"
    BAD_MOVE = "bad-move"
    BAD_COMMAND = "bad-command"
    BAD_LENGTH = "bad-length"
    ERROR_LINE = "error-line"
    ERROR_RECOVERY = "error-recovery"
    ERROR_STATE = "error-state"
    ATTEMPTS = "attempts"
    ENDLESS_OUTPUT = "endless-output"
    EXACT_TEXT = "exact-text"

    # These say whether the exercise would accept a project.
    REQUIRED_RUNTIME = "required-runtime"
    PUBLIC_TESTS = "public-tests"

    # These are the design rules.
    FUNCTION_LENGTH = "function-length"
    PARAMETERS = "parameters"
    DEPTH = "depth"
    NO_ELSE = "no-else"
    NO_TERNARY = "no-ternary"
    NO_EXIT = "no-exit"
    GAME_WITHOUT_VIEWS = "game-without-views"
    INPUT_IN_INPUT_VIEW = "input-in-input-view"
    LIBRARY_USE = "library-use"
    SUPPLIED_PARTS = "supplied-parts"
    EXCEPTIONS = "exceptions"


class NoteId(_Id):
    """The id of a note on a program's output. A note on its source has a rule's id."""

    WORDING = "wording"
    EMPTY_LINES = "empty-lines"
    SPACES = "spaces"
    NO_LINE_END = "no-line-end"
    NOT_ASKED_AGAIN = "not-asked-again"
    ECHO = "echo"
    EXTRA_LINES = "extra-lines"
    ORDER = "order"
    CRLF = "crlf"
    CP949 = "cp949"
    COLOUR = "colour"
    BYTE_ORDER_MARK = "byte-order-mark"
