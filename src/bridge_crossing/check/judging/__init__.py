"""Holds a finished dialogue against the rules. No input or output."""
