"""The classes that the exercise hands out, and that a learner must keep."""

from typing import NamedTuple


class Part(NamedTuple):
    """One class that the exercise supplies."""

    name: str
    methods: tuple[str, ...] = ()  # These may not be renamed.
    must_stay: bool = False  # Whether moving the class breaks the exercise's tests.
    may_be_a_file: bool = False  # Whether a file of its name will do, with no class.


SHARED_PARTS = [
    Part("BridgeMaker", ("makeBridge",), must_stay=True),
    Part("BridgeRandomNumberGenerator", ("generate",), must_stay=True),
    Part("BridgeGame", ("move", "retry")),
    Part("InputView"),
    Part("OutputView", ("printMap", "printResult")),
]


class Template(NamedTuple):
    """The project that the exercise hands out in one language."""

    parts: list[Part]  # The first of these starts the game.
    path: str  # With a part's name filled in, this is the path of that part's file.
    maker_parameters: int
    maker_fields: int
    package: str = ""  # The parts that must stay are in this package, if there is one.
