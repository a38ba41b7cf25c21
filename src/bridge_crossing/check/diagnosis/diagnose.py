"""Gives each failure of play its one diagnosis, and the lines that its finders see."""

from ..play.judge.explain import Case
from ..process.protocol import BUSY, PRINTS, READS, THREW, Mark
from ..results import Evidence, Pointer, Report
from .accidents import accident_behind
from .causes import cause_of
from .code import Code
from .quotes import is_quoted_with
from .record import Clues, Diagnosis
from .searches import ALSO_LIKELY, LIKELY, wording
from .traced import as_seen
from .unwritten import is_written

_NOWHERE = Mark(PRINTS, (), "")


def diagnosed(report: Report, code: Code) -> Report:
    clues = Clues(code, _NOWHERE, vocabulary=report.vocabulary)
    return report.with_each_evidence(lambda evidence: _diagnosed(evidence, clues))


def pointers_of(diagnosis: Diagnosis, clues: Clues) -> list[Pointer]:
    """Return the lines that the finders give, or else the line that the trace saw."""
    clues = clues.at(diagnosis.mark)
    found = filter(None, (finder(clues) for finder in diagnosis.finders))
    if not (first := next(found, None) or as_seen(clues)):
        return []
    second = next((other for other in found if not is_quoted_with(other, first)), None)
    if second and first.sentence is second.sentence is LIKELY:
        second = second._replace(sentence=ALSO_LIKELY)
    return [first, second] if second else [first]


def _diagnosed(evidence: Evidence, clues: Clues) -> Evidence:
    diagnosis, code = evidence.diagnosis, clues.code
    if case := evidence.case:
        clues = _clues_of(case, clues)
        accident = accident_behind(case, clues)
        diagnosis = accident or diagnosis or cause_of(case, clues)
        evidence = evidence._replace(
            is_unwritten=evidence.is_unwritten and not accident
        )
    elif evidence.printed:
        diagnosis = Diagnosis(evidence.cause, (wording, as_seen), evidence.printed)
    if not diagnosis:
        return evidence
    is_unwritten = evidence.is_unwritten and not is_written(evidence.milestone, code)
    # Where a part is only missing, every line that is there may be right.
    has_a_line = not is_unwritten or clues.mark.word in (THREW, BUSY)
    where = pointers_of(diagnosis, clues) if has_a_line else []
    return evidence._replace(
        cause=diagnosis.cause,
        where=where,
        milestone=diagnosis.milestone or evidence.milestone,
        is_unwritten=is_unwritten,
        case=None,
        diagnosis=None,
        printed=None,
    )


def _clues_of(case: Case, clues: Clues) -> Clues:
    """Start where the program broke or printed amiss, or else where it last was."""
    turn, trace = case.fault.turn, case.trace
    trouble = trace.crash or trace.busy or trace.print_of(turn.text_astray)
    last_seen = trace.last(READS) or trace.last(PRINTS) or trace.answer_read
    refusal = trace.back(len(turn.due.answers) - 1 - turn.due.last_bad_answer)
    mark = trouble or last_seen or _NOWHERE
    return clues._replace(mark=mark, trace=trace, refusal=refusal, stage=turn.stage)
