"""What each language's parser calls the things that the rules count."""

from functools import cache
from importlib import import_module
from typing import NamedTuple

import tree_sitter

from ..project.folder import Language


class Grammar(NamedTuple):
    """Each field is a list of node types."""

    functions: list[str]
    lambdas: list[str]  # Not everyone would call these functions.
    classes: list[str]
    controls: list[str]
    doubtful_controls: list[str]  # Not everyone would count these as a level.
    branches: list[str]  # `else` and its relatives.
    ternaries: list[str]
    imports: list[str]
    assignments: list[str]


def _grammar(**types: str) -> Grammar:
    return Grammar(*(types.get(field, "").split() for field in Grammar._fields))


GRAMMARS = {
    Language.JAVA: _grammar(
        functions="method_declaration constructor_declaration"
        " compact_constructor_declaration",
        lambdas="lambda_expression static_initializer",
        classes="class_declaration interface_declaration enum_declaration"
        " record_declaration",
        controls="if_statement for_statement enhanced_for_statement while_statement"
        " do_statement switch_expression try_statement try_with_resources_statement",
        doubtful_controls="synchronized_statement",
        branches="else switch",
        ternaries="ternary_expression",
        imports="import_declaration",
    ),
    Language.KOTLIN: _grammar(
        functions="function_declaration secondary_constructor",
        lambdas="lambda_literal anonymous_function anonymous_initializer getter setter",
        classes="class_declaration object_declaration",
        controls="if_expression for_statement while_statement do_while_statement"
        " when_expression try_expression",
        branches="else",
        imports="import",
        assignments="property_declaration",
    ),
    Language.JAVASCRIPT: _grammar(
        functions="function_declaration function_expression method_definition"
        " arrow_function generator_function generator_function_declaration",
        classes="class_declaration class",
        controls="if_statement for_statement for_in_statement while_statement"
        " do_statement switch_statement try_statement",
        branches="else",
        imports="import_statement",
        assignments="variable_declarator",
    ),
    Language.PYTHON: _grammar(
        functions="function_definition",
        lambdas="lambda",
        classes="class_definition",
        controls="if_statement for_statement while_statement match_statement"
        " try_statement",
        doubtful_controls="with_statement",
        branches="else elif match",
        ternaries="conditional_expression",
        imports="import_statement import_from_statement",
        assignments="assignment",
    ),
}

BODIES = {"block", "constructor_body", "statement_block"}
PARAMETER_LISTS = {
    "formal_parameters",
    "inferred_parameters",
    "function_value_parameters",
    "class_parameters",
    "lambda_parameters",
    "parameters",
}
# What else may stand in such a list, a Kotlin default value aside.
NOT_PARAMETERS = {
    "receiver_parameter",
    "parameter_modifiers",
    "positional_separator",
    "keyword_separator",
}
# Where a Kotlin `if` or `when` is a value, and reads as no level of nesting.
VALUES = {
    "property_declaration",
    "assignment",
    "return_expression",
    "value_argument",
    "interpolation",
    "binary_expression",
    "parenthesized_expression",
}


@cache
def parser_of(language: Language) -> tree_sitter.Parser:
    module = import_module(f"tree_sitter_{language.name.lower()}")
    return tree_sitter.Parser(tree_sitter.Language(module.language()))
