"""A record as a person reads it. It goes by the commonest names for fields, and by the rule that keys link."""

from pydantic import JsonValue

from worldreplay.environments.records import STAMPS, Person, Record
from worldreplay.results.viewer.diffs_and_threads import INTERNAL, diff_of, messages_of, thread_of
from worldreplay.results.viewer.paging import Json, bounded
from worldreplay.results.viewer.sight import Sight

HEADINGS = ("title", "name", "subject", "label", "query")
_PROSE = ("text", "body", "content", "message", "description", "comment", "caption", "response")
_LONGEST_LABEL = 60


def field_texts(record: Record) -> dict[str, str]:
    """The fields that say something: those not empty, and not at a default of no or nothing."""
    dumped = record.model_dump(mode="json", exclude={"key", *STAMPS})
    fields = type(record).model_fields
    said = {
        name: value for name, value in dumped.items() if value or name not in fields or value != fields[name].default
    }
    return {name: text for name, value in said.items() if (text := _as_text(value))}


def _as_text(value: JsonValue) -> str:
    if isinstance(value, dict) and (lead := _as_text(value.get("name"))):
        rest = _as_text(value | {"name": None})
        return f"{lead} ({rest})" if rest else lead
    if isinstance(value, dict):
        return ", ".join(f"{name}: {text}" for name, each in value.items() if (text := _as_text(each)))
    if isinstance(value, list):
        return ("\n" if any(isinstance(each, dict | list) for each in value) else ", ").join(map(_as_text, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value)


class Cards:
    def __init__(self, sight: Sight, app: str) -> None:
        self._sight = sight
        self._app = app
        self._kinds = [kind for name, kind in sight.atlas.kinds(app).items() if name not in INTERNAL]
        self._named: dict[str, Record | None] = {}

    def of(self, record: Record) -> Json:
        atlas, texts = self._sight.atlas, field_texts(record)
        links = {name: link for name, text in texts.items() if (link := self._link(text, record))}
        if record.parent() not in texts.values() and (above := self._link(record.parent(), record)):
            texts, links = {"under": record.parent()} | texts, {"under": above} | links
        heading = self._heading(record, texts)
        prose = [name for name in _PROSE if name in texts and name not in links]
        return {
            "key": record.key,
            "heading": bounded(texts[heading]) if heading else None,
            "prose": [bounded(texts[name]) for name in prose],
            "fields": [
                {"name": name, "text": bounded(text), **links.get(name, {})}
                for name, text in texts.items()
                if name != heading and name not in prose
            ],
            "created": atlas.local(record.created_at),
            "updated": atlas.local(record.updated_at),
            "hidden": self._sight.hides(record),
            "marks": atlas.marks.get(record.version, []),
            "children": self._children(record),
            "diff": diff_of(self._sight, record),
            "messages": messages_of(self._sight, record),
            "thread": thread_of(self._sight, record),
        }

    def named(self, key: str) -> Record | None:
        """The record with this key, of the kind that its app lists first, or else the person."""
        if key not in self._named:
            kinds: list[type[Record]] = [*self._kinds, Person]
            found = (self._sight.get(kind, key) for kind in kinds)
            self._named[key] = next(filter(None, found), None)
        return self._named[key]

    def label(self, key: str) -> str:
        if (record := self.named(key)) is None:
            return key
        texts = field_texts(record)
        name = self._heading(record, texts) or next((name for name in _PROSE if name in texts), None)
        line = " ".join(texts[name].split()) if name else key
        return line if len(line) <= _LONGEST_LABEL else f"{line[: _LONGEST_LABEL - 1]}…"

    def _heading(self, record: Record, texts: dict[str, str]) -> str | None:
        return "name" if isinstance(record, Person) else next((name for name in HEADINGS if name in texts), None)

    def _link(self, text: str, owner: Record) -> Json | None:
        """A bare number or a phrase is more likely to equal a key by chance than to mean it."""
        if text.isdigit() or " " in text or (target := self.named(text)) is None or target.version == owner.version:
            return None
        app = "people" if isinstance(target, Person) else self._app
        return {"label": self.label(text), "opens": {"app": app, "kind": target.kind, "record": text}}

    def _children(self, record: Record) -> list[Json]:
        if (owner := self.named(record.key)) is None or owner.version != record.version:
            return []
        nested = (kind for kind in self._kinds if kind.parent is not Record.parent)
        counts = {kind.kind: self._sight.tally(kind, record.key).shown for kind in nested}
        return [{"kind": kind, "count": count} for kind, count in counts.items() if count]
