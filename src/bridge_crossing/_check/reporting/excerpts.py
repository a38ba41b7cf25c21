"""The program's own text, made safe and short enough to show."""

from ..talking.reply import Reply

_LINES = 20
_WIDTH = 200
_MORE = "..."


def printed(reply: Reply) -> list[str]:
    lines = [line.raw for line in reply.lines[: _LINES + 1]]
    if len(lines) > _LINES:
        lines[-1] = _MORE
    return [short(line) for line in lines]


def error_output(reply: Reply) -> list[str]:
    lines = reply.error_output.rstrip().expandtabs(4).splitlines()
    return [short(line) for line in lines[-_LINES:]]


def escaped(text: str) -> str:
    """Spell out whatever could move the cursor, or pass for a plain space."""
    return "".join(map(_visible, text))


def short(line: str) -> str:
    if len(line) > _WIDTH:
        return escaped(line[:_WIDTH]) + _MORE
    return escaped(line)


def _visible(letter: str) -> str:
    if letter.isprintable():
        return letter
    return letter.encode("unicode_escape").decode("ascii")
