"""Splits text into words. `shlex` would keep the backslash of a quoted dollar sign or a continued line."""

import re

CONTINUATION = "\\\n"


def split_words(text: str, as_shell: bool = True) -> list[str]:
    """Unless `as_shell`, a backslash escapes anything, even in quotes. Nothing is expanded."""
    single = r"'[^']*'" if as_shell else r"'(?:\\.|[^'])*'"
    piece = rf"""(?s:{single}|"(?:\\.|[^"\\])*"|\\.)"""
    escapable = {"'": "(?!)", '"': r'[$`"\\\n]'} if as_shell else {}

    def unquoted(match: re.Match[str]) -> str:
        mark = match[0][0]
        return re.sub(rf"(?s)\\({escapable.get(mark, '.')})", lambda escape: escape[1].strip("\n"),
                      match[0] if mark == "\\" else match[0][1:-1])

    if as_shell and re.search("['\"]", re.sub(piece, "", text)):
        raise ValueError("No closing quotation")
    words = re.findall(rf"(?:{piece}|\S)+", text, re.ASCII)
    return [re.sub(piece, unquoted, word) for word in words if word.replace(CONTINUATION, "")]
