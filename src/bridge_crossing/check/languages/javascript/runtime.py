"""What works on a learner's own Node, but not on the version that is declared."""

from collections.abc import Iterator

from ....terminal.text import Text
from ...facts.records import Fact, FileFacts, Import, Use
from ..features import NewerFeature, keyword, member, use
from .dialect import Dialect
from .library import LIBRARY

_NO_NEED_TO_CLOSE = Text(
    "이 호출을 지우고, 답은 모두 await Console.readLineAsync(question) 호출로 읽기",
    "nothing; delete this call, and read with await Console.readLineAsync(question)",
)
_UPGRADE_OR_CALLBACK = Text(
    "Console.readLine(query, callback). await를 계속 쓰려면 대신 package.json에서 이"
    " 라이브러리의 버전을 2.2.0으로 올려주세요.",
    "Console.readLine(query, callback). To keep await, raise the library's version in"
    " package.json to 2.2.0 instead.",
)

# For each version of Node, these are the additions, and what to write in their place.
_BUILT_INS = {
    15: {
        "String.prototype.replaceAll": ".replace(/a/g, b)",
        "Promise.any": "Promise.race(...)",
    },
    16: {
        "Array.prototype.at": "list[list.length - 1]",
        "String.prototype.at": "list[list.length - 1]",
        "Object.hasOwn": "Object.prototype.hasOwnProperty.call(a, key)",
    },
    17: {"structuredClone": "JSON.parse(JSON.stringify(a))"},
    18: {
        "Array.prototype.findLast": "[...list].reverse().find(f)",
        "Array.prototype.findLastIndex": "list.map(f).lastIndexOf(true)",
    },
    20: {
        "Array.prototype.toReversed": "[...list].reverse()",
        "Array.prototype.toSorted": "[...list].sort(f)",
        "Array.prototype.toSpliced": "copy.splice(...)",
        "Array.prototype.with": "copy[index] = value",
    },
    21: {"Object.groupBy": "list.reduce(...)", "Map.groupBy": "list.reduce(...)"},
    22: {
        "Array.fromAsync": "Promise.all(...)",
        "Promise.withResolvers": "new Promise(...)",
    },
}
# Each of these has the version of Node that added it, and what to write instead.
_SYNTAX = [
    (15, "??=", "a = a ?? b"),
    (15, "||=", "a = a || b"),
    (15, "&&=", "a = a && b"),
    (16, "static { }", "static a = ..."),
]


def built_ins_after(node: int) -> dict[str, str]:
    """Return the built-ins that this version of Node lacks, with their older forms."""
    newer = (additions for since, additions in _BUILT_INS.items() if since > node)
    return {name: older for additions in newer for name, older in additions.items()}


def node_features(node: int) -> Iterator[NewerFeature]:
    """Yield what this version of Node lacks."""
    version = f"Node {node}"
    for name, older in built_ins_after(node).items():
        word = name.rpartition(".")[2]
        finder, shown = (
            (member(word), word) if "prototype" in name else (use(name), name)
        )
        yield NewerFeature(finder, shown, version, older, own_name=word)
    for since, name, older in _SYNTAX:
        if since > node:
            finder = keyword(name.split()[0])
            yield NewerFeature(finder, name, version, older, is_fatal=True)


def library_features(dialect: Dialect) -> dict[str, NewerFeature]:
    """Return what this version of the exercise's library lacks, and another has."""
    library = dialect.library
    version = "mission-utils {}.{}.{}".format(*library.version)
    whole = (
        f'import MissionUtils from "{LIBRARY}"'
        if dialect.is_a_module
        else f'const MissionUtils = require("{LIBRARY}")'
    )
    features = {
        "close": NewerFeature(
            use("Console.close"), "Console.close()", version, _NO_NEED_TO_CLOSE
        ),
        "readLineAsync": NewerFeature(
            member("readLineAsync", Use),
            "readLineAsync",
            version,
            _UPGRADE_OR_CALLBACK,
            own_name="readLineAsync",
        ),
        "MissionUtils": NewerFeature(
            _mission_utils, "{ MissionUtils }", version, whole
        ),
        "DateTimes": NewerFeature(
            use("mission_utils.DateTimes MissionUtils.DateTimes"),
            "DateTimes",
            version,
            "new Date()",
        ),
    }
    return {name: features[name] for name in features if name not in library.extras}


def _mission_utils(file: FileFacts) -> Iterator[Fact]:
    """Find where a file takes `MissionUtils` out of the library, if it uses that."""
    uses = [
        used for used in file.of(Use) if used.name == ("mission_utils", "MissionUtils")
    ]
    yield from (used for used in uses if used.is_a_member)
    for imported in file.of(Import):
        if uses and imported.module == LIBRARY and "MissionUtils" in imported.members:
            yield imported
