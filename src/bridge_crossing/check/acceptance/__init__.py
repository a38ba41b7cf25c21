"""Whether the exercise would accept a project: its runtime, and its public tests."""
