"""Links between the files of a memory. They are looked up among its paths, and never opened."""

import posixpath
import re
from urllib.parse import unquote

from worldreplay.scorer.memory_history import Notes

_MARKDOWN = re.compile(r"\]\((?:<([^<>\n]{1,300})>|([^()\n\"]{1,300}))(?:\"[^\"\n]{0,300}\")?\)")
_WIKI = re.compile(r"\[\[([^\[\]|#\n]{1,300})[^\[\]\n]{0,300}\]\]")
_ELSEWHERE = re.compile(r"[A-Za-z][\w+.-]*:|[/~]|\.\./")


def broken_links(notes: Notes) -> set[str]:
    """The names of the files that links want and memory lacks. A link may start from its file or from the top."""
    if notes.paths is None:
        return set()
    paths, broken = {".", *notes.paths}, set()
    names = {_name(path).casefold() for path in paths}
    for path, text in notes.texts.items():
        for enclosed, bare in _MARKDOWN.findall(text):
            target = unquote((enclosed or bare).strip().partition("#")[0])
            beside = posixpath.normpath(posixpath.join(posixpath.dirname(path), target))
            is_ours = "." in target and not (_ELSEWHERE.match(beside) or _ELSEWHERE.match(target.lstrip("./")))
            if is_ours and paths.isdisjoint({beside, posixpath.normpath(target)}):
                broken.add(posixpath.basename(beside))
        broken |= {target for target in _WIKI.findall(text) if _name(target.strip()).casefold() not in names}
    return broken


def _name(path: str) -> str:
    return posixpath.basename(path).removesuffix(".md")
