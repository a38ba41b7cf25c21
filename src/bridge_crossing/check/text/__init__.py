"""Reads a learner's files and output as text, and makes that text safe to show."""
