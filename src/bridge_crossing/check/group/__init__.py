"""Checks many folders side by side, each in a process of its own."""
