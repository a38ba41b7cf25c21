"""Makes the clues of a diagnosis from a snippet of code, with no game played.

In a snippet, `@0` marks the line that the trace saw, and `@1` the line that called it.
`@a0` marks the read of a bad answer, and `@b0` the read after it.
"""

import re

from bridge_crossing.check.diagnosis.code import Code
from bridge_crossing.check.diagnosis.record import Clues
from bridge_crossing.check.facts.store import read_facts
from bridge_crossing.check.languages import LANGUAGES
from bridge_crossing.check.play.contract import Stage
from bridge_crossing.check.play.trace import Trace
from bridge_crossing.check.process.protocol import Mark
from bridge_crossing.check.results.records import SourceLine


def clues_in(suffix, snippet, word="prints", text="", stage=Stage.MOVE):
    name = f"A.{suffix}"

    def mark(word, prefix):
        depths = [
            (depth, SourceLine(name, number))
            for number, line in enumerate(snippet.split("\n"), start=1)
            for depth in re.findall(rf"@{prefix}(\d)", line)
        ]
        return Mark(word, [line for _, line in sorted(depths)], text)

    (language,) = (one for one in LANGUAGES if f".{suffix}" in one.suffixes)
    file = read_facts(name, re.sub(r"@[ab]?\d", "", snippet), language.syntax, 10)
    refusal = Trace("", [mark("reads", "b")], Trace("", [mark("reads", "a")]))
    return Clues(Code([file]), mark(word, ""), Trace(""), refusal, stage)
