"""The report as a person reads it."""

import shlex
from collections import Counter

from ...terminal.screen import Screen
from ...terminal.text import Text, translate
from ..judging.finding import Finding
from ..judging.ledger import Ledger, Status
from ..judging.notes import Note
from ..judging.rules import SENTENCES, Rule
from ..problems import CannotCheck
from ..verdict import Verdict
from . import excerpts, words
from .evidence import Evidence


class TextReport:
    def __init__(self, screen: Screen, language: str, ledger: Ledger) -> None:
        self._screen = screen
        self._language = language
        self._ledger = ledger
        self._evidence = Evidence(language)
        self._announced: dict[Rule, Status] = {}

    def begin(self, command: list[str]) -> None:
        shown = excerpts.escaped(shlex.join(command))
        self._screen.show(self._say(words.RIGHTS.format(shown)), "")

    def announce(self, settled: list[Rule]) -> None:
        """Give a line to each settled rule that passed, and to any that has failed."""
        for rule in self._ledger.rules:
            status = self._ledger.status(rule)
            if status is Status.FAILED or (status is Status.PASSED and rule in settled):
                self._announce(rule)

    def _announce(self, rule: Rule) -> None:
        status = self._ledger.status(rule)
        if self._announced.get(rule) is not status:
            self._announced[rule] = status
            self._screen.show(self._line(rule, status))

    def finish(self, verdict: Verdict) -> None:
        if self._announced or self._ledger.failures:
            self._show_findings()
        if verdict.obstacle:
            self._show_obstacle(verdict.obstacle)

    def _show_findings(self) -> None:
        for rule in self._ledger.rules:
            self._announce(rule)
        for failure in self._ledger.failures:
            self._show_failure(failure)
        self._show_notes()
        self._show_summary()

    def _show_notes(self) -> None:
        if notes := [self._note(note) for note in self._ledger.notes]:
            self._screen.show("", self._say(words.NOTES), *notes)

    def _show_failure(self, failure: Finding) -> None:
        title = self._screen.red(f"{self._say(words.FAILURE)}: {failure.rule.value}")
        sentence = self._say(SENTENCES[failure.rule])
        self._screen.show(
            "", title, f"  {sentence}", *self._evidence.of_failure(failure)
        )

    def _show_summary(self) -> None:
        counts = Counter(self._announced.values())
        summary = self._say(words.COUNTS.format(*(counts[status] for status in Status)))
        self._screen.show("", summary, *self._evidence.paragraph(words.LIMITS))

    def _show_obstacle(self, obstacle: CannotCheck) -> None:
        self._screen.show_error(self._say(words.CANNOT_CHECK))
        evidence = self._evidence.of_obstacle(obstacle.reply)
        self._screen.show(*evidence, *self._evidence.paragraph(obstacle.problem.value))

    def _line(self, rule: Rule, status: Status) -> str:
        paints = {Status.PASSED: self._screen.green, Status.FAILED: self._screen.red}
        label = paints.get(status, str)(self._say(words.STATUSES[status]))
        return f"{label} {rule.value:<15} {self._say(SENTENCES[rule])}"

    def _note(self, note: Note) -> str:
        sentence = f"  - {self._say(note.difference.value)}"
        if note.line and note.line.text:
            return f'{sentence} "{excerpts.short(note.line.raw)}"'
        return sentence

    def _say(self, text: Text) -> str:
        return translate(text, self._language)
