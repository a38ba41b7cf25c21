"""Valid Kotlin that its grammar refuses or misreads, respelt on the same lines."""

import re
from collections.abc import Iterator

from . import disguised, words

# A closing quote is optional, so that half-typed code is read in one pass too.
_TOKEN = re.compile(
    r"""\s+|//.*|/\*|"{3}|"|'(?:\\.|[^'\\\n])*'?|`[^`\n]*`|\w+|->|::"""
    r"|(?<![\w`])@(?:\w+:)?[\w.]+\(?|\S"  # An annotation, but not `return@label`.
)
_IN_STRING = {
    quote: re.compile(
        rf"(?:\$(?!{{)|{text})*(?:(?P<expression>\${{)|(?P<end>{quote}))?"
    )
    for quote, text in [('"', r'\\.|[^"\\$\n]'), ('"""', '"(?!""(?!"))|[^"$]')]
}
_COMMENT_MARK = re.compile(r"/\*|\*/")
_MODIFIERS = words(
    "abstract actual annotation companion const crossinline data enum expect external"
    " final infix inline inner internal lateinit noinline open operator out override"
    " private protected public reified sealed suspend tailrec value vararg"
)
_DECLARING = words("fun val var init interface typealias")


def respelt(code: str) -> str:
    """No rule needs a comment, an annotation or a string's text, so they go."""
    tokens, gaps = [""], [""]  # Each token, and the space that follows it.
    depth = 0  # Of the brackets of an annotation.
    for token in _tokens(code):
        if depth or (token.startswith("@") and token != "@"):
            depth += token.endswith("(") - (token == ")")
            token = " " + "\n" * token.count("\n")
        if token.isspace():
            gaps[-1] += token
        else:
            tokens.append(token)
            gaps.append("")
    tokens += ["", ""]
    _mend_class_headers(tokens, gaps)
    for place, gap in enumerate(gaps):
        token, following = tokens[place : place + 2]
        is_joined = "\n" not in gap
        if following in ("catch", "finally") and token == "}":
            gaps[place], gaps[place + 1] = " ", gap + gaps[place + 1]
        elif following == "}" and is_joined and token not in ("{", ";", "->", ","):
            gaps[place] += ";"  # As in `class A { val a = 1 }`.
        is_name = token in _MODIFIERS and not _is_modifier(tokens, place)
        if is_name or (token.isidentifier() and not token.isascii()):
            tokens[place] = disguised(token)
    return "".join(map(str.__add__, tokens, gaps))


def _tokens(code: str) -> Iterator[str]:
    """A comment becomes space, and a string a call with the expressions in it."""
    position = 0
    opened: list[str] = []  # Each open brace, or the quote of the string that it is in.
    while found := _TOKEN.match(code, position):
        token, position = found[0], found.end()
        if token in _IN_STRING:
            yield from ("string", "(")
        elif token == "}" and opened and (opener := opened.pop()) != "{":
            token = opener
            yield ","
        if token in _IN_STRING and (text := _IN_STRING[token].match(code, position)):
            position = text.end()
            yield " " + "\n" * text[0].count("\n")
            if text["expression"]:
                opened.append(token)
            elif text["end"]:
                yield ")"
        elif token.startswith(("//", "/*")):
            start, position = position, _end_of_comment(code, found)
            yield " " + "\n" * code.count("\n", start, position)
        else:
            opened += [token] if token == "{" else []
            yield token


def _end_of_comment(code: str, opening: re.Match[str]) -> int:
    if opening[0] != "/*":
        return opening.end()
    depth = 0
    for mark in _COMMENT_MARK.finditer(code, opening.start()):
        if not (depth := depth + (1 if mark[0] == "/*" else -1)):
            return mark.end()
    return len(code)


def _mend_class_headers(tokens: list[str], gaps: list[str]) -> None:
    """A constructor may stand on the next line, and `by s {` is no lambda."""
    start, depth, is_delegate = 0, 0, False  # `start` is 0 outside a header.
    for place, token in enumerate(tokens[:-2]):
        if token in ("class", "object") and tokens[place - 1] != "::":
            start, depth, is_delegate = place, 0, False
        elif not depth and token in ("{", "}", *_DECLARING):
            start = 0
        if not start:
            continue
        if not depth and token == "(":
            gaps[place] += "\n" * "".join(gaps[start:place]).count("\n")
            gaps[start:place] = [gap and " " for gap in gaps[start:place]]
            start = place
        elif not depth and token in ("by", ","):
            is_delegate = token == "by"
        depth += (token == "(") - (token == ")")
        if is_delegate:
            tokens[place] = ""
            is_delegate = bool(depth) or "\n" not in gaps[place]


def _is_modifier(tokens: list[str], place: int) -> bool:
    """Or else a name, which the grammar takes for a modifier all the same."""
    before, following = tokens[place - 1], tokens[place + 1]
    if tokens[place] == "suspend" or before == "<":  # These may stand before a type.
        return following not in ("=", ".", ")")
    if before in (".", "::", "=", "return", *_DECLARING):
        return False
    is_word = following[:1].isalpha() or following[:1] in ("_", "`")
    return is_word and following not in ("in", "is", "as", "else", "to", "until")
