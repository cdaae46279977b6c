"""What a message says, wherever Slack keeps it, and its markup as plain text."""

import re
from collections.abc import Callable, Iterator

from worldreplay.timelines.importers.exports.fields import Json, object_at, objects_at, text_at

MENTION = re.compile(r"<@(\w+)(?:\|([^<>]*))?>")

_MARKUP = re.compile(r"<([^<>|\s]+)(?:\|([^<>]*))?>")
_HELD_MENTION = re.compile(r"(?:(?<=[\w@/.<])(?P<tight>))?\0(?P<id>[^\0]*)\0(?:(?=[.-]?\w|\0)(?P<crowded>))?")
_INLINE = {
    "user": ("user_id", "<@{}>"),
    "channel": ("channel_id", "<#{}>"),
    "usergroup": ("usergroup_id", "<!subteam^{}>"),
    "broadcast": ("range", "<!{}>"),
    "emoji": ("name", ":{}:"),
}
_DEEPEST = 12


def said_in(message: Json) -> str:
    """In Slack's markup. A person's blocks repeat their text, while a bot's text may be only a summary, or empty."""
    text = text_at(message, "text")
    if not (message.get("attachments") or message.get("blocks") or message.get("comment")):
        return text
    blocks = [block for block in objects_at(message, "blocks") if not text or block.get("type") != "rich_text"]
    parts = [text, *map(_block, blocks), text_at(object_at(message, "comment"), "comment")]
    parts += (line for attachment in objects_at(message, "attachments") for line in _attachment(attachment))
    return "\n".join(dict.fromkeys(part for part in parts if part.strip() and (part is text or part not in text)))


def files_in(message: Json) -> list[str]:
    """Only their names: an export's links to files carry tokens."""
    files = objects_at(message, "files") or [file for file in [object_at(message, "file")] if file]
    return [text_at(file, "name", "title") or "(a file that the export does not name)" for file in files]


def as_plain(
    text: str, clean: Callable[[str], str], handle_of: Callable[[str], str], channel_named: Callable[[str], str]
) -> str:
    """Mentions are held between NULs while the rest is cleaned, so that no handle is taken for a real name."""
    if "<" in text:
        text = _MARKUP.sub(lambda found: _unmarked(found, channel_named), text)
    text = clean(text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&"))

    def mention(found: re.Match[str]) -> str:
        before, after = (" " * (found[side] is not None) for side in ("tight", "crowded"))
        return f"{before}@{handle_of(found['id'])}{after}"

    return _HELD_MENTION.sub(mention, text).replace("\0", "") if "\0" in text else text


def _unmarked(found: re.Match[str], channel_named: Callable[[str], str]) -> str:
    target, label = found[1], found[2] or ""
    if MENTION.fullmatch(found[0]):
        return f"\0{target[1:]}\0"
    if target.startswith("#"):
        return f"#{label or channel_named(target[1:])}"
    if target.startswith("!"):
        return label or f"@{target[1:].replace('subteam^', 'group-')}"
    if ":" not in target:
        return found[0]
    bare = re.sub(r"^(?:mailto:|tel:|https?://)", "", target)
    if label and target.startswith(("mailto:", "tel:")) and label == bare:
        return label
    return f"{label} ({target})" if label and label not in (target, bare) else target


def _attachment(attachment: Json) -> list[str]:
    title, link = text_at(attachment, "title"), text_at(attachment, "title_link")
    fields = objects_at(attachment, "fields")
    lines = [
        text_at(attachment, "pretext"),
        f"{title} (<{link}>)" if title and link else title,
        text_at(attachment, "text"),
        *(": ".join(filter(None, [text_at(field, "title"), text_at(field, "value")])) for field in fields),
        *map(_block, objects_at(attachment, "blocks")),
    ]
    return [*lines, text_at(attachment, "footer")] if any(lines) else [text_at(attachment, "fallback")]


def _block(block: Json, depth: int = 0) -> str:
    kind = text_at(block, "type")
    if kind in _INLINE:
        key, form = _INLINE[kind]
        return form.format(text_at(block, key))
    if kind == "link":
        return f"<{text_at(block, 'url')}|{text_at(block, 'text')}>"
    if isinstance(block.get("text"), str):
        return text_at(block, "text") or " "
    inline = kind in ("rich_text_section", "rich_text_quote", "rich_text_preformatted")
    parts = [_block(child, depth + 1) for child in _children(block)] if depth < _DEEPEST else []
    return ("" if inline else "\n").join(filter(None, parts)) or text_at(block, "alt_text")


def _children(block: Json) -> Iterator[Json]:
    yield from filter(None, [object_at(block, "title"), object_at(block, "text")])
    yield from objects_at(block, "fields")
    yield from objects_at(block, "elements")
