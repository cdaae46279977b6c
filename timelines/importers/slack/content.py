"""What a message says, wherever Slack keeps it, and its markup as plain text."""

import re
from collections.abc import Callable
from typing import Any

from worldreplay.timelines.importers.exports.fields import Json, object_at, objects_at, text_at
from worldreplay.timelines.importers.slack.blocks import adds_to, markup_of, quoted

MENTION = re.compile(r"<@(\w+)(?:\|([^<>]*))?>")

_MARKUP = re.compile(r"<([^<>|\s]+)(?:\|([^<>]*))?>")
_HELD_MENTION = re.compile(r"(?:(?<=[\w@/.<])(?P<tight>))?\0(?P<id>[^\0]*)\0(?:(?=[.-]?\w|\0)(?P<crowded>))?")
_WORD = re.compile(r"[^\W_]+")
_TYPED_AT = re.compile(r"(?<![\w<@/.])@\w")


def said_in(message: Json) -> str:
    """In Slack's markup. A person's rich text repeats their text, while a bot's text may be a summary, or empty."""
    text = text_at(message, "text")
    if not (message.get("attachments") or message.get("blocks") or message.get("comment")):
        return text
    blocks = [b for b in objects_at(message, "blocks") if not text or b.get("type") != "rich_text" or adds_to(b, text)]
    parts = [*map(markup_of, blocks), text_at(object_at(message, "comment"), "comment")]
    if (words := _WORD.findall(text)) and words == _WORD.findall(" ".join(parts))[: len(words)]:
        text = ""  # The blocks have all of it, and may go on.
    parts += (line for attachment in objects_at(message, "attachments") for line in _attachment(attachment))
    return "\n".join(dict.fromkeys(filter(str.strip, [text, *(part for part in parts if part not in text)])))


def files_in(message: Json) -> list[str]:
    """Only their names: an export's links to files carry tokens."""
    files = objects_at(message, "files") or [file for file in [object_at(message, "file")] if file]
    return [text_at(file, "name", "title") or "(a file that the export does not name)" for file in files]


def as_args(
    text: str, clean: Callable[[str], str], handle_of: Callable[[str], str], channel_named: Callable[[str], str]
) -> dict[str, Any]:
    """A message's `text` for the ops, which take `@handle` for a mention unless they are told that it is `verbatim`."""
    held = _held(text, clean, channel_named)
    if "@" in held and _TYPED_AT.search(held):
        marked = _HELD_MENTION.sub(lambda found: f"<@{handle_of(found['id'])}>", held)
        return {"text": marked.replace("\0", ""), "verbatim": True}
    return {"text": _with_handles(held, handle_of)}


def as_plain(
    text: str, clean: Callable[[str], str], handle_of: Callable[[str], str], channel_named: Callable[[str], str]
) -> str:
    return _with_handles(_held(text, clean, channel_named), handle_of)


def _held(text: str, clean: Callable[[str], str], channel_named: Callable[[str], str]) -> str:
    """Mentions are held between NULs while the rest is cleaned, so that no handle is taken for a real name."""
    if "<" in text:
        text = _MARKUP.sub(lambda found: _unmarked(found, channel_named), text)
    return clean(text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&"))


def _with_handles(held: str, handle_of: Callable[[str], str]) -> str:
    def mention(found: re.Match[str]) -> str:
        before, after = (" " * (found[side] is not None) for side in ("tight", "crowded"))
        return f"{before}@{handle_of(found['id'])}{after}"

    return _HELD_MENTION.sub(mention, held).replace("\0", "") if "\0" in held else held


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
    """Words that are not the poster's own are quoted, under a line that says whose they are."""
    author = text_at(attachment, "author_name", "author_subname")
    if any(attachment.get(flag) for flag in ("is_share", "is_msg_unfurl", "is_reply_unfurl")):
        id = text_at(attachment, "author_id")
        return [f"Forwarded from {author or (f'<@{id}>' if id else 'someone')}:\n{quoted(_forwarded(attachment))}"]
    lines = list(filter(None, _lines(attachment)))
    if lines and (link := text_at(attachment, "from_url", "original_url")):
        by = f", by {author}" if author else ""
        return [f"Preview of <{link}>{by}:\n" + quoted("\n".join(lines))]
    return [f"{author}:", *lines] if author and lines else lines


def _forwarded(attachment: Json) -> str:
    inner = [object_at(each, "message") for each in objects_at(attachment, "message_blocks")]
    blocks = [block for each in (attachment, *inner) for block in objects_at(each, "blocks")]
    text = said_in({"text": attachment.get("text"), "blocks": blocks})
    files = f"Files: {', '.join(names)}" if (names := files_in(attachment)) else ""
    return "\n".join(filter(None, [text, files])) or text_at(attachment, "fallback")


def _lines(attachment: Json) -> list[str]:
    title, link = text_at(attachment, "title"), text_at(attachment, "title_link")
    fields = objects_at(attachment, "fields")
    lines = [
        text_at(attachment, "pretext"),
        f"{title} (<{link}>)" if title and link else title,
        text_at(attachment, "text"),
        *(": ".join(filter(None, [text_at(field, "title"), text_at(field, "value")])) for field in fields),
        *map(markup_of, objects_at(attachment, "blocks")),
    ]
    return [*lines, text_at(attachment, "footer")] if any(lines) else [text_at(attachment, "fallback")]
