from itertools import product

import pytest

from bridge_crossing import BridgeGame, GameStateError, Lane, Status, format_map


def played(bridge, moves):
    game = BridgeGame(bridge)
    for move in moves:
        game.move(move)
    return game


def state(game):
    return game.size, game.attempts, game.status, game.path


def test_a_new_game():
    assert state(BridgeGame("UDD")) == (3, 1, Status.PLAYING, ())


@pytest.mark.parametrize("size", [3, 4, 5, 6])
def test_every_bridge_with_a_fall_at_every_step(size):
    for bridge in product("UD", repeat=size):
        game = BridgeGame(bridge)
        for step, safe in enumerate(bridge):
            assert [game.move(lane) for lane in bridge[:step]] == [
                Status.PLAYING
            ] * step
            unsafe = {"U": "D", "D": "U"}[safe]
            assert game.move(unsafe) is Status.FALLEN
            assert game.path == (*bridge[:step], unsafe)
            game.retry()
            assert state(game) == (size, step + 2, Status.PLAYING, ())
        assert [game.move(lane) for lane in bridge][-1] is Status.CROSSED
        assert state(game) == (size, size + 1, Status.CROSSED, bridge)


@pytest.mark.parametrize(
    "bridge", ["", "UD", "U" * 21, "udd", "U D", "UDX", [1, 0, 0], ["UD"] * 3, 3, None]
)
def test_a_bad_bridge_is_refused(bridge):
    with pytest.raises(ValueError, match="a (bridge|lane) "):
        BridgeGame(bridge)


@pytest.mark.parametrize("lane", ["u", "", "UU", "R", 1, None, ["U"]])
def test_a_bad_lane_changes_nothing(lane):
    game = played("UDD", "U")
    with pytest.raises(ValueError, match="'U' or 'D'"):
        game.move(lane)
    assert state(game) == (3, 1, Status.PLAYING, ("U",))


@pytest.mark.parametrize(
    ("moves", "call"),
    [
        ("D", lambda game: game.move("U")),
        ("UDD", lambda game: game.move("U")),
        ("", BridgeGame.retry),
        ("U", BridgeGame.retry),
        ("UDD", BridgeGame.retry),
    ],
)
def test_a_call_out_of_turn_changes_nothing(moves, call):
    game = played("UDD", moves)
    before = state(game)
    with pytest.raises(GameStateError):
        call(game)
    assert state(game) == before


@pytest.mark.parametrize("name", ["size", "attempts", "status", "path"])
def test_the_state_is_read_only(name):
    with pytest.raises(AttributeError):
        setattr(BridgeGame("UDD"), name, None)


def test_the_callers_list_cannot_change_the_bridge():
    lanes = [Lane.UP, Lane.DOWN, Lane.DOWN]
    game = BridgeGame(lanes)
    lanes[0] = Lane.DOWN
    assert game.move(Lane.UP) is Status.PLAYING


def test_the_panels_ahead_stay_hidden():
    game = played("UDD", "U")
    assert repr(game) == "<BridgeGame PLAYING size=3 path='U' attempts=1>"
    public = {name for name in dir(game) if not name.startswith("_")}
    assert public == {"size", "attempts", "status", "path", "move", "retry"}


@pytest.mark.parametrize(
    ("moves", "rows"),
    [
        ("", "[  ]\n[  ]"),
        ("U", "[ O ]\n[   ]"),
        ("D", "[   ]\n[ X ]"),
        ("UDU", "[ O |   | X ]\n[   | O |   ]"),
        ("UDD", "[ O |   |   ]\n[   | O | O ]"),
    ],
)
def test_the_map(moves, rows):
    assert format_map(played("UDD", moves)) == rows
