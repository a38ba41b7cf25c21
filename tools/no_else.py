"""Fail on any `else`, `elif`, conditional expression or `match` under a folder.

flake8-no-else misses `match`, and the `else` of a loop or a `try`.
"""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path


def offences(path: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Match):
            yield f"{path}:{node.lineno}: match"
        if isinstance(node, ast.stmt | ast.expr) and getattr(node, "orelse", None):
            yield f"{path}:{node.lineno}: else"


def main(folder: str) -> str | None:
    paths = sorted(Path(folder).rglob("*.py"))
    if not paths:
        return f"no Python files under {folder}"
    return "\n".join(line for path in paths for line in offences(path)) or None


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
