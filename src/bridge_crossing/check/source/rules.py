"""The design rules, in the report's order, each with the function that applies it."""

from ..results.ids import RuleId
from . import calls, parts, shape, throwing

DESIGN_RULES = {
    RuleId.FUNCTION_LENGTH: shape.long_functions,
    RuleId.PARAMETERS: shape.many_parameters,
    RuleId.DEPTH: shape.deep_nesting,
    RuleId.NO_ELSE: shape.branches,
    RuleId.NO_TERNARY: shape.ternaries,
    RuleId.NO_EXIT: calls.exits,
    RuleId.GAME_WITHOUT_VIEWS: calls.views_in_game,
    RuleId.INPUT_IN_INPUT_VIEW: calls.input_elsewhere,
    RuleId.LIBRARY_USE: calls.library_bypasses,
    RuleId.SUPPLIED_PARTS: parts.changed_parts,
    RuleId.EXCEPTIONS: throwing.wrong_exceptions,
}
