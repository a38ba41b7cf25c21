"""Starts a program, exchanges bytes with it, and leaves nothing of it running.

A `Program` goes in, which is a command with its folder and variables. A running
`Process` comes out. `protocol.py` sets out what a stand-in library says on its output.
"""
