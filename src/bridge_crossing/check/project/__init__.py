"""A learner's folder: its language, its files, and how to build and start it."""
