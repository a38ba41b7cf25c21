"""Starts a program, reads its bytes, and leaves nothing of it running."""
