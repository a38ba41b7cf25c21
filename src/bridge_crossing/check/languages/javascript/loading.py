"""Names the file, the line and the remedy when a JavaScript project cannot be loaded.

Node gives no line for some of these faults, and blames another file for others. Those
are found in the source before the game is started.
"""

import json
from collections.abc import Collection
from pathlib import Path

from ....terminal.text import Text
from ...facts.records import TOP_LEVEL, Fact, FileFacts, Import, Use
from ...project.scratch_copy import ScratchCopy
from ...results.records import Obstacle, SourceFault, Stopped
from ...text.excerpts import short
from ..project import Project
from .dialect import Dialect, first_module_syntax
from .imports import correct_imports
from .library import LIBRARY
from .resolving import APP, MAKER, file_of, loaded_from, path_from, path_of

_NODE_THAT_DETECTS_MODULES = 22
_BAD_MANIFEST = Text(
    "package.json:{}: 올바른 JSON이 아닙니다. 이 줄과 윗줄에 쉼표가 남거나 빠지지"
    " 않았는지, 주석이 없는지 확인해주세요.",
    "package.json:{} is not valid JSON. Look there, and a line above, for a comma too"
    " many or too few, or a comment.",
)
_NO_ENDING = Text(
    "{}: import에는 파일 이름을 .js까지 적어야 합니다. {} 대신 이렇게 적어주세요: `{}`",
    "{} imports {}, but an import needs the file's whole name. Write instead: `{}`",
)
_NOT_THERE = Text(
    "{}: 불러오는 파일({})이 그 자리에 없습니다. 경로와 이름을 바로잡아주세요.",
    "{} imports a file that is not there ({}). Correct its path and name.",
)
_ADD_TYPE = Text(
    'import와 export를 쓰려면 package.json의 맨 바깥 중괄호 안에 `"type": "module",`'
    " 줄이 있어야 합니다. 그 줄을 추가해주세요.",
    'A file with import or export needs the line `"type": "module",` inside the outer'
    " braces of package.json. Add it.",
)
_EXPORTS_IN_A_MODULE = Text(
    "{}: ES 모듈에서는 module.exports를 쓸 수 없습니다. 이렇게 바꿔주세요: `{}`",
    "{} uses module.exports, which an ES module does not have. Write instead: `{}`",
)
_IMPORT_AMONG_REQUIRES = Text(
    "{}: 이 프로젝트는 require와 module.exports를 쓰는데 이 줄만 import나 export를"
    " 씁니다. 쓰지 않는 줄이라면 지우고, 아니라면 다른 줄과 같은 방식으로 바꿔주세요.",
    "{} uses import or export, in a file that has module.exports. Delete the line if"
    " nothing uses it, or else write it with require or module.exports too.",
)
# Node shows the faulty line and a caret, and then says that the library lacks a name.
_LACKS = rf".*\n.*\n.*'{LIBRARY}' does not provide an export named '"
_NO_DEFAULT = Text(
    "{}: 이 버전의 라이브러리에는 export default가 없습니다. 이렇게 바꿔주세요: `{}`",
    "{} takes the library's default export, which this version does not have. Write"
    " instead: `{}`",
)
_FROM_THE_LIBRARY = f'from "{LIBRARY}";'
# Each pattern is for Node's own report of the error.
REMEDIES = {
    rf"import +(Console|Random|MissionUtils)\b{_LACKS}default'": _NO_DEFAULT.format(
        "{0}", "import {{ {1} }} " + _FROM_THE_LIBRARY
    ),
    rf"import +(\w+){_LACKS}default'": _NO_DEFAULT.format(
        "{0}", "import * as {1} " + _FROM_THE_LIBRARY
    ),
    rf"{_LACKS}(Console|Random)'": Text(
        "{}: ES 모듈은 라이브러리 1에서 중괄호로 이름을 꺼낼 수 없습니다."
        " package.json의 버전을 2.2.0으로 올리거나, 이렇게 바꿔주세요: `{}`",
        "{} imports from library 1 in braces, which Node refuses. Raise its version in"
        " package.json to 2.2.0, or write instead: `{}`",
    ).format("{0}", f"import Utils {_FROM_THE_LIBRARY} const {{{{ {{1}} }}}} = Utils;"),
    rf"{_LACKS}(\w+)'": Text(
        "{0}: 이 버전의 라이브러리에는 없는 이름({1})을 불러옵니다. 그 이름을 지우고,"
        " Console이나 Random을 불러와서 써주세요.",
        "{0} imports {1}, which this version of the library does not have. Delete that"
        " name, and import Console or Random.",
    ),
    r"'(.+?)' does not provide an export named 'default'": Text(
        "{0}: 불러오는 파일({1})에 export default가 없습니다. 그 파일 끝에 export"
        " default와 내보낼 이름을 적어주세요. 이미 이름을 붙여 export했다면 이 줄의"
        " 이름을 중괄호로 감싸주세요.",
        "{0} imports {1}, which has no export default. End that file with export"
        " default and its name or, if it already exports that name, put the name in"
        " braces here.",
    ),
    r"'(\..+?)' does not provide an export named '(\w+)'": Text(
        "{0}: 불러오는 파일({1})은 {2} 이름으로 내보내는 것이 없습니다. 그 파일이"
        " export default를 쓴다면 이 줄의 중괄호를 지우고, 아니라면 이름과 export를"
        " 확인해주세요.",
        "{0} imports {2} in braces, but {1} exports nothing by that name. Remove the"
        " braces if that file has export default, or else check its names and exports.",
    ),
    r"\bawait\b.*\n\s*\^{5}\n": Text(
        "{}: await는 async 함수 안에서만 쓸 수 있습니다. 이 줄이 있는 함수 앞에 async를"
        " 붙여주세요.",
        "{} has an await in a function that is not async. Put async before that"
        " function.",
    ),
    "require is not defined": Text(
        "{}: ES 모듈에서는 require를 쓸 수 없습니다. 파일 맨 위의 import로 바꾸고, 내"
        " 파일의 경로에는 .js까지 적어주세요.",
        "{} uses require, which an ES module does not have. Write an import at the top"
        " of the file, with .js at the end of a file's path.",
    ),
    "import statement outside a module|Unexpected token 'export'": Text(
        "{}: " + _ADD_TYPE.ko, "{}: " + _ADD_TYPE.en
    ),
}
_BAD_START = Text(
    "{}: 문법 오류가 있습니다({}). 이 줄의 첫머리에서 난 오류이니, 바로 앞의 코드 끝에"
    " 쉼표나 괄호가 빠지거나 남지 않았는지 확인해주세요.",
    "{} has a syntax error at its very start ({}). Look at the end of the code before"
    " it, for a comma or a bracket too few or too many.",
)
# Node shows the faulty line, and below it a caret at the token that it did not expect.
_CARET_AT_THE_START = r"(?m)^( *)\S.*\n\1\^+\n+SyntaxError: Unexpected"
SLIPS = {_CARET_AT_THE_START: _BAD_START}


def load(
    project: Project, dialect: Dialect, copy: ScratchCopy
) -> tuple[list[FileFacts], list[SourceFault]]:
    """Make the copy loadable, and return the files that load and their faults.

    A fault that the game cannot be played past raises Stopped.
    """
    if line := dialect.manifest.error_line:
        raise Stopped(
            Obstacle("build-failed", _BAD_MANIFEST.format(line), is_fatal=True)
        )
    has_manifest = (project.root / "package.json").exists()
    # With no package.json, an older Node would take every file for CommonJS.
    kind = {"type": "module" if dialect.is_a_module else "commonjs"}
    copy.write(
        "package.json", json.dumps(dialect.manifest.settings if has_manifest else kind)
    )
    files = filter(Path.is_file, sorted(copy.folder.rglob("*")))
    present = [file.relative_to(copy.folder).as_posix() for file in files]
    game = loaded_from(APP, project, present)
    for file in game:
        _demand_whole_paths(file, present)
    for file in game:
        _demand_one_kind_of_module(file, dialect)
    # The exercise's tests load the maker, even before the game does.
    loaded = list(dict.fromkeys(game + loaded_from(MAKER, project, present)))
    faults: list[SourceFault] = []
    for file in loaded:
        faults += correct_imports(file, copy, present, dialect.library.is_first)
    is_detected = dialect.declared_type or dialect.node >= _NODE_THAT_DETECTS_MODULES
    first = next(filter(None, map(first_module_syntax, loaded)), None)
    if first and has_manifest and not is_detected:
        is_fatal = not dialect.has_babel
        faults.append(SourceFault(*first.source_line, _ADD_TYPE, is_fatal=is_fatal))
    return loaded, faults


def _demand_whole_paths(file: FileFacts, present: Collection[str]) -> None:
    """Raise Stopped at an `import` that does not name its file in full."""
    for imported in file.of(Import):
        written, path = imported.module, path_of(imported)
        is_elsewhere = "node_modules/" in written or path.startswith("../")
        if imported.is_a_call or is_elsewhere or not written.startswith("."):
            continue
        if not (target := file_of(imported, present)):
            raise _stop_at(imported, _NOT_THERE, short(written))
        if len(target) > len(path):
            whole_path = path_from(file.name, target)
            raise _stop_at(imported, _NO_ENDING, short(written), whole_path)


def _demand_one_kind_of_module(file: FileFacts, dialect: Dialect) -> None:
    """Raise Stopped at the first line that belongs to the other kind of module."""
    is_fatal = not dialect.has_babel  # With Babel, the exercise's tests take either.
    module_syntax = first_module_syntax(file)
    for use in file.of(Use):
        # A test of `typeof module` may guard `module.exports`.
        always_runs = use.scope.function is TOP_LEVEL and not use.scope.control
        if use.name == ("module", "exports") and always_runs:
            if module_syntax and not dialect.is_a_module:
                raise _stop_at(module_syntax, _IMPORT_AMONG_REQUIRES, is_fatal=is_fatal)
            if module_syntax or dialect.declared_type == "module":
                export = f"export default {short(file.stem)};"
                raise _stop_at(use, _EXPORTS_IN_A_MODULE, export, is_fatal=is_fatal)


def _stop_at(fact: Fact, remedy: Text, *details: str, is_fatal: bool = True) -> Stopped:
    line = fact.source_line
    remedy = remedy.format(line, *details)
    return Stopped(Obstacle("build-failed", remedy, line=line, is_fatal=is_fatal))
