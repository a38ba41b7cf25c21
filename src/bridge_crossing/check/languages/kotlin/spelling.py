"""Respells valid Kotlin that its grammar refuses or misreads.

Every token stays on its line or near it, so that the design rules name the right lines.
"""

import re
from collections.abc import Iterator

from ...facts.parsing import disguised
from ...facts.records import words

# A closing quote is optional, so that half-typed code is read in one pass too.
_TOKEN = re.compile(
    r"""\s+|//.*|/\*|"{3}|"|'(?:\\.|[^'\\\n])*'?|`[^`\n]*`|\w+|->|::"""
    r"|(?<![\w`])@(?:\w+:)?[\w.]+\(?|\S"  # An annotation, but not `return@label`.
)
# For each kind of quote, this reads a string's text up to a `${` or to its end.
_IN_STRING = {
    quote: re.compile(
        rf"(?:\$(?!{{)|{text})*(?:(?P<expression>\${{)|(?P<end>{quote}))?"
    )
    for quote, text in [('"', r'\\.|[^"\\$\n]'), ('"""', '"(?!""(?!"))|[^"$]')]
}
_ODD_LETTERS = re.compile(r"\$\w*|\\.|[^\w \[\]|:-]")
_NAME_IN_TEXT = re.compile(r"(?<!\\)\$([A-Za-z]\w*)", re.ASCII)
_COMMENT_MARK = re.compile(r"/\*|\*/")
_MODIFIERS = words(
    "abstract actual annotation companion const crossinline data enum expect external"
    " final infix inline inner internal lateinit noinline open operator out override"
    " private protected public reified sealed suspend tailrec value vararg"
)
_DECLARING = words("fun val var init interface typealias")


def respelt(code: str) -> str:
    """Return the code without comments or annotations, and with plainer strings.

    The grammar stumbles over several forms of each.
    """
    tokens, gaps = [""], [""]  # Each gap is the space that follows the same token.
    annotation_depth = 0
    for token in _tokens(code):
        if annotation_depth or (token.startswith("@") and token != "@"):
            annotation_depth += token.endswith("(") - (token == ")")
            token = _blank(token)
        if token.isspace():
            gaps[-1] += token
        else:
            tokens.append(token)
            gaps.append("")
    tokens += ["", ""]
    _respell_class_headers(tokens, gaps)
    for index, gap in enumerate(gaps):
        token, following = tokens[index : index + 2]
        if token == "}" and following in ("catch", "finally"):
            # The grammar wants `} catch` on one line, so the line end goes after it.
            gaps[index], gaps[index + 1] = " ", gap + gaps[index + 1]
        elif (
            following == "}" and "\n" not in gap and token not in ("{", ";", "->", ",")
        ):
            # The grammar refuses `class A { val a = 1 }` without a semicolon.
            gaps[index] += ";"
        # The grammar also refuses a variable called `data`, and any name in Hangul.
        is_name = token in _MODIFIERS and not _is_modifier(tokens, index)
        if is_name or (token.isidentifier() and not token.isascii()):
            tokens[index] = disguised(token)
    return "".join(map(str.__add__, tokens, gaps))


def _blank(text: str) -> str:
    """Return a space, with as many line ends as this text has."""
    return " " + "\n" * text.count("\n")


def _tokens(code: str) -> Iterator[str]:
    """Yield the tokens. A comment becomes space, and "a ${b}" `string("a ",b,)`."""
    position = 0
    # Each item is "{", or the quote of the string around a `${`.
    opened: list[str] = []
    while found := _TOKEN.match(code, position):
        token, position = found[0], found.end()
        if token in _IN_STRING:
            yield from ("string", "(")
        elif token == "}" and opened and (opener := opened.pop()) != "{":
            token = opener  # This brace ends a `${`, so the string's text goes on.
            yield ","
        if token in _IN_STRING and (text := _IN_STRING[token].match(code, position)):
            position = text.end()
            yield from _arguments_for(text[0])
            if text["expression"]:
                opened.append(token)
            elif text["end"]:
                yield ")"
        elif token.startswith(("//", "/*")):
            position = _end_of_comment(code, found)
            yield _blank(code[found.start() : position])
        else:
            opened += [token] if token == "{" else []
            yield token


def _arguments_for(text: str) -> Iterator[str]:
    """Yield a string's plain text and each `$name` in it, as a call's arguments."""
    plain_text = _ODD_LETTERS.sub("", text)
    for argument in (f'"{plain_text}"', *_NAME_IN_TEXT.findall(text)):
        yield from (argument, ",")
    yield _blank(text)


def _end_of_comment(code: str, opening: re.Match[str]) -> int:
    """Return where a comment ends. Block comments nest, as in `/* a /* b */ c */`."""
    if opening[0] != "/*":
        return opening.end()
    depth = 0
    for mark in _COMMENT_MARK.finditer(code, opening.start()):
        depth += 1 if mark[0] == "/*" else -1
        if not depth:
            return mark.end()
    return len(code)


def _respell_class_headers(tokens: list[str], gaps: list[str]) -> None:
    """Respell two forms of a class's header.

    The grammar refuses a constructor's `(` on the line after `class A`, so that bracket
    moves up. In `class P : List<String> by s { ... }` it takes the class's body for a
    lambda that is passed to `s`, so `by s` is dropped.
    """
    start, depth, is_delegate = 0, 0, False  # `start` is 0 outside a header.
    for index, token in enumerate(tokens[:-2]):
        if token in ("class", "object") and tokens[index - 1] != "::":
            start, depth, is_delegate = index, 0, False
        elif not depth and token in ("{", "}", *_DECLARING):
            start = 0
        if not start:
            continue
        if not depth and token == "(":
            gaps[index] += _blank("".join(gaps[start:index]))
            gaps[start:index] = [gap and " " for gap in gaps[start:index]]
            start = index
        elif not depth and token in ("by", ","):
            is_delegate = token == "by"
        depth += (token == "(") - (token == ")")
        if is_delegate:
            tokens[index] = ""
            is_delegate = bool(depth) or "\n" not in gaps[index]


def _is_modifier(tokens: list[str], index: int) -> bool:
    """Whether a word such as `open` is a modifier here, unlike in `open = !open`."""
    before, following = tokens[index - 1], tokens[index + 1]
    if tokens[index] == "suspend" or before == "<":  # These may stand before a type.
        return following not in ("=", ".", ")")
    if before in (".", "::", "=", "return", *_DECLARING):
        return False
    is_word = following[:1].isalpha() or following[:1] in ("_", "`")
    return is_word and following not in ("in", "is", "as", "else", "to", "until")
