"""Gives each failure of play its one diagnosis, and the lines that its finders see."""

from ..play.judge.explain import Case
from ..process.protocol import Mark
from ..results import Evidence, Pointer, Report
from .accidents import accident_behind
from .causes import cause_of
from .code import Code
from .quotes import is_quoted_with
from .record import Clues, Diagnosis
from .searches import wording
from .traced import as_seen
from .unwritten import is_written

_MOST_POINTERS = 2


def diagnosed(report: Report, code: Code) -> Report:
    return report.with_each_evidence(lambda evidence: _diagnosed(evidence, code))


def pointers_of(diagnosis: Diagnosis, clues: Clues) -> list[Pointer]:
    """Return the lines that the finders give, or else the line that the trace saw."""
    pointers: list[Pointer] = []
    clues = clues._replace(mark=diagnosis.mark)
    for finder in diagnosis.finders:
        pointer = finder(clues)
        if pointer and not any(is_quoted_with(pointer, one) for one in pointers):
            pointers.append(pointer)
    return pointers[:_MOST_POINTERS] or list(filter(None, [as_seen(clues)]))


def _diagnosed(evidence: Evidence, code: Code) -> Evidence:
    case, clues = evidence.case, Clues(code)
    if isinstance(case, Case):
        due, trace = case.fault.turn.due, case.trace
        replies_since = len(due.answers) - 1 - due.last_bad_answer
        clues = Clues(code, trace, trace.back(replies_since), case.fault.turn.stage)
        accident = accident_behind(case, clues)
        diagnosis = accident or cause_of(case, evidence.milestone)
        evidence = evidence._replace(
            cause=diagnosis.cause,
            milestone=diagnosis.milestone or evidence.milestone,
            is_unwritten=evidence.is_unwritten and not accident,
        )
    elif isinstance(case, Mark):  # A note has the print that shows it.
        diagnosis = Diagnosis(None, (wording, as_seen), case)
    elif isinstance(case, Diagnosis):  # A public test has made its own.
        diagnosis = case
    else:
        return evidence
    is_unwritten = evidence.is_unwritten and not is_written(evidence.milestone, code)
    # Where a part is only missing, every line that is there may be right.
    has_a_line = not is_unwritten or clues.trace.crash or clues.trace.busy
    where = pointers_of(diagnosis, clues) if has_a_line else []
    return evidence._replace(case=None, is_unwritten=is_unwritten, where=where)
