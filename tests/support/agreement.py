"""Every check in the tests holds what its report says to what that report shows."""

import re

from bridge_crossing.check.diagnosis import Diagnoser

MOVE = r"이동할 칸을 선택"
RETRY = r"다시 시도할지 여부를 입력"
# A cause with one of these phrases is never shown above a reply that has its pattern.
DENIALS = {
    "does not ask about a retry": RETRY,
    "leaves out the greeting": r"^다리 건너기 게임을 시작합니다\.$",
    "prints no map after": r"^\[ [OX ]( \| [OX ])* \]$",
    "before it prints the map": r"^\[ [OX ]( \| [OX ])* \]$",
    "prints no result": "최종 게임 결과",
    "reads without asking": f"{MOVE}|{RETRY}|길이를 입력",
    "prints no message": rf"^(?!다리의 길이를 입력해|{MOVE}|게임을 {RETRY}).*[가-힣]",
}
# Each milestone has these rules as its own, in a game of good answers.
OWN_RULES = {
    1: ["greeting", "length-question"],
    2: ["random-bridge"],
    3: ["one-safe-panel"],
    5: ["retry", "retry-again", "retry-question", "retry-reset", "same-bridge", "quit"],
    6: ["attempts", "exit"],
}
BAD_ANSWERS = r"bad-.*|error-.*"
GOOD_ANSWER = r"[3-9]|1\d|20|[UDRQ]"

_of_finding = Diagnoser.of_finding


def checked_evidence(diagnoser, finding, *known):
    """Stand in for `Diagnoser.of_finding`, and hold its evidence to the trace."""
    evidence = _of_finding(diagnoser, finding, *known)
    cause = evidence.cause.en if evidence.cause else ""
    for phrase, pattern in DENIALS.items():
        if phrase in cause:
            assert not re.search(pattern, "\n".join(evidence.actual), re.M), evidence
    if missing := re.search("before it prints '(.+?)'", cause):
        assert missing[1] not in [*evidence.lead_up, *evidence.actual], evidence
    for pointer in evidence.where:
        if pointer.sentence.en.startswith("This was printed"):
            assert_printed(pointer.line, finding, evidence)
    return evidence


def assert_printed(line, finding, evidence):
    """The trace saw this line print a part of the reply, or of a wrong map."""
    shown = ["".join(text.split()) for text in evidence.actual]
    if finding.fault.rule == "map":
        shown = [text for text in shown if not re.search("[가-힣]", text)]
    printed = [
        "".join(mark.text.split())
        for mark in finding.trace.marks
        if mark.word == "prints" and line in mark.stack
    ]
    pairs = [(own, text) for own in printed for text in shown if own and text]
    assert any(own in text or text[:60] in own for own, text in pairs), evidence


def assert_milestones_agree(data):
    """No milestone holds beside the next step, or beside a fault of its own."""
    held = data["milestones"] or []
    if next_milestone := re.match(r"milestone (\d)", data["next"]["message"]):
        assert int(next_milestone[1]) not in held, data["next"]
    for rule in (rule for rule in data["rules"] if rule["status"] == "failed"):
        is_clean = all(re.fullmatch(GOOD_ANSWER, answer) for answer in rule["answers"])
        own = [number for number, ids in OWN_RULES.items() if rule["id"] in ids]
        if re.fullmatch(BAD_ANSWERS, rule["id"]):
            assert 7 not in held, rule
        elif own and is_clean:
            assert own[0] not in held, rule
