"""Adding to a scenario's YAML as text, so that its comments and its layout stay."""

import json
from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path
from textwrap import indent
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.nodes import CollectionNode, Node

from worldreplay.timelines.documents import YamlFile, to_yaml
from worldreplay.timelines.errors import InputError
from worldreplay.timelines.importers.exports.inline_events import timeline_place
from worldreplay.timelines.importers.exports.merging import revised_yaml
from worldreplay.timelines.loading import ScenarioFile

Data = dict[str, Any]
_Edit = tuple[int, int, str]


def splice(
    file: ScenarioFile, out: Path, apps: Sequence[str], more: Data, sessions: Sequence[tuple[datetime, Data]]
) -> None:
    """Of `more`, a mapping or a list goes after what its key already has, and anything else replaces it."""
    revised = revised_yaml(file, apps, file.scenario.user)
    text = revised.replace("\r\n", "\n").removesuffix("\n") + "\n"
    whole = {**file.document.data, "apps": list(apps)}
    if file.inline is not None:
        whole["timeline"] = str(timeline_place(file))
    whole |= {key: _joined(whole.get(key), value) for key, value in more.items()}
    had = zip((session.at for session in file.scenario.sessions), whole.get("sessions") or [], strict=True)
    whole["sessions"] = [data for _, data in sorted([*had, *sessions], key=lambda pair: pair[0])]
    edits = list(_edits(text, whole, {**more, "sessions": sessions}, [s.at for s in file.scenario.sessions]))
    for _, (start, end, new) in sorted(enumerate(edits), key=lambda pair: (pair[1][0], pair[0]), reverse=True):
        text = text[:start] + new + text[end:]
    newline = "\r\n" if "\r\n" in revised else "\n"
    out.write_text(text, encoding="utf-8", newline=newline)
    if not _holds(out, whole):  # Such as a file in JSON's style, which no line can be added to.
        out.write_text(to_yaml(whole), encoding="utf-8", newline=newline)


def _joined(had: Any, more: Any) -> Any:
    return (had or {}) | more if isinstance(more, dict) else [*(had or []), *more] if isinstance(more, list) else more


def _edits(text: str, whole: Data, more: Data, instants: list[datetime]) -> Iterator[_Edit]:
    pairs = {key.value: (key, node) for key, node in YAML(typ="safe", pure=True).compose(text).value}
    for name in sorted(more, key=lambda name: name not in pairs):
        key, node = pairs.get(name, (None, None))
        if key is None or node is None:
            yield len(text), len(text), to_yaml({name: whole[name]})
        elif not isinstance(node, CollectionNode) or node.flow_style:
            end = max(node.end_mark.index if node.value != "" else 0, key.end_mark.index + 1)
            yield key.start_mark.index, end, to_yaml({name: whole[name]}).removesuffix("\n")
        elif name == "sessions":
            for at, session in more[name]:
                later = (item for item, then in zip(node.value, instants, strict=True) if then > at)
                yield _insertion(text, node, [session], next(later, None))
        else:
            yield _insertion(text, node, more[name], None)


def _insertion(text: str, node: Node, data: object, before: Node | None) -> _Edit:
    """At the start of a line, and above any comments that lead into what follows."""
    index = before.start_mark.index if before else node.end_mark.index
    lines = text[: text.rfind("\n", 0, index) + 1].splitlines(keepends=True)
    while lines[-1].startswith("#") or not lines[-1].strip():
        lines.pop()
    place, first = sum(map(len, lines)), text[text.rfind("\n", 0, node.start_mark.index) + 1 :]
    return place, place, indent(to_yaml(data), " " * (len(first) - len(first.lstrip(" "))))


def _holds(path: Path, whole: Data) -> bool:
    try:
        return bool(json.loads(json.dumps(YamlFile(path).data)) == json.loads(json.dumps(whole)))
    except InputError:
        return False
