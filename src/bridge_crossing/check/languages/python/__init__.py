"""All that is particular to Python. Start reading at `language`."""
