"""Looks in the source for the code of a lesson's step, whether or not it is right."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import chain

from ..facts.records import Call, Control, ControlKind, Function, Import, Use
from ..results.records import SourceLine
from .code import Code
from .searches import Search

Sign = Callable[[Code], list[SourceLine]]
"""Returns the lines that have a step's code. There are none if it is not written."""

_READ = Search(call="readLine(Async)?|readln|readline|input|nextLine|question")
_DRAW = Search(
    call=r"(?i)generat(e|or)|(generate|get)_?(random|number)\w*|rand\w*|draw|choices?"
    r"|pickNumber\w*|next(Int|Boolean)",
    outside="NumberGenerator",
)


def found_by(search: Search) -> Sign:
    return lambda code: [found.line for found in search.among(code.statements, code)]


def text(pattern: str) -> Sign:
    """Find a string with this pattern, even in a constant that nothing uses."""
    return found_by(Search(literal=pattern, wants_constants=True))


def either(*signs: Sign) -> Sign:
    return lambda code: [line for sign in signs for line in sign(code)]


def filled(name: str) -> Sign:
    """Find the code of a function with this name. The template's has only a head."""
    return lambda code: [
        statement.line
        for statement in code.statements
        if re.fullmatch(name, statement.body.name)
        if statement.of(Call if statement.of(Function) else Use)
    ]


def read_of(question: Sign, name: str) -> Sign:
    """Find a read in a function that has this question, or this pattern in its name."""

    def sign(code: Code) -> list[SourceLine]:
        asked = [code.at[line] for line in question(code)]
        users = [user for statement in asked for user in code.users_of(statement)]
        askers = {statement.body for statement in asked + users if statement.body.name}
        reads = (code.at[line] for line in found_by(_READ)(code))
        return [
            statement.line
            for statement in code.upstream_of(reads)
            if statement.body in askers or re.search(name, statement.body.name)
        ][:1]

    return sign


draw = found_by(_DRAW)
draw_with_no_maker = found_by(replace(_DRAW, outside="NumberGenerator|Maker|make_"))


def lanes(code: Code) -> list[SourceLine]:
    """Find a U or a D that the code round a draw leads to."""
    bodies = (code.bodies[code.at[line].body] for line in draw(code))
    reached = code.leading_to(list(chain(*bodies)))
    search = Search(literal="^[UD]{1,2}$", wants_constants=True)
    return [found.line for found in search.among(reached, code)]


def repetition(code: Code) -> list[SourceLine]:
    """Find a loop round a move, or a call that leads back to the move's function."""
    lines: list[SourceLine] = []
    for line in found_by(Search(call="move|print_?[Mm]ap|read_?[Mm]oving"))(code):
        move, *callers = code.upstream_of([code.at[line]])
        lines += (caller.line for caller in callers if caller.body == move.body)
        lines += (
            statement.line
            for statement in [move, *callers]
            if any(control.is_a_loop for control in statement.controls)
        )
    return lines


def catch(code: Code) -> list[SourceLine]:
    return [
        statement.line
        for statement in code.statements
        if any(control.kind is ControlKind.TRY for control in statement.of(Control))
    ]


def part(name: str) -> Sign:
    """Find the class of this name, or its file."""
    return lambda code: [
        SourceLine(file.name, 1)
        for file in code.files.values()
        if file.stem == name or file.classes_named(name)
    ]


def import_in(name: str | None, module: str) -> Sign:
    """Find an import with this pattern in a part's file, or else in any file."""

    def sign(code: Code) -> list[SourceLine]:
        homes = [line.file for line in part(name)(code)] if name else code.files
        return [
            imported.source_line
            for home in homes
            for imported in code.files[home].of(Import)
            if re.search(module, imported.module)
        ]

    return sign
