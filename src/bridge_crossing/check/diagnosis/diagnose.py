"""Gives each failure of play its one diagnosis, and the lines that its finders see."""

from itertools import islice

from ..play.judge.explain import Case
from ..process.protocol import BUSY, PRINTS, READS, THREW, Mark
from ..results import Evidence, Pointer, Report
from .accidents import accident_behind
from .causes import cause_of
from .code import Code
from .quotes import is_quoted_with
from .record import Clues, Diagnosis
from .searches import wording
from .traced import as_seen
from .unwritten import is_written

_NOWHERE = Mark(PRINTS, (), "")


def diagnosed(report: Report, code: Code) -> Report:
    return report.with_each_evidence(lambda evidence: _diagnosed(evidence, code))


def pointers_of(diagnosis: Diagnosis, clues: Clues) -> list[Pointer]:
    """Return the lines that the finders give, or else the line that the trace saw."""
    clues = clues.at(diagnosis.mark)
    found = filter(None, (finder(clues) for finder in diagnosis.finders))
    if not (first := next(found, None) or as_seen(clues)):
        return []
    others = (other for other in found if not is_quoted_with(other, first))
    return [first, *islice(others, 1)]


def _diagnosed(evidence: Evidence, code: Code) -> Evidence:
    case, clues = evidence.case, Clues(code, _NOWHERE)
    if isinstance(case, Case):
        clues = _clues_of(case, code)
        accident = accident_behind(case, clues)
        diagnosis = accident or cause_of(case, evidence.milestone)
        evidence = evidence._replace(
            cause=diagnosis.cause,
            milestone=diagnosis.milestone or evidence.milestone,
            is_unwritten=evidence.is_unwritten and not accident,
        )
    elif isinstance(case, Diagnosis):  # A public test has made its own.
        diagnosis = case
    elif isinstance(case, Mark):  # A note has the print that shows it.
        diagnosis = Diagnosis(None, (wording, as_seen), case)
    else:
        return evidence
    is_unwritten = evidence.is_unwritten and not is_written(evidence.milestone, code)
    # Where a part is only missing, every line that is there may be right.
    has_a_line = not is_unwritten or clues.mark.word in (THREW, BUSY)
    where = pointers_of(diagnosis, clues) if has_a_line else []
    return evidence._replace(case=None, is_unwritten=is_unwritten, where=where)


def _clues_of(case: Case, code: Code) -> Clues:
    """Start where the program broke or printed amiss, or else where it last was."""
    turn, trace = case.fault.turn, case.trace
    trouble = trace.crash or trace.busy or trace.print_of(turn.text_astray)
    last_seen = trace.last(READS) or trace.last(PRINTS) or trace.answer_read
    refusal = trace.back(len(turn.due.answers) - 1 - turn.due.last_bad_answer)
    return Clues(code, trouble or last_seen or _NOWHERE, trace, refusal, turn.stage)
