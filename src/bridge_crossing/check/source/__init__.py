"""The exercise's design rules, read from the source. None of it is run."""
