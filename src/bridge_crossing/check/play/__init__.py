"""The rules that show in play: plan games, talk to the program, and judge it."""
