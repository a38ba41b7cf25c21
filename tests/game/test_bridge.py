import pytest

from bridge_crossing import (
    BridgeMaker,
    BridgeNumberGenerator,
    BridgeRandomNumberGenerator,
    Lane,
)


class Numbers:
    def __init__(self, *numbers):
        self.left = list(numbers)

    def generate(self):
        return self.left.pop(0)


def test_a_lane_is_its_letter():
    assert (Lane.UP, Lane.DOWN) == ("U", "D")
    assert f"{Lane.UP} {Lane.DOWN!s}" == "U D"


def test_one_is_up_and_zero_is_down():
    assert list(BridgeMaker(Numbers(1, 0, 0)).make_bridge(3)) == ["U", "D", "D"]


def test_one_number_is_drawn_for_each_step_in_order():
    numbers = Numbers(0, 1, 1, 0, 1)
    assert BridgeMaker(numbers).make_random_number_list(4) == [0, 1, 1, 0]
    assert numbers.left == [1]


@pytest.mark.parametrize("method", ["make_bridge", "make_random_number_list"])
@pytest.mark.parametrize("size", [2, 21, 0, -3, 3.0, "3", None, True])
def test_a_bad_size_draws_nothing(method, size):
    numbers = Numbers(1, 0, 0)
    with pytest.raises(ValueError, match="3 to 20 steps"):
        getattr(BridgeMaker(numbers), method)(size)
    assert numbers.left == [1, 0, 0]


@pytest.mark.parametrize("number", [2, -1, 0.5, "1", None, []])
def test_a_bad_number_is_refused(number):
    with pytest.raises(ValueError, match="0 or 1"):
        BridgeMaker(Numbers(1, number, 0)).make_bridge(3)


@pytest.mark.parametrize(
    ("seed", "pattern"), [(42, "UDDDUUUDDDDUDDUUDUUD"), (42, "UDD"), (0, "UUDDUDUD")]
)
def test_a_seed_gives_the_same_bridge_in_every_release(seed, pattern):
    maker = BridgeMaker(BridgeRandomNumberGenerator(seed))
    assert "".join(maker.make_bridge(len(pattern))) == pattern


@pytest.mark.parametrize("seed", [-1, 1.0, "42", True])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(ValueError, match="whole number from 0"):
        BridgeRandomNumberGenerator(seed)


def test_without_a_seed_bridges_differ():
    makers = [BridgeMaker(BridgeRandomNumberGenerator()) for _ in range(4)]
    assert len({maker.make_bridge(20) for maker in makers}) > 1


def test_anything_that_generates_is_a_generator():
    assert isinstance(Numbers(), BridgeNumberGenerator)
    assert isinstance(BridgeRandomNumberGenerator(), BridgeNumberGenerator)
    assert not isinstance("UDD", BridgeNumberGenerator)
