"""What works on a learner's own Node, but not on the version that the project declares.

Each pattern is matched against tokens with a space between them, as `NewerFeature`
describes. The comment beside a pattern shows code that it matches.
"""

from collections.abc import Iterator

from ...terminal.text import Text
from .language import NewerFeature

_NO_NEED_TO_CLOSE = Text(
    "이 호출을 지우고, 답은 모두 await Console.readLineAsync(question) 호출로 읽기",
    "nothing; delete this call, and read with await Console.readLineAsync(question)",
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
# For each version of Node, this is its new syntax. `lacked_by` is filled in later.
_SYNTAX = {
    15: [
        NewerFeature(r"\?\?=", "??=", "", older="a = a ?? b"),
        NewerFeature(r"\|\|=", "||=", "", older="a = a || b"),
        NewerFeature("&&=", "&&=", "", older="a = a && b"),
    ],
    16: [NewerFeature(r"<static> \{", "static { }", "", older="static a = ...")],
}
_DEFINES_METHOD = (
    r"(?<!\. )\b{0} [(:=,}}]"  # `at(index) {`, `at: f` or `const { at } =`
    r"|\. {0} = "  # `Array.prototype.at = f`
)
_DEFINES_FUNCTION = (
    r"\b{0} = "  # `const hasOwn = f`
    r"|<function> {0} "  # `function hasOwn`
    r"|[{{,] {0} [,}}]"  # `const { hasOwn } =`
)
_DEFINES_READ_LINE_ASYNC = (
    r"(?<!\. )\breadLineAsync "
    r"(= |: |\( [^()]*\) \{)"  # `readLineAsync = f`, `: f` or `(query) {`
)
_TAKES_MISSION_UTILS = (
    r"\bMissionUtils (?:[:,] [\w ,:]*)?\} "  # `{ MissionUtils, Console }`
    r"(= require \(|<from>) . mission_utils"  # `= require(".../mission-utils")`
    r"|(?<=mission_utils . \) )\. MissionUtils"  # `require(...).MissionUtils`
)
_NEVER_USES_MISSION_UTILS = r"\A(?!(.*?\bMissionUtils\b){2})"  # It stands only once.


def built_ins_after(node: int) -> dict[str, str]:
    """Return the built-ins that this version of Node lacks, with their older forms."""
    newer = (additions for since, additions in _BUILT_INS.items() if since > node)
    return {name: older for additions in newer for name, older in additions.items()}


def node_features(node: int) -> Iterator[NewerFeature]:
    """Yield what this version of Node lacks."""
    version = f"Node {node}"
    for name, older in built_ins_after(node).items():
        word = name.rpartition(".")[2]
        if ".prototype." in name:
            call = rf"\. {word} \("  # `list.at(`
            yield NewerFeature(call, word, version, older, _DEFINES_METHOD.format(word))
        else:
            call = r"(?<!\. )\b" + name.replace(".", r" \. ") + r" \("  # `Map.groupBy(`
            yield NewerFeature(
                call, name, version, older, _DEFINES_FUNCTION.format(word)
            )
    for since, features in _SYNTAX.items():
        if since > node:
            for feature in features:
                yield feature._replace(lacked_by=version, is_fatal=True)


def library_features(library: int) -> list[NewerFeature]:
    """Return what this version of the exercise's library lacks, and the other has."""
    version = f"mission-utils {library}"
    if library != 1:
        close = r"\bConsole \. close\b"
        return [NewerFeature(close, "Console.close()", version, _NO_NEED_TO_CLOSE)]
    return [
        NewerFeature(
            r"\. readLineAsync\b",
            "readLineAsync",
            version,
            "Console.readLine(query, callback)",
            _DEFINES_READ_LINE_ASYNC,
        ),
        NewerFeature(
            _TAKES_MISSION_UTILS,
            "{ MissionUtils }",
            version,
            'const MissionUtils = require("@woowacourse/mission-utils")',
            _NEVER_USES_MISSION_UTILS,
        ),
    ]
