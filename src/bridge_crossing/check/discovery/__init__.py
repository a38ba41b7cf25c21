"""Finds the project that a path belongs to, and decides whether it may be run.

A path goes in, and a `Project` comes out. Where the checker would have to guess, an
obstacle comes out instead, with the lines that the user can type.
"""
