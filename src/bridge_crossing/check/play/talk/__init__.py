"""Turns bytes into a dialogue: what was said, and when to answer."""
