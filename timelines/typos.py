"""Naming the slips that people and word processors make in YAML and JSON, which a parser takes for something else."""

import re
from collections.abc import Collection, Iterator

from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

ODD_SPACES = "\u00a0\u2007\u202f\u3000\u200b"

CURLY_QUOTES = 'The curly quotes (“ ” or ‘ ’) are no quotes here. Type straight ones (").'
_NO_BREAK_SPACE = "This line has a no-break space, or another that only looks like a space. Type an ordinary one."
_TRAILING_COMMA = "There is a trailing comma before the closing bracket. Remove the comma."
_FENCE = "Remove the lines of ```, which are Markdown."
_QUOTE_IT = "Put the whole text in quotes."

_ODD_LAYOUT = re.compile(rf"(?:^[ -]*|(?:^[ -]*|[{{,] *)[\w-]+:)[{ODD_SPACES}]", re.MULTILINE)
_IN_A_LINE = {
    re.compile(r"(?:^ *(?:- +)*|[:,] +|[\[{] *)[“”„‘’«]"): CURLY_QUOTES,
    re.compile("^```"): _FENCE,
    re.compile(r"^ *\t"): "Indent with spaces, not tabs.",
    re.compile(r"[\[{][^\"'\]}]* #\S"): f"` #` starts a comment. {_QUOTE_IT}",
    re.compile(r"(?:: +|^ *- +)[@`%*!]"): f"No bare text may start with @, `, %, * or !. {_QUOTE_IT}",
    re.compile(r"^[ -]*[\w-]+: +[^\"'\[{#].*: "): f"A second `: ` starts a mapping. {_QUOTE_IT}",
    re.compile(r"^[ -]*[\w-]+: +\[[^\]]*\] +[^\s#]"): f"`[` starts a list. {_QUOTE_IT}",
}
_CURLY_AHEAD = re.compile(r'[“”„‘’«]|"[^"]*”')
_CURLY_BEHIND = re.compile(r'”(?:[:,] ?"|[}\]]+)$')
_COMMENT = re.compile(r"([ \t]*|[ \t]*\n *)(?<=\s)(#(?: \d|[^\s#])\S*)")
_NO_SENTENCE = re.compile(r"[-+]?\d\S*|true|false|null|~", re.IGNORECASE)


def json_typo(text: str, place: int) -> str | None:
    """What made a JSON parser stop at `place`, if it is a usual slip."""
    found = text[place : place + 1]
    closes = found in ("}", "]") and text[:place].rstrip().endswith(",")
    if closes or re.compile(r",\s*[}\]]").match(text, place):
        return _TRAILING_COMMA
    if text.startswith("```", place):
        return _FENCE
    if found and found in ODD_SPACES:
        return _NO_BREAK_SPACE
    if _CURLY_AHEAD.match(text, place) or _CURLY_BEHIND.search(text, max(place - 200, 0), place):
        return CURLY_QUOTES
    return None


def yaml_typo(text: str, lines: Collection[int]) -> tuple[int, str] | None:
    """The line and the cause, where a usual slip explains an error at one of these lines."""
    every = text.split("\n")
    for number in lines:
        for pattern, cause in _IN_A_LINE.items():
            if pattern.search("".join(every[number - 1 : number])[:2000]):
                return number, cause
    if (odd := _ODD_LAYOUT.search(text)) and (number := text.count("\n", 0, odd.end()) + 1) <= max(lines, default=0):
        return number, _NO_BREAK_SPACE
    return None


def misreadings(text: str, node: Node, codes: Collection[str], key: Node | None = None) -> Iterator[tuple[int, str]]:
    """The lines, with causes, of valid YAML that says something else than it seems to. `codes` hold no free text."""
    if isinstance(node, MappingNode):
        before = None
        for name, value in node.value:
            if _is_plain(name) and (cause := _key_cause(text, name, before)):
                yield name.start_mark.line + 1, cause
            yield from misreadings(text, value, codes, name)
            before = value
    elif isinstance(node, SequenceNode):
        for each in node.value:
            yield from misreadings(text, each, codes, key)
    elif _is_plain(node):
        if _is_laid_out_oddly(text, node):
            yield node.start_mark.line + 1, _NO_BREAK_SPACE
        elif not (key and str(key.value) in codes) and (word := _cut_off(text, node, key)):
            mend = 'Put the whole text in quotes, or write a comment as "  # note".'
            yield (
                (node if node.value else key or node).end_mark.line + 1,
                f"` #` starts a comment, so the text would end before {word[:40]!r}. {mend}",
            )


def _is_plain(node: Node) -> bool:
    return isinstance(node, ScalarNode) and not node.style


def _key_cause(text: str, key: Node, before: Node | None) -> str | None:
    if any(space in key.value[:1] or f":{space}" in key.value for space in ODD_SPACES):
        return _NO_BREAK_SPACE
    follows_text = before is not None and _is_plain(before) and before.value
    if not follows_text or text[key.end_mark.index : key.end_mark.index + 1] not in (",", "}"):
        return None
    if key.value.endswith(("”", "’")):
        return CURLY_QUOTES
    return f"Within {{ }} a comma ends a value, so {key.value[:40]!r} would be a key. {_QUOTE_IT}"


def _is_laid_out_oddly(text: str, node: Node) -> bool:
    """Whether a line that was meant as a key or an item has become bare text, or more of the text above."""
    if node.value.isascii():
        return False
    start, end = node.start_mark, node.end_mark
    odd = _ODD_LAYOUT.search(text, start.index - start.column, end.index)
    return bool(odd and odd.end() > start.index + 1)


def _cut_off(text: str, node: Node, key: Node | None) -> str | None:
    """The word, such as `#payments`, at which a comment begins that reads as more of the text."""
    found = _COMMENT.match(text, node.end_mark.index if node.value or not key else key.end_mark.index + len(":"))
    if not found or _NO_SENTENCE.fullmatch(node.value):
        return None
    gap, word = found.groups()
    unfinished = " " in node.value and not node.value.endswith((".", "?", "!"))
    if "\n" in gap:
        wraps = key and key.start_mark.line == node.start_mark.line and len(gap.split("\n")[1]) > key.start_mark.column
        return word if unfinished and wraps and not word.endswith(":") else None
    if word.startswith("# "):
        return word if unfinished and len(gap) == 1 else None
    return word if unfinished or len(gap) <= 1 else None
