"""The Python stand-in's `random` is held to the real one."""

import importlib
import importlib.util
import random
import sys
import types
import warnings
from pathlib import Path
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bridge_crossing.check.languages import python

SMALL = st.integers(-1, 3)
ITEMS = st.sampled_from(["UD", "DU", "U", "", "UDU", ["U", "D"], (0, 1), [[], "U"], {}])
WEIGHTS = st.lists(st.integers(0, 2), min_size=2, max_size=2)
PARAMETERS = {
    "randint": {"a": SMALL, "b": SMALL},
    "randrange": {"start": SMALL, "stop": SMALL, "step": SMALL},
    "choice": {"seq": ITEMS},
    "choices": {"population": ITEMS, "weights": WEIGHTS, "cum_weights": WEIGHTS},
    "sample": {"population": ITEMS, "k": SMALL},
    "getrandbits": {"k": SMALL},
}


@st.composite
def calls(draw):
    """Draw a function's name, with some arguments by position and some by name."""
    name = draw(st.sampled_from(sorted(PARAMETERS)))
    arguments = [(key, draw(values)) for key, values in PARAMETERS[name].items()]
    by_position = draw(st.integers(0, len(arguments)))
    others = draw(st.permutations(arguments[by_position:]))
    named = dict(others[draw(st.integers(0, len(others))) :])
    return name, [value for _, value in arguments[:by_position]], named


@pytest.fixture(scope="module")
def wrapped():
    """Load a second `random` through the stand-in, without its other parts."""
    package = types.ModuleType("stand_in")
    package.__path__ = [
        str(Path(python.__file__).parent / "stand_in" / "sitecustomize")
    ]
    with (
        mock.patch.dict(sys.modules, stand_in=package),
        mock.patch.dict("os.environ", BRIDGE_CROSSING_NUMBERS="110"),
        mock.patch.object(sys, "dont_write_bytecode", True),
    ):
        draws = importlib.import_module("stand_in.draws")
    draws.marks.send = lambda *mark: None
    draws.marks.name_in_project = lambda file: ""
    spec = draws.RandomFinder().find_spec("random", None)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def outcomes(generator, call, count):
    name, values, named = call
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            function = getattr(generator, name)
            return {repr(function(*values, **named)) for _ in range(count)}
    except Exception as error:
        return {type(error)}


@pytest.mark.slow
@settings(max_examples=500)
@given(calls())
def test_it_accepts_and_returns_only_what_the_real_one_does(wrapped, call):
    assert outcomes(wrapped, call, 6) <= outcomes(random.Random(0), call, 200)


@given(calls(), st.integers() | st.text())
def test_a_seed_gives_the_real_numbers(wrapped, call, seed):
    assert outcomes(wrapped.Random(seed), call, 1) == outcomes(
        random.Random(seed), call, 1
    )


@pytest.mark.parametrize(
    ("name", "values", "upper", "lower"),
    [("randint", [0, 1], 1, 0), ("randrange", [2], 1, 0), ("choice", ["UD"], "U", "D")],
)
def test_a_draw_between_two_follows_the_digits(wrapped, name, values, upper, lower):
    results = [getattr(wrapped, name)(*values) for _ in range(30)]
    assert (results.count(upper), results.count(lower)) == (20, 10)
