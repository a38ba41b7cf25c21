"""The game. Read `bridge`, `game`, `map`, `answers`, `views` and `controller`."""
