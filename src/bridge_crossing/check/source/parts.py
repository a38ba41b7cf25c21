"""The classes that the exercise supplies, and what may not change in them."""

from collections.abc import Iterator

from ...terminal.text import Text
from ..languages import Part, Template
from ..results import Place
from .codebase import Codebase, Declaration, Offence, Outline

_MISSING = Text(
    "과제에서 제공한 {} 클래스가 없습니다. 원래 이름으로 되돌려주세요.",
    "The exercise supplies {}, and it is gone. Bring it back under that name.",
)
_MOVED = Text(
    "{} 파일은 옮길 수 없습니다. 원래 자리({})로 되돌려주세요.",
    "{} may not be moved. Put it back in {}.",
)
_OTHER_PACKAGE = Text(
    "{} 클래스가 bridge 패키지에 있지 않습니다. 이 파일의 package 줄을 package"
    " bridge로 바꾸고, 이 클래스를 불러오는 import도 함께 고쳐주세요.{}",
    "{} is not in the package bridge. Change this file's package line to package"
    " bridge, and correct the imports of the class.{}",
)
_MOVE_TOO = Text(
    " 파일도 원래 자리({})로 옮겨주세요.", " Also move the file back to {}."
)
_NO_METHOD = Text(
    "{}에 {} 메서드가 없습니다. 이 이름은 바꿀 수 없으니 되돌려주세요.",
    "{} has no method {}, whose name may not change. Bring it back.",
)
_FIELDS = Text(
    "BridgeMaker의 인스턴스 필드가 {}개인데 {}개여야 합니다. 추가한 것은 지역 변수나"
    " 상수로 바꿔주세요.",
    "BridgeMaker has {} instance fields, where the exercise has {}. Make the added"
    " ones local variables or constants.",
)
_SIGNATURE = Text(
    "makeBridge의 파라미터가 {}개인데 {}개여야 합니다. 원래 시그니처로 되돌려주세요.",
    "makeBridge has {} parameters, where the exercise has {}. Restore its signature.",
)


def changed_parts(codebase: Codebase) -> Iterator[Offence]:
    template = codebase.language.template
    assert template
    for part in template.parts:
        faults = [
            list(_faults(part, file, codebase, template))
            for file in codebase.files
            if _classes(file, part) or (part.is_a_file and file.stem == part.name)
        ]
        if faults:
            yield from (Offence(place) for place in min(faults, key=len))
        elif codebase.is_whole:
            path = template.path.format(part.name)
            yield Offence(Place(path, 1, _MISSING.format(part.name)))


def _faults(
    part: Part, file: Outline, codebase: Codebase, template: Template
) -> Iterator[Place]:
    classes, path = _classes(file, part), template.path.format(part.name)
    line = classes[0].line if classes else 1
    if part.stays and codebase.language.grammar.packages:
        if "bridge" not in file.packages:  # The exercise's tests go by the package.
            is_in_place = file.name == path
            move = "" if is_in_place else _MOVE_TOO.format(path)
            yield Place(
                file.name, file.package_line, _OTHER_PACKAGE.format(part.name, move)
            )
    elif part.stays and file.name != path:
        yield Place(file.name, line, _MOVED.format(part.name, path))

    if file.has_mixins or any(one.supertypes for one in classes):
        methods = {name.member for name in codebase.declared}  # It may inherit any.
    else:
        methods = {one.name.member for one in file.functions} | file.properties
    for method in part.methods:
        if method not in methods:
            yield Place(file.name, line, _NO_METHOD.format(part.name, method))

    if part.name == "BridgeMaker":
        yield from _changes_of_maker(file, classes, template)


def _changes_of_maker(
    file: Outline, classes: list[Declaration], template: Template
) -> Iterator[Place]:
    makers = [one for one in file.functions if one.name.member == "makeBridge"]
    counts, due = [one.parameters for one in makers], template.maker_parameters
    if makers and due not in counts:
        yield Place(file.name, makers[0].line, _SIGNATURE.format(counts[0], due))
    for one in classes:
        if len(one.fields) > template.maker_fields:
            message = _FIELDS.format(len(one.fields), template.maker_fields)
            yield Place(file.name, one.fields[-1], message)


def _classes(file: Outline, part: Part) -> list[Declaration]:
    return [one for one in file.classes if one.name.member == part.name]
