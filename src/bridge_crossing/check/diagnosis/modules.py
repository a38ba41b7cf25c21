"""Explains a JavaScript crash that comes from an import, an export or a lost `this`."""

import re
from itertools import pairwise

from ...terminal.text import Text
from ..facts.records import Call, Definition, Fact, Import, Use
from ..languages.javascript.resolving import file_of, path_from
from ..languages.vocabulary import Vocabulary
from ..process.protocol import Mark
from ..results.records import Pointer
from ..text.excerpts import short_name
from .code import Code, Statement
from .record import Clues, Diagnosis, Finder, diagnosis
from .traced import as_seen

_NOT_DEFINED = r"ReferenceError: (\w+) is not defined"
_UNUSABLE = r"TypeError: (\w+)(?:\.\w+)? is not a (?:function|constructor)"
_MEMBER_OF_NOTHING = r"TypeError: Cannot (?:read|set) prop.*?'(\w+)'"

_IMPORTED = Text("불러오는 줄은 {}입니다.", "It is loaded at {}.")
_DEFINED = Text("정의한 곳은 {}입니다.", "It is defined at {}.")
_PASSED_ON = Text(
    "메서드만 넘기는 곳은 {}입니다.", "The method is passed by itself at {}."
)

_NOT_LOADED = diagnosis(
    "이 파일에서 쓰는 {} 모듈을 아직 불러오지 않았습니다. 파일 맨 위에 이렇게"
    " 적어주세요: `{}`",
    "This file uses {}, but has not loaded it under that name. At the top of the file,"
    " write: `{}`",
)
_IN_BRACES = diagnosis(
    "중괄호로 꺼낸 {} 값이 undefined입니다. 그 파일은 이름을 붙이지 않고 통째로"
    " 내보내니, 중괄호 없이 불러와주세요: `{}`",
    "{} is undefined, because it is taken in braces from a file that exports it as a"
    " whole. Load it with no braces: `{}`",
)
_NOT_EXPORTED = diagnosis(
    "{} 파일이 아무것도 내보내지 않습니다. 그 파일 끝에 적어주세요: `{}`",
    "{} exports nothing. At the end of that file, write: `{}`",
)
_LOST_THIS = diagnosis(
    "{0} 안에서 this가 undefined입니다. 메서드만 떼어서 넘기면 this가 따라가지 않으니,"
    " 이렇게 감싸서 넘겨주세요: `(answer) => this.{0}(answer)`",
    "Inside {0}, this is undefined: a method that is passed by itself loses its this."
    " Pass this instead: `(answer) => this.{0}(answer)`",
)


def slip_behind(exception: Mark, clues: Clues) -> Diagnosis | None:
    """Return the slip behind one of Node's own exceptions, if the source shows one."""
    code, words, running = clues.code, clues.vocabulary, clues.at(exception).running
    if not (running and words and words.export):
        return None
    statement = running[0]
    if found := re.match(_NOT_DEFINED, exception.text):
        slip = _of_missing_import(found[1], statement, code, words)
    elif found := re.match(_UNUSABLE, exception.text):
        slip = _of_wrong_import(found[1], statement, code, words)
    elif (owner := _undefined_owner(exception.text, statement)) == "this":
        slip = _of_lost_this(statement, code)
    else:
        slip = _of_wrong_import(owner, statement, code, words) if owner else None
    return slip and slip.at(exception)


def _undefined_owner(error: str, statement: Statement) -> str | None:
    """Return `view` for the error "(reading 'print')" at `view.print()`."""
    found = re.match(_MEMBER_OF_NOTHING, error)
    owners = {
        owner.word
        for owner, use in pairwise(statement.of(Use))
        if found and use.is_a_member and use.word == found[1]
        if not isinstance(owner, Call) and not owner.is_a_member
    }
    return owners.pop() if len(owners) == 1 and "undefined" in error else None


def _of_missing_import(
    name: str, statement: Statement, code: Code, words: Vocabulary
) -> Diagnosis | None:
    file = code.files[statement.line.file]
    homes = [other for other in code.files.values() if other.stem == name]
    if len(homes) != 1 or homes[0] is file:
        return None
    path = path_from(file.name, homes[0].name)
    unnamed = [
        _pointing_at(imported, _IMPORTED)
        for imported in file.of(Import)
        if file_of(imported, code.files) == homes[0].name and not imported.variables
    ]
    slip = _NOT_LOADED.format(name, words.file_import.format(name, path))
    return slip._replace(finders=[*unnamed, as_seen])


def _of_wrong_import(
    name: str, statement: Statement, code: Code, words: Vocabulary
) -> Diagnosis | None:
    imports = code.files[statement.line.file].of(Import)
    imported = next((fact for fact in imports if name in fact.variables), None)
    if not (imported and (path := file_of(imported, code.files))):
        return None
    home = code.files[path]
    definitions = [found for found in home.of(Definition) if found.name == name]
    exports = [use for use in home.of(Use) if use.word == "exports"]
    if not (exports or home.has_keyword("export")):
        slip = _NOT_EXPORTED.format(home.name, words.export.format(name))
        defined = [_pointing_at(found, _DEFINED) for found in definitions[:1]]
        return slip._replace(finders=[*defined, as_seen])
    # `module.exports = OutputView` exports it as a whole, unlike `= { OutputView }`.
    is_whole = any(
        use.word == name
        and not use.is_a_member
        and use.scope.constant is export.scope.constant
        for export in exports
        for use in home.of(Use)
    )
    if name in imported.members and is_whole:
        slip = _IN_BRACES.format(name, words.file_import.format(name, imported.module))
        return slip._replace(finders=[_pointing_at(imported, _IMPORTED), as_seen])
    return None


def _of_lost_this(statement: Statement, code: Code) -> Diagnosis | None:
    method = statement.body.name
    passed = [
        _pointing_at(use, _PASSED_ON)
        for use in code.files[statement.line.file].of(Use)
        if use.name == ("this", method) and not isinstance(use, Call)
    ]
    slip = _LOST_THIS.format(short_name(method))
    return slip._replace(finders=[passed[0], as_seen]) if passed else None


def _pointing_at(fact: Fact, sentence: Text) -> Finder:
    return lambda _: Pointer(sentence, fact.source_line)
