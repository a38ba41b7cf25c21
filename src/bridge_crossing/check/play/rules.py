"""The rules that show in play, and what must be seen for each one to pass."""

from ..results.ids import RuleId
from .situations import SituationGroup

_NOTHING = SituationGroup(0)
_ENDINGS = SituationGroup.WIN | SituationGroup.QUIT
_BAD_ANSWERS = (
    SituationGroup.BAD_LENGTH | SituationGroup.BAD_MOVE | SituationGroup.BAD_COMMAND
)

# A rule passes only if all the situations of these groups were seen.
NEEDS = {
    RuleId.GREETING: _NOTHING,
    RuleId.LENGTH_QUESTION: _NOTHING,
    RuleId.VALID_LENGTH: SituationGroup.LENGTH,
    RuleId.MOVE_QUESTION: SituationGroup.WIN,
    RuleId.MOVE: SituationGroup.WIN | SituationGroup.RETRY,
    RuleId.MAP: SituationGroup.WIN | SituationGroup.RETRY,
    RuleId.RETRY_QUESTION: SituationGroup.RETRY,
    RuleId.RETRY: SituationGroup.RETRY,
    RuleId.RETRY_AGAIN: SituationGroup.RETRY | SituationGroup.QUIT,
    RuleId.RETRY_RESET: SituationGroup.RETRY,
    RuleId.SAME_BRIDGE: SituationGroup.RETRY,
    RuleId.ONE_SAFE_PANEL: SituationGroup.RETRY,
    RuleId.LAST_STEP_FALL: SituationGroup.RETRY | SituationGroup.QUIT,
    RuleId.BRIDGE_LENGTH: SituationGroup.WIN | SituationGroup.CROSSING,
    RuleId.RANDOM_BRIDGE: SituationGroup.RETRY,
    RuleId.BRIDGE_NUMBERS: SituationGroup.WIN | SituationGroup.CROSSING,
    RuleId.QUIT: SituationGroup.QUIT,
    RuleId.WIN: SituationGroup.WIN,
    RuleId.RESULT_ONCE: _ENDINGS,
    RuleId.RESULT_MAP: _ENDINGS,
    RuleId.RESULT_TEXT: _ENDINGS,
    RuleId.OUTCOME: _ENDINGS,
    RuleId.EXIT: _ENDINGS,
    RuleId.BAD_MOVE: SituationGroup.BAD_MOVE,
    RuleId.BAD_COMMAND: SituationGroup.BAD_COMMAND,
    RuleId.BAD_LENGTH: SituationGroup.BAD_LENGTH,
    RuleId.ERROR_LINE: _BAD_ANSWERS,
    RuleId.ERROR_RECOVERY: _BAD_ANSWERS | SituationGroup.RECOVERY,
    RuleId.ERROR_STATE: SituationGroup.RECOVERY,
    RuleId.ATTEMPTS: _ENDINGS,
    RuleId.ENDLESS_OUTPUT: _NOTHING,
    RuleId.EXACT_TEXT: _ENDINGS,
}


def applicable(strict: bool, has_stand_in: bool) -> list[RuleId]:
    """Return the rules of one check. Only a stand-in can show `bridge-numbers`."""
    applies = {RuleId.EXACT_TEXT: strict, RuleId.BRIDGE_NUMBERS: has_stand_in}
    return [rule for rule in NEEDS if applies.get(rule, True)]
