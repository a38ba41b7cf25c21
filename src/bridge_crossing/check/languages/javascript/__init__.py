"""All that is particular to JavaScript. Start reading at `language`."""
