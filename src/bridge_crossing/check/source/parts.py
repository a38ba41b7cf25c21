"""The design rule `supplied-parts`: what may not change in the classes handed out."""

from ...terminal.text import Text
from ..facts.records import Assignment, FileFacts, Function, Package
from ..languages.template import Part
from ..results.records import Faults, SourceFault
from .codebase import Codebase

_MISSING = Text(
    "과제에 꼭 필요한 {} 클래스가 없습니다. 이름을 바꿨다면 되돌려주세요. {}",
    "The exercise needs {}, and it is not there. If you renamed it, undo that. {}",
)
_OTHERWISE = Text("아니라면 {}", "If not: {}")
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


def changed_parts(codebase: Codebase) -> Faults:
    for part in codebase.project.parts:
        # Several files may hold a class of this name, and one good one is enough.
        faults_by_file = [
            list(_changes(part, file, codebase))
            for file in codebase.files
            if file.classes_named(part.name)
            or (part.may_be_a_file and file.stem == part.name)
        ]
        if faults_by_file:
            yield from min(faults_by_file, key=len)
        elif codebase.is_whole:
            words = codebase.project.vocabulary_for()
            step = words.declarations.get(part.name)
            message = _MISSING.format(
                part.name, _OTHERWISE.format(step) if step else ""
            )
            path = codebase.project.template.path.format(part.name)
            yield SourceFault(path, 1, message, is_fatal=part.must_stay)


def _changes(part: Part, file: FileFacts, codebase: Codebase) -> Faults:
    classes = file.classes_named(part.name)
    template = codebase.project.template
    path, line = template.path.format(part.name), classes[0].line if classes else 1
    if part.must_stay and template.package:  # The exercise's tests go by the package.
        package = next(iter(file.of(Package)), None)
        if not package or package.name != template.package:
            move = "" if file.name == path else _MOVE_TOO.format(path)
            message = _OTHER_PACKAGE.format(part.name, move)
            package_line = package.line if package else 1
            yield SourceFault(file.name, package_line, message, is_fatal=True)
    elif part.must_stay and file.name != path:
        yield SourceFault(
            file.name, line, _MOVED.format(part.name, path), is_fatal=True
        )

    methods = {function.name for function in file.of(Function)}
    methods.update(*(pair.targets for pair in file.of(Assignment) if pair.is_a_key))
    # A class with a supertype, or an object with a spread, may get its methods there.
    if file.has_keyword("...") or any(declared.supertypes for declared in classes):
        methods |= {name.member for name in codebase.declared}
    for method in part.methods:
        if method not in methods:
            yield SourceFault(file.name, line, _NO_METHOD.format(part.name, method))
    if part.name == "BridgeMaker":
        yield from _changes_of_maker(file, codebase)


def _changes_of_maker(file: FileFacts, codebase: Codebase) -> Faults:
    template = codebase.project.template
    parameters, fields = template.maker_parameters, template.maker_fields
    makers = [
        function for function in file.of(Function) if function.name == "makeBridge"
    ]
    if makers and all(maker.parameters != parameters for maker in makers):
        yield SourceFault(
            file.name,
            makers[0].line,
            _SIGNATURE.format(makers[0].parameters, parameters),
            is_fatal=True,
        )
    for declared in file.classes_named("BridgeMaker"):
        lines = declared.field_lines
        if len(lines) > fields:
            yield SourceFault(file.name, lines[-1], _FIELDS.format(len(lines), fields))
