"""What a source file says, as plain typed records.

A file's text goes in, and its `FileFacts` come out. Each language has a query in
`queries/` that picks out the nodes of its syntax tree. `reading` turns those into the
records of `records`, and `meanings` says what each name stands for. A check asks its
`FactStore`, so that no file is parsed twice.
"""
