"""Where a game's bridge comes from."""

from ..game.bridge import Bridge, BridgeMaker, BridgeRandomNumberGenerator


class Setup:
    """A bridge that the user fixed, or a random one from a seed or from chance."""

    def __init__(self, fixed: Bridge = (), seed: int | None = None) -> None:
        self._fixed = fixed
        self._maker = BridgeMaker(BridgeRandomNumberGenerator(seed))
        self.fixed_size = len(fixed) or None

    def make_bridge(self, size: int) -> Bridge:
        return self._fixed or self._maker.make_bridge(size)
