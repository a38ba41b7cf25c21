"""`reachable` follows imports, calls and subclasses alike."""

from bridge_crossing.check.facts.following import reachable


def test_each_item_comes_once_and_the_nearest_first():
    leads = {"a": "cb", "b": "da", "c": "e", "d": "d", "e": "", "f": "a"}
    assert "".join(reachable("aa", leads.get)) == "acbed"
