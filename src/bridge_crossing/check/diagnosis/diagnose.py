"""Turns what play has found into a report, with a cause and lines for each failure."""

import os
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TypeVar

from ..languages.project import Project
from ..play.played import Finding, Played
from ..process.protocol import PRINTS, READS
from ..results.ids import RuleId
from ..results.priority import next_lines
from ..results.records import Evidence, Grade, Report, RuleResult, Stopped
from .accidents import accident_behind
from .causes import cause_of
from .code import Code
from .lessons import Lesson
from .notes import note_on
from .pointers import pointers_of
from .quotes import quotes_for
from .record import Clues, Diagnosis
from .transcript import evidence_of

_UNDER_TEST = "BRIDGE_CROSSING_UNDER_TEST"  # Our own tests set this variable.

_Result = TypeVar("_Result")


class Diagnoser:
    """Explains the failures of one program. A command has no project, and no source."""

    def __init__(self, project: Project | None = None) -> None:
        self._project, self._played = project, Played()

    def report_on(self, played: Played) -> Report:
        self._played = played
        notes = [
            self._search(partial(note_on, difference))
            for difference in played.differences
        ]
        evidence = {
            rule: self.of_finding(played.findings[rule]) for rule in played.findings
        }
        if notes:
            evidence[RuleId.EXACT_TEXT] = notes[0].evidence
        results = []
        for rule in played.rules:
            grade = Grade.PASSED if rule in played.passed else Grade.NOT_CHECKED
            shown = evidence.get(rule)
            results.append(
                RuleResult(rule, Grade.FAILED, shown)
                if shown
                else RuleResult(rule, grade)
            )
        obstacles = [played.obstacle] if played.obstacle else []
        return Report(results, notes, obstacles, milestones_seen=played.milestones)

    def of_finding(self, finding: Finding, known: Diagnosis | None = None) -> Evidence:
        """Return a finding's evidence. Only an accident goes before a known cause."""

        def explain(clues: Clues) -> Evidence:
            clues = _at_the_fault(clues, finding)
            accident = accident_behind(finding, clues)
            diagnosis = accident or known or cause_of(finding, clues)
            evidence = _explained(evidence_of(finding), diagnosis, clues)
            if finding.is_unwritten and not accident:
                return self._with_a_lesson(evidence, clues)
            return evidence

        return self._search(explain)

    def of_test(
        self, evidence: Evidence, diagnosis: Diagnosis, is_unwritten: bool = False
    ) -> Evidence:
        """Add its cause and lines to what a public test has shown."""

        def explain(clues: Clues) -> Evidence:
            explained = _explained(evidence, diagnosis, clues)
            if not is_unwritten:
                return explained
            if finding := next(iter(self._played.findings.values()), None):
                clues = _at_the_fault(clues, finding)  # The game has got this far.
            return self._with_a_lesson(explained, clues)

        return self._search(explain)

    def with_quotes(self, report: Report) -> Report:
        """Add the code round the lines of the next step."""
        if not (next_lines(report) and (project := self._project)):
            return report
        quotes = self._search(lambda clues: quotes_for(report, project, clues.code))
        return report._replace(quotes=quotes)

    def _with_a_lesson(self, evidence: Evidence, clues: Clues) -> Evidence:
        if not clues.vocabulary:
            return evidence
        return Lesson(clues, clues.vocabulary, self._played.games).added_to(evidence)

    @cached_property
    def _clues(self) -> Clues:
        if not (project := self._project):
            return Clues(Code())
        words = project.vocabulary_for(self._played.awaits)
        entry = "".join(map(Path.as_posix, project.entries[:1]))
        return Clues(Code(project.facts), vocabulary=words, entry=entry)

    def _search(self, job: Callable[[Clues], _Result]) -> _Result:
        """Do a job with the source's help, or without it if that goes wrong."""
        try:
            return job(self._clues)
        except Exception as error:
            if _UNDER_TEST in os.environ and not isinstance(error, Stopped | OSError):
                raise
            return job(Clues(Code()))


def _explained(evidence: Evidence, diagnosis: Diagnosis, clues: Clues) -> Evidence:
    return evidence._replace(
        cause=diagnosis.cause,
        where=pointers_of(diagnosis, clues),
        milestone=diagnosis.milestone or evidence.milestone,
    )


def _at_the_fault(clues: Clues, finding: Finding) -> Clues:
    """Start where the program broke or printed amiss, or else where it last was."""
    turn, trace = finding.fault.turn, finding.trace
    trouble = trace.crash or trace.busy or trace.print_of(turn.text_astray)
    last_seen = trace.last(READS) or trace.last(PRINTS) or trace.answer_read
    refusal = trace.back(len(turn.due.answers) - 1 - turn.due.last_bad_answer)
    clues = clues._replace(trace=trace, refusal=refusal, stage=turn.stage)
    return clues.at(trouble or last_seen)
