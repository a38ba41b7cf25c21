import pytest
from agreement import checked_evidence

from bridge_crossing.check.diagnosis import Diagnoser


@pytest.fixture(autouse=True)
def every_sentence_agrees_with_its_evidence(monkeypatch):
    monkeypatch.setattr(Diagnoser, "of_finding", checked_evidence)
